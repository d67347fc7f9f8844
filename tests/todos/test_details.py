"""Effort, tags, steps, notes, pauses and repeats. Today is Wednesday 10 March, 09:00."""

from datetime import timedelta

import pytest

from steward.domain.todos.models import Todo

MINUTE = timedelta(minutes=1)
MARKS = [
    ("write the plan by friday, 2h, p1 #work", "write the plan", 120, ("work",), ""),
    ("sort the receipts (30 min)", "sort the receipts", 30, (), ""),
    ("#home fix the gate, takes about an hour", "fix the gate", 60, ("home",), ""),
    ("review the draft, https://example.org/d#p2", "review the draft", 0, (), "https://example.org/d#p2"),
    ("fix issue #42", "fix issue #42", 0, (), ""),
    ("post the notes in #general", "post the notes in #general", 0, (), ""),
    ("buy rope 5m", "buy rope 5m", 0, (), ""),
    ("写报告，大概两小时 #工作", "写报告", 120, ("工作",), ""),
]  # fmt: skip


async def test_marks_are_taken_out_of_the_title_unless_it_needs_them(bot):
    for said, *expected in MARKS:
        await bot.say(f"todo: {said}")
        todo = (await bot.work(lambda ctx: ctx.mine.all(Todo)))[-1]
        assert [todo.title, (todo.effort or timedelta()) / MINUTE, todo.tags, todo.link] == expected


async def test_a_todo_carries_effort_tags_steps_and_a_note(bot):
    await bot.say("todo: write the Q2 plan by friday, 2h, p1 #work")
    await bot.say("add a step: collect the numbers")
    await bot.say("add a note: template is in the shared drive")
    await bot.say("todo: buy a kite")
    tagged = await bot.say("show my #work todos")
    assert "Q2 plan" in tagged and "kite" not in tagged
    card = await bot.say("show the Q2 plan")
    assert "☐ 1. collect the numbers" in card and "shared drive" in card
    assert "☑ 1. collect the numbers" in await bot.press("✓ 1 collect")


@pytest.mark.parametrize("hours", [0, 3])
async def test_a_repeat_can_count_from_when_it_was_done(bot, hours):
    await bot.wait(hours=hours)
    added = await bot.say("todo: descale the kettle every 30 days after I do it, starting today")
    assert "due today" in added
    await bot.wait(days=5)
    assert "Apr 14" in await bot.say("mark descale the kettle as done")


async def test_a_repeating_todo_can_be_paused(bot):
    await bot.say("todo: water the plants every monday")
    await bot.say("pause water the plants until April 1")
    assert not await bot.wait(days=14)
    assert "water the plants" in await bot.wait(days=14)
    await bot.say("pause water the plants")
    assert not await bot.wait(days=14)
    await bot.say("resume water the plants")
    assert "water the plants" in await bot.wait(days=7)


async def test_overdue_and_today_show_only_those(bot):
    await bot.say("todo: taxes by today\nrent by tomorrow\nvisa by March 20\nkite")
    await bot.wait(days=1)
    for question, expected in (("what's overdue?", "taxes"), ("my todos for today", "taxes rent")):
        said = await bot.say(question)
        assert [t for t in ("taxes", "rent", "visa", "kite") if t in said] == expected.split()
    assert "1 more has no due date" in said
    assert "kite" in await bot.press("Show all")


async def test_what_is_on_the_list_is_not_added_twice(bot):
    await bot.say("add milk to my shopping list")
    assert "Already on your shopping list: milk" in await bot.say(
        "add Milk and eggs to my shopping list"
    )
    await bot.say("todo: call Bo by friday")
    await bot.say("todo: call Bo by monday")
    titles = await bot.work(lambda ctx: [todo.title for todo in ctx.mine.all(Todo)])
    assert titles == ["milk", "eggs", "call Bo", "call Bo"]


async def test_a_step_goes_to_the_todo_that_is_named_and_a_tag_stays_with_its_todo(bot):
    assert len(await bot.say("todo: draft the hiring plan, 3h, #work")) == 1
    await bot.say("todo: buy a kite")
    await bot.say("add a step to the hiring plan: ask finance")
    plan, kite = await bot.work(lambda ctx: ctx.mine.all(Todo))
    assert ([step.title for step in plan.steps], plan.tags) == (["ask finance"], ("work",))
    assert not kite.steps


async def test_a_receipt_says_what_a_change_took_away(bot):
    await bot.say("todo: deck by friday, 2h, p1 #board")
    for line, receipt in (
        ("remove the tag", "no longer tagged #board"),
        ("remove the estimate", "no effort now"),
        ("remove the due date", "no due date now"),
        ("make it normal priority", "priority is normal"),
        ("make it normal priority", "already was"),
        ("rename it to slides", "was called “deck”"),
    ):
        assert receipt in await bot.say(line)


async def test_a_step_is_ticked_by_its_words(bot):
    for line in ("todo: charts", "todo: deck", "add steps: outline, charts, print", "todo: tea"):
        await bot.say(line)
    assert "☑" not in await bot.say("outline done?")
    assert "☑ 1. outline" in await bot.say("outline done")
    assert "☑ 3. print" in await bot.say("tick off print")
    assert "Done: charts" in await bot.say("tick off charts")  # A todo of that name goes first.


async def test_a_tag_stands_in_for_a_list_that_does_not_exist(bot):
    await bot.say("todo: report #work")
    assert "report" in await bot.say("show my work list")
    await bot.say("add memo to my work list")
    assert "report" not in await bot.say("show my work list")
    assert "Took memo off your work list" in await bot.say("delete memo")


async def test_a_trailing_priority_gives_one_receipt(bot):
    (receipt,) = await bot.say("todo: file taxes by Friday, high priority")
    assert "file taxes — due Fri Mar 12 · high priority" in receipt.text
