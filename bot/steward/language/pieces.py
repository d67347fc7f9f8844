"""Splits a short message into times, the small words of `words/followups.yaml`, and one name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from steward.language import time
from steward.language.locales import files
from steward.language.script import HAN, fold
from steward.language.templates import Template, Vocabulary

LONGEST = 80
LONGEST_PIECE = 8
"""Of a time or a name, in words or Chinese characters."""
_ASIDES = {"filler", "excuse", "correction", "link"}
_GAP = re.compile(r"[\s,.!?;~…—–-]*")
_WORD_END = re.compile(rf"(?<={HAN.pattern})|(?<=\w)(?='?s\b|{HAN.pattern}|[\s,!?;~]|\.(?!\d)|$)")


@dataclass(frozen=True)
class Piece:
    role: str
    """`time`, `name`, or a key of the file."""
    words: str


def splits(text: str, language: str, named: bool = False) -> Iterator[tuple[Piece, ...]]:
    """Yield each way to split all of the text, the likeliest first. If `named`, one piece is
    a name, which may be any words."""
    if len(text) > LONGEST or not _lexicon(language):
        return
    folded, dead_ends = fold(text), set()
    openings = cache(lambda start: [*_openings(folded, start, language)])

    def rest(start: int, lacks_name: bool) -> Iterator[tuple[Piece, ...]]:
        gap = _GAP.match(folded, start)
        if (start := gap.end() if gap else start) == len(folded):
            yield from () if lacks_name else [()]
        elif (start, lacks_name) not in dead_ends:
            dead_ends.add((start, lacks_name))
            ends = _ends(folded, start) if lacks_name else ()
            names = (("name", end) for end in ends if not folded.startswith("s", end))
            for role, end in (*openings(start), *names):
                for following in rest(end, lacks_name and role != "name"):
                    dead_ends.discard((start, lacks_name))
                    yield Piece(role, text[start:end].strip()), *following

    yield from rest(0, named)


def has_any(roles: set[str], text: str, language: str) -> bool:
    """A quick check that words with one of the roles occur in the text."""
    patterns = (pattern for role, pattern in _lexicon(language).items() if role in roles)
    return len(text) <= LONGEST and any(pattern.search(fold(text)) for pattern in patterns)


def without_excuse(text: str, language: str) -> str:
    """Without an opening such as "I'm running late,", which asks for and names nothing."""
    comma = fold(text).find(",")
    for pieces in islice(splits(text[:comma], language), 3) if comma > 0 else ():
        if "excuse" in (roles := {piece.role for piece in pieces}) and roles <= _ASIDES:
            return text[comma + 1 :].strip() or text
    return text


def _openings(folded: str, start: int, language: str) -> Iterator[tuple[str, int]]:
    """A `link`, such as "in" or "this", is a word of its own only where it starts no time."""
    known = [
        (role, end.start())
        for end in reversed([*_WORD_END.finditer(folded, start + 1)])
        for role, pattern in _lexicon(language).items()
        if pattern.fullmatch(folded, start, end.start())
    ]
    yield from (each for each in known if each[0] != "link")
    for end in reversed(_ends(folded, start)):
        if ("link", end) not in known and time.is_time(folded[start:end]):
            yield "time", end
    yield from (each for each in known if each[0] == "link")


def _ends(folded: str, start: int) -> list[int]:
    """Where a time or a name may end: at a word's end, and before any comma."""
    ends = _WORD_END.finditer(folded, start + 1)
    found = (end.start() for end in islice(ends, LONGEST_PIECE))
    return [end for end in found if "," not in folded[start:end]]


@cache
def _lexicon(language: str) -> dict[str, re.Pattern[str]]:
    entries = files(language, "words").get("followups", {})
    return {
        role: re.compile(Template("|".join(sources), Vocabulary()).expression)
        for role, sources in entries.items()
    }
