"""A week's agenda from 10,000 sealed events, against expanding the parsed file each time."""

import asyncio
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from steward.contracts.messages import Address
from steward.skills.calendar import events, ical
from steward.skills.calendar.reading import read_calendar
from steward.store import owners
from steward.store.database import Database
from steward.store.items import Shelf
from steward.store.keys import Key

EVENTS, REPEATING, WEEKS = 10_000, 500, 20
ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 8, tzinfo=ZONE)
WEEK = timedelta(weeks=1)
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


def timed(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return result, (time.process_time() - began) * 1000


async def main(folder):
    data = made_up_calendar()
    reading, reading_ms = timed(read_calendar, data, NOW.astimezone(UTC))
    database = Database(f"sqlite:///{folder}/steward.db", Key.generate())
    profile = owners.Profile(address=Address(tenant="terminal", chat="ana"))
    owner = await database.run(lambda tx: owners.create(tx, "person", profile))

    def store(tx):
        for entry in reading.entries:
            events.keep(Shelf(tx, owner), events.BUILT_IN, entry)

    def weeks(tx):
        starts = (NOW + number * WEEK for number in range(WEEKS))
        return [timed(events.agenda, Shelf(tx, owner), at, at + WEEK, ZONE) for at in starts]

    _, storing_ms = await database.run(lambda tx: timed(store, tx))
    runs = await database.run(weeks)
    database.close()

    parsed = icalendar.Calendar.from_ical(data)
    expected, baseline_ms = timed(lambda: recurring_ical_events.of(parsed).between(NOW, NOW + WEEK))
    assert sorted((each.title, each.start) for each in runs[0][0]) == sorted(
        (each["SUMMARY"], each.start) for each in expected
    )
    median = statistics.median(ms for _, ms in runs)
    print(f"reading {reading_ms / 1000:.1f} s, storing {storing_ms / 1000:.1f} s (CPU time)")
    print(f"a week of {len(expected)} occurrences: {median:.1f} ms, first {runs[0][1]:.1f} ms")
    print(
        f"recurring-ical-events alone: {baseline_ms:.0f} ms, {baseline_ms / median:.0f} times that"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(scratch))
