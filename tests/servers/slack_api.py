"""Slack's Web API methods, with their limits and refusals."""

import json
import re
import time
from base64 import b64encode
from collections import defaultdict
from pathlib import Path

import yaml
from aiohttp import web

from tests.servers.platforms import PlatformServer, Post, Refusal, require
from tests.servers.slack_blocks import check_dialog, rendered, streamed

BOT_USER = "U0STEWARD"
MANIFEST = Path(__file__).parents[2] / "deploy" / "slack-manifest.yaml"
APP = yaml.safe_load(MANIFEST.read_text(encoding="utf-8"))
SCOPES = {
    "agents.sessions.setStatus": "assistant:write",
    "assistant.threads.setSuggestedPrompts": "assistant:write",
    "chat.appendStream": "chat:write",
    "chat.delete": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.postMessage": "chat:write",
    "chat.startStream": "chat:write",
    "chat.stopStream": "chat:write",
    "chat.update": "chat:write",
    "conversations.info": "channels:read",
    "conversations.members": "channels:read",
    "conversations.open": "im:write",
    "conversations.replies": "channels:history",
    "download": "files:read",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "files.info": "files:read",
    "pins.add": "pins:write",
    "pins.remove": "pins:write",
    "reactions.get": "reactions:read",
    "users.info": "users:read",
}


