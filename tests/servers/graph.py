"""A loopback Microsoft Graph: calendars, delta, series, invitations and rotating tokens."""

import json
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from aiohttp import web
from aiohttp.test_utils import TestServer
from dateutil import rrule
from tzlocal.windows_tz import win_tz

from tests.servers.oauth import HOST, ME, PAGE, Failure, OAuthServer, require

MAIN, BENS = "AAMk/main=", "AAMk/ben="
CALENDARS = [
    {"id": BENS, "name": "Ben", "canEdit": False, "owner": {"address": "ben@example.com"}},
    {"id": MAIN, "name": "Work", "canEdit": True, "isDefaultCalendar": True}
    | {"owner": {"address": ME.title()}},
]
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
ANSWERS = {"accept": "accepted", "decline": "declined", "tentativelyAccept": "tentativelyAccepted"}
OPEN_TO_GUESTS = {"showAs"}


def instant(edge):
    require(edge["timeZone"] in win_tz, 400, "TimeZoneNotSupportedException")
    zone = ZoneInfo(win_tz[edge["timeZone"]])
    return datetime.fromisoformat(edge["dateTime"]).replace(tzinfo=zone)


def edge_at(moment, zone="UTC"):
    return {"dateTime": f"{moment:%Y-%m-%dT%H:%M:%S}.0000000", "timeZone": zone}


def starts(master):
    """Graph's patterns, expanded here by other means than Steward's."""
    pattern, reach = master["recurrence"]["pattern"], master["recurrence"]["range"]
    first, kind = instant(master["start"]), pattern["type"]
    require(reach["startDate"] == f"{first:%F}", 400, "ErrorInvalidRecurrenceRange")
    how = {"dtstart": first, "interval": pattern["interval"]}
    if "daysOfWeek" in pattern:
        how["byweekday"] = [DAYS.index(day) for day in pattern["daysOfWeek"]]
    if kind == "weekly":
        how["wkst"] = DAYS.index(pattern.get("firstDayOfWeek", "sunday"))
    elif kind.startswith("relative"):
        how["bysetpos"] = PLACES[pattern["index"]]
    elif kind.startswith("absolute"):
        how |= {"bymonthday": range(1, pattern["dayOfMonth"] + 1), "bysetpos": -1}
    if kind.endswith("Yearly"):
        how["bymonth"] = pattern["month"]
    if reach["type"] == "numbered":
        how["count"] = reach["numberOfOccurrences"]
    elif reach["type"] == "endDate":
        last = date.fromisoformat(reach["endDate"])
        how["until"] = datetime.combine(last, time.max, first.tzinfo)
    name = kind.removeprefix("absolute").removeprefix("relative").upper()
    return rrule.rrule(getattr(rrule, name), **how)


