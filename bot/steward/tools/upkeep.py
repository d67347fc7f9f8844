"""Clears away what has expired or been erased."""

import logging
from datetime import datetime
from functools import partial

from steward.store import items, records, tenants
from steward.store.database import Database
from steward.store.keys import UNREADABLE
from steward.tools.skill import Registry

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, database: Database, registry: Registry) -> None:
        self._database, self._registry = database, registry

    async def remove_expired(self, now: datetime) -> None:
        await self._database.run(lambda tx: records.remove_expired(tx, now))
        await self._database.run(lambda tx: tenants.erase_lapsed(tx, now))
        await self.tidy()

    async def tidy(self) -> None:
        """Empty the database's log, refresh the catalogs, and run each skill's upkeep."""
        await self._database.empty_log()
        for place in self._database.catalogs.places():
            try:
                await self._database.run(partial(items.refresh_catalog, place=place), durable=False)
            except UNREADABLE:
                self._database.catalogs.take(place)
        for skill in self._registry.skills:
            if skill.upkeep:
                try:
                    await skill.upkeep()
                except Exception as error:
                    log.error("the upkeep of %s failed", skill.name, exc_info=error)
