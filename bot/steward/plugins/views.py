"""An outside tool's call and its result, as words that suit both a person and a model."""

import json
import re
import sys

import yaml
from pydantic_core import to_jsonable_python

from steward.contracts.text import Span, Text
from steward.tools.results import Call

LONGEST = 3000
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""These steer a terminal, or turn the text after them round."""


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
    shown = _UNSAFE.sub("", words[:LONGEST]).encode(errors="replace").decode()
    left = len(words) - LONGEST
    return Text.of(shown, f"… (+{left:,})" if left > 0 else "")


def exactly(heading: str, asked: Call) -> Text:
    """Whole, in no one language, and with whatever would be invisible spelled out."""
    name = Span(text=asked.tool, style="code")
    lines = [Text.of(heading.rstrip(".。"), " (", name, ")") if heading else Text.of(name)]
    for argument, value in asked.arguments.items():
        shown = _visible(json.dumps(value, ensure_ascii=False))
        lines.append(Text.of(_visible(argument), ": ", Span(text=shown, style="code")))
    return Text.join("\n", lines)


def _visible(words: str) -> str:
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in words)
