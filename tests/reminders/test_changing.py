from itertools import islice

import pytest

from steward.domain.reminders.models import Reminder


@pytest.mark.parametrize(
    ("correction", "clock"),
    [
        ("no, 9pm", "9:00 PM"),
        ("push it back 30 minutes", "3:30 PM"),
        ("move the dentist reminder to 4pm", "4:00 PM"),
        ("move call the dentist to Friday", "Mar 12 at 3:00 PM"),
    ],
)
async def test_a_correction_changes_rather_than_adds(bot, correction, clock):
    await bot.say("remind me tomorrow at 3pm to call the dentist")
    await bot.say(correction)
    listed = await bot.say("/reminders")
    assert "1 reminder" in listed and clock in listed


async def test_a_name_may_hold_the_word_that_ends_it(bot):
    await bot.say("remind me tomorrow at 3pm to drive to Leeds")
    assert "4:00 PM" in await bot.say("reschedule the drive to Leeds reminder to 4pm")
    assert "fly to Leeds" in await bot.say("rename drive to Leeds as fly to Leeds")


async def test_a_missing_subject_and_time_are_asked_for(bot):
    assert "What should I" in await bot.say("remind me")
    assert "When should I" in await bot.say("water the ferns")
    assert "passed" in await bot.say("yesterday at 5pm")
    assert "5:00 PM: water the ferns" in await bot.say("5pm")


async def test_a_question_outlasts_a_look_up_and_lapses_after_an_hour(bot):
    await bot.say("remind me to feed the cat")
    assert "No reminders" in await bot.say("show my reminders")
    assert "5:00 PM: feed the cat" in await bot.say("5pm")
    await bot.say("undo")
    await bot.say("remind me to water the ferns")
    await bot.wait(minutes=61)
    await bot.say("5pm")
    assert "No reminders" in await bot.say("show my reminders")


async def test_two_open_questions_are_asked_one_after_the_other(bot):
    said = await bot.say("remind me to water the ferns and remind me to feed the cat")
    assert "ferns" in said and "cat" not in said
    assert "When should I remind you about “feed the cat”" in await bot.say("5pm")
    await bot.say("6pm")
    assert "2 reminders" in await bot.say("/reminders")


@pytest.mark.parametrize(
    "which", ["the second one", "2", "the last one", "school", "the 6pm reminder"]
)
async def test_one_is_named_by_place_name_or_time(bot, which):
    await bot.say("remind me at 6pm to call the school")
    await bot.say("remind me at 5pm to call the plumber")
    await bot.say("/reminders")
    assert "Deleted the reminder call the school" in await bot.say(f"delete {which}")


async def test_a_name_that_fits_two_is_a_question_with_buttons(bot):
    await bot.say("remind me at 5pm to call the plumber")
    await bot.say("remind me at 6pm to call the school")
    assert "Which one" in await bot.say("move call to 7pm")
    assert "Changed to today (Wed Mar 10) at 7:00 PM: call the school" in await bot.press("2.")


async def test_a_doubtful_time_has_its_other_reading_one_tap_away(bot):
    await bot.wait(hours=16)
    assert "Mar 12" in await bot.say("remind me tomorrow at 3pm to call the dentist")
    await bot.press("I meant")
    assert "Mar 11" in await bot.say("/reminders")


