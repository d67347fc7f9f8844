"""Google Calendar, through its REST API."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from zoneinfo import ZoneInfo

from icalendar import Component
from yarl import URL

from steward.contracts.calendars import Changes, Conflict, Down, Misconfigured, RemoteCalendar
from steward_integrations.calendars import google_events
from steward_integrations.calendars.google_events import GoogleFamily, is_cancelled
from steward_integrations.calendars.rest import Gone, RestCalendar
from steward_integrations.calendars.series import Series
from steward_integrations.calendars.web import HttpResponse, Json, PageSize

PAGE_SIZE = 1000

_SLOW_DOWN = (b"ratelimitexceeded", b"quotaexceeded", b"dailylimitexceeded")
_API_OFF = (b"accessnotconfigured", b"service_disabled")


class GoogleCalendar(RestCalendar):
    async def calendars(self) -> list[RemoteCalendar]:
        url = self._url("users", "me", "calendarList")
        listed, _ = await self._pages(url.with_query(minAccessRole="reader"), 250)
        me = next((entry["id"] for entry in listed if entry.get("primary")), "")
        return [
            RemoteCalendar(
                id=entry["id"],
                name=entry.get("summaryOverride") or entry.get("summary", ""),
                writable=entry["accessRole"] in ("owner", "writer"),
                address=me,
                # A further calendar organises its meetings under its own id.
                aliases=(entry["id"],) if _is_own(entry) else (),
                shared=not _is_own(entry),
                mails=True,
            )
            for entry in sorted(listed, key=lambda entry: not entry.get("primary"))
            # Calendars that are unticked in Google's own view are mostly other people's.
            if entry.get("primary") or entry.get("selected")
        ]

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        try:
            events, latest = await self._events(calendar, {"syncToken": token} if token else {})
        except Gone:
            if not token:
                raise
            return await self.changes(calendar, "", known)
        if token:
            touched = {event["id"] for event in events}
            for href in {_series_id(event) for event in events} - {""}:
                # A change to a series lists only the part that changed.
                if series := await self._family(calendar, href):
                    events += [series.master, *series.exceptions]
        else:
            touched = set(known)
        families = _families(events)
        stale = (family for href, family in families.items() if known.get(href) != family.etag)
        return Changes(
            changed=await asyncio.to_thread(lambda: tuple(family.resource for family in stale)),
            removed=tuple((touched & known.keys()) - families.keys()),
            token=latest,
        )

    async def _zone(self, calendar: str) -> ZoneInfo:
        entry = await self._call("GET", self._url("users", "me", "calendarList", calendar))
        return ZoneInfo(entry.get("timeZone", "UTC"))

    async def _family(self, calendar: str, href: str) -> GoogleFamily | None:
        event = await self._find(self._event_url(calendar, href))
        if event is None or is_cancelled(event):
            return None
        if not event.get("recurrence"):
            return GoogleFamily(event)
        events, _ = await self._events(calendar, {"iCalUID": event["iCalUID"]})
        return _families(events).get(href)

    async def _instance(self, calendar: str, master: Json, at: date) -> Json | None:
        url = self._event_url(calendar, master["id"], "instances")
        found, _ = await self._pages(url.with_query(originalStart=at.isoformat()), 250)
        return next(iter(found), None)

    async def _insert(self, calendar: str, wanted: Series, notify: bool) -> str:
        href, body = google_events.id_for(wanted.uid), google_events.new(wanted)
        # Google does not promise to notice an id that is in use.
        earlier = await self._find(self._event_url(calendar, href))
        if earlier is None:
            with suppress(Conflict):  # An earlier attempt has just made it.
                url = self._event_url(calendar).with_query(_mail(notify))
                await self._call("POST", url, body | {"id": href})
        elif is_cancelled(earlier):
            await self._send("PUT", calendar, earlier, body, notify)
        return href

    def _difference(self, current: Json, wanted: Component, zone: ZoneInfo) -> Json:
        return google_events.patch(current, wanted, zone)

    async def _edit(
        self, calendar: str, current: Json, wanted: Component, zone: ZoneInfo, notify: bool
    ) -> None:
        if change := self._difference(current, wanted, zone):
            await self._send("PATCH", calendar, current, change, notify)

    async def _cancel(self, calendar: str, current: Json, notify: bool) -> None:
        await self._send("DELETE", calendar, current, None, notify)

    def _raise_own_error(self, page: HttpResponse) -> None:
        answer = page.body.lower()
        if page.status == 403 and any(reason in answer for reason in _SLOW_DOWN):
            raise Down("rate limit")
        if page.status == 403 and any(reason in answer for reason in _API_OFF):
            raise Misconfigured("api_disabled")

    def _event_url(self, calendar: str, *path: str) -> URL:
        return self._url("calendars", calendar, "events", *path)

    async def _send(
        self, method: str, calendar: str, event: Json, body: Json | None, notify: bool
    ) -> None:
        url = self._event_url(calendar, event["id"]).with_query(_mail(notify))
        await self._write(method, url, body, event.get("etag"))

    async def _events(self, calendar: str, query: dict[str, str]) -> tuple[list[Json], str]:
        # Without showDeleted, Google still lists the cancelled occurrences of a live series.
        return await self._pages(self._event_url(calendar).with_query(query), PAGE_SIZE)

    async def _pages(self, url: URL, most: int) -> tuple[list[Json], str]:
        async def fetch(size: int) -> Json:
            return await self._call("GET", url.update_query(maxResults=size))

        items: list[Json] = []
        size = PageSize(most)
        while True:
            page = await size.fitting(fetch)
            items += page.get("items", [])
            if "nextPageToken" not in page:
                return items, page.get("nextSyncToken", "")
            url = url.update_query(pageToken=page["nextPageToken"])


def _is_own(entry: Json) -> bool:
    """A colleague can share their main calendar with an owner's rights."""
    further = entry["id"].endswith("calendar.google.com")
    return bool(entry.get("primary") or (further and entry["accessRole"] == "owner"))


def _mail(notify: bool) -> dict[str, str]:
    return {"sendUpdates": "all" if notify else "none"}


def _series_id(event: Json) -> str:
    return str(event["id"] if event.get("recurrence") else event.get("recurringEventId", ""))


def _families(events: list[Json]) -> dict[str, GoogleFamily]:
    """The live events by id. Of two listings of one event, the later counts."""
    latest = {event["id"]: event for event in events}
    exceptions = defaultdict(list)
    masters = []
    for event in latest.values():
        if event.get("recurringEventId") in latest:
            exceptions[event["recurringEventId"]].append(event)
        elif not is_cancelled(event) and event.get("eventType") != "workingLocation":
            masters.append(event)
    return {each["id"]: GoogleFamily(each, tuple(exceptions[each["id"]])) for each in masters}
