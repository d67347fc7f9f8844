"""Events as the resolver sees them: by name, by period, and by occurrence."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Literal, Self, cast, get_args

from steward.contracts.text import Text
from steward.dialogue.names import fitting
from steward.dialogue.selection import BY_ID, Selection, points, readings
from steward.domain.calendar import events, ical, title_index, views
from steward.domain.calendar.events import BUILT_IN, Event, Viewer
from steward.domain.calendar.occurrence import Occurrence, each_once
from steward.domain.calendar.occurrence_cache import DAY
from steward.store.items import ItemStore
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Ref, Refuse

Scope = Literal["one", "following", "all", ""]
"""Which occurrences of a series are meant. Empty while that is open."""

LONGEST_PERIOD = timedelta(days=400)
_MOST_BY_NAME = 50
"""With more events of one name, it is cheaper to open those of the period."""
_MANY = 200
_MOST_PAST = 20
"""Of the events with one name that are over, only the latest can be meant."""
_NOTES = {"": "and_repeats", "all": "and_repeats", "following": "and_following"}
_TARGET_NOTES = _NOTES | {"one": "this_date_only", "all": "every_date"}


class EventView(Named):
    """An event, seen at one of its occurrences. It is never stored.

    Its id is the event's for the whole series, then `@` while the scope is open, then the
    occurrence's original time for that one alone, then `+` for it and those that follow.
    """

    kind = "sitting"
    noun = "event"
    event: Event
    at: Occurrence
    scope: Scope
    is_target: bool = False
    """Whether it is being changed or cancelled, so that its line says how much of a series."""

    @classmethod
    def of(cls, event: Event, at: Occurrence, scope: Scope) -> Self:
        scope = scope if event.repeats else "all"
        suffix = {"all": "", "": "@"}.get(scope, f"@{at.original}" + "+" * (scope == "following"))
        return cls(
            id=event.id + suffix, owner=event.owner, title=at.title, event=event, at=at, scope=scope
        )

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        event_id, mark, original = item_id.partition("@")
        if not (event := store.get(Event, event_id)):
            return None
        zone = ctx.times.present.zone
        scope: Scope = "" if mark else "all"
        if (number := original.removesuffix("+")).removeprefix("-").isdecimal():
            at = event.occurrence(int(number), zone)
            scope = "one" if number == original else "following"
        else:
            at = event.nearest(ctx.now, zone)
        return cls.of(event, Viewer(store).sees(at), scope) if at else None

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return [cls.of(*each) for each in _everything(ctx, store)]

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        return [cls.of(*each) for each in _titled(ctx, store, name)]

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime, end: datetime
    ) -> list[Self]:
        return [cls.of(*each) for each in _during(ctx, store, start, end)]

    @classmethod
    def search_during(
        cls, ctx: ToolContext, store: ItemStore, name: str, start: datetime, end: datetime
    ) -> list[Self]:
        since = start.timestamp() - DAY
        ids = [each.id for each in title_index.called(store, name) if each.last >= since]
        if len(ids) > _MOST_BY_NAME:
            return cls.during(ctx, store, start, end)
        among = events.writable_first(store, store.some(Event, ids))
        return [cls.of(*each) for each in _during(ctx, store, start, end, among)]

    @classmethod
    def onward(cls, ctx: ToolContext, store: ItemStore, start: datetime, name: str) -> list[Self]:
        if name:
            chosen = [event for event, _, _ in _titled(ctx, store, name, start)]
        else:
            chosen = events.near(store, start, start + named.FURTHEST)
        viewer = Viewer(store)
        found: _Found = [
            (event, viewer.sees(at), "following")
            for event in chosen
            if (at := _first_from(ctx, event, start))
        ]
        return [cls.of(*each) for each in _in_order(ctx, found)]

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The next occurrence of each event. Those with a time of day come first."""
        for reach in (timedelta(days=7), LONGEST_PERIOD):
            found = [
                e for e in _during(ctx, store, ctx.now, ctx.now + reach) if e[1].start >= ctx.now
            ]
            found.sort(key=lambda each: not each[1].attended)
            ahead = {each[0].id: each for each in reversed(found)}
            if any(at.attended and not at.is_block for _, at, _ in found):
                break
        in_order = sorted(ahead.values(), key=lambda each: (each[1].all_day, each[1].start))
        return [cls.of(*each) for each in in_order]

    @classmethod
    def asks_among(cls, ctx: ToolContext) -> str:
        return "the next 7 days" if ctx.mine.count(Event) > _MANY else ""

    @classmethod
    def ref(cls, at: Occurrence) -> Ref:
        return Ref(kind=cls.kind, id=at.event_id + f"@{at.original}" * at.repeats)

    @property
    def cut(self) -> int | None:
        """The original time of the first occurrence of "this and following"."""
        return int(self.id.partition("@")[2][:-1]) if self.scope == "following" else None

    def within(self, scope: str) -> Self:
        return (
            self.of(self.event, self.at, cast(Scope, scope)) if scope in get_args(Scope) else self
        )

    def as_target(self) -> Self:
        return self.but(is_target=True)

    def passes(self, ctx: ToolContext, selection: Selection) -> bool:
        """What was declined, or is in a calendar that does not count, has to be singled out."""
        if (selection.many or selection.next) and not self.at.attended:
            return False
        if selection.next and not selection.name and self.at.is_block:
            return False
        over = selection.scope == "following" and not selection.when and self.at.end < ctx.now
        return not over and super().passes(ctx, selection)

    def since(self, ctx: ToolContext, when: str) -> Self:
        """Its first occurrence from that day, with those that follow."""
        start, end = ctx.times.period(when, "since")
        if not (at := _first_from(ctx, self.event, start)):
            days = views.period(ctx, start, end)
            raise Refuse(ctx.say("calendar.none_since", title=self.title, period=days))
        return self.of(self.event, Viewer(ctx.mine).sees(at), "following")

    def local_times(self, ctx: ToolContext) -> Text:
        """For an event that ends in another zone than it starts in, both on their own clocks."""
        resource = self.event.resource()
        if not (zones := ical.two_zones(*ical.span(resource.master or resource.events[0]))):
            return Text()
        start, end = map(partial(views.local_time, ctx), (self.at.start, self.at.end), zones)
        return ctx.say("calendar.two_zones", start=start, end=end)

    def moment(self) -> datetime:
        return self.at.start

    def follows(self, other: Named) -> bool:
        return self.at.is_block and other.title == self.title and other.noun in ("todo", "")

    def line(self, ctx: ToolContext) -> Text:
        key = (_TARGET_NOTES if self.is_target else _NOTES).get(self.scope)
        series = ctx.say(f"calendar.{key}") if key and self.at.repeats else ""
        return Text.join(" · ", [views.line(ctx, self.at), series])


