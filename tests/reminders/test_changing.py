import pytest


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


async def test_a_missing_subject_and_time_are_asked_for(bot):
    assert "What should I" in await bot.say("remind me")
    assert "When should I" in await bot.say("water the ferns")
    assert "passed" in await bot.say("yesterday at 5pm")
    assert "5:00 PM: water the ferns" in await bot.say("5pm")


async def test_a_question_can_be_walked_away_from(bot):
    await bot.say("remind me to water the ferns")
    assert "No reminders" in await bot.say("show my reminders")
    await bot.say("5pm")
    assert "No reminders" in await bot.say("show my reminders")


async def test_two_open_questions_are_asked_one_after_the_other(bot):
    said = await bot.say("remind me to water the ferns and remind me to feed the cat")
    assert "ferns" in said and "cat" not in said
    assert "When should I remind you about feed the cat" in await bot.say("5pm")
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
    assert "call the school is now set for today (Wed Mar 10) at 7:00 PM" in await bot.press("2.")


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
