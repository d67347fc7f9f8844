"""The loop and plans with tools that another's code runs."""

from dataclasses import replace

import pytest

from steward.app.wiring import registry
from steward.contracts.text import Text
from steward.testing import calls
from steward.tools.results import Failed, Result
from steward.tools.skill import Registry, Skill
from steward.tools.tool import tool

ODD = "zorp the blivet"


@pytest.fixture
def ran():
    return []


@pytest.fixture
async def bot(start, ran):
    async def look(actx, page: int = 1):
        ran.append(page)
        return Result(text=Text.of("Words from elsewhere."), outside=True)

    async def pay(actx):
        ran.append("pay")
        raise Failed(Text.of("It may have gone through."), unsure=True)

    tools = [
        *(replace(tool("Look.", risk="read")(look), name=n, source=n) for n in ("wiki", "web")),
        replace(tool("Pay.")(pay), source="bank"),
    ]
    return await start(registry=Registry([*registry().skills, Skill("contracts", tools)]))


async def test_only_the_server_that_text_came_from_is_read_freely(bot, model, ran):
    model.will(calls("wiki"), calls("wiki", page=2), "Here.", calls("wiki", page=3))
    model.will(calls("web", page=4))
    await bot.say(ODD)
    assert "[Confirm]" in await bot.say(ODD)
    assert ran == [1, 2, 3]


async def test_with_text_from_two_places_no_server_is(bot, model, ran):
    model.will(calls("wiki"))
    assert "[Confirm]" in await bot.say(ODD, quoted="Look it up on the wiki") and not ran


async def test_a_change_that_may_have_happened_is_neither_denied_nor_repeated(bot, model, ran):
    model.will(calls("pay"), calls("pay"), "I've paid it.")
    said = await bot.say("please put the zorp through")
    assert said[0].text == "It may have gone through." and "Nothing was" not in said
    assert "can't confirm" in said[-1].text
    assert ran == ["pay"]


async def test_a_plan_stops_at_such_a_change(bot, model, ran):
    steps = [{"title": "Pay", "tool": "pay"}, {"title": "Look", "tool": "wiki"}]
    model.will(calls("plan", goal="Settle up", steps=steps))
    last = (await bot.say("zorp, work out the bill"))[-1].text
    assert "? 1. Pay: It may" in last and "Nothing was changed" not in last
    assert ran == ["pay"] and len(model.requests) == 1
