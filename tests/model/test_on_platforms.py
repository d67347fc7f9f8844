"""Previews and plans on each platform, through the real SDKs."""

import asyncio

import pytest

from steward.contracts.model import Answer, Words
from steward.model import stream
from steward.testing import calls
from tests.platforms.product import running
from tests.platforms.rig import SERVERS


@pytest.fixture(params=SERVERS)
async def platform(request):
    async with SERVERS[request.param]() as platform:
        yield platform


@pytest.fixture
async def product(platform, tmp_path, model):
    env = {"STEWARD_TELEGRAM_ALLOW": "*", "STEWARD_TIMEZONE": "UTC", "STEWARD_LOCAL_ASK": "1"}
    async with running(tmp_path, platform, services={"model": model}, **env) as product:
        yield product


async def test_a_plan_stays_one_post(platform, product, model):
    steps = [
        {"title": "Add", "tool": "todo_add", "arguments": {"title": "report"}},
        {"title": "Clear", "tool": "todo_delete", "arguments": {"which": "all"}},
    ]
    model.will(calls("plan", goal="Wrap up", steps=steps))
    ana = platform.person("Ana")
    platform.say(ana, "zorp, work out Friday")
    [post] = await product.settle()
    platform.press(ana, post, "Confirm")
    assert await product.settle() == [post] and "2 of 2" in post.text


async def test_a_preview_leaves_only_the_answer(platform, product, model, monkeypatch):
    monkeypatch.setattr(stream, "FIRST_AFTER", 0)
    [chat] = product.steward.services.chats.values()
    shown, preview = asyncio.Event(), chat.preview

    async def watched(*arguments):
        shown.set()
        return await preview(*arguments)

    async def slowly(request, progress):
        progress("Paris <!channel> is")
        await shown.wait()
        return Answer(blocks=(Words(text="Paris <!channel> is **lovely**."),))

    chat.preview, model.ask = watched, slowly
    platform.say(platform.person("Ana"), "how is Paris?")
    assert [post.text for post in await product.settle()] == ["Paris <!channel> is lovely."]