class SlackApi(PlatformServer):
    token = "xoxb-loopback-slack-secret"
    app_token = "xapp-loopback-slack-secret"
    user_token = "xoxp-loopback-slack-secret"
    send_method = "chat.postMessage"
    team = "T0HOME"
    client_id, client_secret = "1.2", "loopback-client-secret"

    def __init__(self, paced=False):
        super().__init__(paced)
        self.scope_header = {}
        self.scopes = set(SCOPES.values())
        self.events = set(APP["settings"]["event_subscriptions"]["bot_events"])
        self.agent = "agent_view" in APP["features"]
        self.distributed = False
        """An app sold outside the Marketplace may read one page of a thread a minute."""
        self.locked_out = ""
        """An error that every call gets, such as `accesslimited`."""
        self.prompts = {}
        """The prompts suggested to each person."""
        self._responses, self._descriptions, self._alts = {}, {}, {}
        self.tokens = {}
        """The bot token of each workspace that installed by OAuth."""
        self._codes, self._threads = {}, defaultdict(list)
        self.homes = {}
        """What each person's Home tab shows."""
        self.dialogs = {}
        """The open dialog of each person."""
        self.uninvited = set()
        """Channels that the bot is not in."""
        self._files, self._triggers, self._tickets = {}, {}, set()

    @property
    def url(self):
        return f"{self.origin}/api/"

    def _routes(self):
        return [
            web.route("*", "/api/{method}", self._call),
            web.get("/files/{file}", self._serve_file),
            web.post("/upload/{file}", self._take_file),
            web.post("/respond/{ticket}", self._respond),
        ]

    async def _call(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        arguments = {**request.query, **await (request.json() if is_json else request.post())}
        try:
            if fault := self._fault_for(method):
                if fault.status == "drop":
                    request.transport.abort()
                elif fault.status == 429:
                    raise Refusal("ratelimited", fault.retry_after)
                status = 500 if fault.status == "drop" else fault.status
                return web.Response(status=status, text="<html>Unavailable</html>")
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            if (method, token) == ("auth.test", self.user_token):
                return web.json_response({"ok": True, "team_id": self.team, "user_id": "U1"})
            if method == "oauth.v2.access":
                return web.json_response({"ok": True, **self._grant(token, arguments)})
            self._authorize(method, token)
            answer = getattr(self, "_api_" + method.replace(".", "_").lower(), None)
            require(answer, "unknown_method")
            return web.json_response(
                {"ok": True, **(answer(arguments) or {})}, headers=self.scope_header
            )
        except Refusal as refusal:
            return self._refuse(*refusal.args)
        finally:
            self._changed()

    def _authorize(self, method, token):
        teams = {self.token: self.team} | {token: team for team, token in self.tokens.items()}
        require(token in (*teams, self.app_token), "invalid_auth" if token else "not_authed")
        require(not self.locked_out, self.locked_out)
        self._caller = teams.get(token)
        app_level = method == "apps.connections.open"
        require((token == self.app_token) == app_level, "not_allowed_token_type")
        require(method not in SCOPES or SCOPES[method] in self.scopes, "missing_scope")

    def _grant(self, credentials, arguments):
        expected = b64encode(f"{self.client_id}:{self.client_secret}".encode()).decode()
        require(credentials == f"Basic {expected}", "bad_client_secret")
        team, return_url = self._codes.pop(arguments["code"], (None, None))
        require(team, "invalid_code")
        require(arguments["redirect_uri"] == return_url, "bad_redirect_uri")
        self.tokens[team] = token = f"{self.token}-{next(self._numbers)}"
        return {
            "access_token": token,
            "bot_user_id": BOT_USER,
            "app_id": "A1",
            "team": {"id": team},
        }

    def _refuse(self, code, wait=0):
        self.refusals.append(code)
        limited = {"status": 429, "headers": {"Retry-After": str(wait)}} if wait else {}
        return web.json_response({"ok": False, "error": code}, **limited)

    async def _serve_file(self, request):
        if fault := self._fault_for("download"):
            return web.Response(status=fault.status)
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        signed_in = token in (self.token, *self.tokens.values())
        if not (signed_in and SCOPES["download"] in self.scopes):
            return web.Response(text="<html>Sign in</html>", content_type="text/html")
        return web.Response(body=self._files[request.match_info["file"]][1])

    async def _take_file(self, request):
        file_id = request.match_info["file"]
        self._files[file_id] = (self._files[file_id][0], await request.read())
        return web.Response(text="OK")

    def _response_url(self, person, channel, post=None):
        ticket = str(next(self._numbers))
        self._responses[ticket] = (person, channel, post, self._now(), iter(range(5)))
        return f"{self.origin}/respond/{ticket}"

    async def _respond(self, request):
        person, channel, post, issued, uses = self._responses[request.match_info["ticket"]]
        if self._now() - issued > 1800 or next(uses, None) is None:
            return web.Response(status=404, text="expired_url")
        body = await request.json()
        assert body["response_type"] == "ephemeral", "only private responses are modelled"
        if post and body["replace_original"]:
            vars(post).update(rendered(body), edits=post.edits + 1)
            post.wire["blocks"] = body["blocks"]
        else:
            wire = {"ts": self._timestamp(), "blocks": body["blocks"]}
            self._publish(
                Post(wire["ts"], person.id, shown_in=channel, wire=wire, **rendered(body))
            )
        self._changed()
        return web.Response(text="ok")

    def _api_auth_test(self, arguments):
        return {"team_id": self._caller, "team": "Loopback", "user_id": BOT_USER, "bot_id": "B0"}

    def _api_apps_connections_open(self, arguments):
        self._tickets.add(ticket := str(next(self._numbers)))
        return {"url": f"{self.origin.replace('http', 'ws')}/link/{ticket}"}

    def _api_users_info(self, arguments):
        require(person := self.people.get(arguments["user"]), "user_not_found")
        locale = {"locale": person.locale} if arguments.get("include_locale") else {}
        return {"user": self._profile(person) | locale}

    def _api_conversations_open(self, arguments):
        require(arguments["users"] in self.people, "user_not_found")
        return {"channel": {"id": self._channel(arguments["users"])}}

    def _api_conversations_info(self, arguments):
        require((channel := arguments["channel"]) in self.groups, "channel_not_found")
        name = self.groups[channel].name
        return {
            "channel": {"id": channel, "name": name, "is_member": channel not in self.uninvited}
        }

    def _api_conversations_members(self, arguments):
        require(group := self.groups.get(arguments["channel"]), "channel_not_found")
        return _page("members", [member.id for member in group.members], arguments, 2)

    def _api_conversations_replies(self, arguments):
        thread = self._threads[self._open_chat(arguments["channel"]), arguments["ts"]]
        require(thread, "thread_not_found")
        if self.distributed and (wait := self._flood_wait(("replies", 1, 60), always=True)):
            raise Refusal("ratelimited", wait)
        # Some apps get no more than this in a page, whatever they ask for.
        return _page("messages", thread, arguments, 15)

    def _api_chat_postmessage(self, arguments):
        chat, content = self._open_chat(arguments["channel"], by_user_id=True), rendered(arguments)
        if wait := self._flood_wait((chat, 1, 1)):
            raise Refusal("ratelimited", wait)
        post = self._post(chat, arguments, content)
        return {"channel": self._channel(chat), "ts": post.wire["ts"]}

    def _api_chat_update(self, arguments):
        post = self._find(arguments)
        require(not post.streaming, "streaming_state_conflict")
        if wait := self._flood_wait(("chat.update", 50, 60)):
            raise Refusal("ratelimited", wait)
        vars(post).update(rendered(arguments), edits=post.edits + 1)
        post.wire["blocks"] = arguments.get("blocks", post.wire["blocks"])

    def _api_chat_startstream(self, arguments):
        chat = self._open_chat(arguments["channel"])
        require(arguments.get("thread_ts"), "invalid_thread_ts")
        for field in ("recipient_user_id", "recipient_team_id"):
            require(chat in self.people or arguments.get(field), f"missing_{field}")
        post = self._post(chat, arguments, streamed(arguments) | {"streaming": True})
        return {"channel": self._channel(chat), "ts": post.wire["ts"]}

    def _api_chat_appendstream(self, arguments):
        require((post := self._find(arguments)).streaming, "message_not_in_streaming_state")
        more = streamed(arguments)
        post.text, post.pings = post.text + more["text"], post.pings | more["pings"]

    def _api_chat_stopstream(self, arguments):
        require((post := self._find(arguments)).streaming, "message_not_in_streaming_state")
        post.streaming = False

    def _api_chat_getpermalink(self, arguments):
        ts = re.sub(r"\D", "", arguments["message_ts"])
        return {"permalink": f"https://loopback.example/archives/{arguments['channel']}/p{ts}"}

    def _api_pins_add(self, arguments):
        self._find(arguments | {"ts": arguments["timestamp"]}).pinned = True

    def _api_pins_remove(self, arguments):
        self._find(arguments | {"ts": arguments["timestamp"]}).pinned = False

    def _api_reactions_get(self, arguments):
        chat, ts = self._open_chat(arguments["channel"]), arguments["timestamp"]
        threads = (thread for (place, _), thread in self._threads.items() if place == chat)
        found = [message for thread in threads for message in thread if message["ts"] == ts]
        require(found, "message_not_found")
        return {"type": "message", "message": found[0]}

    def _api_files_info(self, arguments):
        return {"file": self._descriptions[arguments["file"]]}

    def _api_assistant_threads_setsuggestedprompts(self, arguments):
        require(self.agent, "feature_disabled")
        require(0 < len(arguments["prompts"]) <= 4, "invalid_arguments")
        chat = self._open_chat(arguments["channel_id"])
        # For an agent, a call that names a thread fails without a word.
        if "thread_ts" not in arguments:
            self.prompts[chat] = [prompt["message"] for prompt in arguments["prompts"]]

    def _api_chat_delete(self, arguments):
        self._find(arguments).deleted = True

    def _api_chat_postephemeral(self, arguments):
        chat, user = self._open_chat(arguments["channel"]), self.people.get(arguments["user"])
        members = self.groups[chat].members if chat in self.groups else [self.people[chat]]
        require(user in members, "user_not_in_channel")
        self.notes.append((user.id, rendered(arguments)["text"]))

    def _api_agents_sessions_setstatus(self, arguments):
        require(self.agent, "feature_disabled")
        require(arguments.get("thread_ts"), "invalid_thread_ts")
        require(arguments["status"] in ("processing", "active"), "invalid_status")
        self.activity.append((self._open_chat(arguments["channel_id"]), arguments["status"]))

    def _api_views_publish(self, arguments):
        view, user = arguments["view"], self._open_chat(arguments["user_id"], by_user_id=True)
        require(view["type"] == "home", "invalid_arguments")
        self.homes[user] = Post("home", user, wire=view, **rendered(view))

    def _api_views_open(self, arguments):
        person, issued = self._triggers.pop(arguments["trigger_id"], (None, 0))
        require(person, "invalid_trigger_id")
        require(time.monotonic() - issued < 3, "expired_trigger_id")
        check_dialog(arguments["view"])
        self.dialogs[person.id] = arguments["view"] | {"id": f"V{next(self._numbers)}"}

    def _api_files_getuploadurlexternal(self, arguments):
        require(int(arguments["length"]), "invalid_arguments")
        self._files[file_id := f"F{next(self._numbers)}"] = (arguments["filename"], b"")
        self._alts[file_id] = arguments.get("alt_txt", "")
        require(len(self._alts[file_id]) <= 1000, "alt_txt_too_large")
        return {"file_id": file_id, "upload_url": f"{self.origin}/upload/{file_id}"}

    def _api_files_completeuploadexternal(self, arguments):
        (file,) = json.loads(arguments["files"])
        chat = self._open_chat(arguments["channel_id"])
        name, content = self._files[file["id"]]
        looks = {"alt": self._alts[file["id"]], "inline": name.endswith((".png", ".jpg"))}
        self._post(chat, arguments, looks | {"file": (name, content)})
        return {"files": [file]}

    def _open_chat(self, channel, by_user_id=False):
        """The chat's id as tests know it. Only posting takes a person's id for their channel."""
        require(by_user_id or not channel.startswith("U"), "channel_not_found")
        chat = "U" + channel[1:] if channel.startswith("D") else channel
        require(chat in self.people or chat in self.groups, "channel_not_found")
        require(self._team_of(chat) == self._caller, "channel_not_found")
        require(chat not in self.uninvited, "not_in_channel")
        require(chat not in self.blocked, "is_archived" if chat in self.groups else "user_disabled")
        return chat

    def _team_of(self, chat):
        """A channel belongs to its first member's workspace."""
        return (self.people.get(chat) or self.groups[chat].members[0]).team

    def _channel(self, chat):
        return "D" + chat[1:] if chat.startswith("U") else chat

    def _post(self, chat, arguments, content):
        ts, thread = self._timestamp(), arguments.get("thread_ts", "")
        wire = {"ts": ts, "blocks": arguments.get("blocks", [])}
        wire |= {"thread_ts": thread} if thread else {}
        self._threads[chat, thread or ts].append(wire | {"user": BOT_USER, "bot_id": "B0"})
        self._publish(
            post := Post(f"{self._channel(chat)}:{ts}", chat, thread, wire=wire, **content)
        )
        return post

    def _find(self, arguments):
        self._open_chat(arguments["channel"])
        post = self._posts_by_id.get(f"{arguments['channel']}:{arguments['ts']}")
        require(post and not post.deleted, "message_not_found")
        return post

    def _timestamp(self):
        return f"{self._now()}.{next(self._numbers) % 10**6:06}"

    def _profile(self, person):
        zone = {"tz": person.zone} if person.zone else {}
        return zone | {
            "id": person.id,
            "name": person.username,
            "team_id": "T0ELSEWHERE" if person.role == "outsider" else person.team,
            "profile": {"real_name": person.name, "display_name": ""},
            "is_admin": person.role == "admin",
            "is_restricted": person.role == "guest",
            "is_bot": person.role == "bot",
            "deleted": person.role == "deactivated",
        }


def _page(name, everything, arguments, size):
    start = int(arguments.get("cursor") or 0)
    cursor = str(start + size) if everything[start + size :] else ""
    return {name: everything[start : start + size], "response_metadata": {"next_cursor": cursor}}
