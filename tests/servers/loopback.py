class Loopback:
    """Runs a subclass's `_server`, an aiohttp `TestServer`, for the length of `async with`."""

    async def __aenter__(self):
        await self._server.start_server()
        self.url = str(self._server.make_url(""))
        return self

    async def __aexit__(self, *_):
        await self._server.close()
