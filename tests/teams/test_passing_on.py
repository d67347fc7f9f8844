"""What Steward says to one person for another: how it is asked for, and when it arrives."""

import pytest


@pytest.mark.parametrize(
    "said",
    [
        "have @Cy fix the printer",
        "tell @Cy to fix the printer",
        "todo for @Cy: fix the printer",
        "add fix the printer to @Cy's list",
    ],
)
async def test_ways_to_assign(team, said):
    assert "assigned you: fix the printer" in (await team.say(said, chat="ops")).to("cy")


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("set a reminder for @Ben Okafor to call tomorrow at 8am", "13:00: call"),
        ("remind @Ben Okafor at 9am his time tomorrow to call", "09:00: call"),
        ("remind @Ben Okafor tomorrow at 9 to log his time", "14:00: log his time"),
        ("提醒@Ben Okafor对方时间明天九点打电话", "09:00: 打电话"),
    ],
)
async def test_ways_to_remind(team, said, told):
    assert told in (await team.say(said, chat="ops")).to("ben")


async def test_at_here_means_the_channel(team):
    await team.say("remind @here in 10 minutes to stand up", chat="ops")
    assert "⏰ stand up" in (await team.wait(minutes=10)).to("ops")


@pytest.mark.parametrize("said", ["show @Cy's todos", "what's on @Cy's calendar tomorrow?"])
async def test_an_admin_hears_that_others_things_are_private(team, said):
    assert "are private" in await team.say(said)


async def test_quiet_hours_hold_requests_in_order_and_in_the_mornings_words(any_team):
    await any_team.say("set quiet hours from 8am to 7am", "cy")
    said = await any_team.say("assign mop to @Cy by tomorrow", chat="ops")
    assert "quiet hours for Cy" in said and not said.to("cy")
    await any_team.say("invite @Cy to lunch tomorrow at noon")
    assert not (await any_team.press("12:00")).to("cy")
    assert await any_team.wait(hours=21) == []
    assignment, invitation = await any_team.wait(hours=1)
    assert "mop — due today" in assignment.text and "lunch: today" in invitation.text
    assert "accepted" in (await any_team.press("Accept", "cy")).to("ana")


async def test_what_would_come_too_late_is_not_held(team):
    await team.say("set quiet hours from 8am to 7am", "cy")
    said = await team.say("remind @Cy in 1 hour to eat")
    assert "eat" in said.to("cy") and "quiet hours" not in said


async def test_a_digest_stops_when_its_maker_leaves_until_someone_takes_it_over(team):
    await team.say("add order toner to our list", chat="ops")
    await team.say("post our digest every day at 10", "cy", "ops")
    await team.notice("left", "cy", "ops")
    (stopped,) = await team.wait(days=3)
    assert "no longer has access" in stopped.text
    await team.press("Keep it going", "gus")
    assert "New_York" in await team.press("Keep it going", "ben")
    assert "order toner" in (await team.wait(days=1)).to("ops")


async def test_a_channels_series_names_its_zone_to_a_reader_elsewhere(team):
    await team.say("remind us every day at 10am to sing", chat="ops")
    assert "New_York" in await team.say("show our reminders", "ben", "ops")
