"""Which titles a name fits."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from steward.language import common
from steward.language.script import fold
from steward.language.typos import is_slip


class Titled(Protocol):
    @property
    def title(self) -> str: ...


T = TypeVar("T", bound=Titled)


def fitting(items: Sequence[T], name: str) -> list[T]:
    """The closest fits: the very title, its words, some of its words, or those but for a slip."""
    if same := [item for item in items if is_title(name, item)]:
        return same
    said = common.naming_words(name)
    titles = [(item, common.naming_words(item.title)) for item in items] if said else []
    return (
        [item for item, words in titles if words == said]
        or [item for item, words in titles if set(said) <= set(words)]
        or [item for item, words in titles if _mistyped(said, words)]
    )


def is_title(name: str, item: Titled) -> bool:
    return fold(item.title) == fold(name.strip())


def has_same_words(name: str, item: Titled) -> bool:
    return common.naming_words(name) == common.naming_words(item.title)


def _mistyped(said: list[str], title: list[str]) -> bool:
    return all(any(each == word or is_slip(each, word) for word in title) for each in said)
