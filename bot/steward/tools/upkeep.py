"""Clears away what has expired or been erased."""

import logging

from steward.store import records, tenants
from steward.tools.services import Services

log = logging.getLogger(__name__)


async def remove_expired(services: Services) -> None:
    now = services.clock.now()
    await services.database.run(lambda tx: records.remove_expired(tx, now))
    await services.database.run(lambda tx: tenants.erase_lapsed(tx, now))
    await tidy(services)


async def tidy(services: Services) -> None:
    await services.database.empty_log()
    for skill in services.registry.skills:
        if skill.upkeep:
            try:
                await skill.upkeep(services)
            except Exception as error:
                log.error("the upkeep of %s failed", skill.name, exc_info=error)
