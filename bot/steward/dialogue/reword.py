"""Puts the right words in place of the wrong ones in a title."""

import re

from steward.dialogue.acts import Reword
from steward.language.script import fold
from steward.language.typos import is_slip

_SHAPES = (re.compile(r"[A-Za-z]*\d(?:[\w.-]*\w)?", re.ASCII), re.compile(r"\b[A-Z][a-z]+\b"))
"""A number or code, and a name."""


def reworded(title: str, act: Reword) -> str | None:
    """Return the new title, or None unless exactly one place in it is meant."""
    if not act.wrong and {*fold(title).split()} < {*fold(act.right).split()}:
        return act.right  # "Butter", and then "I meant peanut butter".
    if act.wrong:
        wrong = rf"(?<![a-z0-9]){re.escape(fold(act.wrong))}(?![a-z0-9])"
        places = [*re.finditer(wrong, fold(title))][:1]
    else:
        places = _of_the_same_shape(act.right, title) or _mistyped(act.right, title)
    if len(places) != 1:
        return None
    before, after = title[: places[0].start()], title[places[0].end() :]
    # "It's with Rob, not Bob" repeats a word of the title.
    lead, _, rest = act.right.partition(" ")
    repeats = rest and fold(before).split()[-1:] == [fold(lead)]
    return before + (rest if repeats else act.right) + after


def _of_the_same_shape(right: str, title: str) -> list[re.Match[str]]:
    """A title's first word may have a capital without being a name."""
    shapes = (shape for shape in _SHAPES if shape.fullmatch(right))
    return [found for shape in shapes for found in shape.finditer(title) if found.start()]


def _mistyped(right: str, title: str) -> list[re.Match[str]]:
    """The runs of the title's words that are the right words but for a slip."""
    said = fold(right).split()
    run = re.compile(r"\s+".join([r"\S+"] * len(said)))
    runs = (run.match(fold(title), word.start()) for word in re.finditer(r"\S+", title))
    return [
        each
        for each in filter(None, runs)
        if each[0].split() != said
        and all(a == b or is_slip(a, b) for a, b in zip(each[0].split(), said, strict=True))
    ]
