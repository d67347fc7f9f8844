"""Stored calendars and events, and the occurrences that they put in a period."""

import re
from collections.abc import Container, Iterable, Iterator
from datetime import UTC, datetime, tzinfo

from steward.contracts.text import Text
from steward.domain.calendar import occurrence_cache, views
from steward.domain.calendar.guests import DECLINED, Guest
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.occurrence import Occurrence, each_once
from steward.domain.calendar.occurrence_cache import DAY, Timetable, moment
from steward.domain.calendar.parser import ParsedEvent, fingerprint
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

BUILT_IN = ""
"""The id of the calendar that everyone has."""

_WEEK = 7 * DAY
_NEWLY_CACHED = re.compile("ATTENDEE|VALARM|BUSYSTATUS|https:")
_LONG = "long"
_SOURCES = {"caldav": "CalDAV", "google": "Google", "outlook": "Outlook", "feed": ".ics"}
_MOST_WEEKS_LOOKED_UP = 120


class Calendar(Item):
    """A connected calendar."""

    kind = "calendar"
    name: str
    account_id: str
    remote_id: str
    source: str = "caldav"
    """The kind of its account."""
    address: str = ""
    aliases: tuple[str, ...] = ()
    writable: bool = True
    shared: bool = False
    """Whether it is someone else's."""
    mails: bool = False
    """Whether its server sends invitations and answers."""
    counted: bool | None = None
    """The person's own word on `counts`."""
    chosen: bool = False
    """Whether new events go here."""
    synced_at: datetime | None = None
    failing: bool = False

    @property
    def counts(self) -> bool:
        """Whether its events take the person's time."""
        return not self.shared if self.counted is None else self.counted

    @property
    def restores_occurrences(self) -> bool:
        """Whether one date of a series can be brought back once it is cancelled."""
        return self.source != "outlook"

    @property
    def addresses(self) -> set[str]:
        return {each.lower() for each in (self.address, *self.aliases) if each}

    def label(self, among: Iterable["Calendar"]) -> str:
        """Its name, with its source if another has the same name."""
        twin = any(each.name == self.name and each.source != self.source for each in among)
        return f"{self.name} ({_SOURCES[self.source]})" if twin else self.name


class OwnAddresses(Item):
    """The e-mail addresses that the person's memories say are theirs, once for each memory."""

    kind = "own_addresses"
    addresses: tuple[str, ...] = ()


class Viewer:
    """Which guest the person is, and which calendars are theirs. Stored events say neither."""

    def __init__(self, store: ItemStore) -> None:
        calendars, said = store.all(Calendar), store.one(OwnAddresses) or OwnAddresses()
        self.addresses = set(said.addresses).union(*(each.addresses for each in calendars))
        self._aside = {each.id: each.name for each in calendars if not each.counts}

    def sees(self, each: Occurrence) -> Occurrence:
        if name := self._aside.get(each.calendar_id):
            return each._replace(aside=name, busy=False)
        if each.people and (me := self.among(each)) and not self._hosts(each):
            return each._replace(answer=me.answer, busy=each.busy and me.answer != DECLINED)
        return each

    def among(self, each: Occurrence) -> Guest | None:
        return next((guest for guest in each.people if guest.address in self.addresses), None)

    def is_anothers(self, each: Occurrence) -> bool:
        """Whether it is a meeting that only someone else can change for everyone."""
        return bool(each.people and each.host) and not self._hosts(each)

    def _hosts(self, each: Occurrence) -> bool:
        return each.own or bool(each.host and each.host.address in self.addresses)


