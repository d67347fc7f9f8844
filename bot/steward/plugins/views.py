"""An outside tool's call and its result, as words that suit both a person and a model."""

import json
import sys

import yaml
from pydantic_core import to_jsonable_python

from steward.contracts.text import Span, Text
from steward.tools.results import Call


def as_words(value: object) -> str:
    if value in (None, [], {}):
        return ""
    if not isinstance(value, str):
        plain = to_jsonable_python(value, fallback=str)
        written = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=sys.maxsize)
        value = written.removesuffix("...\n")
    return value.strip()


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
