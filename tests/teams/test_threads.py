import json

import pytest

from steward.contracts.messages import Address
from steward.testing import ScriptedModel, open_harness

THREAD = {"address": Address(tenant="test", chat="ops", thread="1.5")}
LINES = ["Ben: we ship Friday, call me on +44 20 7946 0958", "Cy: I'll write the notes"]


@pytest.fixture
async def bot(tmp_path):
    async with open_harness(tmp_path, model=ScriptedModel()) as harness:
        harness.chat.threads["1.5"] = LINES
        yield harness


async def test_the_model_sees_the_thread_and_nothing_else(bot):
    await bot.say("remember that my locker code is kumquat")
    bot.services.model.will("They ship on Friday.")
    assert "They ship on Friday." in (await bot.say("summarise this thread", **THREAD)).to("ops")
    (request,) = bot.services.model.requests
    prompt = request.model_dump_json()
    assert "write the notes" in prompt and not request.tools
    assert "kumquat" not in prompt and "7946" not in prompt


async def test_proposed_todos_wait_for_the_askers_confirm(bot):
    bot.services.model.background.append(
        json.dumps({"todos": ["Write the notes (Cy)", "Tag the release"]})
    )
    assert "Add these 2 todos?" in await bot.say("turn this thread into todos", **THREAD)
    await bot.press("Confirm", "ben")
    assert "nothing" in await bot.say("show our list", chat="ops")
    await bot.press("Confirm")
    assert "2. Tag the release" in await bot.say("show our list", chat="ops")


async def test_no_thread_or_no_consent_calls_no_model(bot):
    assert "inside the thread" in await bot.say("summarise this thread", chat="ops")
    await bot.say("models off")
    assert await bot.say("summarise this thread", **THREAD)
    assert bot.services.model.requests == []
