from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from steward.contracts.errors import SetupError

DRAIN_SECONDS = 3


@asynccontextmanager
async def serving(
    routes: Sequence[web.RouteDef], host: str, port: int, settings: str
) -> AsyncIterator[None]:
    """With no routes, the port stays closed. `settings` names where the address came from."""
    app = web.Application()
    app.add_routes(routes)
    # An access log would hold OAuth codes.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=DRAIN_SECONDS)
    await runner.setup()
    try:
        if routes:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise SetupError(f"{settings} cannot be used: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()
