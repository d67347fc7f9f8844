"""Claims entries from one queue and works on several of each pool at once."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Container
from contextlib import suppress
from functools import partial
from typing import Protocol

from sqlalchemy.exc import DBAPIError, OperationalError

from steward.store import queues
from steward.store.database import Database, Tx
from steward.store.queues import Entry, LeaseLost, Queue, Scope
from steward.store.savepoints import savepoint

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
"""Work from this process wakes the worker at once. Polling finds other replicas' work."""
MOST_FAILURES = 3
MOST_CRASHES = 5
"""Someone's file or job could be what kills the process at every start."""
LONGEST_BACKOFF = 60


def backoff(attempts: int) -> float:
    return float(min(0.5 * 2 ** min(attempts, 10), LONGEST_BACKOFF))


class Handler(Protocol):
    async def take(self, entry: Entry) -> None:
        """Finishes the entry or puts it off."""

    def give_up(self, tx: Tx, entry: Entry) -> None:
        """Tells whoever is waiting, when `take` has raised too often."""


class Worker:
    def __init__(
        self,
        database: Database,
        queue: Queue,
        scope: Scope,
        handler: Handler,
        at_once: int,
        uncounted: Container[str] = (),
    ) -> None:
        """`at_once` leaves out the entries whose ids are `uncounted` at the time."""
        self._uncounted = uncounted
        self._database, self._queue, self._scope = database, queue, scope
        self._handler, self._at_once = handler, at_once
        self._running: dict[asyncio.Task[None], Entry] = {}
        self._wake, self._idle = asyncio.Event(), asyncio.Event()
        self._renewed = time.time()
        self._stopping = False
        self._failures: Counter[str] = Counter()
        """In a row, by entry. `Entry.attempts` counts outages too, which never use one up."""
        self._one_suspect = asyncio.Lock()
        database.listen(queue, self._wake_at)

    async def run(self) -> None:
        """Until `stop`, and then until what was begun is finished. Cancelling cuts that off."""
        try:
            while self._running or not self._stopping:
                try:
                    await self._fill()
                except Exception as error:
                    log.warning("%s: cannot claim, and will try again", self._queue, exc_info=error)
                if not (self._running or self._wake.is_set()):
                    self._idle.set()
                if self._running or not self._stopping:
                    await self._rest()
        finally:
            for task in self._running:
                task.cancel()

    async def caught_up(self) -> None:
        """Returns once `run` has found nothing more that is ready."""
        self._idle.clear()
        self._wake.set()
        await self._idle.wait()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    async def drain(self) -> bool:
        """Works until nothing is ready. Returns whether anything was."""
        await self._fill()
        worked = bool(self._running)
        while self._running:
            await self._rest()
            await self._fill()
        return worked

    async def _rest(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await self._wake.wait()

    async def _fill(self) -> None:
        self._wake.clear()
        self._running = {task: entry for task, entry in self._running.items() if not task.done()}
        held = list(self._running.values())
        # By the clock that leases lapse by, which jumps when a machine wakes from sleep.
        if abs(time.time() - self._renewed) > queues.LEASE_SECONDS / 4:
            if held:
                await self._database.run(partial(queues.renew, held=held), durable=False)
            self._renewed = time.time()
        if self._stopping:
            return
        held = [entry for entry in held if entry.id not in self._uncounted]
        claim = partial(
            queues.claim, queue=self._queue, scope=self._scope, most=self._at_once, held=held
        )
        for entry in await self._database.run(claim, durable=False):
            task = asyncio.create_task(self._work_on(entry))
            task.add_done_callback(lambda _: self._wake.set())
            self._running[task] = entry

    async def _work_on(self, entry: Entry) -> None:
        try:
            if entry.abandoned and entry.queue != "outbox":
                await self._take_again(entry)
            else:
                await self._handler.take(entry)
            del self._failures[entry.id]
        except LeaseLost:
            with suppress(DBAPIError):
                await self._database.run(lambda tx: queues.drop_if_orphaned(tx, entry))
        except Exception as error:
            log.error("%s: failed", self._queue, exc_info=error, extra={"trace": entry.id})
            self._failures[entry.id] += not isinstance(error, OperationalError)
            # If even this fails, the lease runs out and the entry is claimed again.
            with suppress(DBAPIError, LeaseLost):
                await self._database.insist(lambda tx: self._failed(tx, entry))

    async def _take_again(self, entry: Entry) -> None:
        """From their second crash on, entries run one at a time, so only the guilty one goes."""

        def first_crash_of(*numbers: int) -> Awaitable[bool]:
            return self._database.run(
                lambda tx: any(queues.first_sight(tx, "crash", entry.id, str(n)) for n in numbers)
            )

        if await first_crash_of(1):
            await self._handler.take(entry)
            return
        async with self._one_suspect:
            if await first_crash_of(*range(2, MOST_CRASHES)):
                await self._handler.take(entry)
            else:
                log.error(
                    "%s: set aside what kept crashing", self._queue, extra={"trace": entry.id}
                )
                await self._database.run(lambda tx: self._give_up(tx, entry))

    def _failed(self, tx: Tx, entry: Entry) -> None:
        if self._failures[entry.id] < MOST_FAILURES:
            queues.put_off(tx, entry, backoff(entry.attempts))
        else:
            self._give_up(tx, entry)

    def _give_up(self, tx: Tx, entry: Entry) -> None:
        del self._failures[entry.id]
        queues.bury(tx, entry)
        # An entry that cannot even be opened still has to leave its lane.
        with suppress(Exception), savepoint(tx.db):
            self._handler.give_up(tx, entry)

    def _wake_at(self, at: float) -> None:
        if (wait := at - time.time()) > 0:
            asyncio.get_running_loop().call_later(wait, self._wake.set)
        else:
            self._wake.set()
