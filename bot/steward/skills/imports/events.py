"""Makes events of a file's events and birthdays, and compares them with the person's."""

from calendar import isleap
from datetime import date, timedelta
from hashlib import sha256

from steward.domain.calendar import edits, events, ical
from steward.domain.calendar.events import BUILT_IN, Calendar, Event
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.occurrence_cache import seconds
from steward.domain.calendar.parser import ParsedEvent, entry_of
from steward.language.script import fold
from steward.skills.imports.rows import BirthdayRow
from steward.tools.context import ToolContext


def held(ctx: ToolContext, uid: str) -> Event | None:
    """The event with this UID in any of the person's calendars, a connected one first."""
    homes = [BUILT_IN, *(each.id for each in ctx.mine.all(Calendar))]
    found = ctx.mine.some(Event, [events.id_of(ctx.mine, home, uid) for home in homes])
    return max(found, key=lambda event: event.calendar_id, default=None)


def update_of(ctx: ToolContext, old: Event, entry: ParsedEvent) -> ParsedEvent | None:
    """None if it changes nothing. An update to single occurrences leaves the rest in place."""
    if old.calendar_id != BUILT_IN or old.fingerprint == entry.fingerprint:
        return None
    new, kept = EventResource.parse(entry.text), old.resource()
    if new.master:
        return entry
    overrides = {
        seconds(ical.original_of(each)): each for each in (*kept.overrides, *new.overrides)
    }
    masters = [kept.master] if kept.master else []
    merged = EventResource([*masters, *overrides.values()], kept.zones | new.zones)
    entry = entry_of(merged, ctx.now)
    return None if entry.fingerprint == old.fingerprint else entry


def birthday_uid(row: BirthdayRow) -> str:
    return "birthday-" + sha256(f"{fold(row.name)} {row.month} {row.day}".encode()).hexdigest()[:32]


def birthday(ctx: ToolContext, row: BirthdayRow) -> ParsedEvent:
    """A yearly day that keeps nobody busy. 29 February falls on the 28th in other years."""
    leap_day = (row.month, row.day) == (2, 29)
    year = next(y for y in range(ctx.now.year - 1, 0, -1) if isleap(y) or not leap_day)
    first = date(year, row.month, row.day)
    edit = edits.Edit(
        title=ctx.say("imports.birthday", name=row.name[:200]).plain,
        span=(first, first + timedelta(days=1)),
        repeat=edits.Repeat(("FREQ=YEARLY" + ";BYMONTH=2;BYMONTHDAY=-1" * leap_day,)),
    )
    resource = edits.create(birthday_uid(row), edit, ctx.now)
    ical.put(resource.events[0], "TRANSP", "TRANSPARENT")
    return entry_of(resource, ctx.now)
