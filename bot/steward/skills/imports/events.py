"""Makes events of a file's events and birthdays, and compares them with the person's."""

from calendar import isleap
from datetime import date, timedelta
from hashlib import sha256

from steward.contracts.text import Text
from steward.domain.calendar import edits, events, ical, versions
from steward.domain.calendar.events import BUILT_IN, Calendar, Event, Viewer
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence_cache import touching
from steward.domain.calendar.parser import Cancellation, ParsedEvent, entry_of
from steward.language.script import fold
from steward.skills.imports.rows import BirthdayRow
from steward.tools.context import ToolContext


def held(ctx: ToolContext, uid: str) -> Event | None:
    """The event with this UID in any of the person's calendars, a connected one first."""
    homes = [BUILT_IN, *(each.id for each in ctx.mine.all(Calendar))]
    found = ctx.mine.some(Event, [events.id_of(ctx.mine, home, uid) for home in homes])
    return max(found, key=lambda event: event.calendar_id, default=None)


def update_of(ctx: ToolContext, old: Event, entry: ParsedEvent) -> ParsedEvent | None:
    """None if it changes nothing. Raises `versions.NotApplied`."""
    if old.fingerprint == entry.fingerprint or (old.calendar_id != BUILT_IN and not entry.mailed):
        return None
    new, me = EventResource.parse(entry.text), Viewer(ctx.mine).addresses
    merged = entry_of(versions.updated(old.resource(), new, entry.mailed, me), ctx.now)
    if old.calendar_id != BUILT_IN:  # Its server words the same invitation in its own way.
        return merged if _times(merged) != _times(entry_of(old.resource(), ctx.now)) else None
    return None if merged.fingerprint == old.fingerprint else merged


def cancellation_of(
    ctx: ToolContext, old: Event, row: Cancellation
) -> tuple[ParsedEvent, Text] | None:
    """What is left of the event, and a line for what goes. Raises `versions.NotApplied`."""
    rest = entry_of(versions.cancelled(old.resource(), row.notice, ctx.now), ctx.now)
    gone = sorted(_times(entry_of(old.resource(), ctx.now)) - _times(rest))
    if not gone:
        return None
    ahead = next((each for each in gone if each[0] >= ctx.now.timestamp()), gone[-1])
    at = old.occurrence(ahead[2], ctx.times.present.zone)
    if not (at and rest.timetable.count):
        return rest, old.line(ctx)
    if any(map(ical.is_onward, row.notice.events)):
        return rest, EventView.of(old, at, "following").line(ctx)
    more = ctx.say("tools.and_more", count=len(gone) - 1) if gone[1:] else ""
    return rest, Text.join(" ", [EventView.of(old, at, "one").line(ctx), more])


def _times(entry: ParsedEvent) -> set[tuple[int, ...]]:
    table = entry.timetable
    return {slot[:3] for slot in touching(table.slots, table.longest, table.since, table.until)}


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
