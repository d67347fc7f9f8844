"""A loopback Google: OAuth with PKCE, and Calendar v3 with its paging, tokens and etags."""

import re
from base64 import urlsafe_b64encode
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from aiohttp import web
from aiohttp.test_utils import TestServer
from dateutil.rrule import rrulestr

from tests.servers.oauth import HOST, ME, PAGE, OAuthServer, require

HOLIDAYS = "en.usa#holiday@group.v.calendar.google.com"
CALENDARS = [
    {"id": HOLIDAYS, "summary": "Holidays", "accessRole": "reader", "selected": True},
    {"id": ME, "summary": ME, "summaryOverride": "Work", "accessRole": "owner", "primary": True},
    {"id": "ben@example.com", "summary": "Ben", "accessRole": "reader"},
]


def merged(base, patch):
    """Objects merge, lists are replaced, and null removes."""
    result = base | {
        key: merged(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in patch.items()
    }
    return {key: value for key, value in result.items() if value not in (None, "", [])}


def instant(edge):
    if "date" in edge:
        return date.fromisoformat(edge["date"])
    return datetime.fromisoformat(edge["dateTime"])


def starts(master, since, until):
    """A series' original starts, in UTC, or its days."""
    first = instant(master["start"])
    rules = "\n".join(master["recurrence"])
    if isinstance(first, datetime):
        local = first.astimezone(ZoneInfo(master["start"]["timeZone"]))
        found = rrulestr(rules, dtstart=local, forceset=True).between(since, until, inc=True)
        return [each.astimezone(UTC) for each in found]
    edges = (each.replace(tzinfo=None) for each in (since, until))
    return [each.date() for each in rrulestr(rules, dtstart=first).between(*edges, inc=True)]


def occurrence_id(series_id, start):
    """The second half of a split series numbers its occurrences as the first half does."""
    stamp = f"{start:%Y%m%dT%H%M%SZ}" if isinstance(start, datetime) else f"{start:%Y%m%d}"
    return f"{series_id.partition('_R')[0]}_{stamp}"


class GoogleServer(OAuthServer):
    """`put`, `change`, `split` and `remove` act as Ana in Google's own app."""

    API = "/calendar"

    def __init__(self):
        super().__init__()
        self.rate_limited = False
        self.api_enabled = True
        self.testing = False
        self.stored = {entry["id"]: {} for entry in CALENDARS}
        app = web.Application(middlewares=[self._front])
        events = "/calendar/v3/calendars/{calendar}/events"
        app.router.add_post("/token", self._token)
        app.router.add_get("/o/oauth2/v2/auth", self._consent_page)
        app.router.add_post("/revoke", self._revoke)
        app.router.add_get("/calendar/v3/users/me/calendarList", self._calendars)
        app.router.add_get("/calendar/v3/users/me/calendarList/{calendar}", self._calendar)
        app.router.add_get(events, self._list)
        app.router.add_post(events, self._insert)
        app.router.add_get(events + "/{id}/instances", self._instances)
        app.router.add_route("*", events + "/{id}", self._event)
        self._server = TestServer(app, host="127.0.0.1")

    async def put(self, uid, title, start="20270311T150000Z", end="20270311T160000Z", *rules):
        times = {
            edge: {"dateTime": datetime.fromisoformat(time).isoformat(), "timeZone": "UTC"}
            for edge, time in (("start", start), ("end", end))
        }
        event = {"id": uid, "iCalUID": uid, "summary": title, "recurrence": list(rules)}
        self._store(ME, merged({}, event | times))

    async def remove(self, uid):
        self.change(uid, status="cancelled")

    def change(self, event_id, **fields):
        self._store(ME, merged(self._find(ME, event_id), fields))

    async def titles(self):
        return sorted(event["summary"] for event in self._masters())

    async def invite(self, uid, title, *times):
        await self.put(uid, title, *times)
        host = {"email": HOST, "displayName": "Bo Chen"}
        guests = [host | {"responseStatus": "accepted"}, {"email": ME, "self": True}]
        self.change(
            uid, organizer=host, attendees=guests, hangoutLink="https://meet.example.org/abc"
        )

    async def answer(self, uid):
        return self.stored[ME][uid]["attendees"][1].get("responseStatus")

    async def retitle(self, old, new):
        self.change(self._titled(old), summary=new)

    async def remove_titled(self, title):
        await self.remove(self._titled(title))

    def split(self, series_id, start, **fields):
        """This and following. The new half keeps the old one's UID and properties."""
        master, at = self.stored[ME][series_id], datetime.fromisoformat(start)
        first = self._occurrence(master, at)
        half = {"id": f"{series_id}_R{at:%Y%m%dT%H%M%S}", "start": first["start"]}
        self._store(ME, master | half | {"end": first["end"]} | fields)
        until = f";UNTIL={at - timedelta(seconds=1):%Y%m%dT%H%M%SZ}"
        self.change(series_id, recurrence=[master["recurrence"][0] + until])

    async def sittings(self, since, until):
        found = {}
        for event in self._masters():
            ruled = starts(event, since, until) if "recurrence" in event else None
            each = [event] if ruled is None else [self._occurrence(event, at) for at in ruled]
            found |= {one["id"]: one for one in each}
        live = {event["id"] for event in self._masters()}
        found |= {i: e for i, e in self.stored[ME].items() if e.get("recurringEventId") in live}
        shown = (each for each in found.values() if each["status"] != "cancelled")
        return sorted((instant(each["start"]), each["summary"]) for each in shown)

    def _masters(self):
        live = (event for event in self.stored[ME].values() if event["status"] != "cancelled")
        return [event for event in live if "recurringEventId" not in event]

    def _titled(self, title):
        return next(event["id"] for event in self._masters() if event["summary"] == title)

    def _signed_in(self, asked):
        lasting = {"refresh_token": self.grant()} if asked.get("access_type") == "offline" else {}
        brief = {"refresh_token_expires_in": 604799} if self.testing else {}
        return {"scope": asked["scope"]} | lasting | brief

    def _refreshed(self, _token):
        return {}

    def _error(self, failure):
        return {"code": failure.status, "errors": [{"reason": failure.reason}]}

    def _admit(self, request):
        require(self.api_enabled, 403, "accessNotConfigured")
        require(not self.rate_limited, 403, "userRateLimitExceeded")
        calendar = request.match_info.get("calendar", ME)
        require(calendar in self.stored, 404, "notFound")
        require(request.method == "GET" or calendar == ME, 403, "requiredAccessLevel")
        if request.query.get("sendUpdates") == "all":
            self.mailed.append(request.method)

    async def _consent_page(self, request):
        asked = request.query.get("redirect_uri")
        if asked and self.redirects is not None and asked not in self.redirects:
            error = urlsafe_b64encode(b"\n\x15redirect_uri_mismatch").decode().rstrip("=")
            return web.Response(
                status=302, headers={"Location": f"{request.path}?authError={error}"}
            )
        return {}

    async def _revoke(self, request):
        self.grants.discard((await request.post())["token"])
        return {}

    async def _calendars(self, request):
        return self._page(request, CALENDARS, 0)

    async def _calendar(self, request):
        return {"id": request.match_info["calendar"], "timeZone": "America/New_York"}

    async def _list(self, request):
        query, events = request.query, self.stored[request.match_info["calendar"]]
        require(int(query.get("maxResults", 250)) <= 2500)
        if "syncToken" in query:
            require(not query.keys() & {"timeMin", "timeMax", "q", "orderBy", "iCalUID"})
            since = int(query["syncToken"])
            require(since > self._oldest_token, 410, "fullSyncRequired")
            found = [event for event in events.values() if int(event["etag"][1:-1]) > since]
        else:
            self.full_listings += not query.keys() & {"pageToken", "iCalUID"}
            found = [
                event
                for event in events.values()
                if events.get(event.get("recurringEventId"), event)["status"] != "cancelled"
                if query.get("iCalUID", event["iCalUID"]) == event["iCalUID"]
            ]
        return self._page(request, [self._shown(event) for event in found], next(self._ticks))

    def _page(self, request, items, token):
        """The first page of several is always empty, as any may be."""
        if not items:
            return {"nextSyncToken": str(token)}
        if "pageToken" not in request.query:
            return {"items": [], "nextPageToken": "0"}
        end = int(request.query["pageToken"]) + PAGE
        more = {"nextPageToken": str(end)} if end < len(items) else {"nextSyncToken": str(token)}
        return {"items": items[end - PAGE : end]} | more

    async def _insert(self, request):
        body = merged({}, await request.json())
        require(re.fullmatch(r"[a-v0-9]{5,1024}", body["id"]) and "iCalUID" not in body)
        require(body["id"] not in self.stored[ME], 409, "duplicate")
        return self._store(ME, body | {"iCalUID": f"{body['id']}@google.com"})

    async def _event(self, request):
        calendar = request.match_info["calendar"]
        event = self._find(calendar, request.match_info["id"])
        if request.method == "GET":
            return self._shown(event)
        require(request.method != "DELETE" or event["status"] != "cancelled", 410, "deleted")
        require(request.headers.get("If-Match") in (None, event["etag"]), 412, "conditionNotMet")
        if request.method == "DELETE":
            self._store(calendar, event | {"status": "cancelled"})
            return None
        body = await request.json()
        is_guest = event.get("organizer", {"email": ME})["email"] != ME
        require(not is_guest or body.keys() <= {"attendees"}, 403, "forbiddenForNonOrganizer")
        kept = (
            event if request.method == "PATCH" else {key: event[key] for key in ("id", "iCalUID")}
        )
        return self._store(calendar, merged(kept, body))

    def _shown(self, event):
        if event["status"] != "cancelled":
            return event
        kept = ("id", "etag", "status", "recurringEventId", "originalStartTime")
        return {key: event[key] for key in kept if key in event}

    async def _instances(self, request):
        master = self._find(request.match_info["calendar"], request.match_info["id"])
        at = datetime.fromisoformat(request.query["originalStart"])
        at = at if at.tzinfo else at.replace(tzinfo=UTC)
        found = [self._occurrence(master, start) for start in starts(master, at, at)]
        found = [self.stored[ME].get(each["id"], each) for each in found]
        return self._page(request, [each for each in found if each["status"] != "cancelled"], 0)

    def _find(self, calendar, event_id):
        """An event, or an occurrence of one."""
        events = self.stored[calendar]
        if event_id in events:
            return events[event_id]
        stamp = event_id.rpartition("_")[2]
        require(re.fullmatch(r"\d{8}(T\d{6}Z)?", stamp), 404, "notFound")
        at = datetime.fromisoformat(stamp)
        at = at if at.tzinfo else datetime.combine(at, time(), UTC)
        found = [
            self._occurrence(master, start)
            for master in events.values()
            if "recurrence" in master
            for start in starts(master, at, at)
            if occurrence_id(master["id"], start) == event_id
        ]
        require(found, 404, "notFound")
        return found[0]

    def _occurrence(self, master, start):
        key = "dateTime" if "dateTime" in master["start"] else "date"
        own = {"id": occurrence_id(master["id"], start), "recurringEventId": master["id"]}
        end = start + (instant(master["end"]) - instant(master["start"]))
        start, end = (master["start"] | {key: edge.isoformat()} for edge in (start, end))
        own |= {"originalStartTime": start, "start": start, "end": end, "recurrence": None}
        return merged(master, own)

    def _store(self, calendar, event):
        for edge in (event["start"], event["end"]):
            require(("date" in edge) != ("dateTime" in edge))
            require("date" in edge or "timeZone" in edge or "recurrence" not in event)
            if "dateTime" in edge:  # Google answers in the calendar's offset, not the event's.
                edge["dateTime"] = instant(edge).astimezone(UTC).isoformat()
        require(instant(event["start"]) <= instant(event["end"]), 400, "timeRangeEmpty")
        require(all(re.match("RRULE|EXDATE|RDATE", rule) for rule in event.get("recurrence", [])))
        events = self.stored[calendar]
        if events.get(event["id"], event)["start"] != event["start"]:
            for other in list(events.values()):
                if other.get("recurringEventId") == event["id"]:
                    del events[other["id"]]
        events[event["id"]] = {"status": "confirmed"} | event | {"etag": f'"{next(self._ticks)}"'}
        return events[event["id"]]
