"""Hands due items to their skills. Moving an item on and queuing its message commit together."""

import logging
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import OperationalError

from steward.store import due, owners
from steward.store.database import Tx
from steward.store.items import KINDS
from steward.store.queues import Scope
from steward.store.savepoints import savepoint
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext
from steward_scheduler.clock_watch import ClockWatch

log = logging.getLogger(__name__)

BATCH = 20
"""Items a transaction. Replies get their turn at the database between two batches."""
MOST_OF_ONE_OWNER = 80
RETRY = timedelta(minutes=1)


class DueItems:
    def __init__(self, services: Services, scope: Scope) -> None:
        self._services, self._scope = services, scope
        self._handlers = services.registry.when_due
        self.clock_watch = ClockWatch(services, scope)

    async def run(self) -> datetime | None:
        """Deals with everything that is due, and returns when the next thing is."""
        while await self._services.database.run(self._batch):
            pass
        return await self._services.database.run(self._next)

    def _next(self, tx: Tx) -> datetime | None:
        first = due.earliest(tx, self._scope, self._handlers, 1)
        return datetime.fromtimestamp(first[0].at, UTC) if first else None

    def _batch(self, tx: Tx) -> bool:
        if not self.clock_watch.is_steady(tx):
            return True
        now = self._services.clock.now()
        first, handled = due.earliest(tx, self._scope, self._handlers, BATCH, by=now), 0
        for owner_id in dict.fromkeys(row.owner_id for row in first):
            # All of one owner's commit together, so that they ring in one message.
            theirs = due.of_owner(tx, owner_id, now, MOST_OF_ONE_OWNER)
            handled += self._hand_over_all(tx, [r for r in theirs if r.kind in self._handlers])
            if handled >= BATCH:
                break
        return bool(handled)

    def _hand_over_all(self, tx: Tx, rows: list[due.Due]) -> int:
        owner = None
        for row in rows:
            try:
                with savepoint(tx.db):
                    owner = owner or owners.get(tx, row.owner_id)
                    assert owner, "the row was joined to its owner"
                    ctx = TurnContext.at_home(self._services, tx, owner, row.id)
                    self._hand_over(ctx, row)
                owner = ctx.owner
            except OperationalError:
                raise
            except Exception as error:
                log.error("a due %s failed, and will be tried again", row.kind, exc_info=error)
                due.put_off(tx, row, self._services.clock.now() + RETRY)
        return len(rows)

    def _hand_over(self, ctx: TurnContext, row: due.Due) -> None:
        item = ctx.mine.get(KINDS[row.kind], row.id)
        if not item:
            return
        if not (at := item.due_at()) or at > ctx.now:
            # Another release may have worked its time out otherwise. Left so, it would stay first.
            due.put_off(ctx.tx, row, at)
            return
        ctx.due_at = at
        self._handlers[row.kind](ctx, item)
        change = next((c for c in reversed(ctx.changes) if c.item.id == row.id), None)
        still = change and change.after and change.after.due_at()
        if not change or (still and still <= ctx.now):
            raise RuntimeError("the handler left its item due")
