"""All of Steward in this process, on loopback platforms and a simulated clock."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

from steward.app import open_steward, platforms, ports
from steward.contracts.clock import SimulatedClock
from steward.settings import Settings
from steward.testing.harness import START
from tests.platforms.rig import stop


class Posts(list):
    """`"words" in posts` looks in their texts."""

    def __contains__(self, words):
        return any(words in post.text for post in self)

    def to(self, chat):
        return Posts(post for post in self if post.chat == chat.id)


class Product:
    def __init__(self, steward, clock, servers):
        self.steward, self.clock, self.servers = steward, clock, servers
        self._seen = {id(post): post.edits for server in servers for post in server.posts}

    async def settle(self):
        """Deals with all that people have done. Returns the new and the edited posts."""
        for server in self.servers:
            await server.settled()
        await self.steward.settle()
        posts = [post for server in self.servers for post in server.posts]
        fresh = Posts(post for post in posts if self._seen.get(id(post)) != post.edits)
        self._seen |= {id(post): post.edits for post in fresh}
        return fresh

    async def wait(self, **length):
        """Takes `timedelta`'s arguments. What falls due is delivered at its time."""
        await self.steward.advance(self.clock, self.clock.now() + timedelta(**length))
        return await self.settle()


@asynccontextmanager
async def running(home, *servers, now=START, services=None, **env):
    """`env` holds settings by their variables' names, and `services` replacements, like a model."""
    given = {"STEWARD_HOME": str(home), "STEWARD_SEND_RATE": "0", "STEWARD_RATE_LIMIT": "0"}
    clock = SimulatedClock(now)
    for server in servers:
        server.clock = clock
        given |= server.env
    settings = Settings.load(given | env, file=home / "none.env")
    async with AsyncExitStack() as stack:
        opening = open_steward(settings, (), clock, **services or {})
        steward = await stack.enter_async_context(opening)
        chats = platforms.chats(steward.services)
        for chat in chats:
            stack.push_async_callback(chat.close)
            steward.services.chats[chat.traits.platform] = chat
        routes = [route for chat in chats for route in chat.routes()]
        await stack.enter_async_context(
            ports.serving(routes, settings.webhook_host, settings.webhook_port, "the webhook")
        )
        for chat in chats:
            await platforms.connect(steward, chat)
            steward.scope.platforms += (chat.traits.platform,)
            stack.push_async_callback(stop, asyncio.create_task(chat.listen(steward.accept)))
        for server in servers:
            await server.connected()
        yield Product(steward, clock, servers)
