"""The inbox, the outbox and the jobs: sealed entries, claimed in order within each lane.

A claim is a lease. Every later write to the entry checks that the lease is still held, so a
worker that was taken for dead can commit nothing. Leases run on real time.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, get_args

from pydantic import BaseModel
from sqlalchemy import bindparam, exists, func, or_, select

from steward.contracts.messages import Address
from steward.store.database import Tx, insert_new
from steward.store.ids import new_id
from steward.store.owners import Owner
from steward.store.tables import entries, made_at, owners, seen

Queue = Literal["inbox", "outbox", "jobs"]

LEASE_SECONDS = 20
DEAD = "dead"


@dataclass
class Scope:
    """The share of the work that a process can deliver."""

    platforms: tuple[str, ...]
    owner_ids: tuple[str, ...] = ()
    """Empty for all of those platforms' owners."""


@dataclass(frozen=True)
class Entry:
    seq: int
    id: str
    queue: Queue
    lane: str
    owner_id: str
    pool: str
    """Entries of one pool share a limit on how many run at once: a job's tool, or the platform."""
    attempts: int
    """Failures, outages and crashes so far."""
    abandoned: bool
    """Its last holder died with it."""
    holder: str
    sealed: bytes

    @property
    def held_for(self) -> float:
        """Seconds since it was claimed."""
        return time.time() - made_at(self.holder)

    def open(self, owner: Owner) -> bytes:
        return owner.key.unseal(self.sealed, f"entry:{self.id}")


class LeaseLost(Exception):
    """Another worker has the entry now, or its owner was erased."""


ORPHANED = ~exists().where(owners.c.id == entries.c.owner_id)
_HELD = (entries.c.seq == bindparam("which"), entries.c.holder == bindparam("held_by"))
_INSERT = entries.insert()
_UPDATE = entries.update().where(*_HELD)
_RELOAD = select(entries).where(*_HELD)
_DELETE = entries.delete().where(*_HELD)
_LEASE = entries.update().where(entries.c.seq == bindparam("which"))
_DROP = entries.delete().where(entries.c.seq == bindparam("which"))
_BEHIND = (
    select(entries)
    .where(entries.c.lane == bindparam("lane"), entries.c.owner_id == bindparam("whose"))
    .where(entries.c.holder.is_(None), entries.c.priority > 0)
    .order_by(entries.c.seq)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)


def push(
    tx: Tx,
    queue: Queue,
    owner: Owner,
    address: Address,
    content: BaseModel,
    *,
    lane: str = "",
    pool: str = "",
    urgent: bool = True,
    delay: float = 0,
) -> None:
    """Entries with one queue, chat and `lane` are worked on one at a time: the urgent ones
    first, and otherwise the oldest."""
    entry_id = new_id()
    row = {
        "id": entry_id,
        "queue": queue,
        "lane": f"{pool}:" * bool(pool) + _lane(tx, queue, address, lane),
        "priority": 0 if urgent else 1,
        "owner_id": owner.id,
        "platform": address.platform,
        "attempts": 0,
        "ready_at": delay and time.time() + delay,
        "sealed": _seal(owner, entry_id, content),
    }
    tx.db.execute(_INSERT, row)
    tx.signal(queue)


def take_back(tx: Tx, queue: Queue, address: Address, lane: str) -> Entry | None:
    """Claims a lane's newest entry ahead of its time, if no worker has begun it."""
    newest = select(func.max(entries.c.seq)).where(
        entries.c.lane == _lane(tx, queue, address, lane)
    )
    untouched = (entries.c.holder.is_(None), entries.c.attempts == 0)
    query = select(entries).where(entries.c.seq == newest.scalar_subquery(), *untouched)
    if not (row := tx.db.execute(query.with_for_update(skip_locked=True)).first()):
        return None
    entry = _entry(row, new_id())
    tx.db.execute(_LEASE, {"which": entry.seq, "holder": entry.holder})
    return entry


def behind(tx: Tx, entry: Entry, most: int) -> list[Entry]:
    """Return the owner's entries that wait, not urgently, in the lane of one that is held."""
    values = {"lane": entry.lane, "whose": entry.owner_id, "most": most}
    return [_entry(row, "") for row in tx.db.execute(_BEHIND, values)]


def drop(tx: Tx, waiting: Collection[Entry]) -> None:
    """Removes entries that `behind` returned."""
    if waiting:
        tx.db.execute(_DROP, [{"which": entry.seq} for entry in waiting])


def claim(
    tx: Tx, queue: Queue, scope: Scope, most: int, held: Collection[Entry] = ()
) -> list[Entry]:
    """Fills each pool up to `most`, counting what the caller has `held` since earlier."""
    now, holder = time.time(), new_id()
    busy, claimed = Counter(entry.pool for entry in held), list[Entry]()
    while True:
        full = frozenset(pool for pool, count in busy.items() if count >= most)
        if not (platforms := tuple(each for each in scope.platforms if each not in full)):
            return claimed
        query = _claimable(platforms, bool(scope.owner_ids), full - set(scope.platforms))
        values = {"queue": queue, "now": now, "most": most, "whose": scope.owner_ids}
        rows, fitting = tx.db.execute(query, values).all(), []
        for entry in (_entry(row, holder) for row in rows):
            if busy[entry.pool] < most:
                busy[entry.pool] += 1
                fitting.append(entry)
        if fitting:
            lease = {"holder": holder, "ready_at": now + LEASE_SECONDS}
            leases = [{"which": e.seq, "attempts": e.attempts, **lease} for e in fitting]
            tx.db.execute(_LEASE, leases)
        claimed += fitting
        if len(rows) < most or not fitting:
            return claimed


