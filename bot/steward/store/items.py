"""Everything that an owner keeps is an item: a frozen model, sealed whole into one row."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field
from sqlalchemy import bindparam, func, literal_column, select

from steward.contracts.clock import StepBack
from steward.contracts.frozen import Frozen
from steward.store import owners
from steward.store.catalog import BUCKETS, Catalog, Place
from steward.store.database import DamagedRow, Tx
from steward.store.ids import new_id
from steward.store.keys import UNREADABLE, Key
from steward.store.owners import Owner
from steward.store.savepoints import rollbacks
from steward.store.tables import items

DUE = "due"
"""The topic that is signalled when an item gets a due time."""

KINDS: dict[str, type[Item]] = {}


class Item(Frozen):
    """Subclasses name their `kind`. A field added later needs a default, so that old rows open."""

    kind: ClassVar[str]
    id: str = Field(default_factory=new_id)
    owner: str = ""
    """Filled in by the shelf."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in cls.__dict__:
            KINDS[cls.kind] = cls

    def key(self) -> str:
        """What `ItemStore.find` finds it by. Only a keyed hash of it is stored in the clear."""
        return ""

    def due_at(self) -> datetime | None:
        """When the scheduler hands it to its kind's handler."""
        return None

    def rewound(self, step: StepBack) -> Self:
        """Return the item as it should be once the clock has stepped back."""
        return self

    def expires_at(self) -> datetime | None:
        """When upkeep removes it."""
        return None

    def edited_elsewhere(self) -> bool:
        """Whether it holds work from another app, which undoing its creation would destroy."""
        return False

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


Kept = TypeVar("Kept", bound=Item)
Outline = TypeVar("Outline")


@dataclass(frozen=True)
class Change:
    """One write. A side where the item does not exist has no item and revision 0."""

    before: Item | None
    after: Item | None
    old_revision: int
    new_revision: int

    @property
    def item(self) -> Item:
        item = self.after or self.before
        assert item is not None
        return item


_OF_KIND = (items.c.owner_id == bindparam("whose"), items.c.kind == bindparam("what"))
_ROWS = select(items.c.id, items.c.revision, items.c.sealed).where(*_OF_KIND)
_ALL = _ROWS.order_by(items.c.id)
_ONE = _ROWS.where(items.c.id == bindparam("which"))
_SOME = select(items.c.id, items.c.owner_id, items.c.kind, items.c.sealed).where(
    items.c.id.in_(bindparam("ids", expanding=True))
)
_BY_KEY = _ROWS.where(items.c.key == bindparam("key")).order_by(items.c.id.desc())
_NEWEST = _BY_KEY.limit(bindparam("most"))
_REVISIONS = select(items.c.id, items.c.revision).where(*_OF_KIND)
_COUNT = select(func.count()).where(*_OF_KIND)
_STAMP = select(func.count(), func.coalesce(func.sum(items.c.revision), 0)).where(*_OF_KIND)
_BUCKET = items.c.revision % literal_column(str(BUCKETS))
_SUMS = select(_BUCKET, func.sum(items.c.revision)).where(*_OF_KIND).group_by(_BUCKET)
# The bound on the revision makes SQLite search the index that holds it.
_IN_BUCKETS = _ROWS.where(items.c.revision > 0, _BUCKET.in_(bindparam("buckets", expanding=True)))
_INSERT = items.insert()
_UPDATE = items.update().where(items.c.id == bindparam("which"))
_DELETE = items.delete().where(items.c.id == bindparam("which"))
_IDS_PER_QUERY = 5000


