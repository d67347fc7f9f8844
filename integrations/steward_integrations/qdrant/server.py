"""The index on a Qdrant server, which replicas can share."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from qdrant_client import QdrantClient, models
from qdrant_client.common.client_exceptions import QdrantException
from qdrant_client.http.exceptions import ApiException

from steward.contracts.index import Hit, IndexUnavailable, Point, Query
from steward.contracts.lanes import Breaker
from steward_integrations.qdrant import layout

COLLECTION = "steward_memory"
TIMEOUT_SECONDS = 5


class ServerIndex:
    """Connects on first use, and makes its collection if there is none."""

    def __init__(self, url: str, api_key: str | None = None, collection: str = COLLECTION) -> None:
        self._client = QdrantClient(
            url, api_key=api_key or None, timeout=TIMEOUT_SECONDS, check_compatibility=False
        )
        self._name = collection
        self._vectors: set[str] | None = None
        self._breaker = Breaker()

    def put(self, owner: str, points: Sequence[Point]) -> None:
        with self._open(*{len(point.dense) for point in points if point.dense}) as client:
            client.upsert(self._name, [_point(owner, point) for point in points])

    def remove(self, owner: str, ids: Collection[UUID]) -> None:
        listed = models.HasIdCondition(has_id=[str(each) for each in ids])
        with self._open() as client:
            client.delete(self._name, _owned(owner, listed))

    def erase(self, owner: str) -> None:
        with self._open() as client:
            client.delete(self._name, _owned(owner))

    def count(self, owner: str) -> int:
        with self._open() as client:
            return client.count(self._name, _owned(owner)).count

    def ids(self, owner: str) -> set[UUID]:
        found: set[UUID] = set()
        offset = None
        while True:
            with self._open() as client:
                records, offset = client.scroll(
                    self._name, _owned(owner), layout.SCROLL, offset=offset, with_payload=False
                )
            found.update(UUID(str(record.id)) for record in records)
            if offset is None:
                return found

    def sample(self, owner: str, width: int, limit: int) -> list[Sequence[float]]:
        name = layout.dense_name(width)
        with self._open(width) as client:
            records, _ = client.scroll(
                self._name, _owned(owner), limit, with_payload=False, with_vectors=[name]
            )
        return layout.vectors(records, name)

    def search(self, owner: str, query: Query) -> list[Hit]:
        with self._open(*([len(query.dense)] if query.dense else [])) as client:
            (answer,) = client.query_batch_points(self._name, [_request(owner, query)])
        return [layout.hit(found, query) for found in answer.points]

    def tidy(self) -> None:
        """The server vacuums by itself."""

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _open(self, *widths: int) -> Iterator[QdrantClient]:
        if self._breaker.is_open:
            raise IndexUnavailable("the Qdrant server did not answer a moment ago")
        began = time.monotonic()
        try:
            self._prepare(widths)
            yield self._client
        except (ApiException, QdrantException) as error:
            if time.monotonic() - began >= TIMEOUT_SECONDS:
                self._breaker.trip()
            self._vectors = None  # The server may come back empty.
            reason = getattr(error, "status_code", None) or type(error).__name__
            raise IndexUnavailable(f"the Qdrant server failed: {reason}") from None

    def _prepare(self, widths: Sequence[int]) -> None:
        vectors = self._vectors = self._existing() if self._vectors is None else self._vectors
        for width in widths:
            if (name := layout.dense_name(width)) not in vectors:
                dense = models.DenseVectorConfig(size=width, distance=models.Distance.DOT)
                self._client.create_vector_name(
                    self._name, name, models.DenseVectorNameConfig(dense=dense)
                )
                vectors.add(name)

    def _existing(self) -> set[str]:
        """The collection's dense vectors. Every step bears repeating, as replicas start at once."""
        if not self._client.collection_exists(self._name):
            try:
                self._create()
            except ApiException:
                if not self._client.collection_exists(self._name):
                    raise
        collection = self._client.get_collection(self._name)
        for field in sorted({layout.OWNER, layout.KIND} - set(collection.payload_schema)):
            keyword = models.KeywordIndexParams(
                type=models.KeywordIndexType.KEYWORD, is_tenant=field == layout.OWNER
            )
            self._client.create_payload_index(self._name, field, keyword)
        vectors = collection.config.params.vectors
        return set(vectors) if isinstance(vectors, dict) else set()

    def _create(self) -> None:
        self._client.create_collection(
            self._name,
            vectors_config={},
            sparse_vectors_config={
                layout.TERMS: models.SparseVectorParams(modifier=models.Modifier.IDF)
            },
            # A graph for each owner, and none across them.
            hnsw_config=models.HnswConfigDiff(m=0, payload_m=16),
        )


def _owned(owner: str, *conditions: models.Condition) -> models.Filter:
    """The only filter there is: nothing reaches a point but through its owner."""
    owned = models.FieldCondition(key=layout.OWNER, match=models.MatchValue(value=owner))
    return models.Filter(must=[owned, *conditions])


def _sparse(terms: Mapping[int, float]) -> models.SparseVector:
    return models.SparseVector(indices=list(terms), values=list(terms.values()))


def _point(owner: str, point: Point) -> models.PointStruct:
    vectors: dict[str, Any] = {layout.TERMS: _sparse(point.terms)}
    if point.dense:
        vectors[layout.dense_name(len(point.dense))] = list(point.dense)
    return models.PointStruct(
        id=str(point.id), vector=vectors, payload=layout.payload(owner, point)
    )


def _request(owner: str, query: Query) -> models.QueryRequest:
    kinds = models.FieldCondition(key=layout.KIND, match=models.MatchAny(any=list(query.kinds)))
    wanted = _owned(owner, kinds)
    depth = max(layout.CANDIDATES, query.limit)
    terms: dict[str, Any] = {
        "query": _sparse(query.terms),
        "using": layout.TERMS,
        "filter": wanted,
        "params": models.SearchParams(idf=models.IdfCorpusParams(corpus=_owned(owner))),
    }
    if not query.dense:
        return models.QueryRequest(**terms, limit=query.limit, with_payload=True)

    name = layout.dense_name(len(query.dense))
    meaning: dict[str, Any] = {"query": list(query.dense), "using": name, "filter": wanted}
    by_terms = models.Prefetch(**terms, limit=depth)
    dense_score = models.MaxExpression(max=list(layout.DENSE_SCORES))
    return models.QueryRequest(
        prefetch=[
            by_terms,
            models.Prefetch(**meaning, limit=depth),
            models.Prefetch(**meaning, limit=depth, prefetch=[by_terms]),
        ],
        query=models.FormulaQuery(
            formula=models.SumExpression(sum=[layout.TERM_SCORE, dense_score]),
            defaults=layout.ABSENT_SCORES,
        ),
        filter=wanted,
        limit=query.limit,
        with_payload=True,
        with_vector=[name],
    )
