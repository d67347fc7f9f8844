"""Brings an owner's points level with their rows.

Qdrant cannot join a SQL commit, so nothing writes to it directly. A point's id follows from its
row's revision and the embedder, and comparing two sets of ids shows what to add and to remove.
That covers a crash, a lost folder, another replica's writes and a change of embedder alike.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from uuid import UUID

import numpy as np
from cryptography.exceptions import InvalidTag
from pydantic import TypeAdapter

from steward.contracts.embedder import Embedder
from steward.contracts.index import Hit, Index, IndexDamaged, IndexUnavailable, Point
from steward.contracts.lanes import Lane
from steward.domain.memory.obfuscation import Disguise, Vectors
from steward.domain.memory.searchable import Searchable, searchable_kinds
from steward.language.terms import terms
from steward.store.directory import AsyncDirectory, Directory
from steward.store.owners import Owner

LAYOUT = 1
"""Raise it when terms or their weights change, and every point is made again."""
THREADS, SECONDS = 4, 20
BATCH = 32
CENTRE_SAMPLE = 256
MANY_ROWS, MOST_SEEN = 50, 16
# BM25's parameters. Memories are short and alike in length, so length counts for little.
SATURATION, LENGTH_EFFECT, USUAL_LENGTH = 1.2, 0.3, 12

Progress = Callable[[int, int], Awaitable[None]]
"""Takes how many of the missing points are done, and how many there were."""

_Row = tuple[type[Searchable], str, int]
"""With its id and revision."""
_Rows = dict[UUID, tuple[type[Searchable], str]]
_Sealed = TypeAdapter(tuple[str, str])


@dataclass(frozen=True)
class Level:
    """An owner's points, as of when they last matched the rows."""

    stamp: object
    count: int
    centre: Vectors | None
    """Their mean vector: what all of this owner's memories have in common."""


