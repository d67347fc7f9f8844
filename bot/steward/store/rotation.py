"""A new master key only rewraps the data keys, in one transaction."""

from sqlalchemy import bindparam, select

from steward.store.database import Tx
from steward.store.keys import Key
from steward.store.tables import installation, owners


def rewrap(tx: Tx, master: Key) -> int:
    rewrapped = [
        {"which": row.id, "data_key": master.wrap(tx.master.unwrap(row.data_key, row.id), row.id)}
        for row in tx.db.execute(select(owners.c.id, owners.c.data_key).with_for_update())
    ]
    if rewrapped:
        tx.db.execute(owners.update().where(owners.c.id == bindparam("which")), rewrapped)
    tx.db.execute(installation.update(), {"lookup_key": master.wrap(tx.lookup, "lookup")})
    return len(rewrapped)
