"""A remark is no request, but may call for one: "I live in Ghent", "I called the bank"."""

from collections.abc import Iterator

from steward.contracts.calls import call
from steward.dialogue.acts import Candidate, OneOf, Operate, Request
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
    verb, _, rest = common.without_opening(text, "doer", language).partition(" ")
    if (stem := common.without_ending("past", verb, language)) != verb:
        # As in called, moved, dropped and emptied.
        stems = (stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y")
        acts = tuple(Operate("done", common.without_closing(f"{each} {rest}")) for each in stems)
        yield Candidate((OneOf(acts),), CONFIDENCE, source="local", because={"to": "done"})
    if claim(text).value or common.opens_with("lasting", text, language):
        keep = Request(call("memory_save", text=text))
        yield Candidate((keep,), CONFIDENCE, source="local", because={"to": "remember"})
