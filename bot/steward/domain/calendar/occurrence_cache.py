"""An event's occurrences worked out in advance, so that an agenda parses no iCalendar."""

from __future__ import annotations

import struct
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from steward.domain.calendar import guests, recurrence
from steward.domain.calendar.guests import Guest
from steward.domain.calendar.ical import EventResource, Time, is_onward, original_of, span, values

if TYPE_CHECKING:
    from icalendar import Component

DAY = 86_400
DAYS_BEHIND, DAYS_AHEAD = 35, 400
EARLIEST = int(datetime(1000, 1, 1, tzinfo=UTC).timestamp())
LATEST = int(datetime(9000, 1, 1, tzinfo=UTC).timestamp())

FORMAT = 1
"""Of a `Timetable`. Those of format 0 lack the people, the link and the alarm."""
LONGEST_ALARM = 28 * DAY

_EPOCH = datetime(1970, 1, 1)
_SLOT = struct.Struct("4q")

Kind = Literal["instant", "floating", "day"]


class Face(NamedTuple):
    """What an agenda shows of the master or of one override."""

    title: str
    place: str
    guests: int
    busy: bool
    kind: Kind
    people: tuple[Guest, ...] = ()
    host: Guest | None = None
    link: str = ""
    alarm: int | None = None
    """Seconds before the start."""


class CachedOccurrence(NamedTuple):
    """Times are in `seconds`."""

    start: int
    end: int
    original: int
    face: int


@dataclass(frozen=True)
class Timetable:
    faces: tuple[Face, ...]
    slots: bytes
    """Packed in order of start. They hold no text."""
    longest: int
    since: int
    until: int
    """The slots are complete from `since` to `until`."""
    format: int = 0

    @property
    def count(self) -> int:
        return len(self.slots) // _SLOT.size


def seconds(value: Time) -> int:
    """Since 1970. Days and floating times count as if they were in UTC."""
    if isinstance(value, datetime) and value.tzinfo:
        return int(value.timestamp())
    return (recurrence.wall(value) - _EPOCH) // timedelta(seconds=1)


@lru_cache(maxsize=4096)  # Events share their times, and a datetime keeps its slow hash.
def moment(count: int, kind: Kind, zone: tzinfo) -> datetime:
    """The inverse of `seconds`, for someone in `zone`."""
    if kind == "instant":
        return datetime.fromtimestamp(count, zone)
    return (_EPOCH + timedelta(seconds=count)).replace(tzinfo=zone)


def kind_of(value: Time) -> Kind:
    if not isinstance(value, datetime):
        return "day"
    return "instant" if value.tzinfo else "floating"


def extent(resource: EventResource) -> tuple[int, int]:
    """Bounds, not always tight, on all that the event occupies."""
    edges = []
    for event in resource.events:
        start, end = span(event)
        if not EARLIEST <= seconds(start) < LATEST:
            raise ValueError("no real date")
        length = _closing(start, end) - seconds(start)
        edges += [seconds(start), seconds(start) + length]
        for extra in (item.dt for listed in values(event, "RDATE") for item in listed.dts):
            begin, close = extra if isinstance(extra, tuple) else (extra, end - start)
            edges += [seconds(begin), seconds(close if isinstance(close, date) else begin + close)]
        for rule in values(event, "RRULE"):
            last = recurrence.last_start(rule, start)
            edges.append(seconds(last) + length + DAY if last else LATEST)
        if is_onward(event):
            edges.append(LATEST)
    return max(min(edges), EARLIEST), min(max(edges), LATEST)


def around(resource: EventResource, now: datetime) -> Timetable:
    """All of an event that has no rule, and the months around `now` of one that has."""
    if any("RRULE" in event for event in resource.events):
        recurrence.check_distance(recurrence.skip_ahead(resource, now), now)
        return between(resource, seconds(now) - DAYS_BEHIND * DAY, seconds(now) + DAYS_AHEAD * DAY)
    return between(resource, EARLIEST, LATEST)


