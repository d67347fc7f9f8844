import pytest

from steward.contracts.chat import Rejected

HOME = {"chat": "home"}


@pytest.fixture(autouse=True)
def paced(bot):
    bot.chat.traits = bot.chat.traits.model_copy(update={"group_gap": 1})


async def pinned(bot):
    await bot.say("add milk, eggs and rice to our shopping list", **HOME)
    return (await bot.say("pin the shopping list", **HOME))[-1]


def latest(bot, message):
    return [sent for sent in bot.chat.sent if sent.id == message.id][-1]


async def test_a_burst_of_changes_is_one_edit_in_place(bot):
    message = await pinned(bot)
    assert message.reply.pin
    assert await bot.press("✓ 1", "ben", on=message) == []
    assert await bot.press("✓ 2", "ana", on=message) == []
    await bot.say("add tea to our shopping list", "ben", **HOME)
    await bot.say("add screws to our hardware list", "ben", **HOME)
    (edit,) = await bot.wait(seconds=5)
    assert (edit.id, edit.edited) == (message.id, True)
    assert edit.text.splitlines()[1:] == ["1. rice", "2. tea"]


async def test_a_tick_can_be_put_back_and_undo_redraws(bot):
    message = await pinned(bot)
    await bot.press("✓ 1", on=message)
    await bot.wait(seconds=5)
    await bot.press("↩ milk", "ben")
    await bot.say("add tea to our shopping list", **HOME)
    assert "tea" in await bot.wait(seconds=5)
    *_, edit = [*await bot.say("undo", **HOME), *await bot.wait(seconds=5)]
    assert edit.id == message.id
    assert "milk" in edit.text
    assert "tea" not in edit.text


async def test_two_ticks_on_a_repeat_move_it_on_once(bot):
    await bot.say("add take out the bins every friday to our list", **HOME)
    message = (await bot.say("pin our list", **HOME))[-1]
    for user in ("ana", "ben"):
        await bot.press("✓ 1", user, on=message)
    assert "Mar 19" in await bot.wait(seconds=5)


async def test_a_private_list_is_never_pinned_in_a_channel(bot):
    await bot.say("add ring to my gifts list")
    said = await bot.say("pin my gifts list", **HOME)
    assert "pinned nothing" in said
    assert "ring" in (await bot.say("pin my gifts list")).to("ana")


async def test_it_is_still_the_same_message_after_weeks(bot):
    message = await pinned(bot)
    assert {sent.id for sent in await bot.wait(days=32)} == {message.id}
    assert "1. eggs" in await bot.press("✓ 1", on=latest(bot, message))


async def test_a_deleted_message_is_pinned_afresh(bot, monkeypatch):
    async def gone(*_):
        raise Rejected("message_not_found")

    message = await pinned(bot)
    monkeypatch.setattr(bot.chat, "edit", gone)
    await bot.say("add tea to our shopping list", **HOME)
    (fresh,) = await bot.wait(seconds=5)
    assert fresh.id != message.id
    assert fresh.reply.pin


async def test_a_long_list_stays_one_message(bot):
    await bot.say("add to our list:\n" + "\n".join(f"{n} {'x' * 300}" for n in range(27)), **HOME)
    _, message = await bot.say("/pin", **HOME)
    assert len(message.text) < 3000
    assert "2 more" in message.text


async def test_it_follows_an_assignee_who_finishes_in_private(bot):
    await bot.say("hi", "ben", **HOME)
    await bot.say("assign send the budget to @ben", **HOME)
    assert "budget" in await bot.say("/pin", **HOME)
    await bot.press("Done", "ben")
    assert "Nothing left" in await bot.wait(seconds=5)
