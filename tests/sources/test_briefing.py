from datetime import timedelta

import pytest

DAILY = "Send me a briefing every day at 7:30am"


@pytest.mark.parametrize(
    ("request_", "receipt"),
    [
        (DAILY, "briefing every day at 7:30 AM"),
        ("morning briefing every day at 6", "briefing every day at 6:00 AM"),
        ("every weekday at 7 send me a briefing", "briefing every weekday at 7:00 AM"),
        ("I'd like a daily briefing", "briefing every day at 8:00 AM"),
        ("send me an evening review at 8", "evening review every day at 8:00 PM"),
        ("send me a weekly review on Sunday at 5pm", "weekly review every Sunday at 5:00 PM"),
        ("send me a briefing every minute", "at most once an hour"),
        ("每天早上7点半给我发简报", "每天 07:30"),
    ],
)
async def test_requests(bot, request_, receipt):
    assert receipt in await bot.say(request_)


async def test_a_briefing_holds_the_day_and_nothing_else(bot):
    for request in (
        "schedule dentist tomorrow at 2pm",
        "schedule retro on Friday at 2pm",
        "add file taxes to my todo list due today",
        "add pay rent to my todo list due tomorrow at 5pm",
        "add renew passport to my todo list due Friday",
        "remind me tomorrow at 11am to stretch",
        "remind me on Friday at 11am to water the basil",
        "set my location to Lisbon",
        DAILY,
    ):
        await bot.say(request)
    await bot.say("schedule secret party tomorrow at 6pm", "ben")
    assert not await bot.wait(hours=22, minutes=29)
    [briefing] = await bot.wait(minutes=1)
    for wanted in ("dentist", "file taxes — overdue", "pay rent", "stretch", "80% chance of rain"):
        assert wanted in briefing.text
    assert not [word for word in ("retro", "passport", "basil", "party") if word in briefing.text]


async def test_it_is_stopped_from_the_message_itself(bot):
    await bot.say(DAILY)
    await bot.say("change my briefing to 8am")
    assert len(await bot.wait(days=2)) == 2
    assert "stopped" in await bot.press("Stop")
    assert not await bot.wait(days=2)


async def test_a_single_briefing_leaves_the_daily_one_alone(bot):
    await bot.say(DAILY)
    await bot.say("send me a briefing tomorrow at 2pm")
    assert len(await bot.wait(days=2)) == 3
    assert "2:00 PM" not in await bot.say("show my briefings")


async def test_it_comes_when_the_weather_is_down_and_in_quiet_hours(bot, meteo):
    for request in ("set my location to Lisbon", "set quiet hours from 10pm to 8am", DAILY):
        await bot.say(request)
    meteo.answer = {"status": 503}
    assert "couldn't get the weather for Lisbon" in await bot.wait(hours=22, minutes=30)


async def test_after_downtime_only_todays_comes(bot):
    await bot.say(DAILY)
    await bot.say("send me an evening review")
    bot.clock.instant += timedelta(days=3)
    [late] = await bot.wait(seconds=1)
    assert late.text.startswith("Your briefing")


async def test_it_follows_the_wall_clock_to_a_new_zone(bot):
    await bot.say(DAILY)
    await bot.say("set my timezone to Europe/Lisbon")
    assert not await bot.wait(hours=17, minutes=29)
    assert "Your briefing" in await bot.wait(minutes=1)


@pytest.mark.parametrize(
    ("review", "hours", "moved_to"),
    [("an evening review", 10, "Thu Mar 11"), ("a weekly review", 56, "Mon Mar 15")],
)
async def test_a_review_moves_what_is_unfinished(bot, review, hours, moved_to):
    for title in ("call Bo", "post the form", "buy stamps"):
        await bot.say(f"add {title} to my todo list due today at 3pm")
    await bot.say("mark buy stamps as done")
    await bot.say(f"send me {review}")
    assert "Done\n• buy stamps\n\nUnfinished\n• call Bo" in await bot.wait(hours=hours)
    await bot.say("mark post the form as done")
    said = await bot.press("Move unfinished")
    assert "Moved 1 todo:\n1. call Bo" in said
    assert moved_to in said
    assert "3:00 PM" in said
    assert "nothing was changed" in await bot.press("Move unfinished")


async def test_an_event_of_the_same_name_comes_first(bot):
    await bot.say("send me a weekly review")
    await bot.say('schedule "weekly review" tomorrow at 3pm')
    assert "[Confirm]" in await bot.say("cancel the weekly review")


async def test_a_briefing_is_recognised_by_what_it_holds(bot):
    assert "every day at 7:00 AM" in await bot.say(
        "every morning at 7 tell me what's on my calendar"
    )
    assert "every weekday at 7:00 AM" in await bot.say("no briefing on weekends")
    assert "your weekly review every Sunday" in await bot.say("weekly review sundays at 6pm")
    assert "stopped your briefing" in await bot.say("pause my briefing")
