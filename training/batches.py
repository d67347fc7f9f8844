"""Turns labelled sentences into tensors, in batches of one length."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from steward.contracts.embedder import TokenVectors
from steward.language.tagger.features import features_of
from steward.language.tagger.labels import Goal, Role
from training.sample import Sample

SIZE = 48


class Batch(NamedTuple):
    hashes: Tensor
    vectors: Tensor
    goals: Tensor
    """For each sentence, whether each goal counts as right."""
    roles: Tensor
    """The same for each word."""


class Dataset:
    def __init__(self, samples: Iterable[Sample], encode: Callable[[str], TokenVectors]) -> None:
        by_length = defaultdict(list)
        for sample in samples:
            features = features_of(sample.text, encode)
            roles = np.array([_mask(sample.roles[end - 1], Role) for _, end in features.offsets])
            goals = _mask(sample.goals, Goal)
            by_length[len(roles)].append(
                (features.hashes, features.vectors.astype(np.float16), goals, roles)
            )
        self._groups = [
            Batch(*(torch.from_numpy(np.stack(column)) for column in zip(*rows, strict=True)))
            for rows in by_length.values()
        ]

    def __len__(self) -> int:
        """The number of batches."""
        return sum(-(-len(group.goals) // SIZE) for group in self._groups)

    def batches(self, random: Random) -> Iterator[Batch]:
        picks: list[tuple[Batch, Sequence[int]]] = []
        for group in self._groups:
            rows = random.sample(range(len(group.goals)), len(group.goals))
            picks += [(group, rows[at : at + SIZE]) for at in range(0, len(rows), SIZE)]
        random.shuffle(picks)
        for (hashes, vectors, goals, roles), picked in picks:
            index = torch.tensor(picked)
            yield Batch(hashes[index], vectors[index].float(), goals[index], roles[index])


@cache
def _mask(allowed: frozenset[str], labels: type[Goal] | type[Role]) -> np.ndarray:
    return np.array([label in allowed for label in labels])
