"""A real adapter, listening to its loopback server."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp.test_utils import unused_port

from steward.app.ports import serving
from steward.contracts.chat import Command
from steward.contracts.messages import Address, Button, Reply
from steward.contracts.text import Text
from steward_integrations.slack import SlackChat
from steward_integrations.telegram import TelegramChat
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

COMMANDS = (Command(name="help", description="Help"), Command(name="todos", description="Todos"))
SERVERS = {"slack": SlackServer, "telegram": TelegramServer}


def adapter(server, token=None, origin=None):
    """With an `origin`, the adapter takes webhooks there."""
    token = token or server.token
    if isinstance(server, TelegramServer):
        return TelegramChat(token, server.url, COMMANDS, public_url=origin)
    if origin:
        return SlackChat(token, None, server.url, signing_secret=server.signing_secret)
    return SlackChat(token, server.app_token, server.url)


def reply(*parts, buttons=(), file=None):
    row = tuple(Button(label=label, id=f"id-{label}") for label in buttons)
    return Reply(text=Text.of(*parts), buttons=(row,) if row else (), file=file)


class Rig:
    def __init__(self, server, chat, origin):
        self.server, self.chat, self.origin = server, chat, origin
        self.ana = server.person("Ana", zone="Europe/Lisbon")
        self.ben = server.person("Ben")
        self.room = server.group("team", self.ana, self.ben)
        self.events = []
        self.broken_store = False
        self.store_failed = asyncio.Event()

    async def accept(self, event):
        if self.broken_store:
            self.store_failed.set()
            raise OSError(f"cannot store {event}")
        self.events.append(event)

    def to(self, chat, thread=""):
        return Address(tenant=self.server.tenant, chat=chat.id, thread=thread)

    async def send(self, chat, *parts, **extras):
        await self.chat.send(self.to(chat), reply(*parts, **extras))
        return self.server.posts[-1]

    async def heard(self):
        """The distinct events since the last call, once all are acknowledged."""
        await self.server.settled()
        events, self.events = self.events, []
        return list({event.key: event for event in events}.values())

    async def one(self):
        (event,) = await self.heard()
        return event

    def retry(self):
        """Telegram needs no prompting: what is unconfirmed is simply fetched again."""
        if isinstance(self.server, SlackServer):
            self.server.retry()


@asynccontextmanager
async def connected(platform, webhook=False, **options):
    async with SERVERS[platform](**options) as server, AsyncExitStack() as stack:
        port = unused_port()
        origin = f"http://127.0.0.1:{port}" if webhook else None
        rig = Rig(server, adapter(server, origin=origin), origin)
        stack.push_async_callback(rig.chat.close)
        assert await rig.chat.open() == server.tenant
        listening = asyncio.create_task(rig.chat.listen(rig.accept))
        stack.push_async_callback(stop, listening)
        if webhook:
            await stack.enter_async_context(
                serving(rig.chat.routes(), "127.0.0.1", port, "the port")
            )
            server.request_url = f"{origin}/slack/events"
        await server.connected()
        yield rig


async def stop(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def try_opening(server, token=None):
    chat = adapter(server, token)
    try:
        await chat.open()
    finally:
        await chat.close()
