"""What people mean by "standup", "Friday's standup", "my next meeting" or "everything tomorrow"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Literal, Self

from steward.contracts.text import Text
from steward.domain.calendar import events, title_index, views, words
from steward.domain.calendar.events import BUILT_IN, Event
from steward.domain.calendar.occurrence import Occurrence, each_once
from steward.language import common, time
from steward.language.script import HAN, fold
from steward.store.items import ItemStore
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Ref, Refuse

Scope = Literal["one", "all", ""]
"""Which occurrences of a series are meant. Empty while that is open."""

LONGEST_PERIOD = timedelta(days=400)
_LONGEST_NAME = 120
"""Characters. Anything longer is matched as a title only."""
_MOST_PAST = 20
"""Of the events with one name that are over, only the latest can be meant."""
_PIECE = re.compile(rf"{HAN.pattern}|(?:(?!{HAN.pattern})\S)+")


class EventView(Named):
    """An event, seen at one of its occurrences. It is never stored.

    Its id is the event's for the whole series, then `@` while the scope is open, then the
    occurrence's original time for that one alone.
    """

    kind = "sitting"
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
    def search(cls, ctx: ToolContext, store: ItemStore, which: str) -> list[Self]:
        if not store.stamp(Event)[0]:
            return []
        found = _everything(ctx, store) if common.means("all", which) else _named(ctx, store, which)
        return [cls.of(*each) for each in found]

    @classmethod
    def ref(cls, at: Occurrence) -> Ref:
        return Ref(kind=cls.kind, id=at.event_id + f"@{at.original}" * at.repeats)

    def within(self, scope: Scope) -> Self:
        return self.of(self.event, self.at, scope)

    def moment(self) -> datetime:
        return self.at.start

    def line(self, ctx: ToolContext) -> Text:
        series = ctx.say("calendar.and_repeats") if self.at.repeats and self.scope != "one" else ""
        return Text.join(" · ", [views.line(ctx, self.at), series])


_Found = list[tuple[Event, Occurrence, Scope]]


def pick_all(ctx: ToolContext, which: str, when: str) -> list[EventView]:
    """Several only for words such as "all my meetings tomorrow". Otherwise one, or a question."""
    several = common.means("all", which) or words.has("every", which)
    if when and not which.startswith("id:"):
        start, end = ctx.times.period(when)
        name = "" if common.means("all", which) else which
        found = [EventView.of(*each) for each in _during(ctx, ctx.mine, start, end, name)]
        if not found:
            key = "calendar.none_named_then" if _telling(name) else "calendar.none_then"
            raise Refuse(ctx.say(key, which=which, period=views.period(ctx, start, end)))
        if several or not which or len(found) == 1:
            return found
        which = f"{which} {when}"
    several = several or time.is_time(which)
    return (several and named.find(ctx, EventView, which)) or named.pick_all(ctx, EventView, which)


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


def _named(ctx: ToolContext, store: ItemStore, which: str) -> _Found:
    if found := _titled(ctx, store, which, ""):
        return found
    if len(which) > _LONGEST_NAME:
        return []
    rest = words.without(which, "series", "determiner")
    scope: Scope = "all" if words.has("series", which) or words.has("every", which) else ""
    rest = words.without(rest, "every", "determiner")
    splits = _splits(words.without(rest, "possessive"))
    # In "下周一的周会" the longest time would swallow half of the name.
    for when, name in sorted(splits, key=lambda split: not _telling(split[1])):
        try:
            start, end = time.read_period(when, ctx.times.present)
        except time.Unclear:
            continue
        if found := _during(ctx, store, start, end, name):
            return found
        if not _telling(name):
            return []
    name = words.without(rest, "next")
    if not _telling(name):
        if words.has("next", rest) and not scope:
            return _next(ctx, store)
        return _everything(ctx, store) if scope else _coming(ctx, store, name)
    scope = scope or ("one" if name != rest else "")
    found = _titled(ctx, store, name, scope) or _titled(ctx, store, _telling(name), scope)
    return found[:1] if scope == "one" else found


def _telling(name: str) -> str:
    """Without words such as "meeting", which people add to any title."""
    return words.without(name, "generic", "determiner", "every", "determiner")


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """The time words at either end, and the name between them. The longest times come first."""
    spans = [found.span() for found in _PIECE.finditer(text)]

    def is_time(part: str) -> bool:
        return not part.isdecimal() and time.is_time(part)

    heads = [end for _, end in reversed(spans) if is_time(text[:end])][:2]
    tails = [start for start, _ in spans if is_time(text[start:])][:1]
    for head in (*heads, 0):
        for tail in (*tails, len(text)):
            if head <= tail and (when := f"{text[:head]} {text[tail:]}".strip()):
                yield when, text[head:tail].strip()


def _fitting(among: set[str], name: str) -> set[str]:
    exact = fold(name.strip())
    if same := {title for title in among if len(title) == len(exact) and fold(title) == exact}:
        return same
    said = common.naming_words(name)
    if not said or not _telling(name):
        return set()
    held = {title: common.naming_words(title) for title in among}
    return {title for title, has in held.items() if has == said} or {
        title for title, has in held.items() if set(said) <= set(has)
    }


def _titled(ctx: ToolContext, store: ItemStore, name: str, scope: Scope) -> _Found:
    """Events with this name that are still to come, or else the latest one that is over."""
    zone, known = ctx.times.present.zone, title_index.of(ctx, store)
    meant = _fitting(known.holding(common.naming_words(name) or [fold(name.strip())]), name)
    ends = known.ends(meant) if meant else {}
    yesterday = (ctx.now - timedelta(days=1)).timestamp()
    over = sorted((each for each in ends if ends[each] < yesterday), key=ends.__getitem__)
    likely = store.some(Event, ends.keys() - over[:-_MOST_PAST])
    found: _Found = [
        (event, at, scope if event.title in meant else "one")
        for event in events.writable_first(store, likely)
        if (at := event.nearest(ctx.now, zone, meant))
    ]
    kept = set(each_once(at for _, at, _ in found))
    found = _in_order(ctx, [each for each in found if each[1] in kept])
    return [each for each in found if each[1].end >= ctx.now] or found[-1:]


def _during(
    ctx: ToolContext, store: ItemStore, start: datetime, end: datetime, name: str
) -> _Found:
    end = min(end, start + LONGEST_PERIOD)
    near = {event.id: event for event in events.near(store, start, end)}
    found = events.occurrences(near.values(), start, end, ctx.times.present.zone)
    if end - start <= timedelta(hours=1):
        found = [each for each in found if each.start.astimezone(UTC) == start] or found
    meant = {each.title for each in found}
    if _telling(name):
        meant = _fitting(meant, name) or _fitting(meant, _telling(name))
    return [(near[each.event_id], each, "one") for each in found if each.title in meant]


def _next(ctx: ToolContext, store: ItemStore) -> _Found:
    for reach in (timedelta(days=7), LONGEST_PERIOD):
        found = _during(ctx, store, ctx.now, ctx.now + reach, "")
        if ahead := [each for each in found if each[1].start >= ctx.now]:
            return [min(ahead, key=lambda each: (each[1].all_day, each[1].start))]
    return []


def _coming(ctx: ToolContext, store: ItemStore, noun: str) -> _Found:
    """For "the meeting": those that are called so, or else any. One just spoken of wins."""
    if not words.has("generic", noun):
        return []
    zone, said = ctx.times.present.zone, fold(noun)
    near = events.near(store, ctx.now, ctx.now + LONGEST_PERIOD)
    ahead = [event for event in near if event.last >= ctx.now.timestamp()]
    likely = {event.id: event for event in ahead if said in fold(event.title)}
    spoken = (EventView.with_id(ctx, store, ref.id) for ref in ctx.dialogue.about)
    if meant := [each for each in spoken if each and (each.event.id in likely or not likely)]:
        return [(each.event, each.at, each.scope) for each in meant]
    found = ((event, event.nearest(ctx.now, zone)) for event in likely.values() or ahead)
    return _in_order(ctx, [(event, at, "") for event, at in found if at])


def _in_order(ctx: ToolContext, found: _Found) -> _Found:
    return sorted(found, key=lambda each: (each[1].end < ctx.now, each[1].start))


def period(ctx: ToolContext, when: str) -> tuple[datetime, datetime]:
    start, end = ctx.times.period(when)
    if end - start > LONGEST_PERIOD:
        raise Refuse(ctx.say("calendar.period_too_long"))
    return start, end
