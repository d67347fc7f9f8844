"""Rings that are due together, or that pile up, and replies that have to pass them."""

from datetime import timedelta

import pytest

from steward.contracts.chat import Rejected, RetryLater, Unreachable
from steward.contracts.messages import Message
from steward.domain.reminders.models import Reminder
from steward.language.time import Schedule
from steward.store import tables


async def set_for_ten(bot, titles):
    def put(ctx):
        at = ctx.now + timedelta(hours=1)
        once = Schedule.once(at, ctx.times.zone)
        for title in titles:
            ctx.put(Reminder(title=title, schedule=once, next_at=at, maker=ctx.owner.id))

    await bot.work(put)


def go_down(bot, chat="ana"):
    bot.chat.faults[chat] = [RetryLater("down", after=600)] * 100


async def try_again(bot):
    await bot.work(lambda ctx: ctx.tx.db.execute(tables.entries.update().values(ready_at=0)))
    return await bot.wait(seconds=0)


async def come_back(bot):
    bot.chat.faults.clear()
    return await try_again(bot)


@pytest.fixture
async def three(bot):
    await set_for_ten(bot, ["call the bank", "feed the cat"])
    await bot.say("todo: pay rent today at 10am")
    [ring] = await bot.wait(hours=1)
    return ring


async def test_each_ring_of_a_message_has_buttons_that_leave_the_others(bot, three):
    assert three.text.startswith("1. ⏰ call the bank\n2. ⏰ feed the cat\n3. 📌 pay rent")
    assert [button.label for button in three.reply.buttons[1]] == ["Done #2", "Snooze 10 min #2"]
    assert "Done: pay rent" in await bot.press("Done #3")
    assert "Snoozed feed the cat" in await bot.press("Snooze 10 min #2")
    assert "Snoozed" not in await bot.press("Snooze 10 min #2")
    assert "Done: call the bank" in await bot.press("Done #1")
    assert [sent.text for sent in await bot.wait(hours=1)] == ["⏰ feed the cat"]


async def test_rings_are_answered_by_number_and_a_bare_done_asks(bot, three):
    assert "Done: call the bank" in await bot.say("done 1")
    assert "Snoozed feed the cat" in await bot.say("snooze 2 for an hour")
    await bot.wait(days=3)
    await bot.say("/reminders")
    assert "Which one" in await bot.say("done", reply_to=three.id)
    assert "Done: pay rent" in await bot.say("done 3", reply_to=three.id)


async def test_unanswered_rings_rival_the_next_one(bot):
    await set_for_ten(bot, ["one", "two"])
    await bot.say("remind me in 70 minutes to nap")
    await bot.wait(minutes=70)
    assert "Which one" in await bot.say("done")


async def test_many_rings_fill_few_messages_and_none_is_left_out(any_bot):
    titles = [f"task {number}." for number in range(45)] + ["long " * 700, "wide " * 700]
    await set_for_ten(any_bot, titles)
    said = await any_bot.wait(hours=1)
    assert [len(sent.buttons) for sent in said] == [40, 10, 4, 4]
    assert all(str(said).count(title.strip()) == 1 for title in titles)


async def test_a_reply_goes_ahead_of_rings_that_wait(any_bot):
    await set_for_ten(any_bot, ["feed the cat"])
    go_down(any_bot)
    await any_bot.wait(hours=1)
    assert await any_bot.deliver(Message(text="done", **any_bot.envelope("ana"))) == []
    reply, ring = await come_back(any_bot)
    assert "cat" not in reply.text and ring.text == "⏰ feed the cat"


async def test_rings_collapse_after_an_outage_as_after_downtime(any_bot):
    await any_bot.say("remind me every 15 minutes to stretch")
    await any_bot.say("remind me at 10am to take the tablet and nag me every 30 minutes")
    go_down(any_bot)
    for _ in range(2):
        assert await any_bot.wait(hours=3) + await try_again(any_bot) == []
    [ring] = await come_back(any_bot)
    assert ring.text.splitlines()[:4] == [
        "1. ⏰ stretch",
        "Sorry, this is late. It was due today (Wed Mar 10) at 9:15 AM, and 23 more times since.",
        "2. ⏰ take the tablet",
        "Sorry, this is late. It was due today (Wed Mar 10) at 10:00 AM.",
    ]
    assert "Done: take the tablet" in await any_bot.press("Done #2")


async def test_each_ring_of_a_closed_channel_reaches_its_own_maker(bot):
    await bot.say("remind us at 10am to stand up", chat="ops")
    await bot.say("remind us at 10am to deploy", user="ben", chat="ops")
    bot.chat.faults["ops"] = [Unreachable("archived")]
    said = await bot.wait(hours=1)
    assert "stand up" in said.to("ana") and "deploy" not in said.to("ana")
    assert "deploy" in said.to("ben")


async def test_rings_whose_formatting_is_refused_go_as_plain_text(bot):
    await set_for_ten(bot, ["one", "two"])
    bot.chat.faults["ana"] = [Rejected("bad entity")]
    [ring] = await bot.wait(hours=1)
    assert {span.style for span in ring.reply.text.spans} == {"plain"}
