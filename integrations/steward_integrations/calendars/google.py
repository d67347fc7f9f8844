"""Google Calendar, through its REST API."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256
from urllib.parse import quote
from zoneinfo import ZoneInfo

from steward.contracts.calendars import (
    Changes,
    Conflict,
    Down,
    GoogleAccount,
    OutcomeUnknown,
    Refused,
    RemoteCalendar,
    Resource,
    SignedOut,
)
from steward_integrations.calendars.google_auth import GoogleApp, decoded
from steward_integrations.calendars.google_events import (
    UID_PROPERTY,
    Family,
    Json,
    Wanted,
    component,
    exdates,
    is_cancelled,
    patch,
    stamp,
    time_of,
)
from steward_integrations.calendars.web import Web

PAGE_SIZE = 1000

_SLOW_DOWN = (b"ratelimitexceeded", b"quotaexceeded", b"dailylimitexceeded")


class _Gone(Refused):
    """No such event or calendar, or a sync token that has expired."""

    def __init__(self) -> None:
        super().__init__("not_calendar")


class GoogleCalendar:
    """An event's href is its id, and its etag covers its exceptions too."""

    def __init__(self, web: Web, app: GoogleApp | None, account: GoogleAccount) -> None:
        if app is None:
            raise Down("GOOGLE_CLIENT_ID is not set")
        self._web = web
        self._app = app
        self._account = account

    async def calendars(self) -> list[RemoteCalendar]:
        listed, _ = await self._pages(("users", "me", "calendarList"), {"minAccessRole": "reader"})
        me = next((entry["id"] for entry in listed if entry.get("primary")), "")
        return [
            RemoteCalendar(
                id=entry["id"],
                name=entry.get("summaryOverride") or entry.get("summary", ""),
                writable=entry["accessRole"] in ("owner", "writer"),
                address=me,
            )
            for entry in sorted(listed, key=lambda entry: not entry.get("primary"))
            # Calendars that are unticked in Google's own view are mostly other people's.
            if entry.get("primary") or entry.get("selected")
        ]

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        try:
            events, latest = await self._events(calendar, {"syncToken": token} if token else {})
        except _Gone:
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

    async def get(self, calendar: str, href: str) -> Resource | None:
        family = await self._family(calendar, href)
        return family.resource if family else None

    async def create(self, calendar: str, ical: str, notify: bool = False) -> Resource:
        wanted = Wanted.parse(ical, await self._zone(calendar))
        href = sha256(wanted.uid.encode()).hexdigest()[:32]
        body = wanted.series({}) | {"extendedProperties": {"private": {UID_PROPERTY: wanted.uid}}}
        # Google does not promise to notice an id that is in use.
        earlier = await self._event(calendar, href)
        if earlier is None:
            path = ("calendars", calendar, "events")
            await self._call("POST", path, _mail(notify), body | {"id": href})
        elif is_cancelled(earlier):
            await self._write("PUT", calendar, earlier, body, notify)
        return await self._finish(calendar, href, wanted, notify)

    async def update(self, calendar: str, edited: Resource, notify: bool = False) -> Resource:
        wanted = Wanted.parse(edited.ical, await self._zone(calendar))
        family = await self._family(calendar, edited.href)
        if family is None or family.etag != edited.etag:
            raise Conflict
        if change := patch(family.master, wanted.series(family.master), wanted.zone):
            await self._write("PATCH", calendar, family.master, change, notify)
        return await self._finish(calendar, edited.href, wanted, notify)

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None:
        if family := await self._family(calendar, href):
            if family.etag != etag:
                raise Conflict
            await self._write("DELETE", calendar, family.master, None, notify)

    async def _finish(self, calendar: str, href: str, wanted: Wanted, notify: bool) -> Resource:
        """Writes the exceptions, which Google keeps as events of their own, and reads all back."""
        try:
            family = await self._family(calendar, href)
            if family and family.master.get("recurrence"):
                await self._write_exceptions(calendar, family, wanted, notify)
                family = await self._family(calendar, href)
        except Down as error:
            raise OutcomeUnknown(str(error)) from None
        if family is None:
            raise OutcomeUnknown("not read back")
        return family.resource

    async def _write_exceptions(
        self, calendar: str, family: Family, wanted: Wanted, notify: bool
    ) -> None:
        zone = wanted.zone
        held = {stamp(time_of(each["originalStartTime"]), zone): each for each in family.exceptions}
        in_rules = {stamp(skip, zone) for skip in exdates(component(family.master))}
        for key in sorted({*held, *wanted.overrides, *wanted.skipped} - in_rules):
            current = held.get(key) or await self._event(calendar, f"{family.master['id']}_{key}")
            if current is None:
                continue
            if key in wanted.skipped:
                change = {} if is_cancelled(current) else {"status": "cancelled"}
            else:
                original = time_of(current["originalStartTime"])
                change = patch(current, wanted.occurrence(key, original), zone)
            if change:
                await self._write("PATCH", calendar, current, change, notify)

    async def _zone(self, calendar: str) -> ZoneInfo:
        entry = await self._call("GET", ("users", "me", "calendarList", calendar))
        return ZoneInfo(entry.get("timeZone", "UTC"))

    async def _event(self, calendar: str, event_id: str) -> Json | None:
        try:
            return await self._call("GET", ("calendars", calendar, "events", event_id))
        except _Gone:
            return None

    async def _family(self, calendar: str, href: str) -> Family | None:
        event = await self._event(calendar, href)
        if event is None or is_cancelled(event):
            return None
        if not event.get("recurrence"):
            return Family(event)
        events, _ = await self._events(calendar, {"iCalUID": event["iCalUID"]})
        return _families(events).get(href)

    async def _events(self, calendar: str, query: dict[str, str]) -> tuple[list[Json], str]:
        # Without showDeleted, Google still lists the cancelled occurrences of a live series.
        path = ("calendars", calendar, "events")
        return await self._pages(path, query | {"maxResults": str(PAGE_SIZE)})

    async def _pages(self, path: Iterable[str], query: dict[str, str]) -> tuple[list[Json], str]:
        items: list[Json] = []
        while True:
            page = await self._call("GET", path, query)
            items += page.get("items", [])
            if "nextPageToken" not in page:
                return items, page.get("nextSyncToken", "")
            query = query | {"pageToken": page["nextPageToken"]}

    async def _write(
        self, method: str, calendar: str, event: Json, body: Json | None, notify: bool
    ) -> None:
        path = ("calendars", calendar, "events", event["id"])
        try:
            await self._call(method, path, _mail(notify), body, event.get("etag"))
        except _Gone:
            if method != "DELETE":
                raise Conflict from None

    async def _call(
        self,
        method: str,
        path: Iterable[str],
        query: dict[str, str] | None = None,
        body: Json | None = None,
        etag: str | None = None,
    ) -> Json:
        url = self._app.calendar_url.joinpath(*(quote(part, "") for part in path), encoded=True)
        headers = {"Content-Type": "application/json"} | ({"If-Match": etag} if etag else {})
        data = json.dumps(body).encode() if body else None
        for renew in (False, True):
            token = await self._app.access_token(self._account, renew)
            headers["Authorization"] = f"Bearer {token}"
            page = await self._web.request(method, url.with_query(query), headers, data)
            if page.status != 401:
                break
        match page.status:
            case 200 | 204 | 409:  # 409: an earlier attempt made this event.
                return decoded(page)
            case 401:
                raise SignedOut("status 401")
            case 403 if any(reason in page.body.lower() for reason in _SLOW_DOWN):
                raise Down("rate limit")
            case 403 if method != "GET":
                raise Refused("read_only")
            case 404 | 410:
                raise _Gone
            case 412:
                raise Conflict
        raise Refused("rejected")


def _mail(notify: bool) -> dict[str, str]:
    return {"sendUpdates": "all" if notify else "none"}


def _series_id(event: Json) -> str:
    return str(event["id"] if event.get("recurrence") else event.get("recurringEventId", ""))


def _families(events: list[Json]) -> dict[str, Family]:
    """The live events by id. Of two listings of one event, the later counts."""
    latest = {event["id"]: event for event in events}
    exceptions = defaultdict(list)
    masters = []
    for event in latest.values():
        if event.get("recurringEventId") in latest:
            exceptions[event["recurringEventId"]].append(event)
        elif not is_cancelled(event) and event.get("eventType") != "workingLocation":
            masters.append(event)
    return {master["id"]: Family(master, tuple(exceptions[master["id"]])) for master in masters}
