"""Where the clock was last seen, and how far the recovery from a step back has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, select

from steward.store.database import Tx, insert_new
from steward.store.queues import Scope
from steward.store.tables import clock_marks, items, owners


class Mark(NamedTuple):
    name: str
    seen_at: float
    leapt_from: float
    leapt_to: float
    rewind_since: float | None = None
    rewind_until: float | None = None
    rewound_item: str = ""


class ItemPlace(NamedTuple):
    id: str
    kind: str
    owner_id: str


_NAMED = select(*(clock_marks.c[field] for field in Mark._fields)).where(
    clock_marks.c.name == bindparam("name")
)
_LOCKED = _NAMED.with_for_update()


def get(tx: Tx, name: str, now: float, lock: bool = False) -> Mark:
    """A mark that is new starts at `now`."""
    while not (row := tx.db.execute(_LOCKED if lock else _NAMED, {"name": name}).first()):
        insert_new(tx, clock_marks, Mark(name, now, now, now)._asdict())
    return Mark(*row)


def put(tx: Tx, mark: Mark) -> Mark:
    tx.db.execute(clock_marks.update().where(clock_marks.c.name == mark.name), mark._asdict())
    return mark


def items_after(
    tx: Tx, scope: Scope, kinds: Collection[str], item_id: str, most: int
) -> list[ItemPlace]:
    query = (
        select(items.c.id, items.c.kind, items.c.owner_id)
        .join(owners, owners.c.id == items.c.owner_id)
        # Joined to "", the kind uses no index, so a slice costs its own rows and no sort.
        .where(items.c.id > item_id, items.c.kind.concat("").in_(kinds))
        .where(owners.c.platform.in_(scope.platforms))
    )
    if scope.owner_ids:
        query = query.where(items.c.owner_id.in_(scope.owner_ids))
    return [ItemPlace(*row) for row in tx.db.execute(query.order_by(items.c.id).limit(most))]
