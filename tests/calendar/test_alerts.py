from datetime import timedelta

import pytest

from steward.domain.calendar import alerts, events
from steward.domain.calendar.parser import read_calendar
from tests.support.ics import calendar, event


@pytest.fixture
async def bot(bot):
    await bot.say("schedule supplier call today at 11am")
    return bot


async def rings_after(bot, minutes):
    """What rings in that very minute, when nothing rang before it."""
    assert not await bot.wait(minutes=minutes - 1)
    return await bot.wait(minutes=1)


async def test_it_rings_once_ahead_of_the_event(bot):
    assert "10:45 AM" in await bot.say("remind me 15 minutes before supplier call to get the quote")
    rang = await rings_after(bot, 105)
    assert "In 15 minutes: supplier call" in rang
    assert "get the quote" in rang
    assert not await bot.wait(days=9)
    assert not await bot.work(lambda ctx: ctx.mine.all(alerts.Alert))


async def test_it_follows_a_move_even_after_it_rang(bot):
    await bot.say("remind me 15 minutes before supplier call")
    await bot.say("move supplier call to 10am")
    assert "supplier call" in await rings_after(bot, 45)
    await bot.say("move supplier call to 1pm")
    assert "supplier call" in await rings_after(bot, 180)


async def test_it_goes_with_a_cancelled_event(bot):
    await bot.say("remind me 15 minutes before supplier call")
    await bot.say("cancel supplier call")
    await bot.press("Confirm")
    assert not await bot.wait(days=1)


async def test_it_comes_back_with_undo(bot):
    await bot.say("remind me 15 minutes before supplier call")
    await bot.say("cancel supplier call")
    await bot.press("Confirm")
    await bot.press("Undo")
    assert "supplier call" in await rings_after(bot, 105)


async def test_it_follows_a_move_made_on_the_other_side(bot):
    def sync(start):
        def step(ctx):
            data = calendar(event(f"DTSTART:{start}", title="Audit"))
            events.keep(ctx.mine, "work", read_calendar(data, ctx.now).entries[0])
            alerts.follow(ctx.mine, ctx.now)

        return bot.work(step)

    await sync("20270420T150000Z")
    await bot.say("remind me 30 minutes before audit")
    await sync("20270310T150000Z")
    assert "Audit" in await rings_after(bot, 30)


async def test_a_distant_event_is_not_forgotten(bot):
    await bot.say("schedule audit on April 20 at 10am")
    await bot.say("remind me 1 hour before audit")
    assert "audit" in await rings_after(bot, (41 * 24 - 1) * 60)


async def test_every_meeting_includes_later_ones_but_not_whole_days(bot):
    await bot.say("remind me 10 minutes before every meeting")
    await bot.say("schedule holiday tomorrow")
    await bot.say("schedule standup every day at 9:30am")
    rang = await bot.wait(days=2)
    assert [str(rang).count(title) for title in ("standup", "supplier", "holiday")] == [2, 1, 0]
    await bot.press("Stop")
    assert not await bot.wait(days=2)


async def test_downtime_makes_it_late_not_lost(bot):
    await bot.say("remind me 15 minutes before supplier call")
    bot.clock.instant += timedelta(hours=3)
    assert "started 1 hour ago: supplier call" in await bot.wait(seconds=1)


async def test_it_is_listed_among_the_reminders(bot):
    await bot.say("remind me 15 minutes before supplier call")
    assert "15 minutes before supplier call" in await bot.say("show my reminders")
    await bot.say("remind me at 5pm to stretch")
    assert "15 minutes before supplier call" in await bot.say("show my reminders")
    await bot.say("stop reminding me before supplier call")
    assert "supplier" not in await bot.say("show my reminders")


async def test_an_alert_for_an_all_day_event_counts_from_the_morning(bot):
    await bot.say("add offsite to my calendar on March 12")
    assert "(Thu Mar 11) at 9:00 AM" in await bot.say("remind me the day before the offsite")
    assert not await bot.wait(hours=23, minutes=59)
    assert "In 1 day: offsite" in await bot.wait(minutes=1)
    assert not await bot.wait(days=3)


@pytest.mark.parametrize("joint", [" ", "\n"])
async def test_an_alert_nags_until_done(bot, joint):
    await bot.say("schedule audit today at 2pm")
    request = f"remind me 15 minutes before audit{joint}and nag me every 10 minutes"
    for message in request.splitlines():
        await bot.say(message)
    await bot.say("move audit to 10am")
    assert len(await bot.wait(minutes=66)) == 3
    await bot.press("Done")
    assert not await bot.wait(hours=8)


async def test_an_alert_for_no_event_says_so(bot):
    said = await bot.say("remind me 10 minutes before the board meeting")
    assert "couldn't find “the board meeting”" in said


@pytest.mark.parametrize("words", ["delete the retro reminder", "stop reminding me about retro"])
async def test_an_alert_is_stopped_like_any_reminder(bot, words):
    await bot.say("schedule retro today at 2pm")
    await bot.say("remind me 1 hour before retro")
    assert "no more reminders before that event" in await bot.say(words)
    await bot.say("remind me at 1pm about retro")
    await bot.say(words)
    assert not await bot.wait(hours=6)
    assert "retro" in await bot.say("/calendar today")
