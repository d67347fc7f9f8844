"""What any message could be: a yes or a no, an answer, a button's label, a mended word."""

from collections.abc import Iterator

from steward.contracts.calls import call
from steward.dialogue.acts import Candidate, Inform, Request, Reword, Select, Signal, Trim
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


def preview_answers(text: str, language: str) -> Iterator[Candidate]:
    """While a preview shows, "remove the fair" is about it and not about what is stored."""
    words = common.without_closing(text)
    for name, keep in (("leaving_out", False), ("keeping_only", True)):
        for said in common.fillings(name, words, language) if len(words) <= LONGEST_SWAP else ():
            yield Candidate((Trim(said["which"], keep),))


def other_answers(text: str, language: str) -> Iterator[Candidate]:
    """These hold only where no phrase does."""
    if common.is_chatter(text, language):
        yield Candidate((Signal("nod"),))
    yield Candidate((Inform(text, free=True),), open_ended=True)
    if len(text) <= LONGEST_SWAP and not text.endswith(("?", "？")):
        fillings = common.fillings("swaps", common.without_closing(text), language)
        if swap := next(filter(None, (_swap(said, text) for said in fillings)), None):
            yield Candidate((swap,))


def _swap(said: dict[str, str], text: str) -> Reword | None:
    wrong = said.pop("wrong", "")
    ((slot, right),) = said.items()
    checks = {
        "number": right.replace(".", "").isdecimal(),
        "after_comma": f"{wrong}, {right}" in text,
    }
    fits = checks.get(slot, True)
    short = len(right.split()) <= (len(wrong.split()) + 1 if wrong else 3)
    return Reword(wrong, right) if fits and short and "," not in wrong + right else None
