"""Connecting through the platforms' real SDKs."""

from tests.platforms.product import running
from tests.servers.radicale import PASSWORD, USER
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

SETTINGS = {"STEWARD_ALLOW_PRIVATE_URLS": "1", "STEWARD_TELEGRAM_ALLOW": "*"}


async def test_slack_takes_the_password_in_a_form(tmp_path, radicale):
    async with SlackServer() as slack, running(tmp_path, slack, **SETTINGS) as product:
        ana = slack.person("Ana")
        slack.command(ana, "connect")
        [offer] = await product.settle()
        slack.press(ana, offer, "CalDAV")
        await product.settle()
        slack.submit(ana, url=radicale.url, username=USER, password=PASSWORD)
        assert "Connected Work" in await product.settle()
        assert slack.refusals == []


async def test_telegram_loses_the_message_that_held_it(tmp_path, radicale):
    async with TelegramServer() as telegram, running(tmp_path, telegram, **SETTINGS) as product:
        telegram.say(telegram.person("Ana"), f"/connect {radicale.url} {USER} {PASSWORD}")
        assert "Connected Work" in await product.settle()
        assert (telegram.calls["deleteMessage"], telegram.refusals) == (1, [])
