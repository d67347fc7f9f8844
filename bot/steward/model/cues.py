"""What code can tell from a message or an answer by its words, which are listed in `cues/`."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Literal

from steward.language import common
from steward.language.locales import by_language
from steward.language.script import fold
from steward.language.terms import words

Cue = Literal["talk", "aside", "change", "writing", "depth", "personal", "claim"]

LONG_MESSAGE = 800
_SENTENCE = re.compile(r".+?(?:[.!?]+(?:[ \t]+|$)|[。！？]+|$)", re.MULTILINE)
_PASSAGE = re.compile(r"[:：](?!\d)|[\"“「]")
_CODE = re.compile(r"(```.*?(?:```|\Z))", re.DOTALL)
_NOTHING_TO_ADD = re.compile(r"\W*(?:(?:ok|okay|sure|got it|好的?|没问题)\W*)*")


def has(cue: Cue, text: str) -> bool:
    return bool(_pattern(cue).search(fold(text).strip()))


def asks_for_change(text: str) -> bool:
    return any(has("change", sentence) for sentence in _SENTENCE.findall(_request(text)))


def is_talk(text: str) -> bool:
    """Whether the message plainly wants nothing but words back. When in doubt, it is not."""
    sentences = _SENTENCE.findall(_request(text))
    if not sentences or asks_for_change(text) or any(has("aside", each) for each in sentences):
        return False
    return all(has("talk", each) or has("writing", each) for each in sentences)


def left_over(text: str, done: Iterable[str]) -> list[str]:
    """The parts of a request of several parts that share no word with what was `done`."""
    gaps = [(0, 0), *common.joints(text), (len(text), 0)]
    parts = [text[start:end].strip() for (_, start), (end, _) in pairwise(gaps)]
    covered = set(words(" ".join(done)))
    left = [part for part in parts if words(part) and covered.isdisjoint(words(part))]
    return left if len(left) < len(list(filter(words, parts))) else []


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


def only_asks(answer: str) -> bool:
    return all(each.rstrip().endswith(("?", "？")) for each in _SENTENCE.findall(answer))


def _request(text: str) -> str:
    """Without the passage that it gives to be translated or reworded."""
    lead = _PASSAGE.split(text, maxsplit=1)[0]
    return lead if has("writing", lead) else text


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    languages = by_language("words", "cues").values()
    return re.compile("|".join(f"(?:{each})" for cues in languages for each in cues[cue]))
