"""Judges whether a memory answers a question. The best match need not be a good one."""

import re
from enum import IntEnum

from steward.domain.memory.searchable import Searchable
from steward.language.terms import words


class Fit(IntEnum):
    NONE = 0
    RELATED = 1
    """Worth handing to a model, which will judge it."""
    ON_SUBJECT = 2
    """As near as a broad subject comes to one of its facts: "pets" to "my dog is Biscuit"."""
    CLOSE = 3
    """Worth showing to a person, with doubt."""
    ANSWERS = 4


# The least likeness of meaning for each fit, with some of the question's words and with none.
_BY_MEANING = {
    Fit.ANSWERS: (0.56, 0.62),
    Fit.CLOSE: (0.42, 0.55),
    Fit.ON_SUBJECT: (0.35, 0.35),
    Fit.RELATED: (0.15, 0.25),
}
# The least share of the question's words, which is all there is to go by without the embedder.
_BY_TERMS = {Fit.ANSWERS: 0.7, Fit.CLOSE: 0.5, Fit.RELATED: 0.15}

_FIRST_PERSON = re.compile(r"\b(?:I|me|my)\b|我", re.IGNORECASE)
_QUESTION = re.compile(
    r"^(?:(?:what|who|where|when)s?|whose|which|how|(?:do|did|am|can) I|(?:is|does) my)\b"
    r"|^tell me (?:my|what|who|where)\b|[?？吗呢]$|什么|怎么|多少|[哪谁几啥]",
    re.IGNORECASE,
)
_OWN_DETAIL = re.compile(
    r"(?:what|who|where|when)(?:['’]?s| is| are| was) my(?: \S+){1,4}|how old am I"
    r"|我的.{1,12}[是在](?:什么|啥|多少|哪.?)",
    re.IGNORECASE,
)
_LOOK_UP = re.compile(
    r"(?:what|who|where|when)(?:['’]?s)? (?!.*\b(?:should|can|could|would|will|if)\b)[^,.!?\n]+"
    r"|(?!.*(?:[该能会要]|可以|如果|为))[^，。！？,\n]*(?:什么|啥|多少|哪.?|谁|几.)",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    r"(?:[Mm]y )?(\w+)(?:['’]s | (?!is |was |has )\w+s )|([A-Z][a-z]+) (?:is|has) "
    r"|我?的?(?!我)([\u3400-\u9fff]{2})(?:的|住在)"
)


def fit(question: str, item: Searchable, likeness: float | None) -> Fit:
    """`likeness` is None if the embedder is missing, or cannot read the question's script."""
    asked = set(words(question))
    share = len(asked.intersection(words(item.keywords()))) / max(len(asked), 1)
    if likeness is None or share == 1:
        reached = [level for level, least in _BY_TERMS.items() if share >= least]
    else:
        reached = [level for level, least in _BY_MEANING.items() if likeness >= least[not share]]
    best = max(reached, default=Fit.NONE)
    return min(best, Fit.RELATED) if _about_another(question, asked, item) else best


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text.strip()))


def settles(question: str, item: Searchable) -> bool:
    """Whether it is a plain look-up that this fact answers, so that no model has to see it."""
    asked = set(words(question))
    return (
        item.speaks_for_owner
        and bool(_LOOK_UP.fullmatch(question.strip(" ?？")))
        and len(asked) >= (1 if _FIRST_PERSON.search(question) else 2)
        and fit(question, item, None) is Fit.ANSWERS
        and asked <= set(words(item.keywords()))
    )


def about_oneself(question: str) -> bool:
    """Whether only a memory could answer it, so that "I don't know" is the right reply."""
    return bool(_OWN_DETAIL.fullmatch(question.strip(" ?？")))


def _about_another(question: str, asked: set[str], item: Searchable) -> bool:
    """Sam's birthday is no answer to "when is my birthday?", though it has every word."""
    subject = _SUBJECT.match(item.title) if item.speaks_for_owner else None
    if not subject or not _FIRST_PERSON.search(question):
        return False
    named = words(subject[subject.lastindex or 0])
    return (
        bool(named)
        and asked.isdisjoint(named)
        and not _FIRST_PERSON.search(item.title, subject.end())
    )
