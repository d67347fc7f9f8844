import json
import time

import aiohttp
import pytest

from tests.platforms.rig import SERVERS, connected

JSON = {"Content-Type": "application/json"}


async def post(url, body, headers):
    async with aiohttp.request("POST", url, data=body, headers=JSON | headers) as response:
        return response.status, await response.text()


@pytest.mark.parametrize("platform", SERVERS)
async def test_messages_commands_and_presses_arrive(platform):
    async with connected(platform, webhook=True) as rig:
        question = await rig.send(rig.ana, "Sure?", buttons=["Yes"])
        rig.server.say(rig.ana, "你好 & hello")
        rig.server.command(rig.ana, "todos")
        rig.server.press(rig.ana, question, "Yes")
        message, command, press = await rig.heard()
        assert (message.text, command.text, press.button) == ("你好 & hello", "/todos", "id-Yes")
        assert rig.server.webhook_statuses == [200] * 3


async def test_telegram_must_give_the_secret():
    async with connected("telegram", webhook=True) as rig:
        another = rig.server.say(rig.ana, "hi").wire | {"message_id": 999}
        body = json.dumps({"update_id": 1, "message": another})
        await rig.one()
        url, secret = rig.server.webhook
        for given, status in [("", 401), ("é", 401), (secret[:-1], 401), (secret, 200)]:
            assert (await post(url, body, {"X-Telegram-Bot-Api-Secret-Token": given}))[0] == status
        assert len(rig.events) == 1


async def test_slack_must_sign_and_do_it_lately():
    async with connected("slack", webhook=True) as rig:
        server, url = rig.server, rig.server.request_url
        body = json.dumps({"team_id": server.team, "event": server.say(rig.ana, "hi").wire})
        await rig.one()
        stale = server.signed(body, at=time.time() - 360)
        for headers in ({}, server.signed("another body"), stale):
            assert (await post(url, body, headers))[0] == 401
        assert (await post(url, "{broken", server.signed("{broken")))[0] == 400
        assert rig.events == []
        assert (await post(url, body, server.signed(body)))[0] == 200
        assert len(rig.events) == 1


async def test_slacks_challenge_is_answered():
    async with connected("slack", webhook=True) as rig:
        body = json.dumps({"type": "url_verification", "challenge": "xyz"})
        status, answer = await post(rig.server.request_url, body, rig.server.signed(body))
        assert (status, json.loads(answer)) == (200, {"challenge": "xyz"})
