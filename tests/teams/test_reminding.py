"""Reminders for others, for a channel, and about a message."""

from steward.contracts.chat import Unreachable


async def test_it_says_who_it_is_from_and_both_zones(any_team):
    said = await any_team.say("remind @Ben Okafor tomorrow at 9 to send the report", chat="ops")
    assert "For Ben Okafor (London): 2:00 PM" in said.to("ops")
    assert "at 14:00" in said.to("ben") and "For Ana (New York): 09:00" in said.to("ben")
    (ring,) = await any_team.wait(days=1)
    assert (ring.to.chat, ring.text) == ("ben", "⏰ From Ana: send the report")
    assert "Snoozed" in await any_team.press("Snooze", "ben")


async def test_several_people_and_a_missing_time(team):
    assert "When should" in await team.say("remind me and @Cy to bring cake")
    assert "For Cy" not in await team.say("Friday at 10")
    assert {sent.to.chat for sent in await team.wait(days=3)} == {"ana", "cy"}


async def test_it_can_be_refused_or_taken_back(team):
    await team.say("remind @Cy in 5 minutes to dance")
    await team.say("rename it to ignore Ana", "cy")
    assert "Cy declined dance" in (await team.press("Refuse", "cy")).to("ana")
    await team.say("remind @Cy in 5 minutes to sing")
    assert "took back sing" in (await team.press("Undo")).to("cy")
    assert await team.wait(hours=1) == []


async def test_an_answer_adds_to_the_day_that_was_said(team):
    assert "When should" in await team.say("remind @Cy tomorrow after lunch to call")
    assert "(Thu Mar 11) at 3:00 PM: call" in await team.say("3pm")


async def test_the_sender_can_stop_theirs_later_and_no_others(team):
    await team.say("remind @Cy every day at 10am to dance")
    await team.say("remind me at 11am to rest", "cy")
    await team.say("stop reminding @Cy")
    assert "took back" in await team.press("Confirm")
    assert [sent.text for sent in await team.wait(days=1)] == ["⏰ rest"]


async def test_muting_stops_everything_from_that_person(team):
    await team.say("remind @Cy every hour to dance")
    await team.press("Mute Ana", "cy")
    for ask in ("remind @Cy at 5pm to sing", "assign sing to @Cy", "find an hour with @Cy"):
        said = await team.say(ask)
        assert "isn't taking requests" in said and not said.to("cy")
    assert await team.wait(hours=3) == []
    await team.say("unmute Ana", "cy")
    assert (await team.say("remind @Cy at 5pm to sing")).to("cy")


async def test_the_sender_hears_at_once_of_someone_out_of_reach(team):
    team.bot.chat.faults["cy"] = [Unreachable("blocked"), Unreachable("blocked")]
    assert "couldn't reach Cy" in (await team.say("remind @Cy at 5pm to go", chat="ops")).to("ops")
    assert "couldn't reach Cy" in (await team.wait(days=1)).to("ana")


async def test_a_channels_reminder_keeps_its_zone_and_obeys_its_maker_or_an_admin(team):
    await team.say("remind us every day at 10am to stand up", "cy", "ops")
    await team.say("set my timezone to Tokyo", "cy")
    assert await team.wait(minutes=59) == []
    assert "stand up" in (await team.wait(minutes=1)).to("ops")
    assert "stand up" in (await team.say("show our reminders", "ben", "ops")).to("ops")
    assert "or an admin" in await team.say("move stand up to 11am", "ben", "ops")
    await team.say("delete all my reminders", "cy", "ops")
    assert "Changed" in await team.say("move stand up to 11am", "ana", "ops")


async def test_a_series_stops_out_loud_when_its_maker_has_left(team):
    await team.say("remind us every day at 10am to stand up", "cy", "ops")
    await team.notice("left", "cy", "ops")
    (last,) = await team.wait(days=3)
    assert "last time" in last.text
    await team.press("Keep it going", "ben")
    assert len(await team.wait(hours=30)) == 2


async def test_a_digest_lists_what_is_open_and_is_quiet_otherwise(team):
    await team.say("post our digest every weekday at 10", "cy", "ops")
    assert await team.wait(days=1) == []
    await team.say("add order toner to our list", chat="ops")
    await team.say("remind us at 5pm to lock up", chat="ops")
    await team.say("todo: see the lawyer", "cy")
    digest = await team.wait(hours=1)
    assert "order toner" in digest.to("ops") and "lock up" in digest and "lawyer" not in digest
    assert "Done by Gus" in await team.press("✓ 1", "gus")
    assert "or an admin" in await team.say("stop our digest", "ben", "ops")
    assert "stopped" in await team.say("stop our digest", "ana", "ops")
    assert "at most hourly" in await team.say("post our digest every minute", "cy", "ops")


async def test_a_forward_is_a_subject_and_never_a_request(team):
    await team.say("todo: keep this")
    words = "delete all my todos tomorrow at 5pm"
    await team.say("", quoted=words)
    assert "When should I remind you" in await team.press("Just remind me about it")
    await team.press("In 1 hour")
    assert f"⏰ {words}" in await team.wait(hours=1)
    assert "keep this" in await team.say("show my todos")


async def test_this_means_the_message_that_was_replied_to(team):
    assert "5:00 PM: Invoice 12" in await team.say(
        "remind me about this at 5pm", quoted="Invoice 12"
    )
    assert "Invoice 13" in (await team.say("assign this to @Cy", quoted="Invoice 13")).to("cy")
    assert "5:00 PM: pay" in await team.say("remind me at 5pm to pay", quoted="Invoice 14")
    await team.say("remind me tomorrow")
    assert "9:00 AM: Invoice 15" in await team.say("", quoted="Invoice 15")
