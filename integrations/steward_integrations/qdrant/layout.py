"""What points look like in Qdrant, embedded or not."""

from base64 import b64decode, b64encode
from typing import Any
from uuid import UUID

from steward.contracts.index import Hit, Point, Query

OWNER = "owner"
KIND = "kind"
SEALED = "sealed"
TERMS = "terms"

CANDIDATES = 60
"""How many points each of the two searches offers for fusion."""
SCROLL = 10_000

# A fused search has three prefetches: by terms, by meaning, and the meaning of those found by
# terms. The third gives every candidate its true dense score.
TERM_SCORE = "$score[0]"
DENSE_SCORES = ("$score[1]", "$score[2]")
ABSENT_SCORES = {TERM_SCORE: 0.0} | dict.fromkeys(DENSE_SCORES, -10.0)


def dense_name(width: int) -> str:
    """A vector's width is fixed with its name, and a new embedder may bring another."""
    return f"dense-{width}"


def payload(owner: str, point: Point) -> dict[str, str]:
    return {OWNER: owner, KIND: point.kind, SEALED: b64encode(point.sealed).decode()}


def hit(found: Any, query: Query) -> Hit:
    dense = (found.vector or {}).get(dense_name(len(query.dense))) if query.dense else None
    return Hit(UUID(str(found.id)), found.score, b64decode(found.payload[SEALED]), dense)


def vectors(records: list[Any], name: str) -> list[Any]:
    return [record.vector[name] for record in records if name in (record.vector or {})]
