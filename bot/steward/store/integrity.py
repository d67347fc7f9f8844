"""Opens every sealed owner and item, to find those that are damaged."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import Connection, Engine, select

from steward.store import owners as owner_rows
from steward.store.database import READING, DamagedRow, Tx, lookup_key
from steward.store.items import KINDS, Item, open_item
from steward.store.keys import UNREADABLE, Key
from steward.store.owners import PROFILE, Profile
from steward.store.tables import items, owners

DATA_KEY = "data key"
"""The kind of a `DamagedRow` without which nothing of its owner's opens."""


@dataclass
class Inspection:
    rows: int = 0
    damaged: list[DamagedRow] = field(default_factory=list)
    file_fault: str = ""

    @property
    def beyond_repair(self) -> list[DamagedRow]:
        """A profile is made anew when its owner next writes."""
        return [row for row in self.damaged if row.kind != PROFILE]


def inspect(engine: Engine, master: Key) -> Inspection:
    """Reads one snapshot, which holds up no writer."""
    found = Inspection()
    with engine.connect().execution_options(**READING[engine.dialect.name]) as db, db.begin():
        lookup_key(db, master)  # With the wrong key, every row would look damaged.
        if engine.dialect.name == "sqlite":
            verdict = db.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
            if verdict != "ok":
                return Inspection(file_fault=verdict.splitlines()[-1])
        keys = _owners_keys(db, master, found)
        for row in db.execute(select(items).execution_options(yield_per=1000)):
            if key := keys.get(row.owner_id):
                found.rows += 1
                try:
                    open_item(key, KINDS.get(row.kind, Item), row)
                except UNREADABLE:
                    found.damaged.append(DamagedRow(row.owner_id, row.kind, row.id))
    return found


def remove(tx: Tx, rows: Iterable[DamagedRow]) -> None:
    for row in rows:
        if row.kind == DATA_KEY:
            owner_rows.erase(tx, row.owner_id)
        else:
            tx.db.execute(items.delete().where(items.c.id == row.id))


def _owners_keys(db: Connection, master: Key, found: Inspection) -> dict[str, Key]:
    keys = {}
    for row in db.execute(select(owners)):
        found.rows += 1
        try:
            keys[row.id] = master.unwrap(row.data_key, row.id)
            Profile.model_validate_json(keys[row.id].unseal(row.sealed, f"owner:{row.id}"))
        except UNREADABLE:
            found.damaged.append(
                DamagedRow(row.id, PROFILE if row.id in keys else DATA_KEY, row.id)
            )
    return keys
