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

    def logits(self, features: Features) -> tuple[Floats, Floats]:
        """Returns the logits of the sentence's goal, and a row for each word's role."""
        scales = self._weights["spelling_scale"][features.hashes]
        spelling = (self._spelling[features.hashes] * scales).sum(axis=1)
        states = np.hstack([spelling, self._linear("meaning", features.vectors)])
        for layer in ("l0", "l1"):
            backward = self._lstm(f"{layer}_reverse", states[::-1])[::-1]
            states = np.hstack([self._lstm(layer, states), backward])
        sentence = np.hstack([states.max(axis=0), features.vectors.mean(axis=0)])
        hidden = np.maximum(self._linear("goal.0", sentence), 0)
        return self._linear("goal.2", hidden), self._linear("role", states)

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return np.asarray(
            inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        )

    def _lstm(self, name: str, inputs: Floats) -> Floats:
        from_input, from_state, *biases = (
            self._weights[f"lstm.{part}_{name}"]
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        state = cell = np.zeros(from_state.shape[1], np.float32)
        states = []
        for row in inputs @ from_input.T + sum(biases):
            gates = (row + from_state @ state).reshape(4, -1)
            enter, keep, _, show = 0.5 + 0.5 * np.tanh(gates / 2)  # The sigmoid, without overflow.
            cell = keep * cell + enter * np.tanh(gates[2])
            states.append(state := show * np.tanh(cell))
        return np.stack(states)
