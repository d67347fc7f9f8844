import pytest

from steward.agent.model.catalogue import size, spec_of
from steward.skills.memory.skill import SKILL
from steward.testing import ScriptedModel, calls, open_harness


@pytest.fixture
async def bot(tmp_path):
    async with open_harness(tmp_path, model=ScriptedModel(), local_ask=1, local_act=1) as harness:
        yield harness


def test_the_tools_take_little_of_the_prompt():
    offered = [tool for tool in SKILL.tools if tool.for_model]
    specs = [spec_of(t.name, t.description, t.arguments.model_json_schema()) for t in offered]
    assert sum(map(size, specs)) < 2000


async def test_keeping_and_asking_call_no_model(bot):
    await bot.say("remember that I live in Ghent")
    assert "Ghent" in await bot.say("where do I live?")
    await bot.wait(days=1)
    assert bot.services.model.requests == []


async def test_a_forgotten_fact_reaches_no_later_prompt(bot):
    model = bot.services.model
    await bot.say("remember that I'm allergic to kiwi")
    model.will("Try a salad without kiwi.")
    await bot.say("suggest a dessert that suits my allergies")
    assert "allergic to kiwi" in model.seen
    await bot.say("forget that I'm allergic to kiwi")
    await bot.press("Confirm")
    model.requests.clear()
    model.will(calls("memory_search", query="allergies", how="best"), "Anything you like.")
    await bot.say("suggest another dessert that suits my allergies")
    await bot.wait(days=1)
    assert model.requests and "kiwi" not in model.seen
