"""Takes Telegram's updates, by polling or webhook, and confirms each once it is stored."""

import asyncio
import hashlib
import hmac
import json
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Update, error
from telegram.constants import SUPPORTED_WEBHOOK_PORTS

from steward.contracts.chat import Accept, ChatError, RetryLater
from steward.contracts.errors import SetupError
from steward.contracts.messages import Event, Message, Notice
from steward_integrations.telegram.api import UPDATE_KINDS, Json, PollingBot, chat_errors

log = logging.getLogger(__name__)

Read = Callable[[Update], Sequence[Event | Notice]]

WEBHOOK_PATH = "/telegram/updates"
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 30.0
SHORTEST_EMPTY_POLL = 0.1
"""Seconds. A server that does not hold a poll open is otherwise asked without a break."""


class TelegramReceiver:
    def __init__(self, bot: PollingBot, public_url: str | None, read: Read) -> None:
        self._bot, self._public_url, self._translate = bot, public_url, read
        # Derived from the token, so that every replica expects the same one.
        self._webhook_secret = hmac.new(bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()
        self._accept: Accept | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.post(WEBHOOK_PATH, self._on_webhook)] if self._public_url else []

    async def listen(self, accept: Accept) -> None:
        self._accept = accept
        loop, pause = asyncio.get_running_loop(), FIRST_PAUSE
        try:
            while True:
                began = loop.time()
                try:
                    await (self._serve_webhook() if self._public_url else self._poll(accept))
                except SetupError:
                    raise
                except Exception as failure:
                    reason = failure if isinstance(failure, ChatError) else type(failure).__name__
                    log.warning("Telegram's updates will be fetched again: %s", reason)
                    if loop.time() - began > LONGEST_PAUSE:
                        pause = FIRST_PAUSE
                    asked = failure.after if isinstance(failure, RetryLater) else None
                    await asyncio.sleep(asked or pause)
                    pause = min(pause * 2, LONGEST_PAUSE)
        finally:
            self._accept = None

    async def _poll(self, accept: Accept) -> None:
        offset, loop = None, asyncio.get_running_loop()
        while True:
            began = loop.time()
            with chat_errors():
                try:
                    updates = await self._bot.raw_updates(offset)
                except error.Conflict as conflict:
                    if "webhook is active" not in conflict.message:
                        raise
                    await self._bot.delete_webhook()
                    continue
            await self._pass_on(updates, accept)
            # The next call confirms this batch. An offset kept longer would also confirm,
            # unread, the lower ids that Telegram may choose after an idle week.
            offset = updates[-1]["update_id"] + 1 if updates else None
            if not updates:
                await asyncio.sleep(began + SHORTEST_EMPTY_POLL - loop.time())

    async def _serve_webhook(self) -> None:
        url = f"{self._public_url}".rstrip("/") + WEBHOOK_PATH
        with chat_errors():
            try:
                await self._bot.set_webhook(
                    url,
                    allowed_updates=UPDATE_KINDS,
                    secret_token=self._webhook_secret,
                )
            except error.BadRequest as refusal:
                # A name that was set up a moment ago may not resolve yet.
                if "resolve" in refusal.message.lower() or _may_be_webhook(url):
                    raise RetryLater("Telegram cannot reach STEWARD_PUBLIC_URL yet") from None
                raise SetupError(
                    "Telegram does not accept STEWARD_PUBLIC_URL. "
                    "It must be a public https address on port 443, 80, 88 or 8443."
                ) from None
        await asyncio.Future()

    async def _on_webhook(self, request: web.Request) -> web.Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (secret.isascii() and hmac.compare_digest(secret, self._webhook_secret)):
            return web.Response(status=401)
        if self._accept:
            with suppress(Exception):
                await self._pass_on([await request.json()], self._accept)
                return web.Response()
        log.warning("An update from Telegram was not stored, and will be sent again.")
        return web.Response(status=503)

    async def _pass_on(self, updates: Sequence[Json], accept: Accept) -> None:
        """Each chat's events in order, and the chats at once, so that they can share a commit."""
        by_chat: dict[str, list[Event | Notice]] = defaultdict(list)
        for event in chain.from_iterable(map(self._read, updates)):
            by_chat[event.address.chat].append(event)

        async def in_order(events: list[Event | Notice]) -> None:
            for event, following in zip(events, [*events[1:], None], strict=True):
                if isinstance(event, Message) and event.continues_in(following):
                    await accept(event.model_copy(update={"incomplete": True}))
                else:
                    await accept(event)

        ends = await asyncio.gather(*map(in_order, by_chat.values()), return_exceptions=True)
        if failure := next(filter(None, ends), None):
            raise failure

    def _read(self, update: Json) -> Sequence[Event | Notice]:
        try:
            # Half an emoji cannot be encoded. A "?" in its place keeps every offset true.
            update = json.loads(json.dumps(update, ensure_ascii=False).encode(errors="replace"))
            return self._translate(Update.de_json(update, self._bot))
        except Exception as failure:
            # It would be as unreadable next time, and would hold up everyone's messages.
            log.error("Skipped an unreadable update from Telegram: %s", type(failure).__name__)
            return ()


def _may_be_webhook(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and parts.port in (None, *SUPPORTED_WEBHOOK_PORTS)
