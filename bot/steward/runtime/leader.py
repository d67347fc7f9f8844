"""Runs something on one replica at a time, and moves it when that replica dies."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from steward.store import leases
from steward.store.database import Database
from steward.store.ids import new_id

log = logging.getLogger(__name__)

LEASE_SECONDS = 12
CHECK_SECONDS = 2


async def alone(
    database: Database, name: str, run: Callable[[], Coroutine[None, None, None]]
) -> None:
    """Until cancelled."""
    if not database.shared:
        return await run()
    me = new_id()

    async def hold(seconds: float = LEASE_SECONDS) -> bool:
        with suppress(DBAPIError, TimeoutError):
            async with asyncio.timeout(LEASE_SECONDS / 3):
                return await database.run(lambda tx: leases.hold(tx, name, me, seconds))
        return False

    try:
        while True:
            if await hold():
                log.info("this replica has taken over %s", name)
                await _while_held(run, hold)
            await asyncio.sleep(CHECK_SECONDS)
    finally:
        await hold(0)


async def _while_held(
    run: Callable[[], Coroutine[None, None, None]],
    hold: Callable[[], Coroutine[None, None, bool]],
) -> None:
    task = asyncio.create_task(run())
    try:
        while not (await asyncio.wait([task], timeout=CHECK_SECONDS))[0]:
            if not await hold():
                return
        task.result()
    finally:
        task.cancel()
        await asyncio.wait([task])
