"""The port that turns text into vectors whose dot product measures likeness of meaning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class EmbedderUnavailable(Exception):
    """The model cannot be loaded. The message is safe to log."""


class Embedder(Protocol):
    name: str
    """Vectors made under different names cannot be compared."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Blocks, and is safe to call from any thread."""


@dataclass(frozen=True)
class TokenVectors:
    offsets: NDArray[np.int32]
    """For each token, where it starts and ends in the text."""
    vectors: NDArray[np.float32]


@runtime_checkable
class TokenEmbedder(Embedder, Protocol):
    """An embedder that also gives the vector of each token in its context, for the tagger."""

    def embed_tokens(self, text: str) -> TokenVectors:
        """Blocks, for as long as a download takes if the model is not on disk."""

    def is_on_disk(self) -> bool: ...
