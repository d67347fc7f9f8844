"""How likely a sentence is to ask for what each group of examples asks for.

Every example votes with its likeness to the sentence, in meaning and in wording. Kernel ridge
regression sets the votes' weights, and a softmax turns the votes into chances.
"""

from __future__ import annotations

import hashlib
import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from secrets import token_hex
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from steward.contracts.embedder import Embedder
from steward.language.common import WORD
from steward.language.examples import Group
from steward.language.script import fold

log = logging.getLogger(__name__)

Array = NDArray[np.float32]

MEANING_SHARE = 0.6
SHARPNESS = 2.0
RIDGE = 0.3
# Fitted so that the chances match how often a guess is right: see benchmarks/intents.py.
SCALE = 18
NO_TOOL = 0.8
"""The votes that "no tool" starts with. Each vote for a tool is taken from them."""
FITS_KEPT = 8


class Matcher:
    """Without an embedder it goes by wording alone. Fitting takes seconds, so `cache` keeps it."""

    def __init__(self, groups: Sequence[Group], embedder: Embedder | None, cache: Path) -> None:
        self.groups = [group for group in groups if group.tool]
        each = [(group, example) for group in groups for example in group.examples()]
        self.examples = [example for _, example in each]
        self._embedder = embedder
        self.likeness = lru_cache(maxsize=16)(self._measure)
        """To each example, from 0 to 1. The model tier asks again about what this one passed on."""
        self._wording = _Wording([example.text for example in self.examples])
        recipe = (embedder and embedder.name, MEANING_SHARE, SHARPNESS, RIDGE, groups)
        file = cache / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:32]}.npz"
        try:
            with file.open("rb") as stream, np.load(stream) as kept:
                self._vectors, self._weights = kept["vectors"], kept["weights"]
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            self._fit(np.array([[own is g for g in self.groups] for own, _ in each], np.float32))
            self._keep(file)

    def _measure(self, text: str) -> Array:
        return self._likeness(text, self._embedder.embed([text])[0] if self._embedder else None)

    def chances(self, text: str) -> list[tuple[float, Group]]:
        """For each tool, its chance and its best group. The likeliest is first."""
        votes = self.likeness(text) @ self._weights
        best = {self.groups[at].tool: self.groups[at] for at in votes.argsort()}
        totals = [votes[[group.tool == tool for group in self.groups]].sum() for tool in best]
        odds = np.exp(SCALE * np.array([*totals, NO_TOOL - votes.sum()]))
        found = zip((odds / odds.sum()).tolist(), best.values(), strict=False)
        return sorted(found, key=lambda each: each[0], reverse=True)

    def _likeness(self, text: str, vector: Array | None) -> Array:
        wording = self._wording.likeness(text)
        if vector is None:
            return wording
        meaning: Array = np.exp(SHARPNESS * (self._vectors @ vector - 1))
        return MEANING_SHARE * meaning + (1 - MEANING_SHARE) * wording

    def _fit(self, truth: Array) -> None:
        texts = [example.text for example in self.examples]
        self._vectors = self._embedder.embed(texts) if self._embedder else np.empty(0, np.float32)
        vectors = self._vectors if self._embedder else [None] * len(texts)
        kernel = np.stack([self._likeness(*pair) for pair in zip(texts, vectors, strict=True)])
        self._weights = np.linalg.solve(kernel + RIDGE * np.eye(len(texts)), truth)

    def _keep(self, file: Path) -> None:
        draft = file.with_name(f"{token_hex(8)}.npz")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            np.savez(draft, vectors=self._vectors, weights=self._weights)
            draft.replace(file)
            fits = sorted(file.parent.glob("*.npz"), key=lambda fit: fit.stat().st_mtime)
            for old in fits[:-FITS_KEPT]:
                old.unlink()
        except OSError as error:
            log.warning("Cannot cache the examples in %s: %s", file.parent, error.strerror)


class _Wording:
    """The cosine between TF-IDF vectors of words and word pairs."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        terms = [_terms(text) for text in texts]
        self._counts = Counter(term for each in terms for term in each)
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, each in enumerate(terms):
            for term, weight in self._weighted(each).items():
                postings[term].append((row, weight))
        self._postings = dict(postings)

    def likeness(self, text: str) -> Array:
        likeness = [0.0] * self._size
        for term, weight in self._weighted(_terms(text)).items():
            for row, other in self._postings.get(term, ()):
                likeness[row] += weight * other
        return np.array(likeness, np.float32)

    def _weighted(self, terms: set[str]) -> dict[str, float]:
        weights = {term: math.log(1 + self._size / (1 + self._counts[term])) for term in terms}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


def _terms(text: str) -> set[str]:
    words = [word.removesuffix("s") or word for word in WORD.findall(fold(text))]
    words = [re.sub(r"\d+", "0", word) for word in words]
    return {*words, *map(" ".join, pairwise(["^", *words]))}
