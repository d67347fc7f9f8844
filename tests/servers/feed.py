"""A loopback web server that publishes a calendar."""

from hashlib import sha256

from aiohttp import web
from aiohttp.test_utils import TestServer


def event(uid, title, start="20270311T150000Z", end="20270311T160000Z", *more):
    """A time that starts with `;` brings its own parameters."""
    start, end = (time if time[0] == ";" else f":{time}" for time in (start, end))
    lines = [f"UID:{uid}", "DTSTAMP:20270101T000000Z", f"DTSTART{start}", f"DTEND{end}"]
    return "\r\n".join(["BEGIN:VEVENT", *lines, f"SUMMARY:{title}", *more, "END:VEVENT", ""])


def calendar(*parts):
    head = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Steward//Tests//EN\r\n"
    return head + "".join(parts) + "END:VCALENDAR\r\n"


class FeedServer:
    """Serves `events` at `url`, or lets `handler` answer when one is set."""

    def __init__(self):
        self.events = {}
        self.handler = None
        self.down = False
        self.requests = []
        self.downloads = 0
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server()
        self.port = self._server.port
        self.url = str(self._server.make_url("/private-s3cret/team.ics"))
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    async def put(self, uid, title, *details):
        self.events[uid] = event(uid, title, *details)

    async def remove(self, uid):
        del self.events[uid]

    async def _serve(self, request):
        self.requests.append(request)
        if self.handler:
            return await self.handler(request)
        if self.down:
            return web.Response(status=503)
        body = calendar("X-WR-CALNAME:Team\r\n", *self.events.values()).encode()
        etag = f'"{sha256(body).hexdigest()}"'
        if request.headers.get("If-None-Match") == etag:
            return web.Response(status=304)
        self.downloads += 1
        return web.Response(body=body, content_type="text/calendar", headers={"ETag": etag})
