"""What code can tell from a message or an answer by the words in `words/cues.yaml`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal

from steward.language import common
from steward.language.locales import by_language
from steward.language.script import fold
from steward.language.terms import words

Cue = Literal["question", "writing", "order", "change", "item", "depth", "personal", "claim"]

LONG_MESSAGE = 800
_SENTENCE = re.compile(r".+?(?:(?<![.!?]{2})[.!?]++(?:[ \t]+|$)|[。！？]+|$)", re.MULTILINE)
_PASSAGE = re.compile(r"[:：](?!\d)|[\"“「]")
_QUOTED = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|(?m:^>[^\n]*)|\"[^\"\n]*\"|“[^”\n]*”", re.DOTALL)
_NOTHING_TO_ADD = re.compile(r"\s*(?:(?:ok|okay|好的)[\s.!。！]*)?")


def has(cue: Cue, text: str) -> bool:
    return any(_pattern(cue).search(fold(each).strip()) for each in _SENTENCE.findall(text))


def asks_for_change(text: str) -> bool:
    return has("order", request_in(text)) or has("change", request_in(text))


def is_question(text: str) -> bool:
    return has("question", text) and not asks_for_change(text)


def ends_in_its_question(text: str) -> bool:
    """As "cancel a cheque, is that possible" does, where the opening is only the subject."""
    gaps = [(start, end) for start, end in common.joints(text) if text[end:].strip()]
    return any(
        text[s:end].strip() in (",", "，") and is_question(text[end:]) for s, end in gaps[:1]
    )


def request_in(text: str) -> str:
    """Return the message without a passage that it gives to be translated or reworded."""
    lead = _PASSAGE.split(text, maxsplit=1)[0]
    return lead if has("writing", lead) else text


def is_covered(text: str, done: Sequence[str], answered: bool) -> bool:
    """Whether the changes that were `done`, and any words beside them, leave nothing to do."""
    parts = _parts(text)
    if not answered and any(is_question(part) or has("writing", part) for part in parts):
        return False
    left = left_over(text, done)
    unanswered = [part for part in left if not (is_question(part) or has("writing", part))]
    # In "add milk and eggs", a joining word shows that "eggs" is a request too.
    joined = {_parts(text[end:])[0] for s, end in common.joints(text) if _joins(text, s, end)}
    wanted = sum(map(asks_for_change, parts))
    return joined.isdisjoint(unanswered) and (wanted <= len(done) or not unanswered)


def left_over(text: str, done: Iterable[str]) -> list[str]:
    """The parts of a request of several parts that share no word with what was `done`."""
    parts, covered = _parts(text), set(words(" ".join(done)))
    left = [part for part in parts if covered.isdisjoint(words(part))]
    return left if len(left) < len(parts) else []


def tells_of_oneself(text: str, done: Sequence[str]) -> bool:
    """Whether a part is in the first person, and is no request and no subject of a change."""
    covered = set(words(" ".join(done)))
    asking = (is_question(p) or asks_for_change(p) or has("writing", p) for p in _parts(text))
    told = (part for part, asks in zip(_parts(text), asking, strict=True) if not asks)
    return any(has("personal", part) and covered.isdisjoint(words(part)) for part in told)


def needs_depth(text: str) -> bool:
    return len(text) > LONG_MESSAGE or has("depth", text)


def claims(answer: str) -> list[str]:
    """The sentences, outside quotations and code, that report a change."""
    return [each for each in _SENTENCE.findall(_QUOTED.sub("…", answer)) if has("claim", each)]


def subject(claim: str) -> list[str]:
    """The words that say what a claim is about."""
    rest = _pattern("claim").sub(" ", fold(claim).strip())
    return words(_pattern("item").sub(" ", rest))


def says_nothing(answer: str) -> bool:
    return bool(_NOTHING_TO_ADD.fullmatch(answer.lower()))


def asks(answer: str) -> bool:
    return any(map(only_asks, _SENTENCE.findall(_QUOTED.sub("…", answer))))


def only_asks(answer: str) -> bool:
    sentences = _SENTENCE.findall(answer.strip())
    return bool(sentences) and all(each.rstrip().endswith(("?", "？")) for each in sentences)


def _parts(text: str) -> list[str]:
    gaps = [(0, 0), *common.joints(text), (len(text), 0)]
    parts = (text[start:end].strip() for (_, start), (end, _) in pairwise(gaps))
    return list(filter(words, parts))


def _joins(text: str, start: int, end: int) -> bool:
    return any(map(str.isalpha, text[start:end])) and bool(_parts(text[end:]))


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    languages = by_language("words", "cues").values()
    return re.compile("|".join(f"(?:{each})" for cues in languages for each in cues.get(cue, ())))