@dataclass
class ItemStore:
    """One owner's items, within one transaction. No query here can reach another owner's."""

    _tx: Tx
    owner: Owner
    changes: list[Change] = field(default_factory=list)
    touched: bool = False
    """Whether anything was read or written."""
    guard: Callable[[], None] | None = None
    """Runs before the first item is opened or written, and raises if that is not allowed."""

    def unlock(self) -> None:
        """Pass the guard now, for a caller that reads the owner's items by another way."""
        if self.guard:
            self.guard()
            self.guard = None

    def all(self, kind: type[Kept]) -> list[Kept]:
        """Oldest first."""
        return self._open_all(kind, self._query(_ALL, kind))

    def catalog(self, kind: type[Kept]) -> Catalog[Kept]:
        """For a kind that can grow to thousands. Only what has changed is opened again.

        The items are of the class that names the `kind`, never of a subclass of that.
        """
        return self.outlines(kind, _whole)

    def outlines(self, kind: type[Kept], outline: Callable[[Kept], Outline]) -> Catalog[Outline]:
        """A catalog that keeps only a part of each item. A kind has one such function."""
        self.touched = True
        if self.guard and self.count(kind):
            self.unlock()  # First, since it locks the owner.
        taken, place = self._tx.catalogs, (self.owner.id, kind.kind)
        catalog = taken.get(place)
        if catalog is None or catalog.outline is not outline:
            catalog = taken.held[place] = Catalog(outline)
            taken.checked.pop(place, None)
        if taken.checked.get(place) != (count := rollbacks(self._tx.db)):
            self._catch_up(KINDS[kind.kind], catalog)
            taken.checked[place] = count
        if catalog:
            self.unlock()
        return catalog

    def get(self, kind: type[Kept], item_id: str) -> Kept | None:
        row = self._query(_ONE, kind, which=item_id).first()
        return self._open(kind, row) if row else None

    def some(self, kind: type[Kept], ids: Collection[str]) -> list[Kept]:
        """Those of `ids` that exist, in no particular order."""
        self.touched |= bool(ids)
        wanted = list(ids)
        rows = (
            row
            for start in range(0, len(wanted), _IDS_PER_QUERY)
            for row in self._tx.db.execute(_SOME, {"ids": wanted[start : start + _IDS_PER_QUERY]})
            if (row.owner_id, row.kind) == (self.owner.id, kind.kind)
        )
        return self._open_all(kind, rows)

    def find(self, kind: type[Kept], key: str, most: int | None = None) -> list[Kept]:
        """The items with this `Item.key`, newest first."""
        digest = self._digest(kind, key)
        rows = self._query(_NEWEST if most else _BY_KEY, kind, key=digest, most=most).all()
        return self._open_all(kind, rows)

    def one(self, kind: type[Kept], key: str = "") -> Kept | None:
        """The newest item with this key. Without a key, the owner's only one, such as settings."""
        return next(iter(self.find(kind, key, most=1)), None)

    def revisions(self, kind: type[Item]) -> dict[str, int]:
        """By item id. With `stamp` and `some`, it lets a cache or an index catch up."""
        return dict(self._query(_REVISIONS, kind).all())

    def count(self, kind: type[Item]) -> int:
        return int(self._query(_COUNT, kind).scalar_one())

    def stamp(self, kind: type[Item]) -> tuple[int, int]:
        """The count of items, and a number that differs after any change to them."""
        count, total = self._query(_STAMP, kind).one()
        return count, int(total)

    def revision(self, item: Item) -> int:
        row = self._query(_ONE, type(item), which=item.id).first()
        return int(row.revision) if row else 0

    def put(self, item: Kept, revision: int = 0) -> Kept:
        """Adds or replaces an item. Only undoing a change passes the `revision` that it had."""
        self.unlock()
        kind = type(item)
        old = self._query(_ONE, kind, which=item.id).first() if item.owner else None
        item = item.but(owner=self.owner.id)
        due, expires = item.due_at(), item.expires_at()
        revision = revision or 1 + secrets.randbits(40)
        sealed = self.owner.key.seal_model(item, f"item:{item.id}")
        columns = {
            "key": self._digest(kind, item.key()),
            "revision": revision,
            "due_at": due and due.timestamp(),
            "expires_at": expires and expires.timestamp(),
            "sealed": sealed,
        }
        if old:
            self._tx.db.execute(_UPDATE, {"which": item.id, **columns})
            self.changes.append(Change(self._open(kind, old), item, old.revision, revision))
        else:
            place = {"id": item.id, "owner_id": self.owner.id, "kind": kind.kind}
            self._tx.db.execute(_INSERT, place | columns)
            self.changes.append(Change(None, item, 0, revision))
        if (catalog := self._tx.catalogs.get((self.owner.id, kind.kind))) is not None:
            # As it opens, which is not always as it was made.
            stored = self.owner.key.unseal(sealed, f"item:{item.id}")
            catalog.keep(item.id, revision, KINDS[kind.kind].model_validate_json(stored))
        self.touched = True
        if due:
            self._tx.signal(DUE, due.timestamp())
        return item

    def remove(self, item: Item) -> None:
        if old := self._query(_ONE, type(item), which=item.id).first():
            self._tx.db.execute(_DELETE, {"which": item.id})
            before = self._open(type(item), old) or item
            self.changes.append(Change(before, None, old.revision, 0))
            if catalog := self._tx.catalogs.get((self.owner.id, item.kind)):
                catalog.drop(item.id)

    def _catch_up(self, kind: type[Item], catalog: Catalog[Any]) -> None:
        """A damaged row never gets into a catalog, so it is tried and reported each time."""
        if not catalog:
            rows = self._query(_ROWS, kind).all()
        elif self.stamp(kind) == (len(catalog), sum(catalog.sums)):
            return
        else:
            sums = dict(self._query(_SUMS, kind).all())
            stale = {at for at, total in enumerate(catalog.sums) if total != sums.get(at, 0)}
            rows = self._query(_IN_BUCKETS, kind, buckets=list(stale)).all()
            stored = {row.id: row.revision for row in rows}
            for item_id, revision in list(catalog.revisions.items()):
                if revision % BUCKETS in stale and stored.get(item_id) != revision:
                    catalog.drop(item_id)
        for row in rows:
            if catalog.revisions.get(row.id) != row.revision and (item := self._open(kind, row)):
                catalog.keep(row.id, row.revision, item)

    def _query(self, query: Any, kind: type[Item], **values: Any) -> Any:
        self.touched = True
        return self._tx.db.execute(query, {"whose": self.owner.id, "what": kind.kind, **values})

    def _digest(self, kind: type[Item], key: str) -> str:
        return key and self.owner.key.digest(kind.kind, key)

    def _open_all(self, kind: type[Kept], rows: Iterable[Any]) -> list[Kept]:
        return [item for row in rows if (item := self._open(kind, row)) is not None]

    def _open(self, kind: type[Kept], row: Any) -> Kept | None:
        """None for a damaged row, which must not cost its owner all the others."""
        self.unlock()
        try:
            return open_item(self.owner.key, kind, row)
        except UNREADABLE:
            self._tx.damaged.add(DamagedRow(self.owner.id, kind.kind, row.id))
            return None


def _whole(item: Kept) -> Kept:
    """An item's set of field names is a third of its size, so equal ones are shared."""
    shared = _one_set(frozenset(item.model_fields_set))
    object.__setattr__(item, "__pydantic_fields_set__", shared)
    return item


_one_set = lru_cache(maxsize=1024)(set[str])


def open_item(key: Key, kind: type[Kept], row: Any) -> Kept:
    return kind.model_validate_json(key.unseal(row.sealed, f"item:{row.id}"))


def refresh_catalog(tx: Tx, place: Place) -> None:
    """So that what expired, or was deleted through another replica, leaves memory too."""
    owner_id, kind = place
    if not (owner := owners.get(tx, owner_id)):
        tx.catalogs.forget(owner_id)
    elif catalog := tx.catalogs.get(place):
        ItemStore(tx, owner).outlines(KINDS[kind], catalog.outline)


def owner_of(tx: Tx, item_id: str) -> str | None:
    owner_id: str | None = tx.db.scalar(select(items.c.owner_id).where(items.c.id == item_id))
    return owner_id
