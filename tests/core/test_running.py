"""The background loops, on the real clock."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from steward.contracts.messages import Message
from steward.store import due, queues, tables


@asynccontextmanager
async def running(bot):
    """Yields a queue of the texts that are sent."""
    stop, texts, send = asyncio.Event(), asyncio.Queue(), bot.chat.send

    async def overheard(to, reply):
        texts.put_nowait(reply.text.plain)
        return await send(to, reply)

    bot.chat.send = overheard
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        group.create_task(bot.steward.run(stop))
        yield texts
        stop.set()


@pytest.mark.parametrize(("module", "name"), [(queues, "claim"), (due, "earliest")])
async def test_an_unexpected_error_kills_no_loop(bot, monkeypatch, module, name):
    def fails_once(*_, **__):
        monkeypatch.setattr(module, name, real)
        raise KeyError

    await bot.say("remind me in 1 minute to feed the cat")
    bot.clock.instant = bot.clock.instant.replace(hour=10)
    real = getattr(module, name)
    monkeypatch.setattr(module, name, fails_once)
    async with running(bot) as texts:
        assert "feed the cat" in await texts.get()


async def test_stopping_sends_the_replies_of_the_turns_in_hand(bot, monkeypatch):
    claimed, claim, loop = asyncio.Event(), queues.claim, asyncio.get_running_loop()

    def watched(*arguments, **options):
        if entries := claim(*arguments, **options):
            loop.call_soon_threadsafe(claimed.set)
        return entries

    monkeypatch.setattr(queues, "claim", watched)
    async with running(bot):
        await bot.steward.accept(Message(text="/reminders", **bot.envelope("ana")))
        await claimed.wait()
    assert "No reminders" in bot.chat.sent[0].text


async def test_a_row_that_is_due_before_its_item_is_set_right(bot):
    await bot.say("remind me at 10am to feed the cat")
    early = tables.items.update().where(tables.items.c.kind == "reminder").values(due_at=1)
    await bot.work(lambda ctx: ctx.tx.db.execute(early))
    assert await asyncio.wait_for(bot.wait(minutes=59), 60) == []
    assert "feed the cat" in await bot.wait(minutes=1)
