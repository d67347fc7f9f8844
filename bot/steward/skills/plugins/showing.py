"""An outside tool's result, as words that suit both a person and a model."""

import sys

import yaml
from pydantic_core import to_jsonable_python

from steward.contracts.text import Text

LONGEST = 3000


def as_words(value: object) -> str:
    if value in (None, [], {}):
        return ""
    if not isinstance(value, str):
        plain = to_jsonable_python(value, fallback=str)
        written = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=sys.maxsize)
        value = written.removesuffix("...\n")
    return value.strip()


def trimmed(words: str) -> Text:
    """A long result ends with "…" and the number of characters left out."""
    # Lone surrogates, as in the names of some files, can be neither stored nor sent.
    shown = words[:LONGEST].encode(errors="replace").decode()
    left = len(words) - LONGEST
    return Text.of(shown, f"… (+{left:,})" if left > 0 else "")
