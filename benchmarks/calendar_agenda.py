"""A week's agenda from three calendars of 10,000 events, against expanding the parsed files."""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from steward.cli import OBJECTS_BETWEEN_COLLECTIONS
from steward.domain.calendar import events, ical
from steward.domain.calendar.events import Calendar
from steward.domain.calendar.parser import read_calendar
from steward.testing import open_harness

CALENDARS, EVENTS, REPEATING, WEEKS = 3, 10_000, 500, 20
ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 8, tzinfo=ZONE)
DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
RULES = ["DAILY", "WEEKLY", "WEEKLY;BYDAY=MO,TH", "WEEKLY;INTERVAL=2", "MONTHLY", "YEARLY"]


def made_up_calendar(seed):
    """Three years back and one ahead. No series ever ends."""
    chance = random.Random(seed)

    def event(number):
        name = seed * EVENTS + number
        start = NOW + timedelta(days=chance.randrange(-1095, 365), hours=chance.randrange(8, 18))
        rule = f"RRULE:FREQ={chance.choice(RULES)}\r\n" if number < REPEATING else ""
        return (
            f"BEGIN:VEVENT\r\nUID:{name}\r\nSUMMARY:Meeting {name}\r\nLOCATION:Room 4\r\n"
            f"DESCRIPTION:{'Notes for the meeting. ' * 10}\r\nDURATION:PT45M\r\n{rule}"
            f"DTSTART;TZID={ZONE.key}:{start:%Y%m%dT%H%M%S}\r\nEND:VEVENT\r\n"
        )

    return ical.wrap(map(event, range(EVENTS))).encode()


async def timed(ctx):
    began = time.process_time()
    return await ctx, (time.process_time() - began) * 1000


def connect(ctx, name, data):
    """Stores a calendar as a finished sync leaves it."""
    home = ctx.put(Calendar(name=name, account_id="", remote_id="", synced_at=ctx.now))
    for entry in read_calendar(data, NOW).entries:
        events.keep(ctx.mine, home.id, entry)


async def main(home):
    files = [made_up_calendar(seed) for seed in range(CALENDARS)]
    async with open_harness(home, now=NOW) as bot:
        await bot.say(f"set my timezone to {ZONE.key}")
        for number, data in enumerate(files):
            await bot.work(partial(connect, name=f"Calendar {number}", data=data))
        week = await bot.work(lambda ctx: events.agenda(ctx.mine, NOW, NOW + WEEK, ZONE))
        starts = [NOW + number * WEEK for number in range(WEEKS)]
        asked = [f"what's on my calendar from {at:%F} to {at + WEEK - DAY:%F}?" for at in starts]
        agendas = [await timed(bot.work(agenda_from(at))) for at in starts]
        turns = [await timed(bot.say(question)) for question in asked]
        searches = [await timed(bot.say(f"when is meeting {number}?")) for number in range(6)]
    assert all("Meeting" in said for said, _ in turns + searches)

    parsed = [icalendar.Calendar.from_ical(data) for data in files]
    began = time.process_time()
    expected = [
        e for each in parsed for e in recurring_ical_events.of(each).between(NOW, NOW + WEEK)
    ]
    baseline_ms = (time.process_time() - began) * 1000
    assert sorted((each.title, each.start) for each in week) == sorted(
        (each["SUMMARY"], each.start) for each in expected
    )
    print(f"CPU time; the first week has {len(week)} occurrences")
    print(f"recurring-ical-events     {baseline_ms:6.0f} ms")
    print(f"first search by name      {searches.pop(0)[1]:6.0f} ms")
    for name, runs in (("agenda", agendas), ("whole turn", turns), ("search by name", searches)):
        median = statistics.median(ms for _, ms in runs)
        print(f"{name:25} {median:6.1f} ms, 1/{baseline_ms / median:.0f} of that")


def agenda_from(start):
    return lambda ctx: events.agenda(ctx.mine, start, start + WEEK, ZONE)


if __name__ == "__main__":
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As every command does.
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
