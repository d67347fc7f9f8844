"""The process is cut off before each transaction in turn, and another takes over its data."""

import asyncio
from itertools import count

from steward.agent.router import Router
from steward.contracts.messages import Message
from steward.runtime.jobs import Jobs
from steward.runtime.worker import MOST_CRASHES
from steward.store import queues
from steward.testing import ListChat, open_harness
from steward.tools.results import call


async def cut_off(bot, transactions, action):
    """Runs `action` until that many transactions have committed. True if it needed no more."""
    real, started, dead = bot.services.database.run, count(1), asyncio.Event()
    under_way = set()

    async def run(ctx, **options):
        if next(started) > transactions:
            dead.set()
            await asyncio.Event().wait()
        under_way.add(task := asyncio.ensure_future(real(ctx, **options)))
        return await asyncio.shield(task)

    before = asyncio.all_tasks()
    bot.services.database.run = run
    running = asyncio.create_task(action())
    await asyncio.wait([running, asyncio.create_task(dead.wait())], return_when="FIRST_COMPLETED")
    await asyncio.gather(*under_way)
    finished = running.done()
    leftovers = asyncio.all_tasks() - before
    for task in leftovers:
        task.cancel()
    await asyncio.gather(*leftovers, return_exceptions=True)
    bot.services.database.run = real
    await real(queues.release_all)
    return finished


async def test_a_turn_loses_nothing_and_repeats_no_effect(any_bot):
    # The second request is slow, so that the turn takes several transactions.
    text = "remind me at 5pm to feed the cat and what do you remember about me"
    for transactions in count():
        user = f"user{transactions}"
        await any_bot.steward.accept(Message(text=text, **any_bot.envelope(user)))
        finished = await cut_off(any_bot, transactions, any_bot.steward.settle)
        listed = await any_bot.say("/reminders", user=user)
        assert listed[-1].text.count("feed the cat") == 1
        sent = [s.text for s in any_bot.chat.sent if s.to.chat == user]
        assert len(set(sent)) == 3
        assert len(sent) <= 4, "only the send that was in flight may repeat"
        if finished:
            break
    assert transactions > 8


async def test_a_due_reminder_is_never_dropped(any_bot):
    for transactions in count():
        user = f"user{transactions}"
        await any_bot.say("remind me in 1 minute to feed the cat", user=user)
        finished = await cut_off(any_bot, transactions, lambda: any_bot.wait(minutes=1))
        await any_bot.wait(minutes=1)
        rings = [s for s in any_bot.chat.sent if s.to.chat == user and "⏰" in s.text]
        assert len(rings) in (1, 2)
        assert len({ring.buttons[0].id for ring in rings}) == 1, "a repeat is the same message"
        if finished:
            break


async def test_what_was_accepted_is_answered_after_a_restart(storage):
    text = "remind me at 5pm to feed the cat"
    async with open_harness(**storage) as bot:
        await bot.steward.accept(Message(text=text, **bot.envelope("ana")))
    async with open_harness(**storage, chat=(chat := ListChat())) as bot:
        await bot.steward.settle()
    assert "feed the cat" in chat.sent[0].text


async def crash_at_every_start(bot, monkeypatch, handler, is_poison):
    """Starts again until the work gets done. Returns how often the process died."""
    real, dead = handler.take, asyncio.Event()

    async def take(self, entry):
        if is_poison(entry):
            dead.set()
        for _ in range(20):  # Whatever else is running dies with it.
            await bot.services.database.run(lambda _: None)
        if dead.is_set():
            await asyncio.Event().wait()
        await real(self, entry)

    with monkeypatch.context() as patch:
        patch.setattr(handler, "take", take)
        for crashes in range(2 * MOST_CRASHES):
            before = asyncio.all_tasks()
            running = asyncio.create_task(bot.steward.settle())
            dying = asyncio.create_task(dead.wait())
            await asyncio.wait([running, dying], return_when="FIRST_COMPLETED")
            for task in (leftovers := asyncio.all_tasks() - before):
                task.cancel()
            await asyncio.gather(*leftovers, return_exceptions=True)
            if not dead.is_set():
                return crashes
            dead.clear()
            await bot.services.database.run(queues.release_all)
    raise AssertionError("it was never set aside")


async def test_a_job_that_kills_every_start_is_set_aside_and_no_other(bot, monkeypatch):
    def queue(ctx):
        ctx.later(call("briefing_show"))
        return ctx.owner.id

    ana = await bot.work(queue)
    await bot.work(queue, "ben")

    def start():
        return crash_at_every_start(bot, monkeypatch, Jobs, lambda entry: entry.owner_id == ana)

    assert await start() == MOST_CRASHES
    heard = {sent.to.chat: sent.text for sent in bot.chat.sent}
    assert "couldn't finish your briefing" in heard["ana"] and "couldn't" not in heard["ben"]
    await bot.work(queue)
    await bot.steward.settle()
    assert len(bot.chat.sent) == 2, "the same call is not made again that day"
    await bot.wait(days=1)
    await bot.work(queue)
    assert await bot.wait(seconds=1)


async def test_a_message_that_kills_every_start_is_left_and_its_sender_told(any_bot, monkeypatch):
    await any_bot.steward.accept(Message(text="todo: crash", **any_bot.envelope("ana")))
    assert await crash_at_every_start(any_bot, monkeypatch, Router, bool) == MOST_CRASHES
    assert "had to leave it" in any_bot.chat.sent[0].text
    said = await any_bot.say("/reminders")
    assert "No reminders" in said and "crash" not in said
