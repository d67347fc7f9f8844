"""What was marked done. Today is Wednesday 10 March, 09:00 in New York."""

import json

import pytest

from steward.testing import open_harness
from steward.tools.upkeep import Upkeep

IRON = "remind me every day at 10am to take my iron"
FILTER = "when did I last change the water filter?"


async def change_the_filter(bot):
    await bot.say("todo: change the water filter")
    await bot.say("mark the water filter as done")


async def test_it_knows_whether_i_took_it(any_bot):
    await any_bot.say(IRON)
    await any_bot.wait(minutes=65)
    assert str(await any_bot.say("did I take my iron today?")).startswith("No")
    await any_bot.say("took it")
    said = await any_bot.say("did I take my iron today?")
    assert str(said).startswith("Yes") and "10:05" in said
    await any_bot.wait(days=1)
    assert str(await any_bot.say("did I take my iron today?")).startswith("No")


DEEDS = [
    ("pay the rent", "I paid rent", True),
    ("call mum", "just called mum", True),
    ("send the minutes", "sent them", True),
    ("交房租", "我已经交房租了", True),
    ("pay the rent", "missed it", False),
    ("pay the rent", "paid the rent?", False),
    ("call mum's doctor", "called mum", False),
    ("交房租", "该交房租了", False),
]


async def test_saying_that_one_did_it_marks_it_done(bot):
    for number, (title, said, done) in enumerate(DEEDS):
        user = f"user{number}"
        await bot.say(f"todo: {title}", user)
        if "mark this as done?" in await bot.say(said, user):
            await bot.say("yes", user)
        assert (title in await bot.say("what did I get done today?", user)) == done, said


async def test_a_streak_counts_days_in_a_row(bot):
    await bot.say(IRON)
    await bot.wait(minutes=65)
    for taken in (True, False, True, True, True):
        if taken:
            await bot.press("Done")
        await bot.wait(days=1)
    assert "3 days in a row" in await bot.say("what's my iron streak?")
    assert "take my iron — 4 times" in await bot.say("what did I get done in the last 7 days?")
    await bot.wait(days=1)
    assert "in a row" not in await bot.say("did I take my iron today?")


async def test_and_when_i_last_did_it(bot):
    await change_the_filter(bot)
    await bot.wait(days=145)
    assert "Mar 10" in await bot.say(FILTER)


@pytest.mark.parametrize("done", ["buy iron", "ask Bo to take my iron"])
async def test_something_like_it_is_no_yes(bot, done):
    await bot.say(f"todo: {done}")
    await bot.say("done")
    said = await bot.say("did I take my iron today?")
    assert "Yes" not in said and done in said


async def test_what_is_undone_reopened_or_deleted_is_not_done(bot):
    await bot.say("todo: call Bo")
    for line in ("mark call Bo as done", "undo", "mark call Bo as done", "untick call Bo"):
        await bot.say(line)
    await bot.say(IRON)
    for line in ("mark take my iron as done", "undo", "delete the iron reminder"):
        await bot.say(line)
    assert "Nothing is marked done" in await bot.say("what did I get done this week?")


async def test_history_is_ones_own_and_a_channels_says_who(bot):
    await change_the_filter(bot)
    assert "Mar 10" not in await bot.say(FILTER, user="ben")
    await bot.say("add feed the dog to our list", chat="home")
    await bot.say("mark feed the dog as done", user="ben", chat="home")
    said = await bot.say("did anyone feed the dog today?", chat="home")
    assert "by Ben" in said.to("home") and "Yes" not in said


@pytest.mark.parametrize(
    "forget", ["forget the water filter", "forget everything", "clear my done history"]
)
async def test_forgetting_reaches_it(bot, forget):
    await change_the_filter(bot)
    await bot.say(forget)
    await bot.press("Confirm")
    assert "filter" not in await bot.say("what did I get done today?")


async def test_it_is_exported_moves_to_another_account_and_expires(tmp_path):
    async with open_harness(tmp_path / "home", done_days=20) as bot:
        await change_the_filter(bot)
        file = (await bot.say("export my data"))[-1].reply.file
        assert json.loads(file.content)["completion"][0]["title"] == "change the water filter"
        await bot.attach(file.name, file.content, user="ben")
        await bot.press("Confirm", user="ben")
        await bot.wait(days=16)
        assert "Mar 10" in await bot.say(FILTER, user="ben")
        await bot.wait(days=6)
        await bot.services.provide(Upkeep).remove_expired(bot.clock.now())
        assert "Mar 10" not in await bot.say(FILTER)


async def test_history_in_chinese(bot):
    await bot.say("每天早上10点提醒我吃药")
    await bot.wait(minutes=65)
    assert str(await bot.say("我今天吃药了吗")).startswith("没有")
    await bot.press("标记完成")
    assert "10:05" in await bot.say("我今天吃药了吗？")
    assert "吃药" in await bot.say("我这周完成了什么")


async def test_a_yes_to_a_deed_marks_it_done_and_adds_nothing(bot):
    for line in ("todo: feed the cat", "fed the cat"):
        await bot.say(line)
    assert "Done: feed the cat" in await bot.say("yes")


async def test_habits_and_things_on_no_list_can_be_recorded(bot):
    await bot.say("log that I changed the furnace filter")
    assert "Mar 10" in await bot.say("when did I last change the furnace filter?")
    await bot.say("gym twice a week")
    await bot.press("Confirm")
    assert "Shall I mark" in await bot.say("went to the gym")
    assert "No," in await bot.say("did I go to the gym today?")
    await bot.say("gym done")
    said = await bot.say("did I go to the gym today?")
    assert "gym, marked done today" in said and "No," not in said


async def test_streaks_are_listed_without_a_name(bot):
    assert "No streak" in await bot.say("what's my streak")
    await bot.say("remind me every day at 10am to stretch")
    for hours in (1, 24):
        await bot.wait(hours=hours)
        await bot.press("Done")
    assert "stretch: 2 days in a row" in await bot.say("what's my streak")
