"""Todos, as people talk about them. Today is Wednesday 10 March, 09:00 in New York."""

import pytest

from steward.domain.todos.models import Todo


async def todos(bot, user="ana"):
    return await bot.work(lambda ctx: Todo.candidates(ctx, ctx.mine), user)


async def titles(bot):
    return sorted(todo.title for todo in await todos(bot))


async def clear(bot):
    await bot.work(lambda ctx: ctx.remove(*ctx.mine.all(Todo)))


READINGS = [
    ("todo: file taxes, high priority", "file taxes", "high", None),
    ("/todo urgent: call the bank", "call the bank", "high", None),
    ("add a low priority task to tidy the shed", "tidy the shed", "low", None),
    ("todo: renew passport due March 20 (urgent)", "renew passport", "high", "03-20"),
    ("todo: pay rent, high priority, by Friday", "pay rent", "high", "03-12"),
    ("todo: pay rent by Friday 5pm", "pay rent", "normal", "03-12"),
    ("todo: send the report today", "send the report", "normal", "03-10"),
    ("todo: book flights next week", "book flights", "normal", "03-21"),
    ("put call mum on my to-do list for tomorrow", "call mum", "normal", "03-11"),
    ("add go to the bank to my list", "go to the bank", "normal", None),
    ("添加待办：周五前交周报，高优先级", "交周报", "high", "03-12"),
    ("添加待办：交周报，周五之前", "交周报", "normal", "03-12"),
    ("把明天前往机场加到待办", "前往机场", "normal", "03-11"),
]
NOT_DATES = [
    "call May",
    "plan Christmas",
    "review notes from yesterday",
    "read Dune by Frank Herbert",
    "Monday meeting notes",
    "read something important",
    "buy 2 tickets for Friday",
    "watch Friday Night Lights",
    "fix https://example.org/2027/03/12?a=1,2",
    "call mum tomorrow after lunch",
    "think about it later",
]


async def test_priority_and_due_date_are_taken_out_of_the_title(bot):
    for sentence, title, priority, due in READINGS:
        await bot.say(sentence)
        (todo,) = await todos(bot)
        day = todo.due and f"{todo.due:%m-%d}"
        assert (todo.title, todo.priority, day) == (title, priority, due), sentence
        await clear(bot)


async def test_a_title_keeps_what_is_not_clearly_a_due_date(bot):
    for title in NOT_DATES:
        await bot.say(f"todo: {title}")
    assert {(t.title, t.due) for t in await todos(bot)} == {(title, None) for title in NOT_DATES}


async def test_a_row_of_things_is_several_todos_and_a_sentence_is_one(bot):
    for sentence, expected in {
        "add milk, eggs and bread to shopping": ["bread", "eggs", "milk"],
        "add tea and mac and cheese to my grocery list": ["mac and cheese", "tea"],
        "add wash car, pay rent, and call mum to my list": ["call mum", "pay rent", "wash car"],
        "todo:\n- buy stamps\n- ring Bo and Al": ["buy stamps", "ring Bo and Al"],
        "把牛奶、鸡蛋和面包加到购物清单": ["牛奶", "面包", "鸡蛋"],
        "add call mum and ask about dinner to my list": ["call mum and ask about dinner"],
        "add email Ana, Ben and Cy to my list": ["email Ana, Ben and Cy"],
        "todo: wash, dry and fold the sheets": ["wash, dry and fold the sheets"],
        "todo: research and development plan": ["research and development plan"],
        "add 1,000 screws to shopping": ["1,000 screws"],
    }.items():
        await bot.say(sentence)
        assert await titles(bot) == expected, sentence
        await clear(bot)


async def test_the_most_urgent_come_first(any_bot):
    for words in ("a, low priority", "b", "c by Friday", "d, high priority", "e today at 5pm"):
        await any_bot.say(f"todo: {words}")
    assert [todo.title for todo in await todos(any_bot)] == ["e", "d", "c", "b", "a"]


async def test_named_lists_are_kept_apart(bot):
    await bot.say("todo: file taxes")
    await bot.say("add milk to groceries")
    await bot.say("add rope to my Camping list")
    assert "your Camping list" in await bot.say("add pegs to camping")
    main = await bot.say("show my todos")
    assert "Camping (2)" in main and "rope" not in main
    grocery = await bot.say("what's on my grocery list?")
    assert "milk" in grocery and "rope" not in grocery
    await bot.say("move pegs to my shopping list")
    await bot.say("clear my camping list")
    await bot.press("Confirm")
    assert await titles(bot) == ["file taxes", "milk", "pegs"]


