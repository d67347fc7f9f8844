"""No turn opens an account's worth of items, and a change to all of them goes in slices."""

from datetime import timedelta

import pytest

from benchmarks import scale, scale_turns
from steward.app.wiring import built_in
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language.time import Schedule
from steward.store.keys import Key
from steward.testing.harness import START, ZONE
from steward.tools.named import SLICE


def test_the_benchmark_has_a_turn_for_every_tool():
    registry = built_in()
    assert {turn.tool for turn in scale_turns.turns(registry)} - {""} == registry.tools.keys()


async def test_a_turn_opens_fewer_rows_than_there_are_todos(bot, monkeypatch):
    opened, unseal, size = [], Key.unseal, 150

    def counted(key, sealed, context):
        opened.extend([context] * context.startswith("item:"))
        return unseal(key, sealed, context)

    monkeypatch.setattr(Key, "unseal", counted)
    account = scale.Account(bot)
    await account.fill(size)
    tools = ("todo_add", "todo_change", "reminder_list", "done_check", "calendar_list")
    for turn in {each.tool: each for each in scale_turns.SENTENCES if each.tool in tools}.values():
        await account.cost(turn)
        rows, _, status = await account.cost(turn, meter=lambda: len(opened))
        assert status in ("answered", "changed"), turn.name
        assert rows < size / 2, turn.name


async def test_a_change_of_zone_reaches_every_one_of_many_series(bot):
    at = START + timedelta(hours=9)
    daily = Schedule(zone=ZONE, start=at.replace(tzinfo=None), rules=("FREQ=DAILY",))

    def add(ctx):
        for number in range(SLICE + 5):
            ctx.put(
                Reminder(title=f"pill {number}", schedule=daily, next_at=at, maker=ctx.owner.id)
            )

    async def rings():
        return {each.next_at for each in await bot.work(lambda ctx: ctx.mine.all(Reminder))}

    await bot.work(add)
    assert len(await bot.say("set my timezone to Chicago")) == 1
    assert await rings() == {at + timedelta(hours=1)}
    await bot.press("Undo")
    assert await rings() == {at}


async def with_many_todos(bot):
    def add(ctx):
        for number in range(SLICE + 5):
            ctx.put(Todo(title=f"job {number}", maker=ctx.owner.id))

    await bot.work(add)
    return lambda: bot.work(lambda ctx: len(Todo.candidates(ctx, ctx.mine)))


@pytest.mark.parametrize("said", ["delete all my todos", "mark all my todos as done"])
async def test_a_change_to_many_waits_for_confirm_and_has_one_undo(bot, said):
    still_open = await with_many_todos(bot)
    assert f"{SLICE + 5}" in await bot.say(said)
    assert await still_open() == SLICE + 5
    assert f"{SLICE + 5} changed" in await bot.press("Confirm")
    assert await still_open() == 0
    assert "Undone" in await bot.press("Undo")
    assert await still_open() == SLICE + 5
    assert "Nothing is marked done" in await bot.say("what did I get done today?")


async def test_confirm_takes_no_item_that_came_after_the_preview(bot):
    still_open = await with_many_todos(bot)
    await bot.say("delete all my todos")
    await bot.say("todo: buy a kite")
    assert "[Confirm]" in await bot.press("Confirm")
    assert await still_open() == SLICE + 6


async def test_undo_says_when_it_could_not_take_all_of_it_back(bot):
    still_open = await with_many_todos(bot)
    await bot.say("mark all my todos as done")
    *_, finished = await bot.press("Confirm")
    await bot.work(lambda ctx: ctx.put(ctx.mine.all(Todo)[-2].but(note="changed since")))
    assert "what I could" in await bot.press("Undo", on=finished)
    assert await still_open() == SLICE
