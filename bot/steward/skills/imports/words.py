"""Patterns from `words/imports.yaml`, in every language."""

import re
from functools import cache

from steward.language.locales import by_language
from steward.language.script import fold


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text."""
    files = by_language("words", "imports").values()
    return re.compile("|".join(f"(?:{file[name]})" for file in files if name in file))


def has(name: str, text: str) -> bool:
    return bool(pattern(name).search(fold(text)))
