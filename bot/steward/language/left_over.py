"""Finds words that a request has taken for a title or a fact, and that are more than that."""

import re
from functools import cache
from typing import Literal

from steward.language import common
from steward.language.locales import files
from steward.language.script import fold, language_for

Sign = Literal[
    "aimed",
    "condition",
    "correction",
    "description",
    "question",
    "clause",
    "plural",
    "occasion",
    "hedge",
    "afterthought",
    "pointer",
    "pronoun",
]


def find(text: str, *signs: Sign, language: str = "") -> str:
    """Return the text from the first of these signs on, or nothing if it shows none."""
    bare = common.without_quotes(text).strip()
    found = _pattern(signs, language or language_for(text)).search(fold(bare))
    return bare[found.start() :] if found else ""


@cache
def _pattern(signs: tuple[Sign, ...], language: str) -> re.Pattern[str]:
    known = files(language, "words").get("left_over", {})
    return re.compile("|".join(f"(?:{each})" for s in signs for each in known.get(s, ())) or "(?!)")