class Indexer:
    def __init__(self, directory: AsyncDirectory, index: Index) -> None:
        self._directory = directory
        self._index = index
        self.lane = Lane("index", THREADS, SECONDS, lambda: IndexUnavailable("no answer in time"))
        self._imports = Lane("indexing", 1)
        self._levels: dict[str, Level] = {}
        self._seen: dict[str, tuple[str, set[_Row]]] = {}
        """For a few large owners: the embedder and rows of their level, to skip listing points."""
        self._coming: dict[str, set[UUID]] = {}

    async def catch_up(
        self, owner: Owner, embedder: Embedder | None, progress: Progress | None = None
    ) -> Level:
        """Without an embedder, points have terms alone.

        A call with `progress` is a long import: the owner's other calls do not wait for its points.
        """
        model = embedder.name if embedder else ""
        stamps = await self._directory.run(
            lambda directory: list(map(directory.items(owner).stamp, searchable_kinds()))
        )
        stamp, count = (model, stamps), sum(count for count, _ in stamps)
        level = self._levels.get(owner.id)
        intact = level and await self.lane.run(self._index.count, owner.id) == level.count
        if level and intact and level.stamp == stamp:
            return level
        seen = self._seen.pop(owner.id, None)
        if intact and seen and seen[0] == model and not (progress or owner.id in self._coming):
            rows = await self._directory.run(partial(_revisions, owner))
            stale = _points(owner, model, seen[1] - rows).keys()
            if stale:
                await self.lane.run(self._index.remove, owner.id, stale)
            await self._add(owner, embedder, _points(owner, model, rows - seen[1]), None)
            # Otherwise another replica has been at the points too.
            if await self.lane.run(self._index.count, owner.id) == len(rows):
                return await self._note(owner, embedder, stamp, count, rows)

        # Points are read before rows, so one that another replica adds meanwhile is not removed.
        held = await self.lane.run(self._index.ids, owner.id)
        rows = await self._directory.run(partial(_revisions, owner))
        wanted = _points(owner, model, rows)
        if gone := held - wanted.keys():
            await self.lane.run(self._index.remove, owner.id, gone)
        coming = set() if progress else self._coming.get(owner.id, set())
        missing = {point_id: wanted[point_id] for point_id in wanted.keys() - held - coming}
        if progress:
            self._coming[owner.id] = {
                p for p, row in missing.items() if not row[0].speaks_for_owner
            }
        try:
            await self._add(owner, embedder, missing, progress)
        finally:
            if progress:
                self._coming.pop(owner.id, None)
        return await self._note(owner, embedder, stamp, count, set() if coming else rows)

    async def _note(
        self, owner: Owner, embedder: Embedder | None, stamp: object, count: int, rows: set[_Row]
    ) -> Level:
        if len(rows) >= MANY_ROWS:
            self._seen[owner.id] = embedder.name if embedder else "", rows
            for owner_id in list(self._seen)[:-MOST_SEEN]:
                del self._seen[owner_id]
        centre = await self.lane.run(self._centre, owner, embedder) if embedder and count else None
        level = self._levels[owner.id] = Level(stamp, count, centre)
        return level

    async def erase(self, owner_id: str) -> None:
        self._levels.pop(owner_id, None)
        self._seen.pop(owner_id, None)
        if await self.lane.run(self._index.count, owner_id):
            await self.lane.run(self._index.erase, owner_id)

    async def _add(
        self, owner: Owner, embedder: Embedder | None, rows: _Rows, progress: Progress | None
    ) -> None:
        ordered, lane = list(rows.items()), self._imports if progress else self.lane
        for start in range(0, len(ordered), BATCH):
            if progress:
                await progress(start, len(ordered))
            batch = dict(ordered[start : start + BATCH])
            if items := await self._directory.run(partial(_items, owner, batch)):
                await lane.run(self._put, owner, embedder, items)

    def _put(self, owner: Owner, embedder: Embedder | None, items: dict[UUID, Searchable]) -> None:
        disguise = Disguise(owner.key)
        texts = [item.title for item in items.values()]
        dense = disguise.turn(embedder.embed(texts)).tolist() if embedder else [None] * len(texts)
        points = [
            Point(point_id, item.kind, _seal(owner, point_id, item), _weights(disguise, item), row)
            for (point_id, item), row in zip(items.items(), dense, strict=True)
        ]
        self._index.put(owner.id, points)

    def _centre(self, owner: Owner, embedder: Embedder) -> Vectors | None:
        sample = self._index.sample(owner.id, embedder.embed([]).shape[1], CENTRE_SAMPLE)
        return np.mean(sample, axis=0, dtype=np.float32) if sample else None


def unseal(owner: Owner, hit: Hit) -> Searchable:
    try:
        kind, item = _Sealed.validate_json(owner.key.unseal(hit.sealed, f"point:{hit.id}"))
    except InvalidTag:
        raise IndexDamaged("a point does not open") from None
    return next(each for each in searchable_kinds() if each.kind == kind).model_validate_json(item)


def _seal(owner: Owner, point_id: UUID, item: Searchable) -> bytes:
    record = _Sealed.dump_json((item.kind, item.model_dump_json()))
    return owner.key.seal(record, f"point:{point_id}")


def _revisions(owner: Owner, directory: Directory) -> set[_Row]:
    store = directory.items(owner)
    return {(kind, *row) for kind in searchable_kinds() for row in store.revisions(kind).items()}


def _points(owner: Owner, model: str, rows: set[_Row]) -> _Rows:
    disguise = Disguise(owner.key)
    return {
        disguise.point_id(LAYOUT, model, item_id, revision): (kind, item_id)
        for kind, item_id, revision in sorted(rows, key=lambda row: row[1])
    }


def _items(owner: Owner, rows: _Rows, directory: Directory) -> dict[UUID, Searchable]:
    point_ids = {item_id: point_id for point_id, (_, item_id) in rows.items()}
    return {
        point_ids[item.id]: item
        for kind in {kind for kind, _ in rows.values()}
        for item in directory.items(owner).some(kind, point_ids)
    }


def _weights(disguise: Disguise, item: Searchable) -> dict[int, float]:
    counts = Counter(map(disguise.term, terms(item.keywords())))
    damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * counts.total() / USUAL_LENGTH)
    return {term: count * (SATURATION + 1) / (count + damping) for term, count in counts.items()}
