"""Turns the words of a selection into items, of one kind or of several."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from datetime import time as clock_time
from typing import Any, Generic, Literal, Protocol, TypeVar

from steward.contracts.calls import Ref
from steward.dialogue import names
from steward.dialogue.selection import Selection, readings, stated_noun
from steward.dialogue.state import Dialogue
from steward.language import time
from steward.language.script import fold

MOST_AHEAD = 500
"""Items, the soonest first, of which "the 3pm one" can be one."""


class Selectable(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    def moment(self) -> datetime | None: ...
    def is_done(self) -> bool: ...
    def follows(self, other: Any) -> bool: ...


T = TypeVar("T", bound=Selectable)


class Source(Protocol[T]):
    """One owner's items of one kind."""

    @property
    def owner(self) -> str: ...

    @property
    def shared(self) -> bool: ...

    @property
    def noun(self) -> str:
        """Its name in `selection.yaml`. A kind without one is found by its whole name alone."""

    def all(self) -> list[T]: ...
    def with_id(self, item_id: str) -> T | None: ...
    def named(self, name: str) -> list[T]: ...
    def during(self, start: datetime, end: datetime, name: str) -> list[T]: ...
    def onward(self, start: datetime, name: str) -> list[T]: ...
    def upcoming(self) -> list[T]: ...
    def passes(self, item: T, selection: Selection) -> bool: ...


@dataclass(frozen=True)
class Resolved(Generic[T]):
    found: Literal["none", "one", "several", "ambiguous"] = "none"
    items: tuple[T, ...] = ()
    """If ambiguous, the likeliest comes first, and may be the only one."""
    selection: Selection = field(default_factory=Selection)
    besides: tuple[T, ...] = ()
    """The parts that are clear, when one part of "milk and eggs" is not."""
    missing: str = ""
    """An exception that fits nothing."""

    @property
    def is_enumerated(self) -> bool:
        """The person named each item, so none can come as a surprise."""
        return not self.selection.many


