"""The process is cut off before each transaction in turn, and another takes over its data."""

import asyncio
from itertools import count

from steward.contracts.messages import Message
from steward.runtime.worker import MOST_CRASHES
from steward.store import queues
from steward.testing import ListChat, open_harness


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


async def test_a_message_that_kills_every_start_is_left_and_its_sender_told(any_bot):
    run, scope = any_bot.services.database.run, any_bot.steward.scope
    await any_bot.steward.accept(Message(text="todo: crash", **any_bot.envelope("ana")))
    for _ in range(MOST_CRASHES):
        assert await run(lambda tx: queues.claim(tx, "inbox", scope, 1))
        await run(queues.release_all)
    said = await any_bot.say("/reminders")
    assert "had to leave it" in said and "No reminders" in said and "crash" not in said
