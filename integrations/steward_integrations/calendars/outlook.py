"""Outlook and Microsoft 365, through Microsoft Graph."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from icalendar import Component
from yarl import URL

from steward.contracts.calendars import (
    Changes,
    Down,
    Grant,
    KeepGrant,
    OutcomeUnknown,
    Refused,
    RemoteCalendar,
)
from steward.contracts.frozen import Frozen
from steward_integrations.calendars import outlook_events
from steward_integrations.calendars.oauth import OAuthClient
from steward_integrations.calendars.outlook_events import OutlookFamily
from steward_integrations.calendars.rest import Gone, RestCalendar
from steward_integrations.calendars.series import Series
from steward_integrations.calendars.web import HttpResponse, Json, PageSize, Web

PAGE_SIZE = 200
BEHIND, AHEAD = timedelta(days=90), timedelta(days=760)
WINDOW_LASTS = timedelta(days=30)
"""A delta's window is fixed, so moving it takes a full listing."""
MOST_REVIVALS = 20

_PREFER = 'IdType="ImmutableId", outlook.body-content-type="text"'
_EXPIRED = (b"syncstatenotfound", b"syncstateinvalid", b"resyncrequired")


class _Position(Frozen):
    """Where a sync left off."""

    link: str
    opened: datetime
    series: frozenset[str] = frozenset()


class _AlreadyMade(Refused):
    def __init__(self, event_id: str) -> None:
        super().__init__("rejected")
        self.event_id = event_id


