import asyncio

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from steward.app.ports import serving
from steward.contracts.chat import Unreachable
from steward_integrations.slack import OAuth, SlackChat
from steward_integrations.slack.oauth import STATE_COOKIE
from tests.platforms.rig import Rig, reply, stop
from tests.servers.slack import SlackServer


class Installed(dict):
    async def find(self, tenant):
        return self.get(tenant)

    async def save(self, installation):
        self[installation.tenant] = installation


@pytest.fixture
async def app(monkeypatch):
    # Bolt looks for these itself, and must not start a flow of its own.
    monkeypatch.setenv("SLACK_CLIENT_ID", SlackServer.client_id)
    monkeypatch.setenv("SLACK_CLIENT_SECRET", SlackServer.client_secret)
    async with SlackServer() as server:
        port, installed = unused_port(), Installed()
        origin = f"http://127.0.0.1:{port}"
        oauth = OAuth(server.client_id, server.client_secret, origin, installed, ("T1", "T2"))
        chat = SlackChat(None, None, server.url, signing_secret=server.signing_secret, oauth=oauth)
        rig = Rig(server, chat, origin)
        await chat.open()
        listening = asyncio.create_task(chat.listen(rig.accept))
        server.request_url = f"{origin}/slack/events"
        async with serving(chat.routes(), "127.0.0.1", port, "the port"):
            yield rig, installed
        await stop(listening)
        await chat.close()


async def test_each_workspace_is_a_tenant_with_its_own_token(app):
    rig, installed = app
    for team in ("T1", "T2", "T1"):
        assert await rig.server.install(team, rig.origin) == 200
        assert (await rig.one()).kind == "installed"
        person = rig.server.person("Cy", team=team)
        rig.server.say(person, "hello")
        message = await rig.one()
        assert (message.address.tenant, message.sender.standing) == (f"slack:{team}", "member")
        await rig.chat.send(message.address, reply("hi"))
        assert (await rig.server.next_post(person)).text == "hi"
    assert "xoxb" not in repr(installed)
    installed.clear()
    with pytest.raises(Unreachable):
        await rig.chat.send(message.address, reply("hi"))


async def test_a_workspace_that_is_not_listed_cannot_install(app):
    rig, installed = app
    assert await rig.server.install("T3", rig.origin) == 400
    assert installed == {}


async def test_a_workspace_that_never_installed_is_not_heard(app):
    rig, _ = app
    rig.server.say(rig.ana, "hello")
    assert await rig.heard() == []


@pytest.mark.parametrize(
    ("query", "cookie", "exchanges"),
    [
        ("code=1", "", 0),
        ("code=1&state=a", "b", 0),
        ("error=access_denied&state=a", "a", 0),
        ("code=spent&state=a", "a", 1),
    ],
)
async def test_a_broken_return_installs_nothing(app, query, cookie, exchanges):
    rig, installed = app
    url, headers = f"{rig.origin}/slack/oauth?{query}", {"Cookie": f"{STATE_COOKIE}={cookie}"}
    async with aiohttp.request("GET", url, headers=headers) as response:
        assert response.status == 400
    assert (installed, rig.server.calls["oauth.v2.access"]) == ({}, exchanges)
