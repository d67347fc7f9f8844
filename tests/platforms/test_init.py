import asyncio
import stat
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from click.testing import CliRunner
from dotenv import dotenv_values

from steward.cli.init import SERVICES, init
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

ENV = Path(".env")


@pytest.fixture
async def servers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for service in SERVICES:
        for name in service.secrets:
            monkeypatch.delenv(name, raising=False)
    async with TelegramServer() as telegram, SlackServer() as slack:
        monkeypatch.setenv("STEWARD_TELEGRAM_API_URL", telegram.url)
        monkeypatch.setenv("STEWARD_SLACK_API_URL", slack.url)
        yield telegram, slack


async def answer(*lines):
    result = await asyncio.to_thread(CliRunner().invoke, init, input="\n".join(lines) + "\n")
    assert result.exit_code == 0, result.output
    assert "secret" not in result.output
    return result.output


def write_env(content):
    ENV.write_bytes(content.encode())


def env_file():
    return ENV.read_text(encoding="utf-8"), stat.S_IMODE(ENV.stat().st_mode)


async def test_tokens_are_checked_and_added_to_what_is_there(servers):
    telegram, slack = servers
    write_env("# mine\r\nSTEWARD_TIMEZONE=Europe/Lisbon\r\nTELEGRAM_BOT_TOKEN=")
    pasted = f' TELEGRAM_BOT_TOKEN="{telegram.token}" '
    output = await answer(pasted, slack.token, slack.app_token, "")
    assert "@steward_test_bot" in output
    assert "Privacy mode" not in output
    assert env_file() == (
        f"# mine\nSTEWARD_TIMEZONE=Europe/Lisbon\nTELEGRAM_BOT_TOKEN={telegram.token}\n"
        f"SLACK_BOT_TOKEN={slack.token}\nSLACK_APP_TOKEN={slack.app_token}\n",
        0o600,
    )


async def test_enter_keeps_a_token_and_privacy_mode_is_explained(servers):
    telegram, _ = servers
    telegram.privacy_mode = True
    write_env(f"TELEGRAM_BOT_TOKEN={telegram.token}\n")
    assert "/setprivacy" in await answer("", "", "")
    assert dotenv_values(ENV) == {"TELEGRAM_BOT_TOKEN": telegram.token}


async def test_only_the_refused_token_is_asked_for_again(servers):
    _, slack = servers
    output = await answer("1:typo", "", slack.token, "xapp-typo", "", slack.app_token, "")
    assert "does not accept TELEGRAM_BOT_TOKEN" in output
    assert "does not accept SLACK_APP_TOKEN" in output
    assert dotenv_values(ENV) == {
        "SLACK_BOT_TOKEN": slack.token,
        "SLACK_APP_TOKEN": slack.app_token,
    }


async def test_an_outage_leaves_the_choice(servers):
    telegram, _ = servers
    telegram.fail(502, times=2)
    assert "steward chat" in await answer(telegram.token, "n", "", "")
    assert dotenv_values(ENV) == {}
    assert "steward serve" in await answer(telegram.token, "y", "", "")


async def test_the_anthropic_key_is_checked_without_cost(servers, monkeypatch):
    async def models(request):
        key = request.headers["Authorization"]
        status = 200 if key == "Bearer good-secret" else 401
        return web.json_response({"data": []}, status=status)

    app = web.Application()
    app.router.add_get("/v1/models", models)
    async with TestServer(app) as anthropic:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", str(anthropic.make_url("")))
        assert "does not accept ANTHROPIC_API_KEY" in await answer("", "", "typo", "good-secret")
    assert dotenv_values(ENV) == {"ANTHROPIC_API_KEY": "good-secret"}
