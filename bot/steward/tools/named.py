"""Items that people refer to: by name, by time, as "it", or by their place in a list."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import Self, TypeVar

from steward.contracts.text import Text
from steward.language import common, time
from steward.language.script import fold
from steward.language.typos import is_slip
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Ref, Refuse, Result

PAGE = 20
MOST_CHOICES = 6
LONGEST_TITLE = 2000
_BY_ID = "id:"


class Named(Item):
    title: str

    @property
    def which(self) -> str:
        """Names this item and no other. For buttons."""
        return _BY_ID + self.id

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The items that a name can mean, in the order that they are listed."""
        return store.all(cls)

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        return store.get(cls, item_id)

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, which: str) -> list[Self]:
        """The items that words other than "it" and "the second one" name."""
        return _among(ctx, cls.candidates(ctx, store), which)

    def moment(self) -> datetime | None:
        """When it next happens, so that "the 3pm one" finds it."""
        return None

    def line(self, ctx: ToolContext) -> Text:
        """How it reads in a list."""
        return Text.of(self.title)


Found = TypeVar("Found", bound=Named)


def find(ctx: ToolContext, kind: type[Found], which: str) -> list[Found]:
    """Every item that the words could mean. In a channel, the channel's own come first."""
    for store in filter(None, (ctx.ours, ctx.mine)):
        if found := _find_on(ctx, store, kind, which):
            return found
    return []


def pick(ctx: ToolContext, kind: type[Found], which: str) -> Found:
    """The one item that the words mean. Otherwise the call ends with a question or a refusal."""
    found = pick_all(ctx, kind, which)
    if len(found) > 1:
        raise _which_one(ctx, found)
    return found[0]


def pick_all(ctx: ToolContext, kind: type[Found], which: str) -> list[Found]:
    """Like `pick`, but "all" means them all."""
    found = find(ctx, kind, which) if which else []
    if len(found) == 1 or (found and common.means("all", which)):
        return found
    if not which or (not found and common.means("it", which)):
        found = find(ctx, kind, "all")
    if found:
        raise _which_one(ctx, found)
    if which.startswith(_BY_ID):
        raise Refuse(ctx.say("tools.gone"))
    vague = not which or common.means("all", which) or common.means("it", which)
    raise Refuse(ctx.say("tools.none_at_all" if vague else "tools.not_found", which=which))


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
    lines = (Text.of(f"{n}. ", item.line(ctx)) for n, item in enumerate(items, first))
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


class WhichOne(Ask):
    """The executor adds a button for each item."""

    def __init__(self, question: Result, items: Sequence[Named]) -> None:
        super().__init__(question, "which", "item")
        self.items = items


def _which_one(ctx: ToolContext, found: Sequence[Named]) -> WhichOne:
    text = Text.join("\n", [ctx.say("tools.which"), summary(ctx, found)])
    return WhichOne(Result(text=text, listed=Ref.to(*found[:PAGE])), found[:MOST_CHOICES])


def _find_on(ctx: ToolContext, store: ItemStore, kind: type[Found], which: str) -> list[Found]:
    if (ids := _pointed_at(ctx, which)) is not None:
        return [item for item_id in ids if (item := kind.with_id(ctx, store, item_id))]
    return kind.search(ctx, store, which)


def _among(ctx: ToolContext, items: list[Found], which: str) -> list[Found]:
    if common.means("all", which):
        return items
    if same := [item for item in items if fold(item.title) == fold(which.strip())]:
        return same
    said = common.naming_words(which)
    titles = [(item, common.naming_words(item.title)) for item in items] if said else []
    return (
        [item for item, words in titles if words == said]
        or [item for item, words in titles if set(said) <= set(words)]
        or _at_time(ctx, items, which)
        or [item for item, words in titles if _mistyped(said, words)]
    )


def _mistyped(said: list[str], title: list[str]) -> bool:
    return all(any(each == word or is_slip(each, word) for word in title) for each in said)


def _pointed_at(ctx: ToolContext, which: str) -> list[str] | None:
    if which.startswith(_BY_ID):
        return [which.removeprefix(_BY_ID)]
    if common.means("it", which):
        return [ref.id for ref in ctx.dialogue.about]
    place, listed = common.position(which), ctx.dialogue.listed
    if place is not None and place < len(listed) and listed:
        return [listed[place].id]
    return None


def _at_time(ctx: ToolContext, items: list[Found], which: str) -> list[Found]:
    frame = ctx.times.present
    timed = [(item, at.astimezone(frame.zone)) for item in items if (at := item.moment())]
    words = common.described(which).removesuffix("'s")
    if not timed or words.isdecimal() or not time.is_time(words):
        return []
    try:
        clock = time.read_clock(words)
        return [item for item, at in timed if at.time() == clock]
    except time.Unclear:
        pass
    try:
        start, end = time.read_period(words, frame)
    except time.Unclear:
        return []
    return [item for item, at in timed if start <= at < end]
