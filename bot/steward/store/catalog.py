"""One owner's items of one kind, opened once and kept in memory with their indexes.

Nothing here is trusted to be up to date. Each write gives its row a random revision, and a
transaction compares the sum of those with the database's before it reads a catalog.
"""

from __future__ import annotations

import threading
from bisect import bisect_left
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Term = TypeVar("Term", bound=Hashable)

SortKey = Callable[[T], Any]
"""None leaves the item out. It has to be a pure function, defined once: it names its index."""
Terms = Callable[[T], Iterable[Term]]
"""What an item is found by. Likewise pure, and defined once."""
Place = tuple[str, str]
"""An owner's id and a kind."""

BUCKETS = 128
"""Revisions are also summed by their remainder, to find the few rows that differ."""
WORTH_KEEPING = 32
"""Items. A smaller catalog lasts for one transaction."""


class Catalog(Generic[T]):
    """An index is built when it is first asked for, and follows every change after that."""

    def __init__(self, outline: Callable[[Any], T]) -> None:
        self.outline = outline
        """Makes what is kept of an item."""
        self.revisions: dict[str, int] = {}
        self.sums = [0] * BUCKETS
        self._values: dict[str, T] = {}
        self._orders: dict[SortKey[T], _Order[T]] = {}
        self._postings: dict[Terms[T, Any], dict[Any, set[str]]] = {}

    def __len__(self) -> int:
        return len(self._values)

    def all(self) -> list[T]:
        """Oldest first."""
        return self.ordered(_alike)

    def ordered(self, key: SortKey[T]) -> list[T]:
        """Of those with equal keys, the oldest comes first."""
        return self._order(key).values[:]

    def between(self, key: SortKey[T], low: Any, high: Any) -> list[T]:
        """In order, from `low` up to but without `high`."""
        order = self._order(key)
        return order.values[bisect_left(order.keys, (low,)) : bisect_left(order.keys, (high,))]

    def having(self, terms: Terms[T, Term], wanted: Iterable[Collection[Term]]) -> list[T]:
        """Those with at least one term out of each collection, oldest first."""
        postings, groups = self._posted(terms), []
        for either in wanted:
            if not (found := [postings[term] for term in either if term in postings]):
                return []
            groups.append(found[0] if len(found) == 1 else set().union(*found))
        ids = set.intersection(*sorted(groups, key=len)) if groups else set()
        return [self._values[item_id] for item_id in sorted(ids)]

    def terms(self, terms: Terms[T, Term]) -> list[Term]:
        """Each that some item has."""
        return list(self._posted(terms))

    def count(self, terms: Terms[T, Term], term: Term) -> int:
        return len(self._posted(terms).get(term, ()))

    def keep(self, item_id: str, revision: int, item: object) -> None:
        self.drop(item_id)
        value = self._values[item_id] = self.outline(item)
        for key, order in self._orders.items():
            if (place := key(value)) is not None:
                at = bisect_left(order.keys, (place, item_id))
                order.keys.insert(at, (place, item_id))
                order.values.insert(at, value)
        for terms, postings in self._postings.items():
            _post(postings, terms(value), item_id)
        self.revisions[item_id] = revision
        self.sums[revision % BUCKETS] += revision

    def drop(self, item_id: str) -> None:
        if not (revision := self.revisions.pop(item_id, 0)):
            return
        self.sums[revision % BUCKETS] -= revision
        value = self._values.pop(item_id)
        for key, order in self._orders.items():
            if (place := key(value)) is not None:
                at = bisect_left(order.keys, (place, item_id))
                del order.keys[at], order.values[at]
        for terms, postings in self._postings.items():
            for term in set(terms(value)):
                postings[term].remove(item_id)
                if not postings[term]:
                    del postings[term]

    def _order(self, key: SortKey[T]) -> _Order[T]:
        if key not in self._orders:
            keyed = ((key(value), item_id) for item_id, value in self._values.items())
            keys = sorted(each for each in keyed if each[0] is not None)
            self._orders[key] = _Order(keys, [self._values[item_id] for _, item_id in keys])
        return self._orders[key]

    def _posted(self, terms: Terms[T, Term]) -> dict[Term, set[str]]:
        if terms not in self._postings:
            postings: dict[Term, set[str]] = {}
            for item_id, value in self._values.items():
                _post(postings, terms(value), item_id)
            self._postings[terms] = postings
        return self._postings[terms]


class _Order(Generic[T]):
    def __init__(self, keys: list[tuple[Any, str]], values: list[T]) -> None:
        self.keys, self.values = keys, values


def _alike(_value: object) -> int:
    return 0


def _post(postings: dict[Term, set[str]], terms: Iterable[Term], item_id: str) -> None:
    for term in terms:
        postings.setdefault(term, set()).add(item_id)


class CatalogCache:
    """This process's catalogs. A transaction takes one out to use it, so no two share one."""

    def __init__(self, most_items: int = 0) -> None:
        self.most_items = most_items
        self._kept: dict[Place, Catalog[Any]] = {}
        """The least lately used first."""
        self._items = 0
        self._lock = threading.Lock()

    def __len__(self) -> int:
        """In items."""
        return self._items

    def places(self) -> list[Place]:
        with self._lock:
            return list(self._kept)

    def take(self, place: Place) -> Catalog[Any] | None:
        with self._lock:
            return self._take(place)

    def give_back(self, place: Place, catalog: Catalog[Any]) -> None:
        whole = len(catalog) == len(catalog.revisions)  # Not if an index raised halfway.
        if not (whole and WORTH_KEEPING <= len(catalog) <= self.most_items):
            return
        with self._lock:
            self._take(place)
            self._kept[place] = catalog
            self._items += len(catalog)
            while self._items > self.most_items:
                self._take(next(iter(self._kept)))

    def _take(self, place: Place) -> Catalog[Any] | None:
        catalog = self._kept.pop(place, None)
        self._items -= len(catalog or ())
        return catalog


class HeldCatalogs:
    """The catalogs that one transaction has taken."""

    def __init__(self, cache: CatalogCache) -> None:
        self._cache = cache
        self.held: dict[Place, Catalog[Any]] = {}
        self.checked: dict[Place, int] = {}
        """For those known to match the database: the count of rollbacks at the time."""

    def get(self, place: Place) -> Catalog[Any] | None:
        if place not in self.held and (catalog := self._cache.take(place)) is not None:
            self.held[place] = catalog
        return self.held.get(place)

    def doubt(self, owner_id: str) -> None:
        """What was read before the owner was locked may have changed since."""
        self.checked = {at: count for at, count in self.checked.items() if at[0] != owner_id}

    def forget(self, owner_id: str) -> None:
        for place in (*self._cache.places(), *self.held):
            if place[0] == owner_id:
                self._cache.take(place)
                self.held.pop(place, None)
        self.doubt(owner_id)

    def give_back(self) -> None:
        for place, catalog in self.held.items():
            self._cache.give_back(place, catalog)
