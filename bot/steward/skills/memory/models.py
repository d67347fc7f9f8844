"""Lasting facts and notes, and the one way in which they are kept."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal, Self

from steward.contracts.text import Text
from steward.domain.memory.passages import Document, Passage
from steward.domain.memory.searchable import Searchable, searchable_kinds
from steward.language.masking import mask_cards, mask_numbers
from steward.language.terms import words
from steward.skills.memory.contradictions import claim
from steward.skills.memory.glossary import Term
from steward.store.items import Item, ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.named import Named

Origin = Literal["asked", "note", "mined"]
"""A note is kept word for word and never replaced. A mined fact was noticed by a model."""

MOST_STANDING = 10
_STANDING = re.compile(
    r"(?:please |to )?(?:always|never|don['’]t|do not|call me|answer|reply|speak|use|keep)\b"
    r"|I(?:['’]d| would)? (?:prefer|rather|want you|like (?:you|my answers|answers|to be called))\b"
    r"|请?(?:以后|总是|不要|叫我|用)|我(?:更喜欢|偏好|希望你)",
    re.IGNORECASE,
)


class Fact(Searchable):
    kind: ClassVar[str] = "fact"
    noun: ClassVar[str] = "fact"
    speaks_for_owner: ClassVar[bool] = True
    origin: Origin = "asked"
    source: str = ""
    """The turn that a mined fact was drawn from, perhaps in other words."""

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        """ "Where I live" names "I live in Ghent"."""
        said, facts = claim(name), store.catalog(cls)
        same = [fact for fact in facts.having(_topics, [[said.topic]]) if claim(fact.title) == said]
        return same or cls.holding(word_index.with_stems(facts, words(name)), name)

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return store.catalog(cls).all()

    def key(self) -> str:
        """Shared by the facts that could repeat or replace it."""
        return f"note:{self.title}" if self.origin == "note" else claim(self.title).topic

    def keywords(self) -> str:
        return f"{self.title} {claim(self.title).also_called}"

    def line(self, ctx: ToolContext) -> Text:
        line = super().line(ctx)
        return ctx.say("memory.noticed_line", line=line) if self.origin == "mined" else line


class Noticing(Item):
    """Whether a model may draw facts from what the owner says."""

    kind: ClassVar[str] = "noticing"
    on: bool


@dataclass(frozen=True)
class Kept:
    fact: Fact
    repeat: bool = False
    replaced: tuple[Fact, ...] = ()


def keep(
    store: ItemStore, text: str, now: datetime, origin: Origin = "asked", source: str = ""
) -> Kept:
    mask = mask_numbers if origin == "mined" else mask_cards
    fact = Fact(title=mask(text.strip()), at=now, origin=origin, source=source)
    said, rivals = claim(fact.title), store.find(Fact, fact.key())
    if same := next((old for old in rivals if claim(mask(old.title)) == said), None):
        return Kept(same, repeat=True)
    replaced = tuple(old for old in rivals if said.replaces(claim(old.title)))
    for old in replaced:
        store.remove(old)
    return Kept(store.put(fact), replaced=replaced)


def remembered_kinds() -> list[type[Named]]:
    """Everything that can be listed and forgotten by itself."""
    others = [kind for kind in searchable_kinds() if kind not in (Fact, Passage)]
    return [Fact, Document, Term, *others]


def standing(store: ItemStore) -> list[Fact]:
    """The newest preferences that bear on any answer, whatever the question."""
    return store.catalog(Fact).ordered(_if_standing)[-MOST_STANDING:]


def _if_standing(fact: Fact) -> str | None:
    return fact.id if fact.origin != "note" and _STANDING.match(fact.title) else None


def _topics(fact: Fact) -> list[str]:
    return [claim(fact.title).topic]


def noticing(store: ItemStore) -> bool:
    choice = store.one(Noticing)
    return choice is None or choice.on
