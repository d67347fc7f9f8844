"""The index in a folder, on Qdrant Edge."""

from __future__ import annotations

import logging
import shutil
import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import UUID

import qdrant_edge as edge
from filelock import FileLock, Timeout

from steward.contracts.index import Hit, IndexDamaged, IndexUnavailable, Point, Query
from steward_integrations.qdrant import layout

log = logging.getLogger(__name__)

TIDYING_SHARE = 1e-4
"""Of all time. Edge holds the GIL while it rewrites its files, so a large index does so rarely."""
LONGEST_UNTIDY_SECONDS = 24 * 3600
LEAST_FREE = 10 * 2**20
"""Bytes. Edge maps sparse files, and touching one on a full disk ends the process with SIGBUS."""


class EdgeIndex:
    """Opens on first use. After any failure it starts again empty, since the rows rebuild it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "shard"
        # A second process that so much as tries to load the shard breaks it for the first.
        self._claim = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._lock = threading.Lock()
        self._shard: edge.EdgeShard | None = None
        self._tidy_after = 0.0

    def put(self, owner: str, points: Sequence[Point]) -> None:
        widths = {len(point.dense) for point in points if point.dense}
        with self._open(*widths) as shard:
            shard.update(edge.UpdateOperation.upsert_points([_point(owner, p) for p in points]))
            shard.flush()

    def remove(self, owner: str, ids: Collection[UUID]) -> None:
        self._delete(_owned(owner, edge.HasIdCondition(set(ids))))

    def erase(self, owner: str) -> None:
        self._delete(_owned(owner))

    def count(self, owner: str) -> int:
        with self._open() as shard:
            return shard.count(edge.CountRequest(filter=_owned(owner)))

    def ids(self, owner: str) -> set[UUID]:
        found: set[UUID] = set()
        offset = None
        while True:
            request = edge.ScrollRequest(offset, layout.SCROLL, _owned(owner), with_payload=False)
            with self._open() as shard:
                records, offset = shard.scroll(request)
            found.update(UUID(str(record.id)) for record in records)
            if offset is None:
                return found

    def sample(self, owner: str, width: int, limit: int) -> list[Sequence[float]]:
        name = layout.dense_name(width)
        request = edge.ScrollRequest(None, limit, _owned(owner), False, with_vector=[name])
        with self._open(width) as shard:
            return layout.vectors(shard.scroll(request)[0], name)

    def search(self, owner: str, query: Query) -> list[Hit]:
        with self._open(*([len(query.dense)] if query.dense else [])) as shard:
            return [layout.hit(found, query) for found in shard.query(_request(owner, query))]

    def tidy(self) -> None:
        if not self._path.exists() or time.monotonic() < self._tidy_after:
            return
        # It writes a second copy before it removes the first.
        self._need_room(sum(file.stat().st_blocks * 512 for file in self._path.rglob("*")))
        with self._open() as shard:
            started = time.monotonic()
            if shard.optimize():
                shard.flush()
                pause = time.monotonic() - started
                self._tidy_after = started + min(pause / TIDYING_SHARE, LONGEST_UNTIDY_SECONDS)

    def close(self) -> None:
        with self._lock:
            self._release()

    def _delete(self, points: edge.Filter) -> None:
        with self._open() as shard:
            shard.update(edge.UpdateOperation.delete_points_by_filter(points))
            shard.flush()

    @contextmanager
    def _open(self, *widths: int) -> Iterator[edge.EdgeShard]:
        with self._lock:
            self._need_room(0 if self._shard else self._holes())
            try:
                if self._shard is None or not self._path.exists():
                    self._release()
                    self._shard = self._load()
                for width in widths:
                    self._shard.update(_dense_vector(width))
                yield self._shard
            except Timeout:
                raise IndexUnavailable("another process has the index open") from None
            except (KeyboardInterrupt, SystemExit):
                raise
            except BaseException as error:  # A damaged file can make Edge panic.
                log.warning("The memory index failed, and will be rebuilt from the database")
                self._release(discard=True)
                raise IndexDamaged(f"the index failed: {type(error).__name__}") from None

    def _need_room(self, more: int = 0) -> None:
        there = next(each for each in (self._folder, *self._folder.parents) if each.exists())
        if shutil.disk_usage(there).free < LEAST_FREE + more:
            raise IndexUnavailable("the disk is nearly full")

    def _holes(self) -> int:
        """Loading reads the sparse files through, and on tmpfs that fills them."""
        sizes = (file.stat() for file in self._path.rglob("*"))
        return sum(max(size.st_size - size.st_blocks * 512, 0) for size in sizes)

    def _load(self) -> edge.EdgeShard:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._claim.acquire()
        if self._path.exists():
            shard = edge.EdgeShard.load(str(self._path))
        else:
            self._path.mkdir()
            shard = edge.EdgeShard.create(str(self._path), _config())
        tenants = edge.KeywordIndexParams(is_tenant=True)
        shard.update(edge.UpdateOperation.create_field_index(layout.OWNER, tenants))
        shard.update(
            edge.UpdateOperation.create_field_index(layout.KIND, edge.KeywordIndexParams())
        )
        return shard

    def _release(self, discard: bool = False) -> None:
        if self._shard is not None:
            with suppress(BaseException):  # Its folder may be gone or damaged.
                self._shard.close()
            self._shard = None
        if discard and self._claim.is_locked:
            shutil.rmtree(self._path, ignore_errors=True)
        self._claim.release(force=True)


def _config() -> edge.EdgeConfig:
    return edge.EdgeConfig(
        sparse_vectors={layout.TERMS: edge.EdgeSparseVectorParams(modifier=edge.Modifier.Idf)},
        # Scanning one owner's points is exact and quick, so no graph is built.
        optimizers=edge.EdgeOptimizersConfig(
            deleted_threshold=1e-9, vacuum_min_vector_number=1, indexing_threshold=0
        ),
        max_search_threads=1,
        # A log would keep forgotten points. Each write is flushed instead.
        wal_enabled=False,
    )


def _dense_vector(width: int) -> edge.UpdateOperation:
    return edge.UpdateOperation.create_dense_vector(
        layout.dense_name(width),
        width,
        edge.Distance.Dot,
        datatype=edge.VectorStorageDatatype.Float16,
    )


def _owned(owner: str, *conditions: edge.FieldCondition | edge.HasIdCondition) -> edge.Filter:
    """The only filter there is: nothing reaches a point but through its owner."""
    return edge.Filter([edge.FieldCondition(layout.OWNER, edge.MatchValue(owner)), *conditions])


def _sparse(terms: Mapping[int, float]) -> edge.SparseVector:
    return edge.SparseVector(list(terms), list(terms.values()))


def _point(owner: str, point: Point) -> edge.Point:
    vectors: dict[str, Any] = {layout.TERMS: _sparse(point.terms)}
    if point.dense:
        vectors[layout.dense_name(len(point.dense))] = list(point.dense)
    return edge.Point(point.id, vectors, layout.payload(owner, point))


def _request(owner: str, query: Query) -> edge.QueryRequest:
    wanted = _owned(owner, edge.FieldCondition(layout.KIND, edge.MatchAny(list(query.kinds))))
    depth = max(layout.CANDIDATES, query.limit)
    terms = edge.Query.Nearest(_sparse(query.terms), using=layout.TERMS)
    rarity = edge.SearchParams(idf=edge.IdfParams(corpus=_owned(owner)))
    if not query.dense:
        return edge.QueryRequest(
            query.limit, query=terms, filter=wanted, params=rarity, with_payload=True
        )

    name = layout.dense_name(len(query.dense))
    meaning = edge.Query.Nearest(list(query.dense), using=name)
    by_terms = edge.Prefetch(depth, terms, filter=wanted, params=rarity)
    score = edge.Expression.Variable
    dense_score = edge.Expression.Max([score(variable) for variable in layout.DENSE_SCORES])
    return edge.QueryRequest(
        query.limit,
        prefetches=[
            by_terms,
            edge.Prefetch(depth, meaning, filter=wanted),
            edge.Prefetch(depth, meaning, prefetches=[by_terms], filter=wanted),
        ],
        query=edge.Formula(
            edge.Expression.Sum([score(layout.TERM_SCORE), dense_score]), layout.ABSENT_SCORES
        ),
        filter=wanted,
        with_payload=True,
        with_vector=[name],
    )
