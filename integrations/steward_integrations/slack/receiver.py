"""Takes Slack's requests, by Socket Mode or HTTP, and acknowledges each once it is stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.response import BoltResponse
from slack_sdk.web.async_client import AsyncWebClient

from steward.contracts.chat import ChatError
from steward_integrations.slack.api import SILENT, Json
from steward_integrations.slack.reader import author

log = logging.getLogger(__name__)

CHECK_SECONDS = 15


class SlackReceiver:
    def __init__(
        self, client: AsyncWebClient, signing_secret: str, store: Callable[[Json], Awaitable[None]]
    ) -> None:
        self._store = store
        self._authors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._app = AsyncApp(
            # Bolt gives the logger of this name the level of `logger`.
            name="slack_bolt.steward",
            logger=SILENT,
            client=client,
            signing_secret=signing_secret,
            authorize=_anyone,
            # Bolt requires a secret for this check even where Socket Mode skips it.
            request_verification_enabled=bool(signing_secret),
        )
        # Bolt acknowledges before its listeners run, but after its middleware.
        self._app.use(self._store_in_order)

    async def over_socket(self, app_token: str) -> None:
        """Runs until cancelled."""
        while True:
            handler = AsyncSocketModeHandler(self._app, app_token, logger=SILENT)
            try:
                await _stay_connected(handler)
            finally:
                await handler.client.close()  # type: ignore[no-untyped-call]
            log.warning("The connection to Slack is down. Trying again.")

    async def over_http(self, request: web.Request) -> web.Response:
        try:
            parsed = await to_bolt_request(request)
        except (ValueError, TypeError, AttributeError):
            return web.Response(status=400)
        return await to_aiohttp_response(await self._app.async_dispatch(parsed))

    async def _store_in_order(self, body: Json) -> BoltResponse:
        try:
            # Requests run side by side, so a slow look-up would let a later message overtake.
            async with self._authors.setdefault(author(body), asyncio.Lock()):
                await self._store(body)
        except Exception as failure:
            reason = failure if isinstance(failure, ChatError) else type(failure).__name__
            log.warning("A request from Slack was not stored or acknowledged: %s", reason)
            return BoltResponse(status=503)
        return BoltResponse(status=200)


async def _anyone() -> AuthorizeResult:
    """The workspace and its token are looked up when the request is read."""
    return AuthorizeResult(enterprise_id=None, team_id=None)


async def _stay_connected(handler: AsyncSocketModeHandler) -> None:
    """Returns when the SDK has failed to reconnect: it can retry an expired address for ever."""
    connecting = asyncio.create_task(handler.client.connect())  # type: ignore[no-untyped-call]
    try:
        misses = 0
        while misses < 2:
            await asyncio.sleep(CHECK_SECONDS)
            misses = 0 if await handler.client.is_connected() else misses + 1
    finally:
        connecting.cancel()
