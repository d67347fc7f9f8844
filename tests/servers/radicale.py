"""A real Radicale on loopback, behind a front that can fail as networks do."""

import asyncio
import logging
import os
import sys
from datetime import UTC
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import recurring_ical_events
from aiohttp import web
from aiohttp.test_utils import TestServer
from icalendar import Calendar
from radicale import Application, config

from steward_integrations.calendars.web import basic_auth
from tests.servers.feed import calendar, event
from tests.servers.oauth import HOST, ME

USER, PASSWORD = "ana", "correct-horse-9"
MKCALENDAR = """<C:mkcalendar xmlns:D="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav"><D:set><D:prop>
<D:displayname>{}</D:displayname>
<C:supported-calendar-component-set><C:comp name="{}"/></C:supported-calendar-component-set>
</D:prop></D:set></C:mkcalendar>"""

# The server's log would pass for Steward's in tests of what is logged.
logging.getLogger("radicale").setLevel(logging.CRITICAL)


class RadicaleServer:
    """Ana has one calendar, Work. `put`, `remove` and `events` act as her other devices."""

    def __init__(self):
        self.down = False
        self.lose_answers = 0
        """How many of the next writes are carried out, and then not answered."""
        self.throttled = False
        self.ignores_writes = False
        self.writes_left = None
        """The server goes down after this many more."""
        self.requests = []
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        self._folder = TemporaryDirectory(dir=os.environ.get("PYTEST_DEBUG_TEMPROOT"))
        self.set_password(PASSWORD)
        await self.add_calendar("Work")
        await self._server.start_server()
        self.url = str(self._server.make_url("/"))
        return self

    async def __aexit__(self, *_):
        await self._server.close()
        self._folder.cleanup()

    def set_password(self, password):
        self._password = password
        users = f"{self._folder.name}/users"
        with open(users, "w", encoding="utf-8") as file:  # noqa: PTH123
            file.write(f"{USER}:{password}\n")
        auth = {"type": "htpasswd", "htpasswd_filename": users, "htpasswd_encryption": "plain"}
        storage = {"filesystem_folder": f"{self._folder.name}/data"}
        settings = config.load()
        settings.update({"auth": auth | {"delay": "0"}, "storage": storage}, privileged=True)
        self._radicale = Application(settings)

    async def add_calendar(self, name, holds="VEVENT"):
        await self._as_ana("MKCALENDAR", f"{name.lower()}/", MKCALENDAR.format(name, holds))

    async def remove_calendar(self, name):
        await self._as_ana("DELETE", f"{name.lower()}/")

    async def put(self, uid, title, *details, into="work"):
        await self._as_ana("PUT", f"{into}/{uid}.ics", calendar(event(uid, title, *details)))

    async def invite(self, uid, title, start="20270311T150000Z", end="20270311T160000Z"):
        people = (f'ORGANIZER;CN="Bo Chen":mailto:{HOST}', f"ATTENDEE:mailto:{ME}")
        await self.put(uid, title, start, end, *people, "CONFERENCE:https://meet.example.org/abc")

    async def answer(self, uid):
        [found] = (each for each in await self.events() if each["UID"] == uid)
        return found["ATTENDEE"].params.get("PARTSTAT", "").lower()

    async def retitle(self, old, new):
        path, text = self._titled(old)
        await self._as_ana("PUT", path, text.replace(f"SUMMARY:{old}\n", f"SUMMARY:{new}\n"))

    async def remove_titled(self, title):
        await self._as_ana("DELETE", self._titled(title)[0])

    def _titled(self, title):
        files = Path(self._folder.name).glob(f"data/collection-root/{USER}/work/*.ics")
        texts = ((f"work/{file.name}", file.read_text()) for file in files)
        return next((path, text) for path, text in texts if f"SUMMARY:{title}\n" in text)

    async def sittings(self, since, until):
        whole = Calendar.from_ical(await self._as_ana("GET", "work/"))
        found = recurring_ical_events.of(whole).between(since, until)
        return sorted((each.start.astimezone(UTC), str(each["SUMMARY"])) for each in found)

    def sign_out(self):
        self.set_password("changed")

    def expire_sync_tokens(self):
        """Steward compares etags, so a CalDAV server has no token to let expire."""

    async def remove(self, uid):
        await self._as_ana("DELETE", f"work/{uid}.ics")

    async def events(self, within="work"):
        return Calendar.from_ical(await self._as_ana("GET", f"{within}/")).events

    async def titles(self, within="work"):
        masters = (each for each in await self.events(within) if "RECURRENCE-ID" not in each)
        return sorted(str(each["SUMMARY"]) for each in masters)

    async def _as_ana(self, method, path, body=""):
        headers = basic_auth(USER, self._password)
        status, _, answer = await self._call(method, f"/{USER}/{path}", headers, body.encode())
        assert status < 300, (status, answer)
        return answer

    async def _serve(self, request):
        self.requests.append(request.method)
        writes = request.method in ("PUT", "DELETE")
        if writes and self.writes_left is not None:
            self.down = not self.writes_left
            self.writes_left = self.writes_left - 1 if self.writes_left else None
        if self.down:
            return web.Response(status=503)
        if self.throttled:
            return web.Response(status=429, headers={"Retry-After": "600"})
        if writes and self.ignores_writes:
            return web.Response(status=204)
        path = unquote(request.rel_url.raw_path)
        status, headers, body = await self._call(
            request.method, path, request.headers, await request.read()
        )
        if self.lose_answers and writes:
            self.lose_answers -= 1
            request.transport.abort()
        return web.Response(status=status, headers=headers, body=body)

    async def _call(self, method, path, headers, body):
        environ = {f"HTTP_{name.upper().replace('-', '_')}": headers[name] for name in headers} | {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "CONTENT_LENGTH": str(len(body)),
            "CONTENT_TYPE": headers.get("Content-Type", ""),
            "SERVER_NAME": "127.0.0.1",
            "SERVER_PORT": "80",
            "SERVER_PROTOCOL": "HTTP/1.1",
            "wsgi.url_scheme": "http",
            "wsgi.input": BytesIO(body),
            "wsgi.errors": sys.stderr,
        }
        started = []
        chunks = await asyncio.to_thread(self._radicale, environ, lambda *it: started.extend(it))
        return int(started[0][:3]), started[1], b"".join(chunks)
