"""Watches the disk that SQLite is on."""

import asyncio
import logging

from sqlalchemy.exc import OperationalError

from steward.runtime.admins import tell_admins
from steward.store import disk
from steward.tools.services import Services

log = logging.getLogger(__name__)

CHECK_SECONDS = 1


async def watch_disk(services: Services) -> None:
    """Until cancelled."""
    was_low = False
    while not services.database.shared:
        was_low = await check_disk(services, was_low)
        await asyncio.sleep(CHECK_SECONDS)


async def check_disk(services: Services, was_low: bool) -> bool:
    """Returns whether space is low, and the admins know it."""
    home = services.settings.home
    try:
        await asyncio.to_thread(disk.tend_reserve, home)
        if (low := disk.is_low(home)) and not was_low:
            log.error("the disk is nearly full, so nothing new is saved")
            await services.database.run(lambda tx: tell_admins(services, tx, "faults.disk_admin"))
    except (OSError, OperationalError):
        return was_low
    if was_low and not low:
        log.info("the disk has room again")
    return low
