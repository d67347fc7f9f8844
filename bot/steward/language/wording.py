"""Every sentence that Steward says, by key and language.

A sentence may hold `{values}`, `**bold**` and `` `code` ``. In place of a sentence there may be
a choice of `one` and `other`, made by the value `count`. Values are never read as markup.
"""

import re
from collections.abc import Mapping
from typing import Any

from steward.contracts.text import Span, Style, Text
from steward.language.locales import FALLBACK, files, folders

_TOKEN = re.compile(r"(\*\*|`|\{[\w/]+\})")
_MARKS: dict[str, Style] = {"**": "bold", "`": "code"}


class Wording:
    def __init__(self) -> None:
        """A key is its file's name, then the key in its file: `reminders.set`."""
        self.sentences: dict[str, dict[str, Any]] = {}
        for language in folders():
            for prefix, sentences in files(language, "replies").items():
                named = {f"{prefix}.{key}": sentence for key, sentence in sentences.items()}
                self.sentences.setdefault(language, {}).update(named)

    def has(self, key: str) -> bool:
        return key in self.sentences[FALLBACK]

    def say(self, language: str, key: str, values: Mapping[str, object]) -> Text:
        sentence = self.sentences.get(language, {}).get(key) or self.sentences[FALLBACK][key]
        if isinstance(sentence, dict):
            sentence = sentence["one" if values["count"] == 1 else "other"]
        style: Style = "plain"
        spans: list[Span] = []
        for token in filter(None, _TOKEN.split(sentence)):
            if token in _MARKS:
                style = "plain" if style == _MARKS[token] else _MARKS[token]
                continue
            if token == " " and spans and spans[-1].text.endswith("）"):
                continue  # A full-width bracket brings its own space.
            value = values[token[1:-1]] if _TOKEN.fullmatch(token) else token
            if isinstance(value, Text):
                spans += value.spans
            elif spans and spans[-1].style == style and not spans[-1].target:
                spans[-1] = Span(text=f"{spans[-1].text}{value}", style=style)
            elif value != "":
                spans.append(Span(text=str(value), style=style))
        return Text(spans=tuple(spans))
