"""The rows are the truth. APScheduler only wakes the process for them, and runs upkeep."""

import asyncio
import logging
import math
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from steward.store.items import DUE
from steward.tools.services import Services
from steward.tools.upkeep import Upkeep
from steward_scheduler.due import DueItems

log = logging.getLogger(__name__)

CHECK_SECONDS = 1
"""Catches what other replicas stored, and a system clock that jumped."""
UPKEEP_MINUTES = 30
SOONEST_SECONDS = 0.02
"""Something that is due already may be locked by another replica, so this must not spin."""


class Alarm:
    def __init__(self, services: Services, due: DueItems) -> None:
        self._services, self._due = services, due
        self._ringing = asyncio.Event()
        self._set_for = math.inf
        defaults = {"misfire_grace_time": None, "coalesce": True}
        self._clock = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    async def run(self) -> None:
        """Until cancelled."""
        soon = datetime.now(UTC) + timedelta(minutes=1)
        self._clock.add_job(self._ring, "interval", seconds=CHECK_SECONDS)
        self._clock.add_job(self._upkeep, "interval", minutes=UPKEEP_MINUTES, next_run_time=soon)
        self._clock.start()
        self._services.database.listen(DUE, self._set)
        try:
            while True:
                self._ringing.clear()
                try:
                    if following := await self._due.run():
                        self._set(following.timestamp())
                except Exception as error:
                    log.warning("cannot look for due items, and will try again", exc_info=error)
                await self._ringing.wait()
        finally:
            self._clock.shutdown(wait=False)

    async def _upkeep(self) -> None:
        await self._services.provide(Upkeep).remove_expired(self._services.clock.now())

    async def _ring(self) -> None:
        self._set_for = math.inf
        self._ringing.set()

    def _set(self, at: float) -> None:
        """Anything further off is found by a later check."""
        now = self._services.clock.now().timestamp()
        at = at if at > now else now + SOONEST_SECONDS
        if at < min(self._set_for, now + 2 * CHECK_SECONDS):
            self._set_for = at
            when = datetime.fromtimestamp(at, UTC)
            self._clock.add_job(self._ring, "date", run_date=when, id="due", replace_existing=True)
