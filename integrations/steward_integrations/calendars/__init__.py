"""CalDAV, Google Calendar, Outlook and subscribed addresses, behind one port."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from steward.contracts.calendars import (
    Account,
    CalendarSource,
    Grant,
    KeepGrant,
    Misconfigured,
    Service,
)
from steward.contracts.clock import Clock, SystemClock
from steward_integrations.calendars.feed import Feed
from steward_integrations.calendars.oauth import GoogleApp, MicrosoftApp, OAuthClient
from steward_integrations.calendars.web import Web

__all__ = ["GoogleApp", "MicrosoftApp", "Sources"]


async def _keep_nowhere(_grant: Grant) -> None:
    pass


class Sources:
    def __init__(
        self,
        allow_private: bool = False,
        google: GoogleApp | None = None,
        timeout: float = 30,
        outlook: MicrosoftApp | None = None,
        clock: Clock | None = None,
    ) -> None:
        given: dict[Service, OAuthClient | None] = {"google": google, "outlook": outlook}
        self.apps = {service: app for service, app in given.items() if app}
        self._allow_private = allow_private
        self._timeout = timeout
        self._clock = clock or SystemClock()

    @asynccontextmanager
    async def open(
        self, account: Account, keep: KeepGrant = _keep_nowhere
    ) -> AsyncIterator[CalendarSource]:
        # The apps' addresses are the operator's choice; the others come from whoever is chatting.
        async with Web(self._allow_private or isinstance(account, Grant), self._timeout) as web:
            now = self._clock.now()
            if account.kind == "feed":
                yield Feed(web, account, now)
                return
            # Their libraries take most of a second to load, and others' replies must not wait.
            module = await asyncio.to_thread(import_module, f"{__name__}.{account.kind}")
            if account.kind == "caldav":
                yield module.CalDav(web, account, now)
            elif not (app := self.apps.get(account.kind)):
                raise Misconfigured("bad_client")
            elif account.kind == "google":
                yield module.GoogleCalendar(web, app, account, keep)
            else:
                yield module.OutlookCalendar(web, app, account, keep, now)
