"""The port that faces the internet. It stays closed unless something needs it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from steward.contracts.calendars import CALLBACK_PATH
from steward.contracts.errors import SetupError
from steward.skills.connections import google
from steward.tools.services import Services

DRAIN_SECONDS = 3


def google_routes(services: Services) -> list[web.RouteDef]:
    async def signed_in(request: web.Request) -> web.Response:
        return web.Response(text=await google.callback(services, request.query))

    wanted = services.settings.public_url and services.settings.google_client_id
    return [web.get(CALLBACK_PATH, signed_in, allow_head=False)] if wanted else []


@asynccontextmanager
async def serving(routes: Sequence[web.RouteDef], host: str, port: int) -> AsyncIterator[None]:
    app = web.Application()
    app.add_routes(routes)
    # An access log would hold OAuth codes.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=DRAIN_SECONDS)
    await runner.setup()
    try:
        if routes:
            await _bind(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _bind(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SetupError(
            f"STEWARD_WEBHOOK_HOST and STEWARD_WEBHOOK_PORT cannot be used: {error.strerror}."
        ) from None
