"""What recall can find."""

from datetime import datetime
from typing import ClassVar, Self

from babel.dates import format_date

from steward.contracts.text import Text
from steward.dialogue.names import is_title
from steward.language.terms import words
from steward.store.items import KINDS, ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

LONGEST_LINE = 300


class Searchable(Named):
    """Every kind of item that derives from this one is indexed. Its title is its whole text."""

    speaks_for_owner: ClassVar[bool] = False
    """Whether "I" in it is its owner."""
    at: datetime

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        return cls.holding(store.all(cls), name)

    @classmethod
    def holding(cls, items: list[Self], name: str) -> list[Self]:
        asked, same = set(words(name)), [item for item in items if is_title(name, item)]
        return same or [item for item in items if asked and asked <= set(words(item.keywords()))]

    def line(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside |= self.owner != ctx.owner.id
        text = " ".join(self.title.split())
        return Text.of(text if len(text) <= LONGEST_LINE else text[: LONGEST_LINE - 1] + "…")

    def quote(self, ctx: ToolContext) -> Text:
        """Word for word, with where it is from."""
        return ctx.say("memory.dated", text=self.title, day=day(ctx, self.at))


def searchable_kinds() -> list[type[Searchable]]:
    return [kind for kind in KINDS.values() if issubclass(kind, Searchable)]


def day(ctx: ToolContext, at: datetime) -> str:
    frame, language = ctx.times.present, ctx.profile.language
    pattern = "d MMM y" if frame.day_first and language == "en" else "medium"
    return format_date(at.astimezone(frame.zone), pattern, language)
