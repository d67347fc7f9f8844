"""A short name for something longer."""

import re
from typing import ClassVar

from steward.contracts.text import Text
from steward.language.script import fold
from steward.tools.context import ToolContext
from steward.tools.named import Named

ARTICLE = r"(?:(?:the|my|our) )?"


class Term(Named):
    kind: ClassVar[str] = "term"
    meaning: str

    def key(self) -> str:
        return plain(self.title)

    def line(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside |= self.owner != ctx.owner.id
        return ctx.say("memory.term_line", term=self.title, meaning=self.meaning)


def plain(term: str) -> str:
    return re.sub(f"^{ARTICLE}", "", fold(term))
