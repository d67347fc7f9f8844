"""What any message could be: a yes or a no, an answer, a button's label, a mended word."""

from collections.abc import Iterator

from steward.contracts.calls import call
from steward.dialogue.acts import Candidate, Inform, Request, Reword, Select, Signal
from steward.language import common

LONGEST_SWAP = 80


def plain_answers(text: str, language: str) -> Iterator[Candidate]:
    """These go before the phrases: "no" to a question is no request."""
    words = common.without_emoji(text) or text
    if common.means("confirm", words, language):
        yield Candidate((Select(words),))
    for means in ("no", "yes", "confirm"):
        if common.means(means, words, language):
            yield Candidate((Signal(means),))
    yield Candidate((Inform(words),))
    if common.holds("thanks", text, language) and common.is_chatter(text, language):
        yield Candidate((Request(call("small_talk", topic="thanks")),))


def other_answers(text: str, language: str) -> Iterator[Candidate]:
    """These hold only where no phrase does."""
    yield Candidate((Select(text),))
    if common.is_chatter(text, language):
        yield Candidate((Signal("nod"),))
    yield Candidate((Inform(text, free=True),), open_ended=True)
    if len(text) <= LONGEST_SWAP and not text.endswith(("?", "？")):
        for said in common.fillings("swaps", common.without_closing(text), language):
            wrong, right = said.get("wrong", ""), said.get("right") or said["number"]
            short = len(right.split()) <= len(wrong.split()) + 1
            if short and ("right" in said or right.isdecimal()):
                yield Candidate((Reword(wrong, right),))
            break
