"""MCP servers through the real commands and SDKs."""

import asyncio
import json
import signal

import pytest

from tests.servers import wiki
from tests.servers.anthropic import AnthropicServer, tool_use
from tests.servers.telegram import TelegramServer
from tests.support.processes import start_serve

ASKED = "could the wiki's news page say hello?"
PATIENCE = 90


@pytest.fixture
async def pages(tmp_path):
    pages = {}
    async with wiki.over_http(wiki.wiki(pages)) as url:
        (tmp_path / "home").mkdir()
        (tmp_path / "home/mcp.json").write_text(json.dumps({"mcpServers": {"wiki": {"url": url}}}))
        yield pages


@pytest.fixture
async def claude():
    async with AnthropicServer() as server:
        server.will(tool_use("wiki__write", title="News", text="Hello"))
        yield {name.upper(): value for name, value in server.settings.items()} | {
            "STEWARD_LOCAL_ASK": "1"
        }
        assert not server.violations


async def test_in_chat(chat, pages, claude):
    preview, receipt = await asyncio.to_thread(chat, ASKED, "/press Confirm", **claude)
    assert 'text: "Hello"' in preview["text"] and receipt["text"] == "Saved News."
    assert pages == {"News": "Hello"}


async def test_in_serve(tmp_path, pages, claude):
    async with TelegramServer() as telegram:
        ana = telegram.person("Ana")
        telegram.say(ana, ASKED)
        process = await start_serve(tmp_path / "home", [telegram], **claude)
        try:
            await telegram.until(lambda: any(post.buttons for post in telegram.posts), PATIENCE)
            telegram.press(ana, telegram.posts[-1], "Confirm")
            await telegram.until(lambda: "Saved News." in telegram.posts[-1].text)
        finally:
            process.send_signal(signal.SIGTERM)
            output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    assert (process.returncode, pages) == (0, {"News": "Hello"})
    assert b"Hello" not in output and b"Traceback" not in output


async def test_doctor_names_a_server_that_is_down(steward, tmp_path):
    (tmp_path / "home").mkdir()
    servers = {"wiki": {"command": str(tmp_path / "missing")}}
    (tmp_path / "home/mcp.json").write_text(json.dumps({"mcpServers": servers}))
    result = await asyncio.to_thread(steward, "doctor")
    assert result.exit_code == 1 and 'wiki is down: its "command"' in result.output
