"""Gathers the public and the generated sentences, less every one that is used for measuring."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from random import Random

from training import vocabulary
from training.grammar import Grammar
from training.hwu import HELD_OUT
from training.noise import roughened
from training.public import public_samples
from training.sample import Sample

PROJECT = Path(__file__).parents[1]
OWN_MEASURES = ("benchmarks/requests/*.jsonl", "bot/**/cases.jsonl", "tests/time/*.jsonl")


def corpus(folder: Path, seed: int) -> list[Sample]:
    public = public_samples(folder, Random(seed))
    measured = {_plain(each.text) for each in public if each.source == HELD_OUT}
    own = [file for pattern in OWN_MEASURES for file in PROJECT.glob(pattern)]
    for file in [*folder.glob("requests/*.jsonl"), *own]:
        lines = file.read_text(encoding="utf-8").splitlines()
        measured |= {_plain(json.loads(line)["text"]) for line in lines}

    public = list({_plain(each.text): each for each in _without(public, measured)}.values())
    english = vocabulary.english(public)
    grammars = (
        Grammar("en", english),
        Grammar("zh", vocabulary.chinese(english)),
        Grammar("foreign", {}),
    )
    generated = [each for grammar in grammars for each in grammar.samples(seed)]
    return [roughened(each) for each in public + _without(generated, measured)]


def _without(samples: Iterable[Sample], measured: set[str]) -> list[Sample]:
    return [each for each in samples if (plain := _plain(each.text)) and plain not in measured]


def _plain(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
