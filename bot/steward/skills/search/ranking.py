"""How well an item's words fit a search."""

from enum import IntEnum

from steward.language.script import HAN, fold
from steward.language.terms import terms, words
from steward.language.typos import is_slip
from steward.store.catalog import Catalog
from steward.tools import word_index
from steward.tools.word_index import W

SHORTEST_PREFIX = 3


class MatchQuality(IntEnum):
    NONE = 0
    MEANING = 1
    """A memory on the same subject, in other words."""
    NEARLY = 2
    """Each word is there, unfinished or with a slip of the finger."""
    DETAILS = 3
    """Each word is in the title, or in a note, step, tag, list or place."""
    TITLE = 4
    WHOLE_TITLE = 5


class SearchTerms:
    def __init__(self, query: str) -> None:
        self._folded = " ".join(fold(query).split())
        self._words = set(words(query))
        # Chinese has no spaces, so characters count only beside their neighbours.
        self._terms = set(terms(query))

    def likely(self, catalog: Catalog[W]) -> list[W]:
        """At least the items that `match` would take."""
        if not self._words:
            return [each for each in catalog.all() if self._folded in fold(each.keywords())]
        known = catalog.terms(word_index.stems)
        return catalog.having(word_index.stems, (_near(asked, known) for asked in self._words))

    def match(self, title: str, details: str = "") -> MatchQuality:
        if self._folded == fold(title):
            return MatchQuality.WHOLE_TITLE
        if not self._words:  # "The Who", "it" or an emoji.
            return (
                MatchQuality.TITLE
                if f" {self._folded} " in f" {fold(title)} "
                else MatchQuality.NONE
            )
        if self._terms <= (found := set(terms(title))):
            return MatchQuality.TITLE
        found.update(terms(details))
        if self._terms <= found:
            return MatchQuality.DETAILS
        nearly = all(any(_is_near(asked, each) for each in found) for asked in self._words)
        return MatchQuality.NEARLY if nearly else MatchQuality.NONE


def _near(asked: str, known: list[str]) -> list[str]:
    longer = (word for word in known if word.startswith(asked))
    return [word for word in (*longer, *word_index.slips(asked, known)) if _is_near(asked, word)]


def _is_near(asked: str, word: str) -> bool:
    if asked == word or HAN.match(asked) or asked.isdecimal():
        return asked == word
    return (len(asked) >= SHORTEST_PREFIX and word.startswith(asked)) or is_slip(asked, word)