def depths(tx: Tx) -> dict[str, int]:
    counted = tx.db.execute(select(entries.c.queue, func.count()).group_by(entries.c.queue))
    return dict.fromkeys((*get_args(Queue), DEAD), 0) | {row[0]: row[1] for row in counted}


def finish(tx: Tx, entry: Entry) -> None:
    _write(tx, _DELETE, entry)


def save(tx: Tx, entry: Entry, owner: Owner, content: BaseModel) -> None:
    """Replaces the content, so that another attempt can go on from here."""
    _write(tx, _UPDATE, entry, owner_id=owner.id, sealed=_seal(owner, entry.id, content))


def reloaded(tx: Tx, entry: Entry) -> Entry:
    """Return the entry as `save` last left it."""
    row = tx.db.execute(_RELOAD, {"which": entry.seq, "held_by": entry.holder}).first()
    if not row:
        raise LeaseLost
    return replace(entry, owner_id=row.owner_id, sealed=row.sealed)


def put_off(tx: Tx, entry: Entry, seconds: float, failed: bool = True) -> None:
    ready_at = time.time() + seconds
    _write(tx, _UPDATE, entry, holder=None, ready_at=ready_at, attempts=entry.attempts + failed)
    tx.signal(entry.queue, ready_at)


def bury(tx: Tx, entry: Entry) -> None:
    """Gives up on the entry, which frees its lane."""
    _write(tx, _UPDATE, entry, queue=DEAD, lane="", holder=None, ready_at=time.time())


def drop_if_orphaned(tx: Tx, entry: Entry) -> None:
    """One replica can queue an entry while another erases its owner. It would block its lane."""
    tx.db.execute(entries.delete().where(entries.c.seq == entry.seq, ORPHANED))


def hold(tx: Tx, entry: Entry) -> None:
    """Renews one lease, or raises `LeaseLost`."""
    _write(tx, _UPDATE, entry, ready_at=time.time() + LEASE_SECONDS)


def renew(tx: Tx, held: Collection[Entry]) -> None:
    until = time.time() + LEASE_SECONDS
    tx.db.execute(_UPDATE, [{"which": e.seq, "held_by": e.holder, "ready_at": until} for e in held])


def release_all(tx: Tx) -> None:
    """Ends every lease, for a process that knows itself to be the only one."""
    tx.db.execute(entries.update().where(entries.c.holder.is_not(None)), {"ready_at": 0})


def pull_back(tx: Tx) -> None:
    """After the clock has stepped back, end every wait, and cut leases to their usual length."""
    now, held = time.time(), entries.c.holder.is_not(None)
    for which, latest in ((held, now + LEASE_SECONDS), (~held, now)):
        later = entries.update().where(which, entries.c.ready_at > latest)
        tx.db.execute(later, {"ready_at": latest})


def first_sight(tx: Tx, *key: str) -> bool:
    """True only the first time that it is asked about `key`."""
    row = {"key": tx.lookup.digest(*key), "at": time.time()}
    return insert_new(tx, seen, row)


def _lane(tx: Tx, queue: Queue, address: Address, lane: str) -> str:
    return tx.lookup.digest(queue, address.tenant, address.chat, lane)


def _entry(row: Any, holder: str) -> Entry:
    abandoned = row.holder is not None
    pool = row.lane.rpartition(":")[0] or row.platform
    place = (row.seq, row.id, row.queue, row.lane, row.owner_id, pool)
    return Entry(*place, row.attempts + abandoned, abandoned, holder, row.sealed)


def _seal(owner: Owner, entry_id: str, content: BaseModel) -> bytes:
    return owner.key.seal_model(content, f"entry:{entry_id}")


def _write(tx: Tx, statement: Any, entry: Entry, **columns: Any) -> None:
    held = {"which": entry.seq, "held_by": entry.holder}
    if not tx.db.execute(statement, held | columns).rowcount:
        raise LeaseLost


@lru_cache(maxsize=256)
def _claimable(platforms: tuple[str, ...], some_owners: bool, full_pools: frozenset[str]) -> Any:
    other = entries.alias("other")
    begun = other.c.holder.is_not(None) | (other.c.attempts > 0)
    ahead = or_(
        other.c.priority < entries.c.priority,
        (other.c.priority == entries.c.priority) & (other.c.seq < entries.c.seq),
        # Nothing overtakes what is running, or is waiting out a platform's refusal.
        (other.c.seq != entries.c.seq) & begun & (other.c.ready_at > bindparam("now")),
    )
    query = select(entries).where(
        entries.c.queue == bindparam("queue"),
        entries.c.ready_at <= bindparam("now"),
        or_(False, *(entries.c.platform == platform for platform in platforms)),
        *(~entries.c.lane.startswith(f"{pool}:", autoescape=True) for pool in sorted(full_pools)),
        ~exists().where(other.c.lane == entries.c.lane, ahead),
    )
    if some_owners:
        query = query.where(entries.c.owner_id.in_(bindparam("whose", expanding=True)))
    return (
        query.order_by(entries.c.priority, entries.c.seq)
        .limit(bindparam("most"))
        .with_for_update(skip_locked=True)
    )
