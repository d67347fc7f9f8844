"""Runs the trained network."""

from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from steward.contracts.embedder import Embedder, EmbedderUnavailable, TokenEmbedder
from steward.language.script import HAN, fold
from steward.language.tagger.features import Features, features_of
from steward.language.tagger.labels import Goal, Role
from steward.language.tagger.network import Network
from steward.language.tagger.tags import Tags, Word

WEIGHTS = Path(__file__).with_name("weights.npz")
MOST_CHARACTERS = 400


class Tagger:
    """Safe to call from any thread.

    It reads better with the embedder that it was trained with, and uses that whenever it is on
    disk. It never starts a download.
    """

    def __init__(self, embedder: Embedder | None = None, weights: Path = WEIGHTS) -> None:
        self._network = Network(weights)
        self._about = self._network.about
        self._goals = [Goal(name) for name in self._about["goals"]]
        self._roles = [Role(name) for name in self._about["roles"]]
        self._encoder: TokenEmbedder | None = None
        if isinstance(embedder, TokenEmbedder) and embedder.name == self._about["encoder"]:
            self._encoder = embedder

    def tag(self, text: str) -> Tags | None:
        """Returns None for a text that is blank, or too long to be one request."""
        if len(text) > MOST_CHARACTERS or not fold(text).strip():
            return None
        features = self._features(text)
        goal_logits, role_logits = self._network.logits(features)
        key = "temperatures" if features.vectors.any() else "temperatures_without_encoder"
        for_goals, for_roles = self._about[key]
        goals = zip(self._goals, _softmax(goal_logits / for_goals).tolist(), strict=True)
        words = zip(features.offsets, _softmax(role_logits / for_roles).tolist(), strict=True)
        return Tags(
            text,
            dict(sorted(goals, key=lambda pair: -pair[1])),
            tuple(Word(*span, dict(zip(self._roles, row, strict=True))) for span, row in words),
            by_spelling_alone=not (features.vectors.any() or HAN.search(text)),
        )

    def _features(self, text: str) -> Features:
        if self._encoder and self._encoder.is_on_disk():
            with suppress(EmbedderUnavailable):
                return features_of(text, self._encoder.embed_tokens)
        return features_of(text, None)


def _softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))
