"""Other spellings that a sentence may have been meant to have."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations, islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from steward.language import common

MOST_MENDED = 3
MOST_TRIED = 40
SHORTEST = 3
_TWO_SLIPS_FROM = 8
_WORD = re.compile(r"(?<![\w@#/.'’-])[A-Za-z]+(?![\w@/'’-]|\.\w)")


@dataclass(frozen=True)
class Mend:
    start: int
    end: int
    word: str
    plain: bool
    """Shorthand, or a slip that seldom makes another real word."""


class Speller:
    def __init__(self, wanted: Collection[str], known: Collection[str]) -> None:
        """A word may be mended into one that is `wanted`, unless it is `known` as it stands."""
        self._wanted = sorted(word for word in wanted if len(word) >= SHORTEST and word.isascii())
        self._known = {*wanted, *known}

    def respellings(self, text: str) -> Iterator[tuple[str, list[Mend]]]:
        """The fewest mends first, so that a title keeps the spelling that it was given."""
        doubts = self._doubts(text)
        ways = (
            list(mends)
            for count in range(1, MOST_MENDED + 1)
            for some in combinations(doubts, count)
            for mends in product(*some)
        )
        return ((_mended(text, mends), mends) for mends in islice(ways, MOST_TRIED))

    def plainly(self, text: str) -> str:
        """With every plain slip mended."""
        return _mended(text, [mends[0] for mends in self._doubts(text) if mends[0].plain])

    def _doubts(self, text: str) -> list[list[Mend]]:
        return [mends for word in _WORD.finditer(text) if (mends := self._mends(word))]

    def _mends(self, found: re.Match[str]) -> list[Mend]:
        typed = found[0].lower()
        if full := common.shorthand().get(typed):
            return [Mend(*found.span(), full, plain=True)]
        if typed in self._known or len(typed) < SHORTEST:
            return []
        slips = 1 + (len(typed) >= _TWO_SLIPS_FROM)
        near = process.extract(typed, self._wanted, scorer=OSA.distance, score_cutoff=slips)
        mends = [Mend(*found.span(), word, _is_plain(typed, word, far)) for word, far, _ in near]
        return sorted(mends, key=lambda mend: not mend.plain)[:2]


def _is_plain(typed: str, word: str, slips: float) -> bool:
    """A wrong letter in a short word is not: "rewind" is no "remind"."""
    if slips > 1 or typed[0] != word[0] or (typed.startswith(word) and typed[-1] != word[-1]):
        return False
    return set(typed) == set(word) or len(word) > 6 or 4 < len(word) > len(typed)


def _mended(text: str, mends: list[Mend]) -> str:
    for mend in reversed(mends):
        text = text[: mend.start] + mend.word + text[mend.end :]
    return text
