"""A week's agenda from 10,000 sealed events, against expanding the parsed file each time."""

import asyncio
import random
import statistics
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from steward.domain.calendar import events, ical
from steward.testing import open_harness

EVENTS, REPEATING, WEEKS = 10_000, 500, 20
ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 8, tzinfo=ZONE)
DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
RULES = ["DAILY", "WEEKLY", "WEEKLY;BYDAY=MO,TH", "WEEKLY;INTERVAL=2", "MONTHLY", "YEARLY"]


def made_up_calendar():
    """Three years back and one ahead. No series ever ends."""
    chance = random.Random(1)

    def event(number):
        start = NOW + timedelta(days=chance.randrange(-1095, 365), hours=chance.randrange(8, 18))
        rule = f"RRULE:FREQ={chance.choice(RULES)}\r\n" if number < REPEATING else ""
        return (
            f"BEGIN:VEVENT\r\nUID:{number}\r\nSUMMARY:Meeting {number}\r\nLOCATION:Room 4\r\n"
            f"DESCRIPTION:{'Notes for the meeting. ' * 10}\r\nDURATION:PT45M\r\n{rule}"
            f"DTSTART;TZID={ZONE.key}:{start:%Y%m%dT%H%M%S}\r\nEND:VEVENT\r\n"
        )

    return ical.wrap(map(event, range(EVENTS))).encode()


async def timed(ctx):
    began = time.process_time()
    return await ctx, (time.process_time() - began) * 1000


async def main(home):
    data = made_up_calendar()
    async with open_harness(home, now=NOW) as bot:
        await bot.say(f"set my timezone to {ZONE.key}")
        await bot.attach("large.ics", data)
        _, import_ms = await timed(bot.press("Confirm"))
        week = await bot.work(lambda ctx: events.agenda(ctx.mine, NOW, NOW + WEEK, ZONE))
        starts = [NOW + number * WEEK for number in range(WEEKS)]
        asked = [f"what's on my calendar from {at:%F} to {at + WEEK - DAY:%F}?" for at in starts]
        agendas = [await timed(bot.work(agenda_from(at))) for at in starts]
        turns = [await timed(bot.say(question)) for question in asked]
        searches = [await timed(bot.say(f"when is meeting {number}?")) for number in range(6)]
    assert all("Meeting" in said for said, _ in turns + searches)

    parsed = icalendar.Calendar.from_ical(data)
    began = time.process_time()
    expected = recurring_ical_events.of(parsed).between(NOW, NOW + WEEK)
    baseline_ms = (time.process_time() - began) * 1000
    assert sorted((each.title, each.start) for each in week) == sorted(
        (each["SUMMARY"], each.start) for each in expected
    )
    print(f"CPU time; the first week has {len(week)} occurrences")
    print(f"import, after Confirm     {import_ms:6.0f} ms")
    print(f"recurring-ical-events     {baseline_ms:6.0f} ms")
    print(f"first search by name      {searches.pop(0)[1]:6.0f} ms")
    for name, runs in (("agenda", agendas), ("whole turn", turns), ("search by name", searches)):
        median = statistics.median(ms for _, ms in runs)
        print(f"{name:25} {median:6.1f} ms, 1/{baseline_ms / median:.0f} of that")


def agenda_from(start):
    return lambda ctx: events.agenda(ctx.mine, start, start + WEEK, ZONE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
