"""Patterns for text that was written elsewhere, from `words/pasted.yaml` in every language."""

import re
from functools import cache

from steward.language.locales import by_language
from steward.language.script import fold


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text, which is as long as the original."""
    files = by_language("words", "pasted").values()
    return re.compile("|".join(f"(?:{file[name]})" for file in files if name in file))


def has(name: str, text: str) -> bool:
    return bool(pattern(name).search(fold(text)))


def without(name: str, text: str) -> str:
    for found in reversed(list(pattern(name).finditer(fold(text)))):
        text = text[: found.start()] + text[found.end() :]
    return text.strip()