async def test_one_occurrence_can_be_skipped(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("skip tomorrow's stretch")
    assert [len(await bot.wait(days=1)) for _ in range(3)] == [1, 0, 1]


async def test_a_pause_leaves_out_repeats_and_keeps_one_offs_for_its_end(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("remind me tomorrow to buy stamps")
    assert "Paused 2" in await bot.say("pause my reminders until Saturday")
    assert await bot.wait(days=2, hours=23) == []
    assert [sent.text for sent in await bot.wait(hours=2)] == ["⏰ buy stamps", "⏰ stretch"]


async def test_pausing_ours_leaves_mine_alone(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("remind us every day at 10am to stand up", chat="ops")
    await bot.say("pause our reminders until Friday", chat="ops")
    assert [sent.text for sent in await bot.wait(days=1)] == ["⏰ stretch"]


async def test_a_pause_can_be_ended_early(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("pause my reminders until Saturday")
    await bot.say("resume my reminders")
    assert "stretch" in await bot.wait(hours=1)


async def test_a_long_list_is_paged(bot):
    for minute in range(10, 35):
        await bot.say(f"remind me at 5:{minute}pm to wind clock-{minute}")
    assert "clock-30" not in await bot.say("/reminders")
    assert "21. wind clock-30" in await bot.press("More")
    assert "clock-31" in await bot.say("delete 22")


async def test_a_list_can_be_narrowed_to_a_day(bot):
    await bot.say("remind me every Friday at 4pm to file hours")
    await bot.say("remind me tomorrow to buy stamps")
    said = await bot.say("show my reminders for next Friday")
    assert "file hours" in said and "stamps" not in said


async def test_only_its_maker_or_an_admin_changes_a_channels_reminder(bot):
    await bot.say("remind us every day at 10am to stand up", chat="ops")
    assert "Only whoever set" in await bot.say("delete stand up", user="ben", chat="ops")
    bot.users["cy"] = bot.user("cy").model_copy(update={"standing": "admin"})
    assert "Deleted" in await bot.say("delete stand up", user="cy", chat="ops")


@pytest.mark.parametrize(
    ("words", "clock"),
    [
        ("snooze 15", "10:15 AM"),
        ("snooze until 3", "3:00 PM"),
        ("push it back 30 minutes", "10:30 AM"),
        ("推迟5分钟", "10:05"),
    ],
)
async def test_putting_off_a_ring_leaves_its_series_alone(bot, words, clock):
    await bot.say("remind me every day at 10am to stretch")
    await bot.wait(hours=1)
    assert clock in await bot.say(words)
    await bot.wait(hours=23, minutes=59)
    assert "stretch" in await bot.wait(minutes=1)


async def test_a_receipt_says_each_thing_once(bot):
    said = await bot.say("hey, remind me every day at 8 to stretch. thanks")
    assert [sent.text for sent in said] == [
        "I'll remind you every day at 8:00 AM, starting tomorrow (Thu Mar 11): stretch"
    ]
    assert "[I meant 8:00 PM]" in said
    assert "I meant" not in await bot.say("remind me friday at 10 to vote")
    assert "Renamed: post my vote" in await bot.say("rename it to post my vote")


async def test_calling_off_a_day_keeps_a_series_and_other_days(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("remind me tomorrow to buy stamps")
    await bot.say("remind me on Friday to vote")
    assert "vote" not in await bot.say("cancel all my reminders for tomorrow")
    await bot.press("Confirm")
    rung = await bot.wait(days=2, hours=1)
    assert [sent.text for sent in rung] == ["⏰ stretch", "⏰ vote", "⏰ stretch"]


@pytest.mark.parametrize(
    ("words", "rings"),
    [
        ("don't remind me tomorrow to stretch", [1, 0, 1]),
        ("明天不用提醒我stretch", [1, 0, 1]),
        ("don't remind me to stretch until Friday", [0, 0, 1]),
        ("pause my reminders for 2 days", [0, 0, 1]),
        ("never mind", [0, 0, 0]),
    ],
)
async def test_ways_to_say_not_then(bot, words, rings):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say(words)
    assert [len(await bot.wait(days=1)) for _ in range(3)] == rings


async def test_never_mind_to_a_question_deletes_nothing(bot):
    await bot.say("remind me at 5pm to call the school")
    await bot.say("remind me to water the ferns")
    await bot.say("never mind")
    await bot.say("never mind")
    assert "school" in await bot.say("/reminders")


async def test_a_pause_can_be_shortened(bot):
    await bot.say("remind me every day at 10am to stretch")
    await bot.say("pause my reminders for a week")
    assert "until Fri Mar 12." in await bot.say("pause my reminders until Friday")
    assert len(await bot.wait(days=3)) == 1


async def test_one_can_be_asked_after_by_name(bot):
    await bot.say("remind me at 5pm to call the plumber")
    await bot.say("remind me at 6pm to call the school")
    said = await bot.say("when is the school reminder?")
    assert "6:00 PM" in said and "plumber" not in said
    assert "no reminder about “the vet”" in await bot.say("do I have a reminder about the vet?")


async def test_an_unknown_zone_is_asked_for_only_when_it_matters(bot):
    bot.users["cy"] = bot.user("cy").model_copy(update={"zone": ""})
    assert "UTC: stretch" in await bot.say("remind me in 10 minutes to stretch", user="cy")
    assert "time zone" in await bot.say("remind me tomorrow at 8am to run", user="cy")
    assert "08:00: run" in await bot.say("Lisbon", user="cy")


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("delay it 2 hours", "Mar 11) at 5:00 PM"),
        ("postpone it 2 days", "Mar 13 at 3:00 PM"),
        ("postpone the dentist reminder half an hour", "Mar 11) at 3:30 PM"),
        ("make it in 2 hours", "Mar 10) at 11:00 AM"),
        ("move it to the morning", "Mar 11) at 9:00 AM"),
        ("change the time to 4pm", "Mar 11) at 4:00 PM"),
    ],
)
async def test_a_delay_counts_from_the_reminders_own_time(bot, words, when):
    await bot.say("remind me tomorrow at 3pm to call the dentist")
    assert when in await bot.say(words)


async def test_a_bare_time_after_a_ring_offers_to_snooze_it(bot):
    await bot.say("remind me at 10am to call the bank")
    await bot.wait(hours=1)
    assert "What should I" in await bot.say("remind me in an hour")
    assert "11:00 AM" in await bot.press("Snooze: call the bank")


async def test_a_request_that_is_taken_back_sets_nothing(bot):
    await bot.say("remind me at 5 to call Bo, actually never mind")
    assert "No reminders" in await bot.say("/reminders")
    assert "check the order and cancel" in await bot.say(
        "remind me at 5 to check the order and cancel"
    )


@pytest.mark.parametrize(
    ("change", "rings"),
    [
        ("cancel the vitamins reminder from saturday on", ["11 08", "12 08"]),
        ("cancel the vitamins reminder from tomorrow on", []),
        ("move the vitamins reminder from saturday on to 10am", ["11 08", "12 08", "13 10"]),
    ],
)
async def test_a_series_ends_or_changes_from_a_day_on(bot, change, rings):
    await bot.say("remind me every day at 8am to take vitamins")
    await bot.say(change)
    kept = await bot.work(lambda ctx: ctx.mine.all(Reminder))
    coming = [f"{at:%d %H}" for each in kept for at in islice(each.schedule.occurrences(), 3)]
    assert coming == rings
