"""Events as the resolver sees them: by name, by period, and by occurrence."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import Literal, Self, cast, get_args

from steward.contracts.text import Text
from steward.dialogue.names import fitting
from steward.dialogue.selection import BY_ID, points, readings
from steward.domain.calendar import events, title_index, views
from steward.domain.calendar.events import BUILT_IN, Event
from steward.domain.calendar.occurrence import Occurrence, each_once
from steward.language import common
from steward.language.script import fold
from steward.store.items import ItemStore
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Ref, Refuse

Scope = Literal["one", "all", ""]
"""Which occurrences of a series are meant. Empty while that is open."""

LONGEST_PERIOD = timedelta(days=400)
_MOST_PAST = 20
"""Of the events with one name that are over, only the latest can be meant."""


class EventView(Named):
    """An event, seen at one of its occurrences. It is never stored.

    Its id is the event's for the whole series, then `@` while the scope is open, then the
    occurrence's original time for that one alone.
    """

    kind = "sitting"
    noun = "event"
    event: Event
    at: Occurrence
    scope: Scope

    @classmethod
    def of(cls, event: Event, at: Occurrence, scope: Scope) -> Self:
        scope = scope if event.repeats else "all"
        suffix = {"all": "", "": "@", "one": f"@{at.original}"}[scope]
        return cls(
            id=event.id + suffix, owner=event.owner, title=at.title, event=event, at=at, scope=scope
        )

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        event_id, mark, original = item_id.partition("@")
        if not (event := store.get(Event, event_id)):
            return None
        zone = ctx.times.present.zone
        if original.removeprefix("-").isdecimal():
            at = event.occurrence(int(original), zone)
            return cls.of(event, at, "one") if at else None
        at = event.nearest(ctx.now, zone)
        return cls.of(event, at, "" if mark else "all") if at else None

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return [cls.of(*each) for each in _everything(ctx, store)]

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        return (
            [cls.of(*each) for each in _titled(ctx, store, name)] if store.stamp(Event)[0] else []
        )

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime, end: datetime
    ) -> list[Self]:
        return [cls.of(*each) for each in _during(ctx, store, start, end)]

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The next occurrence of each event. Those with a time of day come first."""
        for reach in (timedelta(days=7), LONGEST_PERIOD):
            found = cls.during(ctx, store, ctx.now, ctx.now + reach)
            ahead = {each.event.id: each for each in reversed(found) if each.at.start >= ctx.now}
            if ahead:
                return sorted(ahead.values(), key=lambda each: (each.at.all_day, each.at.start))
        return []

    @classmethod
    def ref(cls, at: Occurrence) -> Ref:
        return Ref(kind=cls.kind, id=at.event_id + f"@{at.original}" * at.repeats)

    def within(self, scope: str) -> Self:
        return (
            self.of(self.event, self.at, cast(Scope, scope)) if scope in get_args(Scope) else self
        )

    def moment(self) -> datetime:
        return self.at.start

    def follows(self, other: Named) -> bool:
        return self.at.is_block and other.title == self.title and other.noun in ("todo", "")

    def line(self, ctx: ToolContext) -> Text:
        series = ctx.say("calendar.and_repeats") if self.at.repeats and self.scope != "one" else ""
        return Text.join(" · ", [views.line(ctx, self.at), series])


_Found = list[tuple[Event, Occurrence, Scope]]


def pick_all(ctx: ToolContext, which: str, when: str) -> list[EventView]:
    """With `when`, only the occurrences in that period."""
    if not when or which.startswith(BY_ID):
        return named.pick_all(ctx, EventView, which)
    start, end = ctx.times.period(when)
    which = named.pick(ctx, EventView, which).title if points(which) else which or "all"
    if not named.resolve(ctx, [EventView], which, when=when).items:
        nameless = any(not way.name for way in readings(which))
        key = "calendar.none_then" if nameless else "calendar.none_named_then"
        raise Refuse(ctx.say(key, which=which, period=views.period(ctx, start, end)))
    return [*named.select(ctx, EventView, which, when=when).items]


def _everything(ctx: ToolContext, store: ItemStore) -> _Found:
    """The past of a connected calendar is not Steward's to clear."""
    zone, now = ctx.times.present.zone, ctx.now
    return _in_order(
        ctx,
        [
            (event, at, "all")
            for event in store.all(Event)
            if event.calendar_id == BUILT_IN or event.last >= now.timestamp()
            if (at := event.nearest(now, zone))
        ],
    )


def _titled(ctx: ToolContext, store: ItemStore, name: str) -> _Found:
    """Events with this name that are still to come, or else the latest one that is over."""
    zone, known = ctx.times.present.zone, title_index.of(ctx, store)
    holding = known.holding(common.naming_words(name) or [fold(name.strip())])
    meant = {each.title for each in fitting([Named(title=title) for title in holding], name)}
    ends = known.ends(meant) if meant else {}
    yesterday = (ctx.now - timedelta(days=1)).timestamp()
    over = sorted((each for each in ends if ends[each] < yesterday), key=ends.__getitem__)
    likely = store.some(Event, ends.keys() - over[:-_MOST_PAST])
    found: _Found = [
        (event, at, "" if event.title in meant else "one")
        for event in events.writable_first(store, likely)
        if (at := event.nearest(ctx.now, zone, meant))
    ]
    kept = set(each_once(at for _, at, _ in found))
    found = _in_order(ctx, [each for each in found if each[1] in kept])
    return [each for each in found if each[1].end >= ctx.now] or found[-1:]


def _during(ctx: ToolContext, store: ItemStore, start: datetime, end: datetime) -> _Found:
    end = min(end, start + LONGEST_PERIOD)
    near = {event.id: event for event in events.near(store, start, end)}
    found = events.occurrences(near.values(), start, end, ctx.times.present.zone)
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
