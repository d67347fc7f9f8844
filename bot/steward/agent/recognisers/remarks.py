"""A remark is no request, but may call for one: "I live in Ghent"."""

from collections.abc import Iterator

from steward.contracts.calls import call
from steward.dialogue.acts import Candidate, Request
from steward.language import common
from steward.skills.memory.contradictions import claim

LONGEST = 120
CONFIDENCE = 0.6
"""Enough to offer, and never to act."""


def by_remarks(text: str, language: str) -> Iterator[Candidate]:
    if len(text) > LONGEST or text.endswith(("?", "？")) or common.opens_with("asking", text):
        return
    if common.is_negated(text, language) or common.holds("hearsay", text, language):
        return
    if claim(text).value or common.opens_with("lasting", text, language):
        keep = Request(call("memory_save", text=text))
        yield Candidate((keep,), CONFIDENCE, source="local", because={"to": "remember"})
