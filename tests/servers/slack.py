"""A loopback Slack: what people do, and how it reaches the bot. `slack_api` answers the bot."""

import asyncio
import hashlib
import hmac
import html
import json
import re
import time
from contextlib import suppress
from urllib.parse import urlencode

import aiohttp
from aiohttp import web
from yarl import URL

from tests.servers.platforms import Group, Person, Said
from tests.servers.slack_api import BOT_USER, SlackApi
from tests.servers.slack_blocks import composed

PICKED = {
    "plain_text_input": ("initial_value", "value"),
    "datepicker": ("initial_date", "selected_date"),
    "timepicker": ("initial_time", "selected_time"),
}
SUBSCRIPTIONS = {"im": "message.im", "mpim": "message.mpim", "channel": "message.channels"}


class SlackServer(SlackApi):
    """Delivers by Socket Mode, or by HTTP once `request_url` is set."""

    signing_secret = "loopback-signing-secret"

    def __init__(self, paced=False):
        super().__init__(paced)
        self.request_url = None
        self.webhook_statuses = []
        self.unacknowledged = {}
        self._last_delivery = []
        self._outgoing = asyncio.Queue()
        self._sockets = []

    async def __aenter__(self):
        self._courier = asyncio.create_task(self._carry())
        return await super().__aenter__()

    async def __aexit__(self, *_):
        self._courier.cancel()
        await super().__aexit__()

    @property
    def tenant(self):
        return f"slack:{self.team}"

    @property
    def env(self):
        return {
            "SLACK_BOT_TOKEN": self.token,
            "SLACK_APP_TOKEN": self.app_token,
            "STEWARD_SLACK_API_URL": self.url,
        }

    async def connected(self):
        await self.until(lambda: self._sockets or self.request_url)

    async def refresh_connection(self):
        """Slack asks for this every few hours."""
        await self._sockets[-1].send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def hang_up(self):
        await self._sockets[-1].close()

    async def install(self, team, steward_url):
        """An admin of `team` follows the install link and agrees. Returns the last status."""
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as browser:
            async with browser.get(f"{steward_url}/slack/install", allow_redirects=False) as begun:
                consent = URL(begun.headers["Location"])
                cookies = {name: cookie.value for name, cookie in begun.cookies.items()}
            assert str(consent.with_query(None)) == f"{self.origin}/oauth/v2/authorize"
            assert consent.query["client_id"] == self.client_id
            assert set(consent.query["scope"].split(",")) >= self.scopes
            back, code = consent.query["redirect_uri"], str(next(self._numbers))
            self._codes[code] = (team, back)
            answer = {"code": code, "state": consent.query["state"]}
            headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}
            async with browser.get(back, params=answer, headers=headers) as finished:
                return finished.status

    def use_first_manifest(self):
        """The app as the first release's manifest made it."""
        self.agent = True
        self.scopes -= {"pins:write", "reactions:read"}
        self.events -= {"message.channels", "message.groups", "message.mpim", "reaction_added"}

    def person(self, name, **details):
        person = Person(f"U{next(self._numbers)}", name, **{"team": self.team} | details)
        self.people[person.id] = person
        return person

    def group(self, name, *members):
        group = Group(f"C{next(self._numbers)}", name, list(members))
        self.groups[group.id] = group
        return group

    def change(self, person, **details):
        vars(person).update(details)
        self.deliver({"type": "user_change", "user": self._profile(person)}, team=person.team)

    def join(self, person, group):
        group.members.append(person)
        event = {"type": "member_joined_channel", "user": person.id, "channel": group.id}
        self.deliver(event, team=person.team)

    def leave(self, person, group):
        group.members.remove(person)
        event = {"type": "member_left_channel", "user": person.id, "channel": group.id}
        self.deliver(event, team=person.team)

    def open_home(self, person, tab="home"):
        """What the bot then draws appears in `homes`."""
        event = {"type": "app_home_opened", "user": person.id, "tab": tab}
        self.deliver(event | {"channel": self._channel(person.id)}, team=person.team)

    def uninstall(self, team):
        if team == self.team:
            self.token += "-revoked"
        self.tokens.pop(team, None)
        self.deliver({"type": "app_uninstalled"}, team=team)

    def shortcut(self, person, said):
        place = {"channel": {"id": self._channel(said.chat)}, "message": said.wire}
        self._interact(person, type="message_action", callback_id="remind", **place)

    def react(self, person, message, emoji):
        """To a person's message or the bot's."""
        item = {"type": "message", "channel": self._channel(message.chat), "ts": message.wire["ts"]}
        event = {"type": "reaction_added", "user": person.id, "reaction": emoji, "item": item}
        self.deliver(event | {"item_user": message.wire.get("user", BOT_USER)}, team=person.team)

    def mention(self, person):
        """What to put in a message to mention someone."""
        return f"@{person.username}"

    def say(
        self, person, text, group=None, thread="", mention=True, reply_to=None, marks="", **wire
    ):
        """In a channel, the bot is mentioned first unless `mention` is off."""
        if reply_to:
            thread = reply_to.thread or reply_to.wire["ts"]
        chat, called = (group or person).id, bool(group and mention)
        message = {"type": "message", "user": person.id, "ts": self._timestamp()}
        message |= {"channel": self._channel(chat), "channel_type": _channel_type(group)}
        message |= composed(f"<@{BOT_USER}> " * called + self._encoded(text), marks)
        message |= {"thread_ts": thread} if thread else {}
        if parents := self._threads[chat, thread][:1]:
            message["parent_user_id"] = parents[0]["user"]
        message |= {"bot_id": "B1"} if person.role == "bot" else {}
        message |= wire
        self._threads[chat, thread or message["ts"]].append(message)
        mentions = [message | {"type": "app_mention"}] * (message["channel_type"] == "channel")
        # Guests cannot use an agent.
        if not (self.agent and person.role == "guest"):
            self.deliver(*mentions * called, message, team=person.team)
        return Said(f"{message['channel']}:{message['ts']}", person, chat, thread, message)

    def forward(self, person, text):
        return self.say(person, "", attachments=[{"is_share": True, "text": self._encoded(text)}])

    def edit(self, said, text):
        called, before = said.chat in self.groups, said.wire
        said.wire = before | {
            **composed(f"<@{BOT_USER}> " * called + self._encoded(text)),
            "edited": {"user": said.person.id, "ts": self._timestamp()},
        }
        change = {"type": "message", "subtype": "message_changed", "channel": before["channel"]}
        change |= {"message": said.wire, "previous_message": before}
        self.deliver(*[said.wire | {"type": "app_mention"}] * called, change, team=said.person.team)

    def attach(
        self, person, name, content, media_type="text/plain", text="", stub=False, **details
    ):
        """With `stub`, the file comes as it does from a channel shared with another company."""
        self._files[file_id := f"F{next(self._numbers)}"] = (name, content)
        file = {"id": file_id, "name": name, "mimetype": media_type, "size": len(content)}
        file["url_private"] = f"{self.origin}/files/{file_id}"
        self._descriptions[file_id] = file = file | details
        sent = {"id": file_id, "file_access": "check_file_info"} if stub else file
        return self.say(person, text, subtype="file_share", files=[sent])

    def sticker(self, person):
        """Slack has none. A picture is the nearest thing."""
        return self.attach(person, "party.gif", b"GIF89a", "image/gif")

    def command(self, person, line, group=None):
        command = {"command": "/steward", "text": self._encoded(line), "team_id": person.team}
        command |= {"user_id": person.id, "channel_id": self._channel((group or person).id)}
        command["response_url"] = self._response_url(person, command["channel_id"])
        self._dispatch(("slash_commands", command | {"trigger_id": self._trigger(person)}))

    def press(self, person, post, label):
        self.forge(person, post, post.value_of(label))

    def forge(self, person, post, value):
        shown = [each for block in post.wire["blocks"] for each in block["elements"]]
        action = next((each for each in shown if each.get("value") == value), {"action_id": "x"})
        if post.id == "home":
            place = {"container": {"type": "view"}, "view": post.wire}
        elif post.shown_in:
            container = {"channel_id": post.shown_in, "message_ts": post.id, "is_ephemeral": True}
            url = self._response_url(person, post.shown_in, post)
            place = {"container": container, "response_url": url}
        else:
            container = {"channel_id": self._channel(post.chat), "message_ts": post.wire["ts"]}
            place = {"container": container | {"type": "message"}, "message": post.wire}
        self._interact(
            person,
            type="block_actions",
            **place,
            actions=[action | {"value": value, "action_ts": self._timestamp()}],
        )

    def submit(self, person, **values):
        """Fills in the person's open dialog."""
        view = self.dialogs.pop(person.id)
        state = {}
        for block in view["blocks"]:
            element, name = block["element"], block["block_id"]
            initial, picked = PICKED[element["type"]]
            state[name] = {element["action_id"]: {picked: values.get(name) or element[initial]}}
        self._interact(person, type="view_submission", view=view | {"state": {"values": state}})

    def deliver(self, *events, team=None):
        shared = {"type": "event_callback", "authorizations": [{"team_id": team or self.team}]}
        events = [event for event in events if _subscription(event) in self.events]
        bodies = [shared | {"event_id": f"Ev{next(self._numbers)}", "event": e} for e in events]
        self._dispatch(*[("events_api", body) for body in bodies])

    def repeat(self):
        """Delivers the latest action once more."""
        self._dispatch(*self._last_delivery)

    def retry(self):
        """Sends unacknowledged events again, as Slack does after three seconds."""
        for envelope in self.unacknowledged.values():
            self._outgoing.put_nowait(envelope)

    def signed(self, body, at=None):
        timestamp = str(int(at or time.time()))
        signed = f"v0:{timestamp}:{body}".encode()
        digest = hmac.new(self.signing_secret.encode(), signed, hashlib.sha256).hexdigest()
        return {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest}"}

    def _encoded(self, text):
        text = re.sub(r"https?://[^\s&]+", r"<\g<0>>", html.escape(text, quote=False))
        for group in self.groups.values():
            text = re.sub(rf"#{re.escape(group.name)}\b", f"<#{group.id}>", text)
        text = re.sub(r"@(here|channel|everyone)\b", r"<!\1>", text)
        return re.sub(r"@\w+_\d{3}\b", self._reference, text)

    def _reference(self, handle):
        named = [person for person in self.people.values() if self.mention(person) == handle[0]]
        return f"<@{named[0].id}>" if named else handle[0]

    def _trigger(self, person):
        self._triggers[trigger := str(next(self._numbers))] = (person, time.monotonic())
        return trigger

    def _interact(self, person, **payload):
        who = {"user": {"id": person.id}, "team": {"id": person.team}}
        self._dispatch(("interactive", payload | who | {"trigger_id": self._trigger(person)}))

    def _dispatch(self, *deliveries):
        self._last_delivery = deliveries
        for kind, payload in deliveries:
            envelope = {"envelope_id": str(next(self._numbers)), "type": kind, "payload": payload}
            self.unacknowledged[envelope["envelope_id"]] = envelope
            self._outgoing.put_nowait(envelope)

    async def _carry(self):
        async with aiohttp.ClientSession() as session:
            while True:
                envelope = await self._outgoing.get()
                await self.until(lambda: self._sockets or self.request_url, patience=None)
                if envelope["envelope_id"] not in self.unacknowledged:
                    continue
                with suppress(aiohttp.ClientError, ConnectionError):
                    if self.request_url:
                        await self._post_request(session, envelope)
                    else:
                        await self._sockets[-1].send_json(envelope)

    async def _post_request(self, session, envelope):
        body, kind = json.dumps(envelope["payload"]), "application/json"
        if envelope["type"] != "events_api":
            form = {"payload": body} if envelope["type"] == "interactive" else envelope["payload"]
            body, kind = urlencode(form), "application/x-www-form-urlencoded"
        headers = self.signed(body) | {"Content-Type": kind}
        async with session.post(self.request_url, data=body, headers=headers) as response:
            self.webhook_statuses.append(response.status)
            if response.status == 200:
                self.unacknowledged.pop(envelope["envelope_id"], None)
            self._changed()

    def _routes(self):
        return [*super()._routes(), web.get("/link/{ticket}", self._link)]

    async def _link(self, request):
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.match_info["ticket"])
        if fault := self._fault_for("link"):
            return web.Response(status=fault.status)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._sockets.append(socket)
        if self.calls["link"] > 1:
            self.retry()
        self._changed()
        try:
            async for frame in socket:
                if frame.type == aiohttp.WSMsgType.TEXT:
                    self.unacknowledged.pop(frame.json()["envelope_id"], None)
                    self._changed()
        finally:
            self._sockets.remove(socket)
            self._changed()
        return socket


def _channel_type(group):
    return "im" if not group else "mpim" if group.name.startswith("mpdm-") else "channel"


def _subscription(event):
    if event["type"] != "message":
        return event["type"]
    direct = event["channel"].startswith("D")
    return SUBSCRIPTIONS[event.get("channel_type", "im" if direct else "channel")]
