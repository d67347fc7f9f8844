"""What happened: a row for each turn and each tool call, and the removal of old rows."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select

from steward.store.database import APPLICATION, Tx, insert_new
from steward.store.ids import new_id
from steward.store.owners import Owner
from steward.store.queues import DEAD, ORPHANED
from steward.store.tables import TurnRow, audit, entries, items, seen, turns

RECORDS_KEPT = timedelta(days=90)
ENTRIES_KEPT = timedelta(days=3)
"""Longer than any platform goes on repeating a delivery."""


@dataclass(frozen=True)
class Cost:
    tokens: int = 0
    dollars: float = 0


_TIERS = select(turns.c.tier).where(
    turns.c.owner_id == bindparam("owner_id"),
    turns.c.at > bindparam("since"),
    turns.c.at <= bindparam("until"),
)
_INSERT_TURN, _INSERT_CALL = turns.insert(), audit.insert()


def note_turn(
    tx: Tx,
    turn_id: str,
    owner: Owner,
    at: datetime,
    tier: str,
    confidence: float,
    cost: Cost,
    steps: Sequence[tuple[str, float]],
) -> None:
    row = {"id": turn_id, "tier": tier, "confidence": confidence}
    row |= {"seconds": steps[-1][1], "steps": json.dumps(steps)}
    tx.db.execute(_INSERT_TURN, row | asdict(cost) | _whose(owner, at))


def turn(tx: Tx, turn_id: str) -> TurnRow | None:
    row = tx.db.execute(select(turns).where(turns.c.id == turn_id)).mappings().first()
    return TurnRow(**row) if row else None


def tiers_between(tx: Tx, owner: Owner, since: datetime, until: datetime) -> list[str]:
    window = {"owner_id": owner.id, "since": since.timestamp(), "until": until.timestamp()}
    return list(tx.db.scalars(_TIERS, window))


def note_call(
    tx: Tx, turn_id: str, owner: Owner, at: datetime, tool: str, status: str, details: Any
) -> None:
    call_id = new_id()
    sealed = owner.key.seal(json.dumps(details).encode(), f"audit:{call_id}")
    row = {"id": call_id, "turn_id": turn_id, "tool": tool, "status": status, "sealed": sealed}
    tx.db.execute(_INSERT_CALL, row | _whose(owner, at))


class Audited(NamedTuple):
    owner_id: str
    at: float
    tool: str
    status: str


def trail(tx: Tx, tenant_id: str, owner_id: str, skip: int, most: int) -> list[Audited]:
    """A tenant's calls, or one person's, newest first. Their sealed details stay sealed."""
    query = select(*(audit.c[name] for name in Audited._fields))
    query = query.where(audit.c.tenant_id == tenant_id)
    query = query.where(audit.c.owner_id == owner_id) if owner_id else query
    rows = tx.db.execute(query.order_by(audit.c.id.desc()).offset(skip).limit(most))
    return [Audited(*row) for row in rows]


def turns_since(tx: Tx, tenant_id: str, since: datetime) -> dict[str, int]:
    """By owner."""
    query = select(turns.c.owner_id, func.count()).group_by(turns.c.owner_id)
    query = query.where(turns.c.tenant_id == tenant_id, turns.c.at >= since.timestamp())
    return {row[0]: row[1] for row in tx.db.execute(query)}


def probe(tx: Tx) -> None:
    """A write that leaves one row, since a full disk still answers reads."""
    tx.db.execute(seen.delete().where(seen.c.key == APPLICATION))
    insert_new(tx, seen, {"key": APPLICATION, "at": time.time()})


def remove_expired(tx: Tx, now: datetime) -> None:
    tx.db.execute(items.delete().where(items.c.expires_at < now.timestamp()))
    for table in (turns, audit):
        tx.db.execute(table.delete().where(table.c.at < (now - RECORDS_KEPT).timestamp()))
    cutoff = min(time.time(), now.timestamp()) - ENTRIES_KEPT.total_seconds()
    tx.db.execute(seen.delete().where(seen.c.at < cutoff))
    tx.db.execute(entries.delete().where(entries.c.queue == DEAD, entries.c.ready_at < cutoff))
    tx.db.execute(entries.delete().where(ORPHANED))


def _whose(owner: Owner, at: datetime) -> dict[str, Any]:
    return {"owner_id": owner.id, "tenant_id": owner.tenant_id, "at": at.timestamp()}
