"""Items that people refer to, and how a tool finds the ones that its `which` names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar

from steward.contracts.text import Text
from steward.dialogue import names
from steward.dialogue.resolver import Resolved
from steward.dialogue.selection import BY_ID, Selection
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Ref, Refuse, Result

PAGE = 20
SLICE = 100
"""Items that one transaction changes, of a change to many."""
MOST_CHOICES = 6
LONGEST_TITLE = 2000
FURTHEST = timedelta(days=3660)


class Named(Item):
    noun: ClassVar[str] = ""
    """Its name in `selection.yaml`. A kind without one is found by its whole name alone."""

    title: str

    @property
    def which(self) -> str:
        """Names this item and no other. For buttons."""
        return BY_ID + self.id

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The items that a name can mean, in the order that they are listed."""
        return store.all(cls)

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        return store.get(cls, item_id)

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        """The items that are called so. The resolver has taken days, filters and nouns off."""
        return names.fitting(cls.candidates(ctx, store), name)

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime, end: datetime
    ) -> list[Self]:
        return [item for item in cls.candidates(ctx, store) if item.falls_within(start, end)]

    @classmethod
    def search_during(
        cls, ctx: ToolContext, store: ItemStore, name: str, start: datetime, end: datetime
    ) -> list[Self]:
        """At least those of the period that the name fits."""
        return cls.during(ctx, store, start, end)

    @classmethod
    def onward(cls, ctx: ToolContext, store: ItemStore, start: datetime, name: str) -> list[Self]:
        """Those from `start` on, with this name if one is given. A series counts once."""
        found = cls.during(ctx, store, start, start + FURTHEST)
        return names.fitting(found, name) if name else found

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """Those that have a time, the soonest first."""
        timed = [item for item in cls.candidates(ctx, store) if item.moment()]
        return sorted(timed, key=lambda item: item.moment() or ctx.now)

    @classmethod
    def asks_among(cls, ctx: ToolContext) -> str:
        """The period whose items "which one?" offers, if there are too many to open them all."""
        return ""

    def moment(self) -> datetime | None:
        """When it next happens, so that "the 3pm one" finds it."""
        return None

    def falls_within(self, start: datetime, end: datetime) -> bool:
        return bool((at := self.moment()) and start <= at < end)

    def passes(self, ctx: ToolContext, selection: Selection) -> bool:
        """Whether it is on the list, has the tag and is overdue, as far as the selection asks."""
        return not (selection.list or selection.tag or selection.overdue)

    def within(self, scope: str) -> Self:
        """This occurrence, this and the following, or all, for a kind that tells them apart."""
        return self

    def follows(self, other: Named) -> bool:
        """Whether it is there for the other's sake, and moves and goes with it."""
        return False

    def keywords(self) -> str:
        """The words that a search finds it by."""
        return self.title

    def is_done(self) -> bool:
        return False

    def concerns_everyone(self) -> bool:
        """Whether a space's item belongs in each member's day."""
        return True

    def line(self, ctx: ToolContext) -> Text:
        """How it reads in a list."""
        return Text.of(self.title)


Found = TypeVar("Found", bound=Named)


