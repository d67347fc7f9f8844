"""Splits a short message into times and the small words of `words/followups.yaml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from steward.language import time
from steward.language.locales import files
from steward.language.script import HAN, fold
from steward.language.templates import Template, Vocabulary

LONGEST = 80
LONGEST_TIME = 8
"""Words, or Chinese characters."""
_ASIDES = {"filler", "excuse", "correction", "link"}
_GAP = re.compile(r"[\s,.!?;~…—–-]*")
_WORD_END = re.compile(rf"(?<={HAN.pattern})|(?<=\w)(?='?s\b|{HAN.pattern}|[\s,!?;~]|\.(?!\d)|$)")


@dataclass(frozen=True)
class Piece:
    role: str
    """`time`, or a key of the file."""
    words: str


def splits(text: str, language: str) -> Iterator[tuple[Piece, ...]]:
    """Yield each way to split all of the text, the likeliest first."""
    if len(text) > LONGEST or not _lexicon(language):
        return
    folded, dead_ends = fold(text), set()

    def rest(start: int) -> Iterator[tuple[Piece, ...]]:
        gap = _GAP.match(folded, start)
        if (start := gap.end() if gap else start) == len(folded):
            yield ()
        elif start not in dead_ends:
            found = False
            for role, end in _openings(folded, start, language):
                for following in rest(end):
                    found = True
                    yield Piece(role, text[start:end].strip()), *following
            if not found:
                dead_ends.add(start)

    yield from rest(0)


def is_aside(text: str, language: str) -> bool:
    """Whether it asks for nothing and names nothing: "oops, sorry", "I'm running late"."""
    return any(
        {piece.role for piece in each} <= _ASIDES for each in islice(splits(text, language), 3)
    )


def _openings(folded: str, start: int, language: str) -> Iterator[tuple[str, int]]:
    """A `link`, such as "in" or "this", is a word of its own only where it starts no time."""
    ends = [each.start() for each in _WORD_END.finditer(folded, start + 1)]
    known = [
        (role, end)
        for end in reversed(ends)
        for role, pattern in _lexicon(language).items()
        if pattern.fullmatch(folded, start, end)
    ]
    yield from (each for each in known if each[0] != "link")
    for end in reversed(ends[:LONGEST_TIME]):
        if _is_time(folded[start:end]):
            yield "time", end
    yield from (each for each in known if each[0] == "link")


@lru_cache(maxsize=1024)
def _is_time(words: str) -> bool:
    return time.is_time(words)


@cache
def _lexicon(language: str) -> dict[str, re.Pattern[str]]:
    entries = files(language, "words").get("followups", {})
    return {
        role: re.compile(Template("|".join(sources), Vocabulary()).expression)
        for role, sources in entries.items()
    }
