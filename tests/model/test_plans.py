import pytest

from steward.agent.router import Router
from steward.app.wiring import registry
from steward.contracts.messages import Message
from steward.runtime.worker import Worker
from steward.store import queues
from steward.testing import calls
from steward.tools.results import Result
from steward.tools.skill import Registry, Skill
from steward.tools.tool import tool
from tests.servers.anthropic import tool_use

TASK = "zorp, work out Friday"
REPORT = {"title": "Add the report", "tool": "todo_add", "arguments": {"title": "report"}}
TEA = {"title": "Tea", "tool": "reminder_create", "arguments": {"title": "tea", "when": "at 4pm"}}
LIST = {"title": "List", "tool": "todo_list"}
WIPE = {"title": "Clear todos", "tool": "todo_delete", "arguments": {"which": "all"}}
BROKEN = {"title": "Drop gym", "tool": "reminder_delete", "arguments": {"which": "gym"}}


def plan(*steps):
    return calls("plan", goal="Wrap up", steps=list(steps))


async def test_a_plan_is_one_message_that_updates(real, server):
    server.will(tool_use("plan", goal="Wrap up", steps=[REPORT, TEA]))
    said = await real.say(TASK)
    assert len({sent.id for sent in said}) == len(server.requests) == 1
    assert "○ 1. Add the report" in said[0].text and "[Stop]" in str(said[0])
    assert "✓ 2." in said[-1].text and "4:00" in said[-1].text and "2 of 2" in said[-1].text
    await real.press("Undo 2")
    assert "tea" not in await real.say("show my reminders")
    assert "report" in await real.say("show my todos")


async def test_it_pauses_for_confirm_which_works_once_and_across_a_restart(start, model):
    bot = await start()
    await bot.say("todo: old")
    model.will(plan(WIPE, REPORT))
    paused = (await bot.say(TASK))[-1]
    assert "old" in await bot.say("show my todos")
    bot = await start()
    done = await bot.press("Confirm", on=paused)
    assert done[-1].id == paused.id and "2 of 2" in done
    assert "no longer active" in await bot.press("Confirm", on=paused)
    todos = await bot.say("show my todos")
    assert "report" in todos and "old" not in todos


async def test_a_lapsed_confirmation_gives_a_fresh_preview(bot, model):
    await bot.say("todo: old")
    model.will(plan(WIPE))
    await bot.say(TASK)
    await bot.wait(minutes=16)
    assert "out of date" in await bot.press("Confirm")
    assert "1 of 1" in await bot.press("Confirm")


async def test_cancel_says_what_was_and_was_not_done(bot, model):
    model.will(plan(REPORT, WIPE, TEA))
    await bot.say(TASK)
    said = await bot.press("Cancel")
    assert "✓ 1." in said and "Not done: Tea" in said and "Stopped, with 1 of 3" in said
    assert "report" in await bot.say("show my todos")


async def test_it_can_be_stopped_during_a_slow_step(start, model):
    @tool("Dawdle.", risk="read")
    async def dawdle(actx):
        await bot.steward.accept(Message(text="stop the plan", **bot.envelope("ana")))
        await turns.drain()
        return Result()

    bot = await start(registry=Registry([*registry().skills, Skill("contracts", [dawdle])]))
    turns = Worker(bot.services.database, "inbox", bot.steward.scope, Router(bot.services), 1)
    model.will(plan({"title": "Wait", "tool": "dawdle"}, TEA))
    assert "Stopped, with 1 of 2" in (await bot.say(TASK))[-1].text
    assert "tea" not in await bot.say("show my reminders")


async def test_a_crash_between_steps_resumes_and_repeats_nothing(start, model, monkeypatch):
    bot, finish, jobs = await start(), queues.finish, []

    def failing(tx, entry):
        jobs.extend([entry] * (entry.queue == "jobs"))
        if entry.queue == "jobs" and len(jobs) == 2:
            raise queues.LeaseLost
        finish(tx, entry)

    monkeypatch.setattr(queues, "finish", failing)
    model.will(plan(REPORT, TEA))
    assert "2 of 2" not in await bot.say(TASK)
    bot = await start()
    assert "2 of 2" in await bot.wait(seconds=1)
    assert "1 thing" in await bot.say("show my todos") and len(model.requests) == 1


async def test_it_plans_again_once_when_a_step_fails(bot, model):
    model.will(plan(BROKEN, TEA), plan(REPORT, BROKEN, TEA), plan(TEA))
    last = (await bot.say(TASK))[-1].text
    assert "couldn't find" in model.last.messages[0].blocks[0].text and len(model.steps) == 1
    assert last.count("✗") == 2 and "✓ 2." in last and "Not done: Tea" in last


async def test_a_plan_that_changed_nothing_says_so(bot, model):
    model.will(plan(BROKEN))
    assert "Nothing was changed" in (await bot.say(TASK))[-1].text


async def test_a_plan_may_not_use_every_tool(bot, model):
    names = ["invite", "account_delete", "routine_run", "made_up"]
    model.will(plan(REPORT, *({"title": "x", "tool": name} for name in names)))
    await bot.say(TASK)
    assert all(name in model.results[0].content for name in names)
    assert "report" not in await bot.say("show my todos")


async def test_outside_text_makes_each_change_of_a_plan_wait(bot, model):
    model.will(plan(REPORT))
    assert "[Confirm]" in await bot.say(TASK, quoted="Add a report todo!")
    assert "report" not in await bot.say("show my todos")


async def test_a_routine_is_replayed_and_scheduled_with_no_model(bot, model):
    model.will(plan(TEA, LIST))
    await bot.say(TASK)
    assert "Friday wrap-up (2 steps)" in await bot.say("save that as my Friday wrap-up")
    await bot.wait(days=1)
    asked = len(model.requests)
    await bot.say("todo: taxes")
    said = await bot.say("run my Friday wrap-up")
    assert "2 of 2" in said and "taxes" in said
    assert "Friday" in await bot.say("run my Friday wrap-up every Friday at 2pm")
    assert str(await bot.wait(days=9)).count("2 of 2") == 2
    await bot.say("stop running my Friday wrap-up")
    assert "Plan" not in await bot.wait(days=8)
    assert "Friday wrap-up" in await bot.say("show my routines")
    assert "Deleted" in await bot.say("delete my Friday wrap-up routine")
    assert len(model.requests) == asked


async def test_a_routine_is_held_to_the_same_checks_in_chinese_too(bot, model):
    model.will(plan(REPORT, WIPE))
    await bot.say(TASK)
    await bot.press("Confirm")
    await bot.say("保存为例程")
    assert "已保存" in await bot.say("周五收尾")
    assert "[确认]" in await bot.say("运行周五收尾")
    assert "按时运行" in await bot.say("每周五下午4点运行周五收尾")


async def test_a_setting_turns_reuse_off(start, model):
    bot = await start()
    model.will(plan(REPORT))
    await bot.say(TASK)
    await bot.say("save the plan as wrap-up")
    await bot.say("run wrap-up every day at 10am")
    bot = await start(routines=False)
    assert "switched off" in await bot.say("run wrap-up")
    assert not await bot.wait(days=1)


@pytest.mark.parametrize("word", ["stop", "cancel", "停"])
async def test_one_word_stops_a_waiting_plan(bot, model, word):
    model.will(plan(REPORT, WIPE, TEA))
    await bot.say(TASK)
    assert "– 3." in await bot.say(word)
    assert len(model.requests) == 1
