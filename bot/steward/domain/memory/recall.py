"""Finds an owner's memories by meaning and by terms, and judges whether they answer."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

import numpy as np

from steward.contracts.embedder import Embedder, EmbedderUnavailable
from steward.contracts.index import Index, IndexDamaged, Query
from steward.contracts.lanes import Lane
from steward.domain.memory.index_sync import Indexer, Level, Progress, unseal
from steward.domain.memory.obfuscation import Disguise
from steward.domain.memory.relevance import Fit, fit
from steward.domain.memory.searchable import Searchable
from steward.language.terms import mostly_latin, terms
from steward.store.directory import AsyncDirectory, Directory
from steward.store.owners import Owner

# Scores are in units of cosine.
UNIQUE_TERM = 0.11
"""What a term adds when only one memory has it."""
CENTRING = 0.7
"""How much of what all memories share, such as a name, is taken out of the question."""
FRESH = 0.02
HALF_LIFE = timedelta(days=180)
SPARE_HITS = 5
"""Fetched beyond the limit, since freshness may lift one of them."""


@dataclass(frozen=True)
class Found:
    item: Searchable
    score: float
    fit: Fit


class Recall:
    """Calls raise `IndexUnavailable`. Without a working embedder, they go by terms alone."""

    def __init__(self, *, directory: AsyncDirectory, index: Index, embedder: Embedder) -> None:
        self._directory = directory
        self._index = index
        self._embedder = embedder
        self._indexer = Indexer(directory, index)
        self._loading, self._tidying = Lane("embedder", 1), Lane("tidying", 1)
        self._by_terms_alone = False
        self._warned: set[str] = set()

    async def search(
        self,
        owner: Owner,
        question: str,
        now: datetime,
        kinds: Collection[type[Searchable]],
        limit: int = 5,
    ) -> list[Found]:
        """The best first, however poor."""
        # With nothing to search, the embedder need not even be loaded.
        if not await self._directory.run(
            lambda directory: any(directory.items(owner).stamp(k)[0] for k in kinds)
        ):
            return []

        async def find() -> list[Found]:
            level, most = await self.catch_up(owner), limit + SPARE_HITS
            return await self._indexer.lane.run(
                self._find, owner, level, question, now, kinds, most
            )

        try:
            found = await find()
        except IndexDamaged:
            await self._indexer.erase(owner.id)
            found = await find()
        return sorted(found, key=lambda each: -each.score)[:limit]

    async def search_among(
        self,
        owners: Collection[Owner],
        question: str,
        now: datetime,
        kinds: Collection[type[Searchable]],
        limit: int = 5,
    ) -> list[Found]:
        """The best first, of up to `limit` from each owner."""
        found = [await self.search(owner, question, now, kinds, limit) for owner in owners]
        return sorted((each for some in found for each in some), key=lambda each: -each.score)

    async def catch_up(self, owner: Owner, progress: Progress | None = None) -> Level:
        return await self._indexer.catch_up(owner, await self._loading.run(self._working), progress)

    async def tidy(self) -> None:
        """Sweeps erased owners' points, and clears removed ones from the disk."""
        for owner_id in await self._directory.run(Directory.erased):
            await self._indexer.erase(owner_id)
        await self._tidying.run(self._index.tidy)

    def should_warn(self, owner: Owner) -> bool:
        """True once for each owner who searches while the embedder cannot be loaded."""
        if not self._by_terms_alone or owner.id in self._warned:
            return False
        self._warned.add(owner.id)
        return True

    def _working(self) -> Embedder | None:
        try:
            self._embedder.embed([])
        except EmbedderUnavailable:
            self._by_terms_alone = True
            return None
        self._by_terms_alone = False
        return self._embedder

    def _find(
        self,
        owner: Owner,
        level: Level,
        question: str,
        now: datetime,
        kinds: Collection[type[Searchable]],
        limit: int,
    ) -> list[Found]:
        disguise = Disguise(owner.key)
        meaning = dense = None
        if level.centre is not None and (mostly_latin(question) or self._multilingual):
            meaning = disguise.turn(self._embedder.embed([question]))[0]
            dense = (meaning - CENTRING * level.centre).tolist()
        # Dividing by a unique term's rarity keeps its worth the same among 3 memories or 3,000.
        weight = UNIQUE_TERM / math.log(1 + (max(level.count, 1) - 0.5) / 1.5)
        weights = dict.fromkeys(map(disguise.term, terms(question)), weight)
        query = Query([kind.kind for kind in kinds], weights, dense, limit)

        found = []
        for hit in self._index.search(owner.id, query):
            item = unseal(owner, hit)
            freshness = FRESH * 0.5 ** max((now - item.at) / HALF_LIFE, 0)
            likeness = None if meaning is None or not hit.dense else np.dot(meaning, hit.dense)
            found.append(Found(item, hit.score + freshness, fit(question, item, likeness)))
        return found

    @cached_property
    def _multilingual(self) -> bool:
        """To an English model all Chinese looks alike, and its vectors would only add noise."""
        english, chinese = self._embedder.embed(["I like drinking coffee", "我喜欢喝咖啡"])
        return bool(english @ chinese > 0.6)
