"""The core put together: three queues with their workers, and the due items."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from cryptography.exceptions import InvalidTag
from sqlalchemy.exc import OperationalError

from steward.agent.router import Router
from steward.agent.turn import Tier
from steward.contracts.clock import SimulatedClock
from steward.contracts.messages import Event, Notice
from steward.runtime import damage, inbox
from steward.runtime.jobs import JOBS_AT_ONCE, Jobs
from steward.runtime.membership import MembershipChecker
from steward.runtime.outbox import SENDS_AT_ONCE, Outbox
from steward.runtime.worker import Worker
from steward.store.queues import Scope
from steward.tools.services import Services
from steward_scheduler.due import DueItems

log = logging.getLogger(__name__)

TURNS_AT_ONCE = 200
TURNS_END_WITHIN = 18
REPLIES_GO_WITHIN = 2
SENDS_END_WITHIN = 5
"""Seconds for each stage of stopping."""


class Steward:
    def __init__(self, services: Services, tiers: Sequence[Tier] = ()) -> None:
        self.services = services
        self.scope = Scope(tuple(services.chats))
        self._due = DueItems(services, self.scope)
        self._apologies = inbox.Apologies(services)
        self._patience = 0.0
        """Nothing needs holding back until workers take events as they come."""
        database, router = services.database, Router(services, tiers)
        database.catalogs.most_items = services.settings.cache_items
        database.on_damage = partial(damage.report, services)
        turns = MembershipChecker(services, router)
        jobs = MembershipChecker(services, Jobs(services))
        self._workers = (
            Worker(database, "inbox", self.scope, turns, TURNS_AT_ONCE, router.slow),
            Worker(database, "outbox", self.scope, Outbox(services), SENDS_AT_ONCE),
            Worker(database, "jobs", self.scope, jobs, JOBS_AT_ONCE),
        )

    async def accept(self, event: Event | Notice) -> None:
        """Raises if the event could not be stored, so that the platform delivers it again."""
        if isinstance(event, Notice):
            await self.services.database.run(lambda tx: inbox.heed(self.services, tx, event))
            return
        try:
            await inbox.store(self.services, event, self._patience)
        except OperationalError:
            await self._apologies.send(event)
            raise
        except (ValueError, InvalidTag) as error:
            # It would fail again, and Telegram holds everyone's messages back behind it.
            log.error("an event could not be sealed, and was dropped", exc_info=error)
            await self._apologies.send(event)

    async def run(self, stop: asyncio.Event) -> None:
        """Works in the background until `stop`, then finishes what it has begun."""
        from steward_scheduler.alarm import Alarm

        self._patience = inbox.PARTS_WITHIN
        async with asyncio.TaskGroup() as group:
            alarm = group.create_task(Alarm(self.services, self._due).run())
            turns, sends, jobs = self._workers
            working = [group.create_task(worker.run()) for worker in (turns, jobs)]
            sending = group.create_task(sends.run())
            await stop.wait()
            alarm.cancel()
            turns.stop()
            jobs.stop()
            await asyncio.wait(working, timeout=TURNS_END_WITHIN)
            with suppress(TimeoutError):
                await asyncio.wait_for(sends.caught_up(), REPLIES_GO_WITHIN)
            sends.stop()
            await asyncio.wait([sending], timeout=SENDS_END_WITHIN)
            for task in (*working, sending):
                task.cancel()

    async def settle(self) -> datetime | None:
        """Instead of `run`: does all that is ready now, and returns when the next item is due."""
        while True:
            following = await self._due.run()
            if not any([await worker.drain() for worker in self._workers]):
                return following

    async def advance(self, clock: SimulatedClock, until: datetime) -> None:
        """Moves a simulated clock, stopping at each time that something falls due."""
        clock.bound_for = until
        while (following := await self.settle()) and following <= until:
            clock.instant = following
        clock.instant, clock.bound_for = until, None
