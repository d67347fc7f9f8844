import time

from steward.agent import orders
from steward.contracts.chat import Moved, Rejected, RetryLater, Unreachable
from steward.contracts.messages import Message
from steward.runtime import worker
from steward.runtime.pacer import Pacer
from steward.store import owners, queues


async def test_a_repeated_delivery_is_taken_once(any_bot):
    message = Message(text="remind me at 5pm to feed the cat", **any_bot.envelope("ana"))
    assert len(await any_bot.deliver(message)) == 1
    assert await any_bot.deliver(message) == []


async def test_one_persons_messages_are_taken_in_order(any_bot):
    for text in ("remind me at 5pm to feed the cat", "make it 6pm", "make it 7pm", "/reminders"):
        await any_bot.steward.accept(Message(text=text, **any_bot.envelope("ana")))
    await any_bot.steward.settle()
    hours = [next(h for h in "567" if f"{h}:00" in sent.text) for sent in any_bot.chat.sent]
    assert hours == ["5", "6", "7", "7"]


async def test_an_outage_is_retried_without_limit(any_bot):
    any_bot.chat.faults["ana"] = [RetryLater("busy", after=1e-9) for _ in range(30)]
    assert "feed the cat" in await any_bot.say("remind me at 5pm to feed the cat")


async def test_a_throttled_chat_keeps_its_order_and_holds_up_no_other(any_bot):
    any_bot.chat.faults["ana"] = [RetryLater("slow down", after=600)]
    assert await any_bot.say("/help") == []
    assert await any_bot.say("/reminders") == []
    assert "No reminders" in await any_bot.say("/reminders", user="ben")


async def test_a_refused_message_does_not_block_the_chat(any_bot):
    any_bot.chat.faults["ana"] = [Rejected("never")] * 2
    await any_bot.say("/help")
    assert "No reminders" in await any_bot.say("/reminders")


async def test_a_long_reply_is_split_whole_with_its_buttons_last(bot):
    for number in range(3):
        await bot.say(f"remind me at 5pm to {'read ' * 300}chapter-{'abc'[number]}")
    said = await bot.say("delete all my reminders")
    assert [bool(sent.buttons) for sent in said] == [False, True]
    assert all(len(sent.text) <= 4096 for sent in said)
    assert "".join(sent.text for sent in said).count("read") == 900


async def test_a_closed_private_chat_is_reported_in_the_channel_without_the_answer(bot):
    await bot.say("remind me at 5pm to feed the cat")
    bot.chat.faults["ana"] = [Unreachable("blocked")]
    said = await bot.say("show my reminders", chat="ops")
    assert "couldn't message you privately" in said.to("ops")
    assert "cat" not in said


async def test_an_undeliverable_channel_reminder_goes_to_its_maker(bot):
    await bot.say("remind us at 10am to stand up", chat="ops")
    bot.chat.faults["ops"] = [Unreachable("archived")]
    assert "stand up" in (await bot.wait(hours=1)).to("ana")


async def test_a_group_that_moved_keeps_its_reminders(bot):
    await bot.say("remind us every day at 10am to stand up", chat="ops")
    bot.chat.faults["ops"] = [Moved("super-ops")]
    said = await bot.wait(hours=26)
    assert [sent.to.chat for sent in said] == ["super-ops", "super-ops"]


async def test_a_poisonous_message_is_given_up_on_and_holds_up_nothing(bot, monkeypatch):
    def explode(ctx, text):
        if "poison" in text:
            raise RecursionError
        return understand(ctx, text)

    understand = orders.understand
    monkeypatch.setattr(orders, "understand", explode)
    monkeypatch.setattr(worker, "backoff", lambda attempts: 0)
    assert "had to leave it" in await bot.say("poison")
    assert "No reminders" in await bot.say("/reminders")


async def test_an_outage_does_not_use_up_a_rings_chances(bot, monkeypatch):
    monkeypatch.setattr(worker, "backoff", lambda attempts: 0)
    await bot.say("remind me at 10am to feed the cat")
    bot.chat.faults["ana"] = [*[RetryLater("busy", after=1e-9)] * 5, KeyError()]
    assert "feed the cat" in await bot.wait(hours=1)


async def test_a_message_whose_formatting_is_refused_goes_as_plain_text(bot):
    [styled] = await bot.say("/help")
    bot.chat.faults["ana"] = [Rejected("bad entity")]
    [plain] = await bot.say("/help")
    assert plain.text == styled.text
    assert {span.style for span in plain.reply.text.spans} == {"plain"}


async def test_a_message_that_crossed_an_erasure_does_not_block_the_next(any_bot):
    await any_bot.say("/reminders")
    ana = await any_bot.work(lambda ctx: ctx.owner)

    def cross(tx):
        owners.erase(tx, ana.id)
        queues.push(tx, "outbox", ana, ana.address, ana.profile)

    await any_bot.services.database.run(cross)
    assert "No reminders" in await any_bot.say("/reminders")


async def test_a_replica_that_thaws_does_not_send_what_another_took_over(any_bot, monkeypatch):
    def take_over(tx):
        [entry] = queues.claim(tx, "outbox", any_bot.steward.scope, 1)
        queues.finish(tx, entry)

    async def frozen(*_):
        later = time.time() + queues.LEASE_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: later)
        await any_bot.services.database.run(take_over)

    monkeypatch.setattr(Pacer, "take_turn", frozen)
    assert await any_bot.say("/reminders") == []
    assert not any((await any_bot.services.database.run(queues.depths)).values())


async def test_a_file_that_is_refused_is_owned_up_to(bot):
    bot.chat.faults["ana"] = [Rejected("too large")]
    assert "couldn't send you steward-export.json" in await bot.say("export my data")
