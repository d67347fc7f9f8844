"""CalDAV, Google Calendar and subscribed addresses, behind one port."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from steward.contracts.calendars import Account, CalendarSource
from steward_integrations.calendars.feed import Feed
from steward_integrations.calendars.google_auth import GoogleApp
from steward_integrations.calendars.web import Web

__all__ = ["GoogleApp", "Sources"]


class Sources:
    def __init__(
        self, allow_private: bool = False, google: GoogleApp | None = None, timeout: float = 30
    ) -> None:
        self.google = google
        self._allow_private = allow_private
        self._timeout = timeout

    @asynccontextmanager
    async def open(self, account: Account) -> AsyncIterator[CalendarSource]:
        # Google's address is the operator's choice; the others come from whoever is chatting.
        async with Web(self._allow_private or account.kind == "google", self._timeout) as web:
            if account.kind == "feed":
                yield Feed(web, account)
                return
            # Their libraries take most of a second to load, and others' replies must not wait.
            module = await asyncio.to_thread(import_module, f"{__name__}.{account.kind}")
            if account.kind == "caldav":
                yield module.CalDav(web, account)
            else:
                yield module.GoogleCalendar(web, self.google, account)