@dataclass(frozen=True)
class Resolver(Generic[T]):
    sources: Sequence[Source[T]]
    """One's own and the shared, in the order to search them. The later are read only if need be."""
    dialogue: Dialogue
    frame: time.Frame
    language: str

    def resolve(self, words: str, **given: str) -> Resolved[T]:
        """`given` holds filters that came apart from the words, such as `when` or `whose`."""
        given = {name: value for name, value in given.items() if value}
        ways = [replace(each, **given) for each in readings(words, self.language)]  # type: ignore[arg-type]
        for way in ways:
            if way.ids or way.pointer or way.others or (way.places and self._has_places(way)):
                return self._excepting(self._pointed(way))
        for shared in dict.fromkeys(source.shared for source in self.sources):
            own = [source for source in self.sources if source.shared == shared]
            if hits := [hit for source in own if (hit := self._described(source, ways, words))]:
                return self._excepting(self._merged(hits))
        parted = next((way for way in ways if way.parts), None)
        return self._each_part(parted, given) if parted else Resolved(selection=ways[-1])

    def _has_places(self, way: Selection) -> bool:
        count = len(self._numbered(way))
        return all(-count <= place < count for place in way.places)

    def _numbered(self, way: Selection) -> tuple[Ref, ...]:
        """With no list in sight, "the first one" is the first that was spoken of."""
        state = self.dialogue
        return state.listed or (
            state.trail if way.ordinal and state.is_fresh(self.frame.now) else ()
        )

    def _pointed(self, way: Selection) -> Resolved[T]:
        state = self.dialogue
        if way.pointer and not way.many:
            focus = self._focus(way)
            return self._on_that_day(focus) if way.when and focus.found == "one" else focus
        if way.others:
            return self._others(way)
        if way.pointer:
            refs = state.about if len(state.about) > 1 else state.group
            refs = refs[-2:] if way.pair and refs == state.trail else refs
            ids = [ref.id for ref in refs] if state.focused_at else []
        else:
            ids = [*way.ids, *(self._numbered(way)[place].id for place in way.places)]
            if rival := self._rival_place(way):
                return Resolved("ambiguous", self._with_ids([rival.id, *ids], way.noun), way)
        items = self._with_ids(ids, way.noun)
        whole = way.many or len(items) == len(set(ids))
        return _sure(items if whole else (), way)

    def _rival_place(self, way: Selection) -> Ref | None:
        """Unlike "1", "the first one" may count what has been spoken of since the list."""
        state = self.dialogue
        if not (way.ordinal and state.listed and state.has_left_the_list):
            return None
        (place,) = way.places
        if place == 0 and len(state.trail) == 1:
            return None
        return state.trail[place] if -len(state.trail) <= place < len(state.trail) else None

    def _focus(self, way: Selection) -> Resolved[T]:
        state = self.dialogue
        others = () if state.about or not state.focused_at else state.listed
        items = self._with_ids(_ids(*state.about, *others, *state.rivals), way.noun)
        alone = len(items) == 1 and _ids(*state.about) == [items[0].id]
        # An occurrence of a series can come back under another id than it was asked for by.
        alone |= len(items) == len(state.about) == 1 and not state.rivals
        if not items or (alone and state.is_fresh(self.frame.now)):
            return _sure(items, way)
        return Resolved("ambiguous", items, way)

    def _on_that_day(self, focus: Resolved[T]) -> Resolved[T]:
        """ "It on Friday" is the occurrence of the focus that falls then."""
        way, series = focus.selection, _series(focus.items[0].id)
        then = (item for source in self.sources for item in self._at(source, way))
        found = [item for item in then if _series(item.id) == series]
        return _sure(found, replace(way, many=len(found) > 1))

    def _others(self, way: Selection) -> Resolved[T]:
        state = self.dialogue
        ids = _ids(*(ref for ref in state.group if ref not in state.about))
        items = tuple(item for item in self._with_ids(ids, "") if not item.is_done())
        sure = state.is_fresh(self.frame.now) and (way.many or len(items) == 1)
        return _sure(items, way) if sure or not items else Resolved("ambiguous", items, way)

    def _with_ids(self, ids: Sequence[str], noun: str) -> tuple[T, ...]:
        sources = [source for source in self.sources if noun in ("", source.noun)]
        found = (next(filter(None, (s.with_id(each) for s in sources)), None) for each in ids)
        return tuple({item.id: item for item in found if item}.values())

    def _described(
        self, source: Source[T], ways: list[Selection], words: str
    ) -> Resolved[T] | None:
        for way in ways:
            if not (_may_hold(source, way, words) and (items := self._matching(source, way))):
                continue
            # A series that was changed from some day on is two series with one title.
            onward = way.scope == "following" and bool(way.when or way.name)
            if way.many or (onward and len({fold(item.title) for item in items}) == 1):
                return _sure(items, way)
            if not (way.name or way.filters):
                return self._the_one(items, way)
            # "The dentist appointment" may not mean a reminder to book one.
            astray = source.noun and stated_noun(words, self.language) not in ("", source.noun)
            if len(items) > 1 or (astray and not names.has_same_words(way.name, items[0])):
                return Resolved("ambiguous", tuple(items), way)
            return _sure(items, way)
        return None

    def _matching(self, source: Source[T], way: Selection) -> list[T]:
        if way.is_onward:
            items = self._onward(source, way)
        elif way.when or (way.next and not way.name):
            items = self._at(source, way) if way.when else source.upcoming()
            items = names.fitting(items, way.name) if way.name else items
        else:
            items = source.named(way.name) if way.name else source.all()
        if way.exact:
            items = [item for item in items if names.has_same_words(way.name, item)]
        items = [item for item in items if source.passes(item, way)]
        return items[:1] if way.next and not way.many else items

    def _onward(self, source: Source[T], way: Selection) -> list[T]:
        try:
            return source.onward(time.read_period(way.when, self.frame)[0], way.name)
        except time.Unclear:
            return []

    def _at(self, source: Source[T], way: Selection) -> list[T]:
        """A time of day with no day is that time today, or else on any day."""
        when = way.when
        if (clock := clock_alone(when)) is not None:
            if way.name and not source.named(way.name):
                return []
            ahead = source.upcoming()[: None if way.many or way.name else MOST_AHEAD]
            timed = ((item, at) for item in ahead if (at := item.moment()))
            hours = {clock.hour, clock.hour + 12 * _is_bare_hour(when)}
            local = ((item, at.astimezone(self.frame.zone)) for item, at in timed)
            found = [(i, at) for i, at in local if at.hour in hours and at.minute == clock.minute]
            today = self.frame.now.astimezone(self.frame.zone).date()
            if found := [each for each in found if each[1].date() == today] or found:
                return [item for item, _ in found]
        try:
            return source.during(*time.read_period(when, self.frame), way.name)
        except time.Unclear:
            return []

    def _the_one(self, items: list[T], way: Selection) -> Resolved[T]:
        """ "The meeting" is the one in focus, or one that is called so, or the only one."""
        if (focus := self._focus(way)).found == "one":
            called = way.said_noun in fold(focus.items[0].title)
            if called or not any(way.said_noun in fold(item.title) for item in items):
                return focus
        items = [item for item in items if way.said_noun in fold(item.title)] or items
        return _sure(items, way) if len(items) == 1 else Resolved("ambiguous", tuple(items), way)

    def _merged(self, hits: list[Resolved[T]]) -> Resolved[T]:
        """A kind that was stated outweighs a title that happens to hold its name."""
        hits = [hit for hit in hits if hit.selection.noun and hit.selection.many] or hits
        hits = _leaders(hits) if len(hits) > 1 else hits
        if len(hits) == 1:
            return hits[0]
        items = tuple(item for hit in hits for item in hit.items)
        found = "several" if all(hit.selection.many for hit in hits) else "ambiguous"
        return Resolved(found, items, hits[0].selection)  # type: ignore[arg-type]

    def _each_part(self, way: Selection, given: dict[str, str]) -> Resolved[T]:
        parts = [self.resolve(part, **given) for part in way.parts]
        if not all(part.items for part in parts):
            return Resolved(selection=way)
        clear = {i.id: i for part in parts if part.found != "ambiguous" for i in part.items}
        if unclear := next((part for part in parts if part.found == "ambiguous"), None):
            return replace(unclear, besides=tuple(clear.values()))
        many = way.many or any(part.selection.many for part in parts)
        return self._excepting(_sure(tuple(clear.values()), replace(way, many=many)))

    def _excepting(self, whole: Resolved[T]) -> Resolved[T]:
        """An exception that fits nothing stops it all: it may be meant for one of the items."""
        if not (whole.items and (but := whole.selection.but)):
            return whole
        excepted = self.resolve(but)
        spared = {_series(item.id) for item in (*excepted.items, *excepted.besides)}
        if excepted.selection.when:
            spared = {item.id for item in excepted.items}
        rest = [i for i in whole.items if i.id not in spared and _series(i.id) not in spared]
        if len(rest) == len(whole.items):
            return Resolved(selection=whole.selection, missing=but)
        return _sure(rest, whole.selection)


