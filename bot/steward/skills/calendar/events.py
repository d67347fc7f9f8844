"""Stored calendars and events, and the occurrences that they put in a period."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, tzinfo

from steward.skills.calendar import timetable
from steward.skills.calendar.ical import Resource
from steward.skills.calendar.occurrence import Occurrence, each_once
from steward.skills.calendar.reading import Entry, fingerprint
from steward.skills.calendar.timetable import DAY, Timetable, moment
from steward.store.items import Item, Shelf

BUILT_IN = ""
"""The id of the calendar that everyone has."""

_WEEK = 7 * DAY
_LONG = "long"
_MOST_WEEKS_LOOKED_UP = 120


class Calendar(Item):
    """A connected calendar."""

    kind = "calendar"
    name: str
    account_id: str
    remote_id: str
    address: str = ""
    writable: bool = True
    chosen: bool = False
    """Whether new events go here."""
    synced_at: datetime | None = None
    failing: bool = False


class Event(Item):
    kind = "event"
    calendar_id: str
    uid: str
    title: str
    ical: str
    repeats: bool
    first: int
    last: int
    timetable: Timetable
    notify: bool = False
    """Whether its owner agreed that guests be mailed about the latest edit."""

    def key(self) -> str:
        """The week that it starts in, so that an agenda opens only what may be in its period."""
        return str(self.first // _WEEK) if self.last - self.first <= _WEEK else _LONG

    def due_at(self) -> datetime | None:
        """Halfway through the timetable of a series that outlasts it."""
        if self.last <= self.timetable.until:
            return None
        return moment(self.timetable.until - timetable.DAYS_AHEAD // 2 * DAY, "instant", UTC)

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.ical)

    def resource(self) -> Resource:
        return Resource.parse(self.ical)


def id_of(shelf: Shelf, calendar_id: str, uid: str) -> str:
    return _prefix(shelf, calendar_id) + shelf.owner.key.digest("event", calendar_id, uid)


def ids_in(shelf: Shelf, calendar_id: str) -> dict[str, int]:
    """The revision of each of a calendar's events, by id, with none unsealed."""
    prefix = _prefix(shelf, calendar_id)
    revisions = shelf.revisions(Event).items()
    return {event_id: revision for event_id, revision in revisions if event_id.startswith(prefix)}


def keep(shelf: Shelf, calendar_id: str, entry: Entry, *, notify: bool = False) -> Event:
    """Adds the event, or replaces the one in that calendar with its UID."""
    return shelf.put(
        Event(
            id=id_of(shelf, calendar_id, entry.uid),
            owner=shelf.owner.id,
            calendar_id=calendar_id,
            uid=entry.uid,
            title=entry.title,
            ical=entry.text,
            repeats=entry.repeats,
            first=entry.first,
            last=entry.last,
            timetable=entry.timetable,
            notify=notify,
        )
    )


def extend_timetable(shelf: Shelf, event: Event, now: datetime) -> None:
    shelf.put(event.but(timetable=timetable.around(event.resource(), now)))


def near(shelf: Shelf, start: datetime, end: datetime) -> list[Event]:
    """The events that may touch the period, those in writable calendars first."""
    # Days and floating times are stored as if in UTC, so they can be a day out either way.
    since, until = int(start.timestamp()) - DAY, int(end.timestamp()) + DAY
    weeks = range(since // _WEEK - 1, until // _WEEK + 1)
    if len(weeks) > _MOST_WEEKS_LOOKED_UP:
        found = shelf.all(Event)
    else:
        found = [event for key in (_LONG, *map(str, weeks)) for event in shelf.find(Event, key)]
    rank = {each.id: 0 if each.writable else 2 for each in shelf.all(Calendar)}
    touching = (event for event in found if event.first < until and event.last >= since)
    return sorted(touching, key=lambda event: rank.get(event.calendar_id, 1))


def agenda(shelf: Shelf, start: datetime, end: datetime, zone: tzinfo) -> list[Occurrence]:
    """What is on from `start` up to `end` in all of the owner's calendars, in order."""
    return occurrences(near(shelf, start, end), start, end, zone)


def occurrences(
    events: Iterable[Event], start: datetime, end: datetime, zone: tzinfo
) -> list[Occurrence]:
    instants = int(start.timestamp()), int(end.timestamp())
    since, until = (
        timetable.seconds(edge.astimezone(zone).replace(tzinfo=None)) for edge in (start, end)
    )
    return each_once(
        found for event in events for found in _expand(event, instants, (since, until), zone)
    )


def _expand(
    event: Event, instants: tuple[int, int], walls: tuple[int, int], zone: tzinfo
) -> Iterator[Occurrence]:
    since, until = min(instants[0], walls[0]), max(instants[1], walls[1])
    table = event.timetable
    if max(since, event.first) < table.since or min(until, event.last) > table.until:
        table = timetable.between(event.resource(), since - DAY, until + DAY)
    for start, end, original, face in timetable.touching(table.slots, table.longest, since, until):
        title, place, guests, busy, kind = table.faces[face]
        opens, closes = instants if kind == "instant" else walls
        if start < closes and (end > opens or start >= opens):
            yield Occurrence(
                event.id,
                event.calendar_id,
                event.uid,
                original,
                moment(start, kind, zone),
                moment(end, kind, zone),
                title,
                place,
                guests,
                kind == "day",
                busy,
                event.repeats,
            )


def _prefix(shelf: Shelf, calendar_id: str) -> str:
    return shelf.owner.key.digest("calendar", calendar_id)[:8]
