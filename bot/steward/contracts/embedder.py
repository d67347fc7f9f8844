"""The port that turns text into vectors whose dot product measures likeness of meaning."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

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
