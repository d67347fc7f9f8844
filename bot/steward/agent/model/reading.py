"""What code can tell from a message or an answer by its words, which are listed in `cues/`."""

import re
from functools import cache
from typing import Literal

from steward.language.data import by_language
from steward.language.script import fold

Cue = Literal["change", "question", "writing", "depth", "personal", "claim"]

LONG_MESSAGE = 800
_SENTENCE = re.compile(r".+?(?:[.!?]+(?:[ \t]+|$)|[。！？]+|$)", re.MULTILINE)
_CODE = re.compile(r"(```.*?(?:```|\Z))", re.DOTALL)
_NOTHING_TO_ADD = re.compile(r"\W*(?:(?:ok|okay|sure|got it|好的?|没问题)\W*)*")


def has(cue: Cue, text: str) -> bool:
    return bool(_pattern(cue).search(fold(text).strip()))


def asks_for_change(text: str) -> bool:
    return has("change", text) and not has("question", text)


def needs_depth(text: str) -> bool:
    return len(text) > LONG_MESSAGE or has("depth", text)


def without_claims(answer: str) -> str:
    """Receipts come from code, so a model's own report of a change is a repeat or untrue."""

    def keep(sentence: re.Match[str]) -> str:
        return "" if has("claim", sentence[0]) else sentence[0]

    parts = _CODE.split(answer)
    parts[::2] = (_SENTENCE.sub(keep, prose) for prose in parts[::2])
    return "".join(parts).strip()


def says_nothing(answer: str) -> bool:
    return bool(_NOTHING_TO_ADD.fullmatch(answer.lower()))


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    languages = by_language("steward.agent.model", "cues").values()
    return re.compile("|".join(f"(?:{each})" for cues in languages for each in cues[cue]))
