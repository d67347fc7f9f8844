import asyncio
import logging
from contextlib import asynccontextmanager

from sqlalchemy import select

from steward.app.logs import JsonFormatter
from steward.app.wiring import registry
from steward.domain.reminders.models import Reminder
from steward.store import tables
from steward.testing import open_harness
from steward.tools.executor import CallRequest, execute
from steward.tools.results import Call, Result, call
from steward.tools.skill import Registry, Skill
from steward.tools.tool import tool


@asynccontextmanager
async def with_tools(home, *tools):
    box = Registry([*registry().skills, Skill("tests.core", tools=tools)])
    async with open_harness(home, registry=box) as bot:
        yield bot


async def run(bot, asked, **who):
    return await bot.work(lambda ctx: execute(ctx, CallRequest(call=asked)), **who)


async def test_bad_arguments_come_back_as_a_structured_error(bot):
    outcome = await run(bot, call("reminder_list", page="many", user="ben"))
    assert outcome.status == "invalid"
    assert '"argument": ["page"]' in outcome.problem
    assert '"argument": ["user"]' in outcome.problem


async def test_a_tool_that_fails_leaves_no_change_and_no_text_in_the_log(tmp_path, caplog):
    @tool("Fails half way.")
    def fragile(ctx, words: str):
        ctx.remove(*ctx.mine.all(Reminder))
        raise ValueError(words)

    async with with_tools(tmp_path, fragile) as bot:
        await bot.say("remind me at 5pm to feed the cat")
        with caplog.at_level(logging.ERROR):
            outcome = await run(bot, call("fragile", words="xylophone"))
        assert "nothing was changed" in outcome.result.text.plain
        assert "feed the cat" in await bot.say("/reminders")
    [line] = map(JsonFormatter().format, caplog.records)
    assert "ValueError" in line
    assert "xylophone" not in line


async def test_a_slow_tool_is_cut_off_at_its_timeout(tmp_path):
    @tool("Never ends.", timeout=0)
    async def endless(actx):
        await asyncio.Event().wait()
        return Result()

    async with with_tools(tmp_path, endless) as bot:
        await bot.work(lambda ctx: ctx.later(call("endless")))
        assert "took too long" in await bot.wait(seconds=0)


async def test_a_cautious_call_previews_its_change_and_makes_none(bot):
    arguments = {"title": "wire the money", "when": "5pm"}
    outcome = await run(bot, Call(tool="reminder_create", arguments=arguments, cautious=True))
    assert outcome.status == "confirming"
    assert "Add: wire the money" in outcome.result.text.plain
    assert "No reminders" in await bot.say("/reminders")
    await bot.work(lambda ctx: ctx.notify(outcome.result))
    await bot.wait(seconds=0)
    assert "I'll remind you" in await bot.press("Confirm")


async def test_a_role_is_checked(bot):
    assert "Only an admin" in await bot.say("/invite")


async def test_every_call_leaves_an_audit_row(any_bot):
    for text in ("remind me at 5pm to feed the cat", "/reminders", "remind me", "/invite"):
        await any_bot.say(text)
    audit = tables.audit
    query = select(audit.c.tool, audit.c.status).order_by(audit.c.id)
    assert await any_bot.services.database.run(lambda tx: tx.db.execute(query).all()) == [
        ("reminder_create", "changed"),
        ("reminder_list", "answered"),
        ("reminder_create", "asked"),
        ("invite", "refused"),
    ]
