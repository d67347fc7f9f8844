"""Narrows a catalog to the items that some words could mean. The caller then judges those."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from steward.language import common
from steward.language.terms import words
from steward.language.typos import is_slip
from steward.store.catalog import Catalog

T = TypeVar("T")


class Worded(Protocol):
    def keywords(self) -> str: ...


W = TypeVar("W", bound=Worded)


def name_words(title: str) -> list[str]:
    """A title of nothing but signs is found by the empty word."""
    return common.naming_words(title) or [""]


def called(catalog: Catalog[T], index: Callable[[T], Iterable[str]], name: str) -> list[T]:
    """At least what `names.fitting` would take. `index` gives an item's `name_words`."""
    said = name_words(name)
    if exact := catalog.having(index, ([word] for word in said)):
        return exact
    known = catalog.terms(index)
    return catalog.having(index, ([word, *slips(word, known)] for word in said))


def stems(item: Worded) -> list[str]:
    return words(item.keywords())


def with_stems(catalog: Catalog[W], wanted: Iterable[str]) -> list[W]:
    """Those whose keywords hold each of these results of `words`."""
    return catalog.having(stems, ([word] for word in wanted))


def slips(typed: str, known: list[str]) -> list[str]:
    if not typed.isalpha():
        return []
    near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [word for word, *_ in near if word and is_slip(typed, word)]
