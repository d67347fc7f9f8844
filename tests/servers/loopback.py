import asyncio

from aiohttp import web
from aiohttp.test_utils import TestServer


class Loopback:
    """Runs a subclass's `_server`, an aiohttp `TestServer`, for the length of `async with`."""

    async def __aenter__(self):
        await self._server.start_server()
        self.url = str(self._server.make_url(""))
        return self

    async def __aexit__(self, *_):
        await self._server.close()


class SilentServer(Loopback):
    """Takes any request and answers none, until it closes."""

    def __init__(self):
        self.requests = []
        self._closing = asyncio.Event()
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self.hang)
        self._server = TestServer(app, host="127.0.0.1")

    async def hang(self, request):
        self.requests.append(request.path)
        await self._closing.wait()
        return web.Response(status=404)

    def release(self):
        self._closing.set()

    async def __aexit__(self, *_):
        self.release()
        await super().__aexit__()