async def test_a_long_list_is_paged_and_ticked_in_place(bot):
    await bot.say("todo:\n" + "\n".join(f"job {n}" for n in range(1, 26)))
    assert "job 21" not in await bot.say("/todos")
    await bot.press("More")
    (redrawn,) = await bot.press("✓ 22")
    assert redrawn.edited and "24 things" in redrawn.text and "22. job 23" in redrawn.text
    assert "22. job 22" in await bot.press("Undo")


async def test_too_many_at_once_changes_nothing(bot):
    assert "up to 100" in await bot.say("todo:\n" + "\n".join(f"job {n}" for n in range(101)))
    assert await titles(bot) == []


async def test_corrections_change_it_and_add_nothing(bot):
    await bot.say("todo: file taxes tomorrow at 3pm")
    assert "Fri Mar 12 at 3:00 PM" in await bot.say("no, Friday")
    assert "4:00 PM" in await bot.say("push it back an hour")
    assert "high priority" in await bot.say("make it urgent")
    await bot.say("rename it to file the return")
    await bot.say("remove the due date")
    (todo,) = await todos(bot)
    assert (todo.title, todo.priority, todo.due) == ("file the return", "high", None)


async def test_finishing_by_name_number_or_several_at_once(bot):
    await bot.say("add milk, eggs, jam and bread to shopping")
    await bot.say("I bought milk and eggs")
    await bot.say("show my shopping list")
    await bot.say("/done 2")
    assert await titles(bot) == ["jam"]
    assert "eggs" in await bot.say("what did I finish today?")
    await bot.say("untick eggs")
    assert await titles(bot) == ["eggs", "jam"]
    assert "nothing was changed" in await bot.say("cross caviar off my list")


async def test_the_owner_is_told_once_and_not_in_quiet_hours(bot):
    await bot.say("quiet hours 10pm to 7am")
    await bot.say("todo: lock the shed by 11pm")
    assert await bot.wait(hours=21, minutes=59) == []
    assert "lock the shed" in await bot.wait(minutes=1)
    assert await bot.wait(days=2) == []
    assert "overdue" in await bot.say("show my todos")
    await bot.press("Move to tomorrow")
    assert "overdue" not in await bot.say("show my todos")


async def test_a_repeating_todo_comes_round_again(bot):
    await bot.say("todo: water the plants every Monday")
    assert len(await bot.wait(days=13)) == 2
    assert "Mon Mar 29" in await bot.press("Done")
    assert "Mon Apr 5" in await bot.say("mark water the plants as done")
    assert await bot.wait(days=12) == []
    assert len(await bot.wait(days=1)) == 1


@pytest.mark.parametrize("words", ["by Friday", "every Friday"])
async def test_a_day_stays_that_day_when_its_owner_travels(bot, words):
    await bot.say(f"todo: pay rent {words}")
    await bot.say("set my timezone to Tokyo")
    assert await bot.wait(hours=33, minutes=59) == []
    assert "pay rent is due today (Fri" in await bot.wait(minutes=1)


async def test_a_question_about_the_list_changes_nothing(bot):
    await bot.say("add mow the lawn to my chores")
    assert "1. mow the lawn" in await bot.say("is the lawn on my to-do list?")
    said = await bot.say("walk me through my task list once more")
    assert "1. mow the lawn" in said or "1. mow the lawn" in await bot.press("Show my todos")
    assert "I see nothing like" in await bot.say("did I put stamps on my list?")


async def test_other_kinds_of_list_are_left_alone(bot):
    for sentence in ("add Bo to my contact list", "add this to my play list", "add 5 to 7"):
        await bot.say(sentence)
    assert await titles(bot) == []


async def test_a_channels_list_is_ticked_by_anyone_there(bot):
    await bot.say("todo: see the lawyer")
    assert "order toner" in (await bot.say("add order toner to our list", chat="ops")).to("ops")
    await bot.say("add fix the door to our list", chat="ops")
    (shown,) = await bot.say("show our list", chat="ops")
    (redrawn,) = await bot.press("✓ 1", "ben")
    assert (redrawn.id, redrawn.to.chat) == (shown.id, "ops")
    assert "Done by Ben: order toner" in redrawn.text and "lawyer" not in redrawn.text
    assert "nothing" in await bot.say("show our list", chat="sales")


async def test_my_todos_in_a_channel_are_still_mine_and_private(bot):
    await bot.say("todo: see the lawyer")
    await bot.say("add order toner to our list", chat="ops")
    for sentence in ("show my todos", "delete all my todos"):
        said = await bot.say(sentence, chat="ops")
        assert "lawyer" in said.to("ana") and "lawyer" not in said.to("ops")
    await bot.press("Confirm")
    assert "order toner" in await bot.say("show our list", chat="ops")
