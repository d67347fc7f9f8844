"""A loopback Google: OAuth with PKCE, and Calendar v3 with its paging, tokens and etags."""

import re
from base64 import urlsafe_b64encode
from datetime import UTC, date, datetime
from hashlib import sha256
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from tests.servers.loopback import Loopback

CLIENT_ID, CLIENT_SECRET = "steward.apps.example", "client-s3cret"
ME = "ana@example.com"
HOLIDAYS = "en.usa#holiday@group.v.calendar.google.com"
CALENDARS = [
    {"id": HOLIDAYS, "summary": "Holidays", "accessRole": "reader", "selected": True},
    {"id": ME, "summary": ME, "summaryOverride": "Work", "accessRole": "owner", "primary": True},
    {"id": "ben@example.com", "summary": "Ben", "accessRole": "reader"},
]
PAGE = 2


class Failure(Exception):
    def __init__(self, status, reason):
        self.status, self.reason = status, reason


def require(condition, status=400, reason="invalid"):
    if not condition:
        raise Failure(status, reason)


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


class GoogleServer(Loopback):
    """`put`, `change` and `remove` act as Ana in Google's own app, and `consent` as her browser."""

    def __init__(self):
        self.down = False
        self.rate_limited = False
        self.lose_answers = 0
        self.mailed = []
        self.full_listings = 0
        self.grants = set()
        self.access_tokens = {}
        self.stored = {entry["id"]: {} for entry in CALENDARS}
        self._codes = {}
        self._ticks = count(1)
        self._oldest_token = 0
        app = web.Application(middlewares=[self._front])
        events = "/calendar/v3/calendars/{calendar}/events"
        app.router.add_post("/token", self._token)
        app.router.add_post("/revoke", self._revoke)
        app.router.add_get("/calendar/v3/users/me/calendarList", self._calendars)
        app.router.add_get("/calendar/v3/users/me/calendarList/{calendar}", self._calendar)
        app.router.add_get(events, self._list)
        app.router.add_post(events, self._insert)
        app.router.add_route("*", events + "/{id}", self._event)
        self._server = TestServer(app, host="127.0.0.1")

    def consent(self, link, scope=None):
        """The address that the browser is sent back to."""
        query = URL(link).query
        assert (query["client_id"], query["response_type"]) == (CLIENT_ID, "code")
        code = f"4/code-{next(self._ticks)}"
        self._codes[code] = {**query, "scope": scope or query["scope"]}
        return str(URL(query["redirect_uri"]).with_query(state=query["state"], code=code))

    def grant(self):
        self.grants.add(token := f"1//refresh-{next(self._ticks)}")
        return token

    def expire_sync_tokens(self):
        self._oldest_token = next(self._ticks)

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
        live = (event for event in self.stored[ME].values() if event["status"] != "cancelled")
        return sorted(event["summary"] for event in live)

    @web.middleware
    async def _front(self, request, handler):
        try:
            require(not self.down, 503, "backendError")
            if request.path.startswith("/calendar"):
                token = request.headers.get("Authorization", "").removeprefix("Bearer ")
                require(self.access_tokens.get(token) in self.grants, 401, "authError")
                require(not self.rate_limited, 403, "userRateLimitExceeded")
                calendar = request.match_info.get("calendar", ME)
                require(calendar in self.stored, 404, "notFound")
                require(request.method == "GET" or calendar == ME, 403, "requiredAccessLevel")
            answer = await handler(request)
        except Failure as failure:
            error = {"code": failure.status, "errors": [{"reason": failure.reason}]}
            body = {"error": failure.reason if request.path == "/token" else error}
            return web.json_response(body, status=failure.status)
        if request.method != "GET" and request.path.startswith("/calendar"):
            if request.query.get("sendUpdates") == "all":
                self.mailed.append(request.method)
            if self.lose_answers:
                self.lose_answers -= 1
                request.transport.abort()
        return web.Response(status=204) if answer is None else web.json_response(answer)

    async def _token(self, request):
        form = await request.post()
        client = (form["client_id"], form["client_secret"])
        require(client == (CLIENT_ID, CLIENT_SECRET), 401, "invalid_client")
        answer = {"access_token": f"ya29.{next(self._ticks)}", "expires_in": 3599}
        if form["grant_type"] == "authorization_code":
            asked = self._codes.pop(form["code"], None)
            digest = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest())
            require(asked and asked["code_challenge"] == digest.decode()[:-1], 400, "invalid_grant")
            require(len(form["code_verifier"]) >= 43, 400, "invalid_grant")
            require(asked["redirect_uri"] == form["redirect_uri"], 400, "redirect_uri_mismatch")
            answer["scope"] = asked["scope"]
            if asked.get("access_type") == "offline":
                answer["refresh_token"] = self.grant()
        else:
            require(form["refresh_token"] in self.grants, 400, "invalid_grant")
            self.access_tokens[answer["access_token"]] = form["refresh_token"]
        return answer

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
        """The first page is always empty, as any may be."""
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
        kept = (
            event if request.method == "PATCH" else {key: event[key] for key in ("id", "iCalUID")}
        )
        return self._store(calendar, merged(kept, await request.json()))

    def _shown(self, event):
        if event["status"] != "cancelled":
            return event
        kept = ("id", "etag", "status", "recurringEventId", "originalStartTime")
        return {key: event[key] for key in kept if key in event}

    def _find(self, calendar, event_id):
        """An event, or an occurrence of one."""
        events = self.stored[calendar]
        if event_id in events:
            return events[event_id]
        series, _, stamp = event_id.rpartition("_")
        require("recurrence" in events.get(series, {}), 404, "notFound")
        master = events[series]
        timed = "dateTime" in master["start"]
        require(re.fullmatch(r"\d{8}T\d{6}Z" if timed else r"\d{8}", stamp), 404, "notFound")
        key = "dateTime" if timed else "date"
        start = instant({key: stamp})
        end = start + (instant(master["end"]) - instant(master["start"]))
        start, end = (master["start"] | {key: edge.isoformat()} for edge in (start, end))
        own = {"id": event_id, "recurringEventId": series, "originalStartTime": start}
        return merged(master, own | {"start": start, "end": end, "recurrence": None})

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
