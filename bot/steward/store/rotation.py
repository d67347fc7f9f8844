"""A new master key only rewraps the data keys, in one transaction."""

from sqlalchemy import bindparam, select, text

from steward.contracts.errors import SetupError
from steward.store.database import APPLICATION, Tx
from steward.store.keys import Key
from steward.store.tables import installation, owners

_OTHERS = text(
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
    "AND application_name LIKE 'steward %' AND application_name <> :me"
)


def rewrap(tx: Tx, master: Key) -> int:
    # A replica that kept running would wrap new people's keys with the old master key.
    if tx.db.dialect.name == "postgresql" and tx.db.scalar(_OTHERS, {"me": APPLICATION}):
        raise SetupError("Another Steward is using this database. Stop every replica first.")
    rewrapped = [
        {"which": row.id, "data_key": master.wrap(tx.master.unwrap(row.data_key, row.id), row.id)}
        for row in tx.db.execute(select(owners.c.id, owners.c.data_key).with_for_update())
    ]
    if rewrapped:
        tx.db.execute(owners.update().where(owners.c.id == bindparam("which")), rewrapped)
    tx.db.execute(installation.update(), {"lookup_key": master.wrap(tx.lookup, "lookup")})
    return len(rewrapped)
