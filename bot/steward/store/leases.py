"""Work that only one replica may do at a time. Leases run on real time."""

import time

from sqlalchemy.dialects import postgresql

from steward.store.database import Tx
from steward.store.tables import leases


def hold(tx: Tx, name: str, holder: str, seconds: float) -> bool:
    """Takes or renews the lease, unless another holds it. Only for a shared database."""
    now = time.time()
    mine = {"holder": holder, "until": now + seconds}
    free = (leases.c.holder == holder) | (leases.c.until < now)
    take = postgresql.insert(leases).values(name=name, **mine)
    take = take.on_conflict_do_update(index_elements=["name"], set_=mine, where=free)
    return tx.db.execute(take.returning(leases.c.name)).first() is not None


def pull_back(tx: Tx, seconds: float) -> None:
    """After the clock has stepped back, let no lease last more than `seconds`."""
    latest = time.time() + seconds
    tx.db.execute(leases.update().where(leases.c.until > latest), {"until": latest})