def between(resource: EventResource, since: int, until: int) -> Timetable:
    faces: dict[Face, int] = {}
    slots = [
        CachedOccurrence(
            seconds(start), _closing(start, end), original, faces.setdefault(face, len(faces))
        )
        for start, end, original, face in _sittings(resource, since, until)
        if face
    ]
    packed = b"".join(_SLOT.pack(*slot) for slot in sorted(slots))
    longest = max((slot.end - slot.start for slot in slots), default=0)
    return Timetable(tuple(faces), packed, longest, since, until, FORMAT)


def _closing(start: Time, end: Time) -> int:
    """Some exporters end an all-day event on the day that it starts, and some in the year 9999."""
    return min(max(seconds(end), seconds(start) + DAY * (kind_of(start) == "day")), LATEST)


def _sittings(
    resource: EventResource, since: int, until: int
) -> Iterator[tuple[Time, Any, int, Face | None]]:
    import recurring_ical_events
    from icalendar import Calendar

    master = resource.master
    usual = _face(master) if master else None
    if master and len(resource.events) == 1 and not resource.repeats:
        start, end = span(master)
        yield start, end, seconds(start), usual
        return
    begin, close = moment(since, "instant", UTC), moment(until, "instant", UTC)
    calendar = Calendar()
    calendar.subcomponents = recurrence.skip_ahead(resource, begin).events
    overrides = {seconds(original_of(event)): event for event in resource.overrides}
    for found in recurring_ical_events.CalendarQuery(calendar).occurrences_between(begin, close):
        if not found.recurrence_ids:
            yield found.start, found.end, seconds(found.start), usual
            continue
        override = found.as_component(keep_recurrence_attributes=False)
        original = seconds(original_of(override))
        if is_onward(override):
            original += seconds(found.start) - seconds(span(overrides[original])[0])
        yield found.start, found.end, original, _face(override)


def touching(slots: bytes, longest: int, since: int, until: int) -> Iterator[tuple[int, ...]]:
    """The fields of each `Slot` that may overlap the period."""
    starts = memoryview(slots).cast("q")[:: len(CachedOccurrence._fields)]
    first = bisect_left(starts, since - longest)
    last = bisect_left(starts, until, first)
    return _SLOT.iter_unpack(slots[first * _SLOT.size : last * _SLOT.size])


def text_of(event: Component, name: str) -> str:
    """A property's first value, on one line."""
    return " ".join(str(next(iter(values(event, name)), "")).split())


def _face(event: Component) -> Face | None:
    if text_of(event, "STATUS").upper() == "CANCELLED":
        return None
    kind = kind_of(span(event)[0])
    title, place = text_of(event, "SUMMARY"), text_of(event, "LOCATION")
    people = guests.invited_to(event)
    details = people, guests.host_of(event), guests.link_of(event), _alarm(event)
    return Face(title, place, len(people), _is_busy(event, kind), kind, *details)


def _is_busy(event: Component, kind: Kind) -> bool:
    if outlooks := text_of(event, "X-MICROSOFT-CDO-BUSYSTATUS").upper():
        return outlooks not in ("FREE", "WORKINGELSEWHERE")
    showing = text_of(event, "TRANSP").upper()
    # Birthdays and holidays rarely say that they leave the day free.
    return showing != "TRANSPARENT" if showing else kind != "day"


def _alarm(event: Component) -> int | None:
    """Of several alarms the last before the start counts, so that an event rings once."""
    start, end = span(event)
    leads = []
    for alarm in event.walk("VALARM"):
        trigger = next(iter(values(alarm, "TRIGGER")), None)
        if text_of(alarm, "ACTION").upper() == "NONE" or "TRIGGER" in dict(alarm.errors):
            continue
        if isinstance(at := getattr(trigger, "dt", None), timedelta):
            edge = end if trigger and trigger.params.get("RELATED") == "END" else start
            leads.append(seconds(start) - seconds(edge) - at // timedelta(seconds=1))
        elif isinstance(at, datetime):
            leads.append(seconds(start) - seconds(at))
    # An all-day event's alarm is often on its own morning.
    latest = -DAY if kind_of(start) == "day" else 0
    return min((lead for lead in leads if latest <= lead <= LONGEST_ALARM), default=None)