_Found = list[tuple[Event, Occurrence, Scope]]


def pick_all(ctx: ToolContext, which: str, when: str) -> list[EventView]:
    """With `when`, only the occurrences in that period."""
    if not when and (dates := _dates_of_one_series(ctx, which)):
        return dates
    if not when or which.startswith(BY_ID):
        return named.pick_all(ctx, EventView, which)
    start, end = ctx.times.period(when)
    which = named.pick(ctx, EventView, which).title if points(which) else which or "all"
    if not named.resolve(ctx, [EventView], which, when=when).items:
        nameless = any(not way.name for way in readings(which))
        key = "calendar.none_then" if nameless else "calendar.none_named_then"
        reason = ctx.say(key, which=which, period=views.period(ctx, start, end))
        raise Refuse(reason, unread=not nameless)
    return [*named.select(ctx, EventView, which, when=when).items]


def _dates_of_one_series(ctx: ToolContext, which: str) -> list[EventView]:
    """ "Standup next week" is each of that week's."""
    found = named.resolve(ctx, [EventView], which)
    in_period = found.found == "ambiguous" and found.selection.name and found.selection.when
    return [*found.items] if in_period and len({e.event.id for e in found.items}) == 1 else []


def _everything(ctx: ToolContext, store: ItemStore) -> _Found:
    """The past of a connected calendar is not Steward's to clear."""
    zone, now, viewer = ctx.times.present.zone, ctx.now, Viewer(store)
    return _in_order(
        ctx,
        [
            (event, viewer.sees(at), "all")
            for event in store.all(Event)
            if event.calendar_id == BUILT_IN or event.last >= now.timestamp()
            if (at := event.nearest(now, zone))
        ],
    )


def _first_from(ctx: ToolContext, event: Event, start: datetime) -> Occurrence | None:
    """The occurrence at which to cut a series so that nothing of it is left from `start`."""
    for reach in (timedelta(days=35), LONGEST_PERIOD if event.repeats else named.FURTHEST):
        found = events.occurrences([event], start, start + reach, ctx.times.present.zone)
        if found := [each for each in found if each.start >= start]:
            return min(found, key=lambda each: each.original)
    return None


def _titled(ctx: ToolContext, store: ItemStore, name: str, since: datetime | None = None) -> _Found:
    """Events with this name that are still to come, or else the latest one that is over."""
    since = since or ctx.now
    zone, known = ctx.times.present.zone, title_index.called(store, name)
    holding = {title for each in known for title in each.titles}
    meant = {each.title for each in fitting([Named(title=title) for title in holding], name)}
    if not (ends := title_index.ends(known, meant)):
        return []
    yesterday = (since - timedelta(days=1)).timestamp()
    over = sorted((each for each in ends if ends[each] < yesterday), key=ends.__getitem__)
    likely = store.some(Event, ends.keys() - over[:-_MOST_PAST])
    viewer = Viewer(store)
    found: _Found = [
        (event, viewer.sees(at), "" if event.title in meant else "one")
        for event in events.writable_first(store, likely)
        if (at := event.nearest(since, zone, meant))
    ]
    kept = set(each_once(at for _, at, _ in found))
    found = _in_order(ctx, [each for each in found if each[1] in kept])
    found = [each for each in found if each[1].end >= since] or found[-1:]
    return [each for each in found if not each[1].aside] or found


def _during(
    ctx: ToolContext,
    store: ItemStore,
    start: datetime,
    end: datetime,
    among: list[Event] | None = None,
) -> _Found:
    end = min(end, start + LONGEST_PERIOD)
    near = {
        event.id: event for event in (events.near(store, start, end) if among is None else among)
    }
    found = events.occurrences(near.values(), start, end, ctx.times.present.zone, Viewer(store))
    if end - start <= timedelta(hours=1):
        found = [each for each in found if each.start.astimezone(UTC) == start] or found
    return [(near[each.event_id], each, "one") for each in found]


def _in_order(ctx: ToolContext, found: _Found) -> _Found:
    return sorted(found, key=lambda each: (each[1].end < ctx.now, each[1].start))


def period(ctx: ToolContext, when: str) -> tuple[datetime, datetime]:
    start, end = ctx.times.period(when)
    if end - start > LONGEST_PERIOD:
        raise Refuse(ctx.say("calendar.period_too_long"))
    return start, end
