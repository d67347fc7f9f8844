"""Rewrites sentences as hurried people type them."""

import re
from random import Random

from training.sample import Piece, Sample

_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
TYPO_SHARE = 0.12
LOWER_CASE_SHARE = 0.35
CAPITAL_SHARE = 0.2
"""The public sets differ in case and punctuation, which must not give their labels away."""


def roughened(sample: Sample) -> Sample:
    random = Random(sample.text)
    pieces = sample.pieces
    if random.random() < TYPO_SHARE:
        pieces = _with_typo(sample.text, pieces, random)
    if (chance := random.random()) < LOWER_CASE_SHARE:
        pieces = [(char.lower(), allowed) for char, allowed in pieces]
        if len(pieces) > 1 and pieces[-1][0] in ".。":
            pieces.pop()
    elif chance < LOWER_CASE_SHARE + CAPITAL_SHARE:
        pieces[0] = pieces[0][0].upper(), pieces[0][1]
    return Sample.of(pieces, sample.goals, sample.source)


def _with_typo(text: str, pieces: list[Piece], random: Random) -> list[Piece]:
    if not (words := list(re.finditer(r"[a-z]{4,}", text))):
        return pieces
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    this, following = pieces[at : at + 2]
    key = _KEYBOARD.index(this[0])
    neighbour = random.choice(_KEYBOARD[max(key - 1, 0) : key + 2].replace(" ", ""))
    slips = [
        [following],
        [following, this],
        [this, this, following],
        [(neighbour, this[1]), following],
    ]
    return [*pieces[:at], *random.choice(slips), *pieces[at + 2 :]]
