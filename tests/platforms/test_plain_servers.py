"""Servers that have only what the basic job needs, and leave out every optional field."""

import json

import pytest
from aiohttp import web

from tests.platforms.product import running
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

SETTINGS = {"STEWARD_TELEGRAM_ALLOW": "*", "STEWARD_TIMEZONE": "Europe/Lisbon"}
WAYS_TO_SAY_NO = {
    "error": lambda: web.json_response(
        {"ok": False, "error": "unknown_method", "description": "unknown method"}
    ),
    "404": lambda: web.Response(status=404, text="Not Found"),
    "404 that claims to be JSON": lambda: web.Response(
        status=404, text="Not Found", content_type="application/json"
    ),
    "501": lambda: web.json_response({"ok": False}, status=501),
}


def without(value, fields):
    if isinstance(value, dict):
        return {name: without(each, fields) for name, each in value.items() if name not in fields}
    return [without(each, fields) for each in value] if isinstance(value, list) else value


class Plain:
    def __init__(self, say_no):
        super().__init__()
        self._say_no = say_no

    async def _call(self, request):
        if request.match_info["method"] not in self.methods:
            return self._say_no()
        answer = await super()._call(request)
        return web.json_response(
            without(json.loads(answer.text), self.unanswered), status=answer.status
        )


class PlainSlack(Plain, SlackServer):
    methods = ("auth.test", "apps.connections.open", "chat.postMessage")
    unanswered = ("bot_id", "channel")

    def _interact(self, person, container, **payload):
        super()._interact(person, channel={"id": container["channel_id"]}, **payload)

    def _dispatch(self, *deliveries):
        unsent = ("authorizations", "action_ts", "channel_type", "event_id", "trigger_id")
        super()._dispatch(*[(kind, without(body, unsent)) for kind, body in deliveries])


class PlainTelegram(Plain, TelegramServer):
    methods = ("getMe", "getUpdates", "sendMessage")
    unanswered = ("can_read_all_group_messages", "entities", "language_code")

    async def _api_get_updates(self, form):
        return await super()._api_get_updates({**form, "timeout": 0})


@pytest.mark.parametrize("say_no", WAYS_TO_SAY_NO)
@pytest.mark.parametrize("kind", [PlainSlack, PlainTelegram])
async def test_replies_and_reminders_need_nothing_optional(tmp_path, kind, say_no):
    server = kind(WAYS_TO_SAY_NO[say_no])
    async with server, running(tmp_path, server, **SETTINGS) as product:
        ana = server.person("Ana")
        room = server.group("team", ana)
        server.say(ana, "remind me in 5 minutes to stretch")
        server.command(ana, "remind us in 20 minutes to vote", room)
        server.say(ana, "add toner to our list", room)
        posts = await product.settle()
        assert "stretch" in posts.to(ana)
        assert "vote" in posts.to(room) and "toner" in posts.to(room)

        (ring,) = await product.wait(minutes=5)
        server.press(ana, ring, "Snooze")
        assert "Snoozed" in await product.settle()
        rings = await product.wait(minutes=15)
        assert [(post.chat, post.text) for post in rings] == [
            (ana.id, "⏰ stretch"),
            (room.id, "⏰ vote"),
        ]


async def test_without_profiles_a_message_still_shows_who_is_an_outsider(tmp_path):
    slack = PlainSlack(WAYS_TO_SAY_NO["error"])
    async with slack, running(tmp_path, slack, **SETTINGS) as product:
        ana, eve = slack.person("Ana"), slack.person("Eve")
        room = slack.group("shared", ana, eve)
        slack.say(ana, f"add call {slack.mention(eve)} about toner to our list", room)
        await product.settle()
        slack.say(eve, "show our list", room, user_team="T0ELSEWHERE")
        (refusal,) = await product.settle()
        assert "toner" not in refusal.text
        slack.say(ana, "show people")
        assert "Only an admin" in await product.settle()


@pytest.mark.parametrize("status", [404, 429, 500])
async def test_a_home_tab_that_cannot_be_drawn_holds_nothing_up(tmp_path, status):
    async with SlackServer() as slack, running(tmp_path, slack, **SETTINGS) as product:
        ana = slack.person("Ana")
        slack.fail(status, "views.publish", times=100, retry_after=600)
        slack.open_home(ana)
        slack.say(ana, "remind me in 5 minutes to stretch")
        (receipt,) = await product.settle()
        assert "stretch" in receipt.text
