"""The forward pass of `training.network`, in numpy, so that running Steward needs no PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from steward.language.tagger.features import Features

Floats = NDArray[np.float32]


class Network:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            arrays = dict(stored)
        self.about: dict[str, Any] = json.loads(arrays.pop("about").item())
        self._spelling = arrays.pop("spelling")
        self._weights = {name: value.astype(np.float32) for name, value in arrays.items()}
        self._layers = [self._both_ways(name) for name in ("l0", "l1")]

    def logits(self, features: Features) -> tuple[Floats, Floats]:
        """Returns the logits of the sentence's goal, and a row for each word's role."""
        scales = self._weights["spelling_scale"][features.hashes]
        spelling = (self._spelling[features.hashes] * scales).sum(axis=1)
        states = np.hstack([spelling, self._linear("meaning", features.vectors)])
        for layer in self._layers:
            states = _bilstm(states, *layer)
        sentence = np.hstack([states.max(axis=0), features.vectors.mean(axis=0)])
        hidden = np.maximum(self._linear("goal.0", sentence), 0)
        return self._linear("goal.2", hidden), self._linear("role", states)

    def _linear(self, name: str, inputs: Floats) -> Floats:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return np.asarray(_times(weight, inputs) + bias)

    def _both_ways(self, layer: str) -> tuple[Floats, Floats, Floats]:
        from_input, from_state, *biases = (
            np.stack([self._weights.pop(f"lstm.{part}_{layer}{way}") for way in ("", "_reverse")])
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        return from_input, from_state, biases[0] + biases[1]


def _bilstm(inputs: Floats, from_input: Floats, from_state: Floats, bias: Floats) -> Floats:
    """Runs both directions in one loop. The weights' first axis is the direction."""
    state = cell = np.zeros((2, from_state.shape[2]), np.float32)
    states = []
    for row in _times(from_input, np.stack([inputs, inputs[::-1]], axis=1)) + bias:
        gates = (row + _times(from_state, state)).reshape(2, 4, -1).swapaxes(0, 1)
        enter, keep, _, show = 0.5 + 0.5 * np.tanh(gates / 2)  # The sigmoid, without overflow.
        cell = keep * cell + enter * np.tanh(gates[2])
        states.append(state := show * np.tanh(cell))
    both = np.stack(states)
    return np.hstack([both[:, 0], both[::-1, 1]])


def _times(matrix: Floats, vectors: Floats) -> Floats:
    """One vector at a time. A matrix product wakes BLAS's threads, which costs ten times the
    arithmetic on a busy machine."""
    return np.asarray((matrix @ vectors[..., None])[..., 0])
