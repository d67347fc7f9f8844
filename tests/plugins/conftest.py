import asyncio
from contextlib import AsyncExitStack, suppress

import pytest

from steward.agent import turn
from steward.testing import ScriptedModel, open_harness

QUIET = {"local_ask": 1, "local_act": 1}
"""Switches the local tier off, so that what no phrase fits goes straight to the model."""


@pytest.fixture
async def start(tmp_path):
    """`await start(*plugins)` opens the bot, with a scripted model. Again, and it restarts it."""
    async with AsyncExitStack() as stack:
        earlier = []

        async def start(*plugins, **given):
            await stack.aclose()
            given = {"home": tmp_path / "home", "model": ScriptedModel(), **QUIET, **given}
            if earlier:
                given |= {"chat": earlier[-1].chat, "now": earlier[-1].clock.now()}
            bot = await stack.enter_async_context(open_harness(plugins=plugins, **given))
            bot.users |= earlier[-1].users if earlier else {}
            bot.model = bot.services.model
            earlier.append(bot)
            return bot

        yield start


@pytest.fixture
def crash(monkeypatch):
    """`await crash(action)` dies once a tool's slow part is over, before anything is recorded."""

    async def crash(action):
        prepare, reached = turn.prepare, asyncio.Event()

        async def dying(actx, order):
            await prepare(actx, order)
            reached.set()
            await asyncio.Event().wait()

        with monkeypatch.context() as patch:
            patch.setattr(turn, "prepare", dying)
            running = asyncio.ensure_future(action)
            await asyncio.wait_for(reached.wait(), 20)
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running

    return crash