@dataclass
class _Source(Generic[Found]):
    ctx: ToolContext
    store: ItemStore
    kind: type[Found]
    _by_name: dict[str, list[Found]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.owner, self.noun = self.store.owner.id, self.kind.noun
        self.shared = self.store.owner.id != self.ctx.owner.id

    @cached_property
    def _candidates(self) -> list[Found]:
        return self.kind.candidates(self.ctx, self.store)

    def all(self) -> list[Found]:
        return self._candidates

    def with_id(self, item_id: str) -> Found | None:
        return self.kind.with_id(self.ctx, self.store, item_id)

    def named(self, name: str) -> list[Found]:
        if name not in self._by_name:
            self._by_name[name] = self.kind.search(self.ctx, self.store, name)
        return self._by_name[name]

    def during(self, start: datetime, end: datetime, name: str) -> list[Found]:
        if name:
            return self.kind.search_during(self.ctx, self.store, name, start, end)
        return self.kind.during(self.ctx, self.store, start, end)

    def onward(self, start: datetime, name: str) -> list[Found]:
        return self.kind.onward(self.ctx, self.store, start, name)

    def upcoming(self) -> list[Found]:
        return self.kind.upcoming(self.ctx, self.store)

    def passes(self, item: Found, selection: Selection) -> bool:
        return item.passes(self.ctx, selection)


class WhichOne(Ask):
    """The executor adds a button for each item."""

    def __init__(self, question: Result, resolved: Resolved[Found]) -> None:
        super().__init__(question, "which", "item")
        besides = [item.id for item in resolved.besides]
        pinned = replace(resolved.selection, many=False).pinned
        self.options = [(i, pinned([*besides, i.id])) for i in resolved.items[:MOST_CHOICES]]


class Several(Exception):
    """The executor makes the call once for each item, with one Confirm and one Undo."""

    def __init__(self, resolved: Resolved[Found], at_once: bool) -> None:
        self.items: Sequence[Named] = resolved.items
        self.selection, self.at_once = resolved.selection, at_once


def resolve(
    ctx: ToolContext, kinds: Sequence[type[Found]], which: str, whose: str = "", **filters: str
) -> Resolved[Found]:
    """What the words come to. In a channel, the channel's own items come first."""
    sources = [_Source(ctx, store, kind) for store in ctx.stores(whose) for kind in kinds]
    resolved = ctx.resolve(sources, which, whose="us" if whose == "us" else "", **filters)
    way = resolved.selection
    if scope := way.scope or ("all" if way.many and way.name and not way.when else ""):
        return replace(resolved, items=tuple(item.within(scope) for item in resolved.items))
    return resolved


def find(ctx: ToolContext, kind: type[Found], which: str) -> list[Found]:
    """Every item that the words could mean."""
    return [*resolve(ctx, [kind], which).items]


def select(
    ctx: ToolContext, kind: type[Found], which: str, whose: str = "", **filters: str
) -> Resolved[Found]:
    """The items that the words surely mean. Otherwise the call asks or refuses."""
    resolved = resolve(ctx, [kind], which, whose, **filters)
    way = resolved.selection
    if resolved.found in ("one", "several"):
        return noted(ctx, which, resolved)
    if resolved.missing:
        raise Refuse(ctx.say("tools.no_exception", which=resolved.missing), unread=True)
    if not resolved.items and (way.pointer or not which):
        if not filters and (soon := kind.asks_among(ctx)):
            resolved = resolve(ctx, [kind], "all", whose, when=soon)
        if not resolved.items:
            resolved = resolve(ctx, [kind], "all", whose, **filters)
    if resolved.items:
        raise which_one(ctx, resolved)
    if way.ids:
        raise Refuse(ctx.say("tools.gone"))
    vague = not (way.name or way.filters or way.places or way.parts)
    reason = ctx.say("tools.none_at_all" if vague else "tools.not_found", which=which)
    raise Refuse(reason, unread=bool(way.name or way.parts))


def pick_all(ctx: ToolContext, kind: type[Found], which: str) -> list[Found]:
    """For a tool that deals with several items itself."""
    return [*select(ctx, kind, which).items]


def pick(ctx: ToolContext, kind: type[Found], which: str) -> Found:
    """For a tool that deals with one item. If the words mean several, it is called for each."""
    return only(select(ctx, kind, which))


def only(resolved: Resolved[Found], at_once: bool = False) -> Found:
    """With `at_once`, items that were each named need no Confirm."""
    if len(resolved.items) > 1:
        raise Several(resolved, at_once and resolved.is_enumerated)
    return resolved.items[0]


def goes_in_slices(ctx: ToolContext, items: Sequence[Named]) -> bool:
    """Jobs run for a person and in no channel, so only a person's own items can."""
    return len(items) > SLICE and not ctx.space and {i.owner for i in items} == {ctx.owner.id}


def few(ctx: ToolContext, resolved: Resolved[Found]) -> Sequence[Found]:
    """For a tool that deals with several items itself. With very many, it is called for each."""
    if goes_in_slices(ctx, resolved.items):
        raise Several(resolved, at_once=False)
    return resolved.items


def noted(ctx: ToolContext, which: str, resolved: Resolved[Found]) -> Resolved[Found]:
    """Pins what "it" or "2" meant, so that a question or a Confirm stays about the same items."""
    way = resolved.selection
    if not way.many or way.pointer or way.places or way.others:
        ctx.pinned[which] = way.pinned(item.id for item in resolved.items)
    ctx.picked = ctx.picked or Ref.to(*resolved.items[:PAGE])
    return resolved


def which_one(ctx: ToolContext, resolved: Resolved[Found]) -> WhichOne:
    found = resolved.items
    if len(found) == 1:
        text = ctx.say("tools.this_one", title=found[0].title, line=found[0].line(ctx))
    else:
        text = Text.join("\n", [ctx.say("tools.which"), summary(ctx, found)])
    return WhichOne(Result(text=text, listed=Ref.to(*found[:PAGE])), resolved)


def listing(
    ctx: ToolContext, heading: Text, items: Sequence[Named], again: Call, page: int
) -> Result:
    """One numbered page. `again` lists the same items, and takes `page`."""
    page = max(1, min(page, -(-len(items) // PAGE)))
    start, end = (page - 1) * PAGE, page * PAGE
    turns = [("tools.back", page - 1)] * (page > 1) + [("tools.more", page + 1)] * (
        end < len(items)
    )
    return Result(
        text=Text.join("\n", [heading, numbered(ctx, items[start:end], start + 1)]),
        choices=tuple(ctx.button(key, again.but(page=number)) for key, number in turns),
        listed=Ref.to(*items[:end]),
    )


def numbered(ctx: ToolContext, items: Sequence[Named], first: int = 1) -> Text:
    mixed = len({item.owner for item in items}) > 1
    lines = (
        Text.of(f"{n}. ", ctx.with_origin(item, item.line(ctx)) if mixed else item.line(ctx))
        for n, item in enumerate(items, first)
    )
    return Text.join("\n", lines)


def summary(ctx: ToolContext, items: Sequence[Named]) -> Text:
    """A list that is cut short after a page, for previews."""
    left = len(items) - PAGE
    rest = ctx.say("tools.and_more", count=left) if left > 0 else ""
    return Text.join("\n", [numbered(ctx, items[:PAGE]), rest])


def checked_title(ctx: ToolContext, title: str) -> str:
    if len(title) > LONGEST_TITLE:
        raise Refuse(ctx.say("tools.title_too_long", limit=f"{LONGEST_TITLE:,}"))
    return title.strip()
