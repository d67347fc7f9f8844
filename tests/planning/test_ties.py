"""Reminders that follow a todo or an event. Today is Wednesday 10 March, 09:00 in New York."""

import pytest

GRANT = "todo: submit the grant by March 26"
BEFORE = "remind me 3 days before the grant is due"


async def test_a_reminder_follows_the_todo_that_it_is_tied_to(any_bot):
    await any_bot.say(GRANT)
    assert "Mar 23 at 9:00 AM" in await any_bot.say(BEFORE)
    assert "Mar 27" in await any_bot.say("move the grant to March 30")
    assert "grant" not in await any_bot.wait(days=15)
    assert "⏰ Deadline: submit the grant" in await any_bot.wait(days=3)


@pytest.mark.parametrize("end", ["mark the grant as done", "delete the grant"])
async def test_it_goes_with_its_todo_and_comes_back_with_undo(bot, end):
    for line in (GRANT, BEFORE, end):
        await bot.say(line)
    assert "grant" not in await bot.say("show my reminders")
    await bot.press("Undo")
    assert "Mar 23" in await bot.say("show my reminders")


async def test_a_reminder_that_was_deleted_stays_deleted(bot):
    for line in (GRANT, BEFORE, "delete the grant reminder", "move the grant to March 30"):
        await bot.say(line)
    assert "⏰" not in await bot.wait(days=30)


async def test_a_ring_that_a_move_puts_in_the_past_is_not_dropped(bot):
    for line in (GRANT, BEFORE):
        await bot.say(line)
    said = await bot.say("move the grant to tomorrow") + await bot.wait(minutes=1)
    assert sum("⏰" in each.text for each in said) == 1


async def test_it_rings_again_when_the_date_moves_on_afterwards(bot):
    for line in (GRANT, BEFORE):
        await bot.say(line)
    assert "⏰" in await bot.wait(days=14)
    await bot.press("Done")
    await bot.say("move the grant to April 20")
    assert "Apr 17" in await bot.say("show my reminders")


async def test_a_repeating_todo_has_its_reminder_each_time(bot):
    await bot.say("todo: pay rent every month on the 1st")
    await bot.say("remind me 2 days before rent is due to move the money")
    assert str(await bot.wait(days=55)).count("⏰ move the money") == 2


async def test_nothing_is_set_without_a_time_to_count_from(bot):
    await bot.say("todo: submit the grant")
    assert "no due date" in await bot.say(BEFORE)
    await bot.say("move the grant to tomorrow")
    assert "already passed" in await bot.say(BEFORE)


async def test_a_reminder_comes_after_a_meeting_wherever_that_goes(bot):
    await bot.say("schedule supplier call tomorrow 2-3pm")
    assert "3:00 PM" in await bot.say("remind me after the supplier call to send the minutes")
    await bot.say("move the supplier call to friday 10am")
    assert "Fri Mar 12 at 11:00 AM" in await bot.say("show my reminders")
    await bot.say("cancel the supplier call")
    await bot.press("Confirm")
    assert "minutes" not in await bot.wait(days=3)


async def test_after_a_series_means_its_next_time_unless_every_is_said(bot):
    await bot.say("schedule standup every day 10-10:15am")
    await bot.say("remind me after standup to ask Bo")
    await bot.say("remind me 5 minutes after every standup to post notes")
    rings = str(await bot.wait(days=3))
    assert (rings.count("ask Bo"), rings.count("post notes")) == (1, 3)


async def test_ties_in_chinese(bot):
    await bot.say("待办：3月26日前交申请")
    assert "3月23日" in await bot.say("申请截止前3天提醒我")
    await bot.say("安排明天下午两点到三点供应商电话")
    assert "15:00" in await bot.say("供应商电话结束后提醒我发纪要")


async def test_the_night_before_and_the_morning_of_follow_an_events_start(bot):
    await bot.say("schedule flight to Oslo March 13 at 7am")
    assert "Mar 12 at 8:00 PM: pack" in await bot.say(
        "remind me the night before the flight to pack"
    )
    assert "Mar 13 at 6:00 AM" in await bot.say("remind me the morning of the flight to eat")
    said = await bot.say("move the flight to March 15 at 2pm")
    assert "Mar 14 at 8:00 PM" in said  # The clocks change that morning.
    assert "Mar 15 at 9:00 AM" in said


async def test_the_evening_before_a_due_date_comes_back_with_its_todo(bot):
    await bot.say(GRANT)
    assert "Mar 25 at 6:00 PM" in await bot.say("remind me the evening before the grant is due")
    await bot.say("mark the grant as done")
    assert "on again, for Thu Mar 25" in await bot.press("Undo")
