"""A kept document is searched in passages of a few sentences, each from one page."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar

from steward.contracts.documents import Page
from steward.contracts.text import Text
from steward.domain.memory.searchable import Searchable, day
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

LONGEST = 600
SHORTEST = 80
"""A heading or a table's row is too little to stand alone, and joins what follows."""

_BREAKS = [re.compile(gap) for gap in (r"[.!?]\s|[。！？]", r"\n", r"[,;]\s|[，；]", r"\s")]


class Document(Named):
    kind: ClassVar[str] = "document"
    noun: ClassVar[str] = "document"
    digest: str
    at: datetime

    def line(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside = True
        return ctx.say("memory.document_line", name=self.title, day=day(ctx, self.at))


class Passage(Searchable):
    kind: ClassVar[str] = "passage"
    document: str
    name: str
    page: int | None

    def key(self) -> str:
        return self.document

    def keywords(self) -> str:
        return f"{self.title} {self.name.rpartition('.')[0]}"

    def quote(self, ctx: ToolContext) -> Text:
        key = "memory.cited_page" if self.page else "memory.cited"
        return ctx.say(key, text=self.title, name=self.name, page=self.page)


class Backlog(Item):
    """A long document's passages, until each has its row."""

    kind: ClassVar[str] = "backlog"
    document: str
    passages: tuple[Page, ...]

    def key(self) -> str:
        return self.document


def remove_document(store: ItemStore, document: Document) -> None:
    for part in (*store.find(Passage, document.id), *store.find(Backlog, document.id), document):
        store.remove(part)


def cut(text: str) -> Iterator[str]:
    waiting = ""
    for paragraph in re.split(r"\n\s*\n", text):
        waiting = f"{waiting}\n{paragraph.strip()}".strip()
        start = 0
        while len(waiting) - start > LONGEST:
            end = _break(waiting, start)
            if passage := waiting[start:end].strip():
                yield passage
            start = end
        waiting = waiting[start:].strip()
        if len(waiting) >= SHORTEST:
            yield waiting
            waiting = ""
    if waiting:
        yield waiting


def _break(text: str, start: int) -> int:
    for gap in _BREAKS:
        if ends := [found.end() for found in gap.finditer(text, start + SHORTEST, start + LONGEST)]:
            return ends[-1]
    return start + LONGEST
