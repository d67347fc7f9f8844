"""The port that finds memories. It holds nothing readable, and nothing that SQL cannot restore."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID


@dataclass(frozen=True)
class Point:
    id: UUID
    """Unique across owners."""
    kind: str
    sealed: bytes
    terms: Mapping[int, float]
    """Weights by 32-bit hash."""
    dense: Sequence[float] | None = None


@dataclass(frozen=True)
class Query:
    """A point scores its dot product with `dense`, plus its weights for `terms`.

    Each of those is multiplied by the weight here, and by the term's rarity among the owner's
    points. Without `dense`, only points that share a term are found.
    """

    kinds: Collection[str]
    terms: Mapping[int, float]
    dense: Sequence[float] | None
    limit: int


@dataclass(frozen=True)
class Hit:
    id: UUID
    score: float
    sealed: bytes
    dense: Sequence[float] | None


class IndexUnavailable(Exception):
    """The message is a short reason that is safe to log."""


class IndexDamaged(IndexUnavailable):
    """What it held cannot be trusted. It may work again once the points are put afresh."""


class Index(Protocol):
    """Every call blocks, is safe from any thread, and may raise `IndexUnavailable`."""

    def put(self, owner: str, points: Sequence[Point]) -> None: ...

    def remove(self, owner: str, ids: Collection[UUID]) -> None: ...

    def erase(self, owner: str) -> None: ...

    def count(self, owner: str) -> int: ...

    def ids(self, owner: str) -> set[UUID]: ...

    def sample(self, owner: str, width: int, limit: int) -> list[Sequence[float]]:
        """The dense vectors of this width among the owner's first points, by id."""

    def search(self, owner: str, query: Query) -> list[Hit]:
        """The best first."""

    def tidy(self) -> None:
        """Clears what removed points left on disk. Slow in a large index."""

    def close(self) -> None: ...
