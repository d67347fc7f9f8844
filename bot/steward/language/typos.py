"""Other spellings that a sentence may have been meant to have."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations, islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from steward.language import common

MOST_MENDED = 3
MOST_READINGS = 4
MOST_TRIED = 40
SHORTEST = 3
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
_TWO_SLIPS_FROM = 8
_WORD = r"(?<![\w@#/.'’-])[A-Za-z]+(?![\w@/'’-]|\.\w)"


@dataclass(frozen=True)
class Mend:
    start: int
    end: int
    word: str
    plain: bool
    """Shorthand, or a slip that seldom makes another real word."""


class Speller:
    def __init__(self, wanted: Collection[str]) -> None:
        """A word may be mended into one that is `wanted`, unless it is one already."""
        self._wanted = sorted(word for word in wanted if len(word) >= SHORTEST and word.isascii())
        self._asked = set(wanted)
        unspaced = (typed for typed in common.shorthand() if not typed.isascii())
        self._word = re.compile("|".join([_WORD, *unspaced]))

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

    def _doubts(self, text: str) -> list[list[Mend]]:
        return [mends for word in self._word.finditer(text) if (mends := self._mends(word))]

    def _mends(self, found: re.Match[str]) -> list[Mend]:
        typed = found[0].lower()
        if full := common.shorthand().get(typed):
            return [Mend(*found.span(), full, plain=True)]
        if typed in self._asked or len(typed) < SHORTEST:
            return []
        slips = 1 + (len(typed) >= _TWO_SLIPS_FROM)
        near = process.extract(typed, self._wanted, scorer=OSA.distance, score_cutoff=slips)
        mends = [Mend(*found.span(), word, is_slip(typed, word)) for word, *_ in near]
        halves = ((typed[:at], typed[at:]) for at in range(SHORTEST, len(typed) - 1))
        run_together = (" ".join(pair) for pair in halves if self._asked.issuperset(pair))
        mends += [Mend(*found.span(), words, plain=True) for words in run_together]
        return sorted(mends, key=lambda mend: not mend.plain)[:MOST_READINGS]


def is_slip(typed: str, word: str) -> bool:
    """Whether `typed` is plainly `word`. An ending is not, nor is a far-off key in a short
    word: "rewind" is no "remind"."""
    if typed[0] != word[0] or not typed.isalpha() or OSA.distance(typed, word) != 1:
        return False
    if typed in (f"{word}s", f"{word}d"):
        return False
    keys = [f"{one}{other}" for one, other in zip(typed, word, strict=False) if one != other]
    if len(word) > 4 and len(keys) == 1 and (keys[0] in _KEYBOARD or keys[0][::-1] in _KEYBOARD):
        return True
    return set(typed) == set(word) or len(word) > 6 or 4 < len(word) != len(typed)


def _mended(text: str, mends: list[Mend]) -> str:
    for mend in reversed(mends):
        text = text[: mend.start] + mend.word + text[mend.end :]
    return text
