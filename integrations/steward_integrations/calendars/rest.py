"""What Google Calendar and Microsoft Graph share: signed JSON requests, and the order of writes.

Both keep a series as a master with separate exceptions, so one change can take several requests.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import date
from typing import Protocol
from urllib.parse import quote
from zoneinfo import ZoneInfo

from icalendar import Component
from yarl import URL

from steward.contracts.calendars import (
    Conflict,
    Down,
    Grant,
    KeepGrant,
    OutcomeUnknown,
    Refused,
    Resource,
    SignedOut,
)
from steward_integrations.calendars.oauth import OAuthClient
from steward_integrations.calendars.series import Series
from steward_integrations.calendars.web import HttpResponse, Json, Web


class Gone(Refused):
    """No such event or calendar, or a sync token that has expired."""

    def __init__(self) -> None:
        super().__init__("not_calendar")


class Family(Protocol):
    """An event as its service holds it, with the occurrences that were changed or cancelled."""

    @property
    def master(self) -> Json: ...

    @property
    def etag(self) -> str: ...

    @property
    def resource(self) -> Resource: ...

    def exception(self, at: date) -> Json | None: ...


class RestCalendar(ABC):
    """An event's href is its id, and its etag covers its exceptions too."""

    def __init__(self, web: Web, app: OAuthClient, grant: Grant, keep: KeepGrant) -> None:
        self._web, self._app, self._grant, self._keep = web, app, grant, keep

    async def get(self, calendar: str, href: str) -> Resource | None:
        family = await self._family(calendar, href)
        return family.resource if family else None

    async def create(self, calendar: str, ical: str, notify: bool = False) -> Resource:
        wanted = Series.parse(ical, await self._zone(calendar))
        href = await self._insert(calendar, wanted, notify)
        if not (stored := await self._finish(calendar, href, wanted, notify)):
            raise OutcomeUnknown("not read back")
        return stored

    async def update(
        self, calendar: str, edited: Resource, notify: bool = False
    ) -> Resource | None:
        wanted = Series.parse(edited.ical, await self._zone(calendar))
        if not (family := await self._family(calendar, edited.href)):
            raise Conflict
        if family.etag != edited.etag and not self._is_part_way(family, wanted):
            raise Conflict
        await self._edit(calendar, family.master, wanted.master, wanted.zone, notify)
        return await self._finish(calendar, edited.href, wanted, notify)

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None:
        if family := await self._family(calendar, href):
            if family.etag != etag:
                raise Conflict
            await self._cancel(calendar, family.master, notify)

    def _is_part_way(self, family: Family, wanted: Series) -> bool:
        """Whether all that is there is wanted, as after a write that was cut off.

        Moving a series wipes its exceptions, and calling the rest a conflict would lose them.
        """
        held = Series.parse(family.resource.ical, wanted.zone)
        parts = [(family.master, wanted.master)]
        for at in held.overrides:
            if not ((there := family.exception(at)) and at in wanted.overrides):
                return False
            parts.append((there, wanted.overrides[at]))
        agrees = not any(self._difference(there, part, wanted.zone) for there, part in parts)
        return agrees and held.skipped <= wanted.skipped

    async def _finish(
        self, calendar: str, href: str, wanted: Series, notify: bool
    ) -> Resource | None:
        """Write the exceptions, and read everything back."""
        try:
            family = await self._family(calendar, href)
            if family and family.master.get("recurrence"):
                await self._write_exceptions(calendar, family, wanted, notify)
                family = await self._family(calendar, href)
        except (Down, SignedOut) as error:
            raise OutcomeUnknown(str(error)) from None
        return family.resource if family else None

    async def _write_exceptions(
        self, calendar: str, family: Family, wanted: Series, notify: bool
    ) -> None:
        held = Series.parse(family.resource.ical, wanted.zone)
        for at in sorted(held.exceptions | wanted.exceptions, key=date.isoformat):
            part = None if at in wanted.skipped else wanted.occurrence(at)
            if part is None and at in held.skipped:
                continue
            current = family.exception(at) or await self._instance(calendar, family.master, at)
            if current and part is None:
                await self._cancel(calendar, current, notify)
            elif current and part is not None:
                await self._edit(calendar, current, part, wanted.zone, notify)

    # What each service has to say for itself.

    @abstractmethod
    async def _zone(self, calendar: str) -> ZoneInfo: ...

    @abstractmethod
    async def _family(self, calendar: str, href: str) -> Family | None: ...

    @abstractmethod
    async def _instance(self, calendar: str, master: Json, at: date) -> Json | None:
        """Ask for the occurrence that the series has at that time. Its id cannot be worked out."""

    @abstractmethod
    async def _insert(self, calendar: str, wanted: Series, notify: bool) -> str:
        """Make the master unless an earlier attempt has, and return its id."""

    @abstractmethod
    def _difference(self, current: Json, wanted: Component, zone: ZoneInfo) -> Json:
        """Return only the fields that differ, so that all that iCalendar did not carry is kept."""

    @abstractmethod
    async def _edit(
        self, calendar: str, current: Json, wanted: Component, zone: ZoneInfo, notify: bool
    ) -> None: ...

    @abstractmethod
    async def _cancel(self, calendar: str, current: Json, notify: bool) -> None: ...

    @abstractmethod
    def _raise_own_error(self, page: HttpResponse) -> None:
        """Raise for a failure that the status alone does not explain."""

    # Requests.

    def _url(self, *path: str) -> URL:
        return self._app.api_url.joinpath(*(quote(part, "") for part in path), encoded=True)

    async def _find(self, url: URL) -> Json | None:
        try:
            return await self._call("GET", url)
        except Gone:
            return None

    async def _write(self, method: str, url: URL, body: Json | None, etag: str | None) -> None:
        try:
            await self._call(method, url, body, {"If-Match": etag} if etag else {})
        except Gone:
            if method != "DELETE":
                raise Conflict from None

    async def _call(
        self, method: str, url: URL, body: Json | None = None, headers: Mapping[str, str] = {}
    ) -> Json:
        if url.origin() != self._app.api_url.origin():  # A link in an answer gets the token.
            raise Refused("bad_address")
        data = None if body is None else json.dumps(body).encode()
        for renew in (False, True):
            self._grant, token = await self._app.access(self._grant, self._keep, renew)
            signed = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            page = await self._web.request(method, url, {**signed, **headers}, data)
            if page.status != 401:
                break
        if page.ok:
            return page.json()
        self._raise_own_error(page)
        match page.status:
            case 401:
                raise SignedOut("status 401")
            case 403 if method != "GET":
                raise Refused("read_only")
            case 404 | 410:
                raise Gone
            case 409 | 412:
                raise Conflict
        raise Refused("rejected")
