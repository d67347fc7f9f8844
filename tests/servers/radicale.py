"""A real Radicale on loopback, behind a front that can fail as networks do."""

import asyncio
import logging
import sys
from hashlib import sha256
from io import BytesIO
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from aiohttp import web
from aiohttp.test_utils import TestServer
from icalendar import Calendar
from radicale import Application, config

from steward_integrations.calendars.web import basic_auth
from tests.servers.feed import calendar, event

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
        self.requests = []
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        self._folder = TemporaryDirectory()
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

    async def retitle(self, old, new):
        [found] = (each for each in await self.events() if each["SUMMARY"] == old)
        found["SUMMARY"] = new
        name = sha256(found["UID"].encode()).hexdigest()[:32]
        await self._as_ana("PUT", f"work/{name}.ics", calendar(found.to_ical().decode()))

    async def remove(self, uid):
        await self._as_ana("DELETE", f"work/{uid}.ics")

    async def events(self, within="work"):
        return Calendar.from_ical(await self._as_ana("GET", f"{within}/")).events

    async def titles(self, within="work"):
        return sorted(str(found["SUMMARY"]) for found in await self.events(within))

    async def _as_ana(self, method, path, body=""):
        headers = basic_auth(USER, self._password)
        status, _, answer = await self._call(method, f"/{USER}/{path}", headers, body.encode())
        assert status < 300, (status, answer)
        return answer

    async def _serve(self, request):
        self.requests.append(request.method)
        if self.down:
            return web.Response(status=503)
        path = unquote(request.rel_url.raw_path)
        status, headers, body = await self._call(
            request.method, path, request.headers, await request.read()
        )
        if self.lose_answers and request.method in ("PUT", "DELETE"):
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
