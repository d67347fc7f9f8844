"""Patterns over the word files for people and spaces."""

import re
from functools import cache

from steward.language.locales import by_language


@cache
def pattern(form: str) -> re.Pattern[str]:
    """`<name>` stands for that entry of the word files, in any language."""
    files = by_language("words", "team").values()
    return re.compile(
        re.sub(r"<(\w+)>", lambda name: f"(?:{'|'.join(f[name[1]] for f in files)})", form)
    )
