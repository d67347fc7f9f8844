"""Reads a sentence that gives something a new date: "the AGM has moved from Monday to Friday"."""

from collections.abc import Iterator
from typing import NamedTuple

from steward.domain.pasted_text import has, pattern
from steward.language.script import fold


class MovedClause(NamedTuple):
    subject: str
    """What moves. It may hold the old date."""
    old: str
    new: str


def readings(sentence: str) -> Iterator[MovedClause]:
    """Yield each way to cut the sentence. The right one has `new` open with its only date."""
    folded = fold(sentence)
    if has("doubtful", sentence) or not (verb := pattern("moved").search(folded)):
        return
    subject, end = sentence[: verb.start()], len(sentence)
    replaced = ""
    if instead := pattern("instead_of").search(folded, verb.end()):
        end, replaced = instead.start(), sentence[instead.end() :]
    yield MovedClause(subject, replaced, sentence[verb.end() : end])
    for joint in pattern("moved_to").finditer(folded, verb.end(), end):
        old = sentence[verb.end() : joint.start()]
        yield MovedClause(subject, replaced or old, sentence[joint.end() : end])
