"""What recall can find."""

from datetime import datetime
from typing import ClassVar

from babel.dates import format_date

from steward.contracts.text import Text
from steward.store.items import KINDS
from steward.tools.context import ToolContext
from steward.tools.named import Named

LONGEST_LINE = 300


class Searchable(Named):
    """Every kind of item that derives from this one is indexed. Its title is its whole text."""

    speaks_for_owner: ClassVar[bool] = False
    """Whether "I" in it is its owner."""
    at: datetime

    def keywords(self) -> str:
        """The words that find it. Its meaning is taken from its text alone."""
        return self.title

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
