"""Health and metrics, on a port of their own."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import DBAPIError

from steward import metrics
from steward.app import ports
from steward.app.steward import Steward
from steward.contracts.errors import SetupError
from steward.settings import Settings
from steward.store import queues, records

log = logging.getLogger(__name__)

PATIENCE = 3


@asynccontextmanager
async def watching(
    settings: Settings, opened: asyncio.Future[Steward], stop: asyncio.Event
) -> AsyncIterator[None]:
    """It answers before Steward has `opened`, while that waits for the database."""

    async def database_answers() -> bool:
        if not opened.done():
            return False
        services = opened.result().services
        with suppress(DBAPIError, TimeoutError):
            async with asyncio.timeout(PATIENCE):
                for queue, depth in (await services.database.run(queues.depths)).items():
                    metrics.queue_depth.labels(queue).set(depth)
                await services.database.run(records.probe, durable=False)
                return True
        return False

    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(_: web.Request) -> web.Response:
        waiting = []
        if steward := opened.result() if opened.done() else None:
            waiting += [n for n in steward.services.chats if n not in steward.scope.platforms]
        waiting += [] if await database_answers() else ["the database"]
        if stop.is_set():
            return web.Response(status=503, text="stopping\n")
        if waiting:
            return web.Response(status=503, text=f"waiting for {', '.join(waiting)}\n")
        return web.Response(text="ready\n")

    async def scrape(_: web.Request) -> web.Response:
        await database_answers()
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(metrics.REGISTRY), headers=headers)

    routes = [web.get("/healthz", healthz), web.get("/readyz", readyz), web.get("/metrics", scrape)]
    served = ports.serving(routes, settings.host, settings.port, "STEWARD_HOST and STEWARD_PORT")
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(served)
        except SetupError as error:
            # A port that nobody asked for is no reason to leave reminders unsent.
            if {"host", "port"} & settings.model_fields_set:
                raise
            log.warning("health and metrics are off: %s", error)
        yield
