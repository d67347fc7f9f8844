"""The SDK's connection to the Bot API, and its failures in the port's terms."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, cast
from urllib.request import getproxies

import aiohttp
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData

from steward.contracts.chat import ChatError, Moved, Rejected, RetryLater, Unreachable

Json = dict[str, Any]

TIMEOUT = 20
UPLOAD_TIMEOUT = 120
LONG_POLL = 50
# Always sent, since Telegram otherwise keeps whatever was last asked for.
UPDATE_KINDS = ("message", "edited_message", "callback_query", "chat_member", "message_reaction")

# To these, "not found" means a bad token or a broken proxy. To any other, no such method.
BASIC_METHODS = ("/getMe", "/getUpdates", "/sendMessage", "/setWebhook")
CLOSED_CHAT = (
    "chat not found",
    "chat_write_forbidden",
    "have no rights",
    "not enough rights",
    "peer_id_invalid",
    "thread not found",
    "topic_closed",
    "topic_deleted",
)

# The SDK logs the token and whole messages, some of them at its highest level.
logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
# Without this, every rate limit prints a deprecation warning.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class Transport(BaseRequest):
    """aiohttp in place of the SDK's httpx, which logs every URL, and so the token."""

    _session: aiohttp.ClientSession | None = None

    @property
    def session(self) -> aiohttp.ClientSession:
        # With a limit on connections, downloads that hang would keep replies from going out.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), trust_env=bool(getproxies())
        )
        return self._session

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """The session opens on first use."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        request_data = request_data or RequestData()
        form = aiohttp.FormData(request_data.json_parameters, quote_fields=False)
        seconds = read_timeout if isinstance(read_timeout, int) else TIMEOUT
        for field, (name, content, media_type) in request_data.multipart_data.items():
            form.add_field(field, content, filename=name, content_type=media_type)
            seconds = UPLOAD_TIMEOUT
        timeout = aiohttp.ClientTimeout(total=seconds)
        async with self.session.request(method, url, data=form, timeout=timeout) as response:
            status, body = response.status, await response.read()
        # The SDK goes by the status alone, and not every server puts a failure there.
        if status == 200 and b'"result"' not in body:
            with suppress(ValueError):
                status = json.loads(body).get("error_code", 400)
        if status == 413:
            raise error.BadRequest("too large")
        if status in (404, 405, 501) and not url.endswith(BASIC_METHODS):
            raise error.BadRequest("no such method")
        return status, body


class PollingBot(Bot):
    async def raw_updates(self, offset: int | None) -> list[Json]:
        """Unlike `get_updates`, one update that the SDK cannot parse does not hide the rest."""
        query = {"offset": offset, "timeout": LONG_POLL, "allowed_updates": UPDATE_KINDS}
        updates = await self._post("getUpdates", query, read_timeout=LONG_POLL + TIMEOUT)
        return cast(list[Json], updates)

    async def send_text(self, **parameters: Any) -> int:
        """Returns the message's id. `send_message` would build a whole `Message` around it."""
        return int(cast(Json, await self._post("sendMessage", parameters))["message_id"])


@contextmanager
def chat_errors(*harmless: str) -> Iterator[None]:
    """Raises `ChatError` for the SDK's errors, except refusals that hold a `harmless` phrase."""
    try:
        yield
    except error.TelegramError as failure:
        if not any(phrase in failure.message.lower() for phrase in harmless):
            # The SDK's own text can quote the token or the message, so it is not chained.
            raise _chat_error(failure) from None


def _chat_error(failure: error.TelegramError) -> ChatError:
    match failure:
        case error.RetryAfter(retry_after=wait):
            seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
            return RetryLater("rate limited", after=seconds)
        case error.ChatMigrated():
            return Moved(str(failure.new_chat_id))
        case error.Forbidden():
            return Unreachable("blocked, removed or never started")
        case error.BadRequest():
            closed = [phrase for phrase in CLOSED_CHAT if phrase in failure.message.lower()]
            return Unreachable(closed[0]) if closed else Rejected("bad request")
        case error.InvalidToken():
            # What waits to be sent is still wanted once the token is replaced.
            return RetryLater("TELEGRAM_BOT_TOKEN is no longer accepted")
        case error.Conflict():
            return RetryLater("another program is using TELEGRAM_BOT_TOKEN")
        case _:
            return RetryLater("Telegram cannot be reached")