class Event(Named):
    kind = "event"
    calendar_id: str
    uid: str
    ical: str
    repeats: bool
    first: int
    last: int
    timetable: Timetable
    own: bool = False
    """Whether it was made in Steward. Other events hold outside text."""
    notify: bool = False
    """Whether its owner agreed that guests be mailed about the latest edit."""
    split_from: str = ""
    """The series that this one continues, until both have reached their source."""

    def key(self) -> str:
        """The week that it starts in, so that an agenda opens only what may be in its period."""
        return str(self.first // _WEEK) if self.last - self.first <= _WEEK else _LONG

    def due_at(self) -> datetime | None:
        """Halfway through the timetable of a series that outlasts it."""
        if self.last <= self.timetable.until:
            return None
        return moment(self.timetable.until - occurrence_cache.DAYS_AHEAD // 2 * DAY, "instant", UTC)

    def edited_elsewhere(self) -> bool:
        return bool(self.calendar_id) and not self.own

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.ical)

    def resource(self) -> EventResource:
        return EventResource.parse(self.ical)

    @property
    def titles(self) -> set[str]:
        return {self.title, *(face.title for face in self.timetable.faces)}

    def nearest(
        self, now: datetime, zone: tzinfo, titles: Container[str] | None = None
    ) -> Occurrence | None:
        """The first occurrence that has not ended, or else the last."""
        at = min(max(int(now.timestamp()), self.first), self.last)
        for days in (2, 40, occurrence_cache.DAYS_AHEAD // 2, 1500):
            edges = at - min(days, occurrence_cache.DAYS_BEHIND - 1) * DAY, at + days * DAY
            found = _expand(self, edges, edges, zone)
            fitting = [each for each in found if titles is None or each.title in titles]
            if ahead := [each for each in fitting if each.end > now or each.start == now]:
                return min(ahead, key=lambda each: each.start)
            if edges[1] > self.last:
                break
        edges = at - 1500 * DAY, at + 2 * DAY
        earlier = (
            e for e in _expand(self, edges, edges, zone) if titles is None or e.title in titles
        )
        return max(earlier, key=lambda each: each.start, default=None)

    def occurrence(self, original: int, zone: tzinfo) -> Occurrence | None:
        """Wherever it has been moved to, within a year."""
        for days in (2, 366):
            edges = original - days * DAY, original + days * DAY
            found = (
                each for each in _expand(self, edges, edges, zone) if each.original == original
            )
            if each := next(found, None):
                return each
        return None

    def line(self, ctx: ToolContext) -> Text:
        at = self.nearest(ctx.now, ctx.times.present.zone)
        if not at:
            ctx.quoted_outside |= not self.own
            return ctx.say("calendar.called_off", title=views.title(ctx, self.title))
        series = ctx.say("calendar.and_repeats") if self.repeats else ""
        return Text.join(" · ", [views.line(ctx, at), series])


def id_of(store: ItemStore, calendar_id: str, uid: str) -> str:
    return _prefix(store, calendar_id) + store.owner.key.digest("event", calendar_id, uid)


def ids_in(store: ItemStore, calendar_id: str) -> dict[str, int]:
    """The revision of each of a calendar's events, by id, with none unsealed."""
    prefix = _prefix(store, calendar_id)
    revisions = store.revisions(Event).items()
    return {event_id: revision for event_id, revision in revisions if event_id.startswith(prefix)}


def unsaved(store: ItemStore, calendar_id: str, entry: ParsedEvent) -> Event:
    return Event(
        id=id_of(store, calendar_id, entry.uid),
        owner=store.owner.id,
        calendar_id=calendar_id,
        uid=entry.uid,
        title=entry.title,
        ical=entry.text,
        repeats=entry.repeats,
        first=entry.first,
        last=entry.last,
        timetable=entry.timetable,
    )


def keep(
    store: ItemStore,
    calendar_id: str,
    entry: ParsedEvent,
    *,
    own: bool = False,
    notify: bool = False,
    split_from: str = "",
) -> Event:
    """Adds the event, or replaces the one in that calendar with its UID."""
    event = unsaved(store, calendar_id, entry)
    return store.put(event.but(own=own, notify=notify, split_from=split_from))


def extend_timetable(ctx: ToolContext, event: Event) -> None:
    ctx.put(event.but(timetable=occurrence_cache.around(event.resource(), ctx.now)))


def near(store: ItemStore, start: datetime, end: datetime) -> list[Event]:
    """The events that may touch the period, those in writable calendars first."""
    # Days and floating times are stored as if in UTC, so they can be a day out either way.
    since, until = int(start.timestamp()) - DAY, int(end.timestamp()) + DAY
    weeks = range(since // _WEEK - 1, until // _WEEK + 1)
    if len(weeks) > _MOST_WEEKS_LOOKED_UP:
        found = store.all(Event)
    else:
        found = [event for key in (_LONG, *map(str, weeks)) for event in store.find(Event, key)]
    return writable_first(store, (e for e in found if e.first < until and e.last >= since))


def writable_first(store: ItemStore, found: Iterable[Event]) -> list[Event]:
    """A colleague's calendar comes last, so that of two copies the person's own is kept."""
    rank = {
        each.id: 3 if not each.counts else 0 if each.writable else 2 for each in store.all(Calendar)
    }
    return sorted(found, key=lambda event: rank.get(event.calendar_id, 1))


def agenda(store: ItemStore, start: datetime, end: datetime, zone: tzinfo) -> list[Occurrence]:
    """What is on from `start` up to `end` in all of the owner's calendars, in order."""
    return occurrences(near(store, start, end), start, end, zone, Viewer(store))


def agenda_with_spaces(ctx: ToolContext, start: datetime, end: datetime) -> list[Occurrence]:
    """The person's agenda with their spaces' events, each of which names its space."""
    zone = ctx.times.present.zone
    found = agenda(ctx.mine, start, end, zone)
    for store in ctx.stores():
        if store is not ctx.mine:
            label = ctx.space_label(store.owner)
            found += [
                each._replace(place=" · ".join(filter(None, (each.place, label))))
                for each in agenda(store, start, end, zone)
            ]
    return each_once(found)


def commitments(ctx: ToolContext, start: datetime, end: datetime) -> list[Occurrence]:
    """The agenda with shared events, and as no more than busy times, a linked account's."""
    zone = ctx.times.present.zone
    found = agenda_with_spaces(ctx, start, end)
    if other := ctx.directory.partner(ctx.mine.owner):
        title = ctx.say("linking.busy", platform=other.address.platform.title()).plain
        theirs = agenda(ctx.directory.items(other), start, end, zone)
        found += [
            Occurrence("linked", "", "", 0, each.start, each.end, title, all_day=each.all_day)
            for each in theirs
            if each.busy
        ]
    return found


def occurrences(
    events: Iterable[Event],
    start: datetime,
    end: datetime,
    zone: tzinfo,
    viewer: Viewer | None = None,
) -> list[Occurrence]:
    instants = int(start.timestamp()), int(end.timestamp())
    since, until = (
        occurrence_cache.seconds(edge.astimezone(zone).replace(tzinfo=None))
        for edge in (start, end)
    )
    found = (each for event in events for each in _expand(event, instants, (since, until), zone))
    return each_once(map(viewer.sees, found) if viewer else found)


def _expand(
    event: Event, instants: tuple[int, int], walls: tuple[int, int], zone: tzinfo
) -> Iterator[Occurrence]:
    since, until = min(instants[0], walls[0]), max(instants[1], walls[1])
    table = event.timetable
    beyond = max(since, event.first) < table.since or min(until, event.last) > table.until
    if beyond or (not table.format and _NEWLY_CACHED.search(event.ical)):
        table = occurrence_cache.between(event.resource(), since - DAY, until + DAY)
    for start, end, original, face in occurrence_cache.touching(
        table.slots, table.longest, since, until
    ):
        title, place, guests, busy, kind, people, host, link, alarm = table.faces[face]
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
                event.own,
                people,
                host,
                link,
                alarm,
            )


def _prefix(store: ItemStore, calendar_id: str) -> str:
    return store.owner.key.digest("calendar", calendar_id)[:8]
