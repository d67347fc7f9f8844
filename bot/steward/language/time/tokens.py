"""Text as tokens that remember where they came from."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from steward.language import script

HAN = "\u3007\u3400-\u9fff"
WORD = re.compile(rf"[0-9]+|[^\W0-9_{HAN}]+|\S")
OPAQUE = (
    rf"(?:https?://|www\.)[^\s{HAN}]+|(?<![\w.+-])[a-z0-9.+_-]{{1,64}}@[a-z][a-z0-9.-]+"
    r"|(?<!\w)[#@][a-z][a-z0-9_-]*"
    r'|"[^"]{1,300}"|“[^”]{1,300}”|「[^」]{1,300}」|《[^》]{1,300}》|`[^`]{1,300}`'
    r"|(?<!\w)'[a-z][^']{1,300}'(?!\w)"
)
AREAS = "africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|us|canada"
ZONE_NAME = rf"(?:{AREAS})(?:/[a-z_-]+){{1,2}}"
TOKEN = re.compile(f"{OPAQUE}|{ZONE_NAME}|{WORD.pattern}")
_SAME_AS = dict(zip("’‘–—−〜喔", "''---~哦", strict=True))


class Token(NamedTuple):
    text: str
    start: int
    end: int
    tight: bool
    """No space separates it from the token before."""


def tokenise(text: str) -> list[Token]:
    """Words, runs of digits and single characters. A link or a quotation is one token."""
    tokens, end = [], -1
    for match in TOKEN.finditer(fold(text)):
        start = match.start()
        tokens.append(Token(match[0], start, match.end(), start == end))
        end = match.end()
    return tokens


def fold(text: str) -> str:
    """Lower case, half width and simplified, with every character still in its place."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return " "
    if character.isdecimal():
        return str(int(character))
    # `script.fold` would make a comma of "、", which the grammar tells apart.
    return _SAME_AS.get(character) or (
        character if character in "。、`" else script.fold(character)
    )
