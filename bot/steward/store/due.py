"""Which items have fallen due, across owners."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam, exists, select

from steward.store.database import Tx
from steward.store.queues import Scope
from steward.store.tables import items, owners

_TENANTS = owners.alias("tenant")
_UNINSTALLED = exists().where(_TENANTS.c.id == owners.c.tenant_id, _TENANTS.c.role.is_(None))
_OF_OWNER = (
    select(items.c.id, items.c.kind, items.c.owner_id, items.c.due_at)
    .where(items.c.owner_id == bindparam("owner"), items.c.due_at <= bindparam("by"))
    .order_by(items.c.due_at, items.c.id)
    .limit(bindparam("most"))
)


class Due(NamedTuple):
    id: str
    kind: str
    owner_id: str
    at: float


def earliest(
    tx: Tx, scope: Scope, kinds: Collection[str], most: int, by: datetime | None = None
) -> list[Due]:
    """With `by`, those due by then, their owners locked against other replicas."""
    query = _earliest(bool(scope.owner_ids), locked=bool(by))
    values = {"kinds": list(kinds), "platforms": scope.platforms, "owners": scope.owner_ids}
    rows = tx.db.execute(query, {**values, "most": most, "by": by and by.timestamp()})
    return [Due(*row) for row in rows]


@cache
def _earliest(some_owners: bool, locked: bool) -> Any:
    query = (
        select(items.c.id, items.c.kind, items.c.owner_id, items.c.due_at)
        .join(owners, owners.c.id == items.c.owner_id)
        .where(items.c.due_at.is_not(None), items.c.kind.in_(bindparam("kinds")))
        .where(owners.c.platform.in_(bindparam("platforms")), owners.c.role.is_not(None))
        .where(~_UNINSTALLED)
        .order_by(items.c.due_at)
        .limit(bindparam("most"))
    )
    if some_owners:
        query = query.where(items.c.owner_id.in_(bindparam("owners")))
    if locked:
        query = query.where(items.c.due_at <= bindparam("by"))
        query = query.with_for_update(of=owners, skip_locked=True)
    return query


def of_owner(tx: Tx, owner_id: str, by: datetime, most: int) -> list[Due]:
    rows = tx.db.execute(_OF_OWNER, {"owner": owner_id, "by": by.timestamp(), "most": most})
    return [Due(*row) for row in rows]


def put_off(tx: Tx, due: Due, until: datetime | None) -> None:
    due_at = until and until.timestamp()
    tx.db.execute(items.update().where(items.c.id == due.id), {"due_at": due_at})