class GraphServer(OAuthServer):
    """`put`, `change` and `remove` act as Ana in Outlook. An occurrence's id is opaque."""

    API = "/v1.0"

    def __init__(self):
        super().__init__()
        self.stored = {}
        self.responses = []
        self._removed = {}
        self._transactions = {}
        self._listings = {}
        app = web.Application(middlewares=[self._front])
        calendar = "/v1.0/me/calendars/{calendar}"
        app.router.add_post("/common/oauth2/v2.0/token", self._token)
        app.router.add_get("/v1.0/me/calendars", self._calendars)
        app.router.add_get(calendar, self._calendar)
        app.router.add_get(calendar + "/calendarView/delta", self._delta)
        app.router.add_post(calendar + "/events", self._insert)
        app.router.add_get(calendar + "/events/{id}/instances", self._instances)
        app.router.add_post(calendar + "/events/{id}/{action}", self._respond)
        app.router.add_route("*", calendar + "/events/{id}", self._event)
        self._server = TestServer(app, host="127.0.0.1")

    async def put(self, uid, title, start="20270311T150000Z", end="20270311T160000Z", **more):
        start, end = (edge_at(datetime.fromisoformat(each)) for each in (start, end))
        self._store({"id": uid, "subject": title, "start": start, "end": end} | more)

    async def invite(self, uid, title, *times, **more):
        """Bo's meeting, which names Ana only through a group."""
        theirs = {
            "isOrganizer": False,
            "organizer": {"emailAddress": {"address": HOST, "name": "Bo Chen"}},
            "attendees": [{"emailAddress": {"address": "team@example.com"}, "type": "required"}],
            "responseStatus": {"response": "notResponded"},
            "allowNewTimeProposals": True,
            "onlineMeeting": {"joinUrl": "https://meet.example.org/abc"},
        }
        await self.put(uid, title, *times, **theirs | more)

    async def answer(self, uid):
        status = self.stored.get(uid, {"responseStatus": {"response": "declined"}})
        return status["responseStatus"]["response"].replace("lyAccepted", "")

    async def remove(self, event_id):
        self._delete(self._find(event_id))

    def change(self, event_id, **fields):
        self._patch(self._find(event_id), fields)

    async def retitle(self, old, new):
        self.change(self._titled(old), subject=new)

    async def remove_titled(self, title):
        await self.remove(self._titled(title))

    async def titles(self):
        return sorted(each["subject"] for each in self.stored.values() if each["in"] == MAIN)

    async def sittings(self, since, until):
        found = (each for event in self.stored.values() for each in self._on(event, since, until))
        return sorted((instant(each["start"]).astimezone(UTC), each["subject"]) for each in found)

    def _titled(self, title):
        return next(href for href, event in self.stored.items() if event["subject"] == title)

    def _signed_in(self, asked):
        scope = asked["scope"].replace("offline_access", "").replace("Cal", "https://graph/Cal")
        lasting = {"refresh_token": self.grant()} if "offline_access" in asked["scope"] else {}
        return {"scope": scope} | lasting

    def _refreshed(self, token):
        self.grants.remove(token)  # Stricter than Microsoft, so that losing the new one shows.
        return {"refresh_token": self.grant()}

    def _error(self, failure):
        return {"code": failure.reason, **failure.more}

    def _admit(self, request):
        require('IdType="ImmutableId"' in request.headers.get("Prefer", ""))
        calendar = request.match_info.get("calendar", MAIN)
        require(calendar in (MAIN, BENS), 404, "ErrorItemNotFound")
        require(request.method == "GET" or calendar == MAIN, 403, "ErrorAccessDenied")

    async def _calendars(self, request):
        return self._page(request, lambda: CALENDARS)

    async def _calendar(self, request):
        return next(each for each in CALENDARS if each["id"] == request.match_info["calendar"])

    async def _delta(self, request):
        query, calendar = request.query, request.match_info["calendar"]
        require("$select" not in query)
        fresh = "$deltatoken" not in query
        after, *window = [0, *self._window(query)] if fresh else json.loads(query["$deltatoken"])
        require(fresh or after > self._oldest_token, 410, "SyncStateNotFound")
        since, until = map(datetime.fromisoformat, window)

        def listing():
            self.full_listings += fresh
            gone = [href for href, tick in self._removed.items() if tick > after and not fresh]
            found = []
            for event in self.stored.values():
                if event["in"] == calendar and event["listed"] > after:
                    # An endless series would fill hundreds of these small pages, so three stand in.
                    shown = self._on(event, since, until)[:3]
                    master = [event] if shown and event.get("recurrence") else []
                    found += map(self._shown, [*master, *shown])
                    gone += [event["id"]] * (not shown and not fresh)
            return [{"id": href, "@removed": {"reason": "deleted"}} for href in gone] + found

        token = json.dumps([next(self._ticks), *window])
        link = {"@odata.deltaLink": str(request.url.with_query({"$deltatoken": token}))}
        return self._page(request, listing, link)

    async def _instances(self, request):
        master = self._find(request.match_info["id"])
        window = map(datetime.fromisoformat, self._window(request.query))
        return self._page(request, lambda: [*map(self._shown, self._on(master, *window))])

    def _window(self, query):
        require({"startDateTime", "endDateTime"} <= query.keys())
        return query["startDateTime"], query["endDateTime"]

    def _page(self, request, listing, end=None):
        """The first page of several is always empty, as any may be."""
        if token := request.query.get("$skiptoken"):
            items, end = self._listings.pop(token)
            page, rest = items[:PAGE], items[PAGE:]
        else:
            page, rest = [], listing()
        if not rest:
            return {"value": page} | (end or {})
        self._listings[token := str(next(self._ticks))] = rest, end
        following = request.url.update_query({"$skiptoken": token})
        return {"value": page, "@odata.nextLink": str(following)}

    async def _insert(self, request):
        body = await request.json()
        if made := self._transactions.get(body["transactionId"]):
            raise Failure(400, "ErrorDuplicateTransactionId", **{"@event.existingEventId": made})
        event = self._store(body | {"id": f"AAMk/{next(self._ticks)}="})
        self._transactions[body["transactionId"]] = event["id"]
        self._mail("POST", event)
        return self._shown(event)

    async def _event(self, request):
        event = self._find(request.match_info["id"])
        if request.method == "GET":
            return self._shown(event, request.query)
        etag = self._shown(event)["@odata.etag"]
        require(request.headers.get("If-Match") == etag, 412, "ErrorIrresolvableConflict")
        if request.method == "DELETE":
            self._delete(event)
            return self._mail("DELETE", event)
        body = await request.json()
        require(event["isOrganizer"] or body.keys() <= OPEN_TO_GUESTS, 400, "ErrorNotOrganizer")
        self._patch(event, body)
        self._mail("PATCH", event if event.get("attendees") else event | body)
        return self._shown(self._find(event["id"]))

    async def _respond(self, request):
        event, action = self._find(request.match_info["id"]), request.match_info["action"]
        require(not event["isOrganizer"], 400, "ErrorInvalidRequest")
        body = await request.json()
        require("proposedNewTime" not in body or action != "accept")
        self.responses.append(body)
        self.mailed += [action] * body["sendResponse"]
        if action == "decline":
            self._delete(event)
        else:
            self._patch(event, {"responseStatus": {"response": ANSWERS[action]}})
        return web.Response(status=202)

    def _mail(self, method, event):
        if event.get("attendees") and event["isOrganizer"]:
            self.mailed.append(method)

    def _store(self, event):
        usual = {"in": MAIN, "isOrganizer": True, "showAs": "busy", "changed": {}, "cancelled": []}
        event = usual | {"iCalUId": f"0400-{event['id']}"} | event
        self._check(event)
        tick = next(self._ticks)
        self.stored[event["id"]] = event | {"changeKey": str(tick), "listed": tick}
        self._removed.pop(event["id"], None)
        return self.stored[event["id"]]

    def _check(self, event):
        start, end = instant(event["start"]), instant(event["end"])
        require(start <= end, 400, "ErrorCalendarEndDateIsEarlierThanStartDate")
        require(not event.get("isAllDay") or start.time() == end.time() == time())
        require(not event.get("recurrence") or next(iter(starts(event)), None))

    def _patch(self, event, fields):
        if "seriesMasterId" not in event:
            resets = fields.keys() & {"start", "end", "recurrence"}
            self._store(event | fields | ({"changed": {}, "cancelled": []} if resets else {}))
            return
        require("recurrence" not in fields)
        master, day = self.stored[event["seriesMasterId"]], event["day"]
        self._check(event | fields)
        if "start" in fields:
            was, now = instant(event["start"]), instant(fields["start"])
            first, last = sorted([was, now.astimezone(was.tzinfo)])
            passed = self._on(master, first.replace(hour=0), last.replace(hour=23, minute=59))
            crosses = any(each["day"] != day for each in passed)
            require(not crosses, 400, "ErrorOccurrenceCrossingBoundary")
        own = master["changed"].get(day, {}) | fields | {"changeKey": str(next(self._ticks))}
        self._store(master | {"changed": master["changed"] | {day: own}})

    def _delete(self, event):
        self._removed[event["id"]] = next(self._ticks)
        if master := self.stored.get(event.get("seriesMasterId")):
            master["changed"] = {
                d: own for d, own in master["changed"].items() if d != event["day"]
            }
            master["cancelled"] = [*master["cancelled"], event["day"]]
        else:
            del self.stored[event["id"]]

    def _find(self, event_id):
        if event_id in self.stored:
            return self.stored[event_id]
        href, _, day = event_id[::-1].rpartition("#")
        master = self.stored.get(href)
        require(master and day not in master["cancelled"], 404, "ErrorItemNotFound")
        return self._occurrence(master, day)

    def _occurrence(self, master, day):
        first, zone = instant(master["start"]), master["start"]["timeZone"]
        start = datetime.combine(date.fromisoformat(day), first.timetz())
        own = {
            "id": f"{master['id']}#{day}"[::-1],
            "seriesMasterId": master["id"],
            "occurrenceId": f"OID.{master['id']}.{day}",
            "originalStart": start.astimezone(UTC).isoformat(),
            "day": day,
            "start": edge_at(start, zone),
            "end": edge_at(start + (instant(master["end"]) - first), zone),
            "recurrence": None,
        }
        return master | own | master["changed"].get(day, {})

    def _on(self, event, since, until):
        found = [event]
        if event.get("recurrence"):
            ruled = starts(event).between(since - timedelta(days=1), until, inc=True)
            days = {f"{each:%F}" for each in ruled[:60]} | event["changed"].keys()
            found = [self._occurrence(event, day) for day in sorted(days - {*event["cancelled"]})]
        return [e for e in found if instant(e["start"]) < until and instant(e["end"]) > since]

    def _shown(self, event, query=()):
        """Times come in UTC, and a series' exceptions only when they are asked for."""
        hidden = ("in", "changed", "cancelled", "listed", "day")
        shown = {key: value for key, value in event.items() if key not in hidden}
        for edge in ("start", "end"):
            shown[edge] = edge_at(instant(event[edge]).astimezone(UTC))
            shown[f"original{edge.title()}TimeZone"] = event[edge]["timeZone"]
        shown["@odata.etag"] = f'W/"{event["changeKey"]}"'
        shown["type"] = "occurrence" if "day" in event else "singleInstance"
        if event.get("recurrence"):
            shown["type"] = "seriesMaster"
            if "$expand" in query and "cancelledOccurrences" in query["$select"]:
                changed = (self._occurrence(event, day) for day in event["changed"])
                shown["exceptionOccurrences"] = [*map(self._shown, changed)]
                shown["cancelledOccurrences"] = [
                    f"OID.{event['id']}.{d}" for d in event["cancelled"]
                ]
        return shown
