"""Writes the network's weights in the form that `steward.language.tagger.network` reads."""

import json
from pathlib import Path

import numpy as np

from steward.language.tagger.labels import Goal, Role
from training.network import TrainableNetwork


def export(network: TrainableNetwork, metadata: dict[str, object], file: Path) -> None:
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    # The table of spellings is most of the file, so it gets eight bits and a scale for each row.
    table = weights.pop("spelling.weight")
    scale = np.abs(table).max(axis=1, keepdims=True) / 127
    np.savez_compressed(
        file,
        about=json.dumps({"goals": list(Goal), "roles": list(Role), **metadata}),
        spelling=np.round(table / scale).astype(np.int8),
        spelling_scale=scale.astype(np.float16),
        **{name: value.astype(np.float16) for name, value in weights.items()},
    )