class OutlookCalendar(RestCalendar):
    """Graph mails the guests of every change, whatever `notify` says."""

    def __init__(
        self, web: Web, app: OAuthClient, grant: Grant, keep: KeepGrant, now: datetime
    ) -> None:
        super().__init__(web, app, grant, keep)
        self._now = now
        self._owners: dict[str, str] = {}
        self._me = ""
        """The owner of the calendar that was last read."""
        self._deleted: set[str] = set()

    async def calendars(self) -> list[RemoteCalendar]:
        listed, _ = await self._pages(self._url("me", "calendars"))
        listed.sort(key=lambda entry: not entry.get("isDefaultCalendar"))
        self._owners |= {entry["id"]: _owner(entry) for entry in listed}
        me = _owner(listed[0]) if listed else ""
        return [
            RemoteCalendar(
                id=entry["id"],
                name=entry["name"],
                writable=entry["canEdit"],
                address=me,
                shared=_owner(entry) != me,
                mails=True,
            )
            for entry in listed
        ]

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        position = _Position.model_validate_json(token) if token else None
        if position and self._now - position.opened < WINDOW_LASTS:
            with suppress(Gone):
                return await self._catch_up(calendar, position, known, whole=False)
        start, end = self._now - BEHIND, self._now + AHEAD
        url = _between(self._url("me", "calendars", calendar, "calendarView", "delta"), start, end)
        position = _Position(link=str(url), opened=self._now)
        return await self._catch_up(calendar, position, known, whole=True)

    async def _catch_up(
        self, calendar: str, position: _Position, known: Mapping[str, str], whole: bool
    ) -> Changes:
        listed, link = await self._pages(URL(position.link, encoded=True))
        latest = {event["id"]: event for event in listed}
        removed = {href for href, event in latest.items() if "@removed" in event}
        live = [event for href, event in latest.items() if href not in removed]
        series = {href for event in live if (href := _series_id(event))}
        singles = [event for event in live if not _series_id(event)]
        me = await self._owner_of(calendar) if singles else ""
        families = {event["id"]: OutlookFamily(event, me) for event in singles}
        # An event that has only left the window looks the same as one that was deleted.
        doubted = series | (known.keys() - families.keys() if whole else removed & known.keys())
        if removed - known.keys() - self._deleted:  # An occurrence, and it doesn't say of what.
            doubted |= position.series
        for href in doubted:
            family = await self._family(calendar, href)
            if family and not self._is_long_past(family.master):
                families[href] = family
        gone = doubted - families.keys()
        stale = (family for href, family in families.items() if known.get(href) != family.etag)
        still = (position.series | series) - gone
        return Changes(
            changed=await asyncio.to_thread(lambda: tuple(family.resource for family in stale)),
            removed=tuple(gone & known.keys()),
            token=_Position(link=link, opened=position.opened, series=still).model_dump_json(),
        )

    def _is_long_past(self, event: Json) -> bool:
        return not event.get("recurrence") and (
            _instant(outlook_events.edge(event, "end")) < self._now - BEHIND
        )

    async def _owner_of(self, calendar: str) -> str:
        if calendar not in self._owners:
            entry = await self._call("GET", self._url("me", "calendars", calendar))
            self._owners[calendar] = _owner(entry)
        self._me = self._owners[calendar]
        return self._me

    async def _zone(self, calendar: str) -> ZoneInfo:
        """A mailbox's zone needs a further permission, and Steward sends no floating times."""
        return ZoneInfo("UTC")

    async def _family(self, calendar: str, href: str) -> OutlookFamily | None:
        query = {"$select": outlook_events.FIELDS, "$expand": "exceptionOccurrences"}
        event = await self._find(self._event_url(calendar, href).with_query(query))
        return OutlookFamily(event, await self._owner_of(calendar)) if event else None

    async def _instance(self, calendar: str, master: Json, at: date) -> Json | None:
        url, day = self._event_url(calendar, master["id"], "instances"), timedelta(days=1)
        url = _between(url, _instant(at) - day, _instant(at) + day)
        found, _ = await self._pages(url.update_query({"$select": outlook_events.FIELDS}))
        return next((each for each in found if outlook_events.original(master, each) == at), None)

    async def _insert(self, calendar: str, wanted: Series, notify: bool) -> str:
        body = outlook_events.fields(wanted.master, wanted.zone)
        # A transaction stays used after its event is deleted, so bringing it back takes the next.
        for attempt in range(MOST_REVIVALS):
            body["transactionId"] = outlook_events.transaction_id(wanted.uid, attempt)
            try:
                href = str((await self._call("POST", self._event_url(calendar), body))["id"])
            except _AlreadyMade as made:
                href = made.event_id
            try:
                if href and await self._find(self._event_url(calendar, href)):
                    return href
            except Down as error:
                raise OutcomeUnknown(str(error)) from None
        raise Refused("rejected")

    def _difference(self, current: Json, wanted: Component, zone: ZoneInfo) -> Json:
        answer = outlook_events.response(current, wanted, self._me)
        return answer[1] if answer else outlook_events.patch(current, wanted, zone, self._me)

    async def _edit(
        self, calendar: str, current: Json, wanted: Component, zone: ZoneInfo, notify: bool
    ) -> None:
        url = self._event_url(calendar, current["id"])
        if change := outlook_events.patch(current, wanted, zone, self._me):
            await self._write("PATCH", url, change, _etag(current))
        if answer := outlook_events.response(current, wanted, self._me):
            await self._write("POST", url / answer[0], answer[1], None)

    async def _cancel(self, calendar: str, current: Json, notify: bool) -> None:
        await self._write("DELETE", self._event_url(calendar, current["id"]), None, _etag(current))
        self._deleted.add(current["id"])

    def _raise_own_error(self, page: HttpResponse) -> None:
        if b"ErrorDuplicateTransactionId" in page.body:
            raise _AlreadyMade(page.json()["error"].get("@event.existingEventId", ""))
        if any(reason in page.body.lower() for reason in _EXPIRED):
            raise Gone

    def _event_url(self, calendar: str, *path: str) -> URL:
        return self._url("me", "calendars", calendar, "events", *path)

    async def _call(
        self, method: str, url: URL, body: Json | None = None, headers: Mapping[str, str] = {}
    ) -> Json:
        return await super()._call(method, url, body, {"Prefer": _PREFER, **headers})

    async def _pages(self, url: URL) -> tuple[list[Json], str]:
        async def fetch(size: int) -> Json:
            prefer = f"{_PREFER}, odata.maxpagesize={size}"
            return await self._call("GET", url, headers={"Prefer": prefer})

        items: list[Json] = []
        size = PageSize(PAGE_SIZE)
        while True:
            page = await size.fitting(fetch)
            items += page["value"]
            if "@odata.nextLink" not in page:
                return items, page.get("@odata.deltaLink", "")
            url = URL(page["@odata.nextLink"], encoded=True)


def _owner(calendar: Json) -> str:
    return str((calendar.get("owner") or {}).get("address") or "").lower()


def _series_id(event: Json) -> str:
    is_master = event.get("type") == "seriesMaster"
    return str(event["id"] if is_master else event.get("seriesMasterId") or "")


def _etag(event: Json) -> str:
    return f'W/"{event["changeKey"]}"'


def _instant(at: date) -> datetime:
    return at.astimezone(UTC) if isinstance(at, datetime) else datetime.combine(at, time(), UTC)


def _between(url: URL, start: datetime, end: datetime) -> URL:
    return url.with_query(startDateTime=f"{start:%FT%TZ}", endDateTime=f"{end:%FT%TZ}")
