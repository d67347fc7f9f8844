"""The rows are the truth. APScheduler only wakes the process for them, and runs upkeep."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from steward.store.items import DUE
from steward.tools.services import Services
from steward.tools.upkeep import Upkeep
from steward_scheduler.clock_watch import SMALLEST_STEP
from steward_scheduler.due import DueItems

log = logging.getLogger(__name__)

CHECK_SECONDS = 1.0
"""Catches what other replicas stored. The event loop times it, so no clock step can delay it."""
UPKEEP_MINUTES = 30
SOONEST_SECONDS = 0.02
"""Something that is due already may be locked by another replica, so this must not spin."""


class Alarm:
    def __init__(self, services: Services, due: DueItems) -> None:
        self._services, self._due = services, due
        self._ringing = asyncio.Event()
        self._set_for = math.inf
        self._offset = self._clock_offset()
        defaults = {"misfire_grace_time": None, "coalesce": True}
        self._clock = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    async def run(self) -> None:
        """Until cancelled."""
        self._plan_upkeep()
        self._clock.start()
        self._services.database.listen(DUE, self._set)
        try:
            while True:
                self._ringing.clear()
                self._set_for = math.inf
                try:
                    await self._follow_clock()
                    if following := await self._due.run():
                        self._set(following.timestamp())
                except Exception as error:
                    log.warning("cannot look for due items, and will try again", exc_info=error)
                with suppress(TimeoutError):
                    async with asyncio.timeout(CHECK_SECONDS):
                        await self._ringing.wait()
        finally:
            self._clock.shutdown(wait=False)

    async def _follow_clock(self) -> None:
        """Only a running process can tell a leap from downtime."""
        before, self._offset = self._offset, self._clock_offset()
        step, watch = self._offset - before, self._due.clock_watch
        if step < -SMALLEST_STEP:
            self._plan_upkeep()
        elif step > SMALLEST_STEP:
            await self._services.database.run(lambda tx: watch.report_leap(tx, step))

    def _clock_offset(self) -> float:
        """The clock against one that nobody can set, and that runs on while the machine sleeps."""
        which = getattr(time, "CLOCK_BOOTTIME", getattr(time, "CLOCK_MONOTONIC", None))
        steady = time.monotonic() if which is None else time.clock_gettime(which)
        return self._services.clock.now().timestamp() - steady

    def _plan_upkeep(self) -> None:
        soon = datetime.now(UTC) + timedelta(minutes=1)
        when = {"minutes": UPKEEP_MINUTES, "next_run_time": soon}
        self._clock.add_job(self._upkeep, "interval", id="upkeep", replace_existing=True, **when)

    async def _upkeep(self) -> None:
        now = await self._services.database.run(self._due.clock_watch.trusted_now)
        await self._services.provide(Upkeep).remove_expired(now)

    async def _ring(self) -> None:
        self._ringing.set()

    def _set(self, at: float) -> None:
        """Anything further off is found by a later check."""
        now = self._services.clock.now().timestamp()
        at = at if at > now else now + SOONEST_SECONDS
        if at < min(self._set_for, now + 2 * CHECK_SECONDS):
            self._set_for = at
            when = datetime.fromtimestamp(at, UTC)
            self._clock.add_job(self._ring, "date", run_date=when, id="due", replace_existing=True)