def clock_alone(when: str) -> clock_time | None:
    try:
        return time.read_clock(when)
    except time.Unclear:
        return None


def _is_bare_hour(when: str) -> bool:
    return when.split()[-1].replace(":", "").isdecimal()


def _may_hold(source: Source[T], way: Selection, words: str) -> bool:
    if way.parts or way.places or way.noun not in ("", source.noun):
        return False
    if not (way.name or way.filters or way.noun or way.many):
        return False
    if not source.noun and (way.filters or way.name not in ("", words.strip())):
        return False
    if way.whose == "me" or (way.many and not way.list):
        # A sweeping change reaches what is shared only if it says so.
        return source.shared == (way.whose == "us")
    return True


def _leaders(hits: list[Resolved[T]]) -> list[Resolved[T]]:
    """ "The grant" is the todo, and not the block or the reminder that would follow it."""
    sure = [hit.items[0] for hit in hits if hit.found == "one"]
    return [
        hit
        for hit in hits
        if hit.selection.many or not all(any(map(item.follows, sure)) for item in hit.items)
    ]


def _sure(items: Sequence[T], way: Selection) -> Resolved[T]:
    found: Literal["one", "several"] = "several" if way.many or len(items) > 1 else "one"
    return Resolved(found if items else "none", tuple(items), way)


def _ids(*refs: Ref) -> list[str]:
    return [ref.id for ref in refs]


def _series(item_id: str) -> str:
    """An occurrence's id is its series', then `@` and more."""
    return item_id.partition("@")[0]
