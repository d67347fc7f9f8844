"""Tells an owner, once, of each row of theirs that no longer opens."""

import logging
from collections import Counter
from datetime import timedelta
from typing import ClassVar

from steward.store import owners
from steward.store.database import DamagedRow, Tx
from steward.store.items import KINDS, Item
from steward.store.tables import items
from steward.tools.named import Named
from steward.tools.results import Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)

TRY_AGAIN = timedelta(days=1)
"""For one that is due. The row itself is left as it is, in case it can be put right."""


class DamageNotice(Item):
    kind: ClassVar[str] = "damage_notice"
    row: str

    def key(self) -> str:
        return self.row


def report(services: Services, tx: Tx) -> None:
    now, rows = services.clock.now(), sorted(tx.damaged)
    for row in rows:
        due = items.update().where(items.c.id == row.id, items.c.due_at <= now.timestamp())
        tx.db.execute(due, {"due_at": (now + TRY_AGAIN).timestamp()})
    for owner_id in {row.owner_id for row in rows}:
        if owner := owners.get(tx, owner_id, lock=False):
            theirs = [row for row in rows if row.owner_id == owner_id]
            _tell(TurnContext.at_home(services, tx, owner), theirs)


def _tell(ctx: TurnContext, rows: list[DamagedRow]) -> None:
    store, news = ctx.directory.items(ctx.owner), Counter[str]()
    for row in rows:
        if not store.one(DamageNotice, row.id):
            log.error("a damaged %s is passed over; run steward doctor", row.kind)
            store.put(DamageNotice(row=row.id))
            news[_wording(ctx, row.kind)] += 1
    for key, count in news.items():
        if key and ctx.owner.kind != "tenant":
            ctx.notify(Result(text=ctx.say(key, count=count)))


def _wording(ctx: TurnContext, kind: str) -> str:
    """Nothing for Steward's own bookkeeping, which nobody would miss."""
    registry = ctx.services.registry
    if registry.wording.has(key := f"faults.damaged_{kind}"):
        return key
    theirs = issubclass(KINDS[kind], Named) or any(
        KINDS[kind] in s.exported for s in registry.skills
    )
    return "faults.damaged" if theirs or kind in registry.when_due else ""
