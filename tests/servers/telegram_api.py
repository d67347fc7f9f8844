"""The Bot API's methods, with its limits and refusals."""

import asyncio
import json
import re
from collections import deque
from contextlib import suppress
from itertools import islice

import aiohttp
from aiohttp import web

from tests.servers.platforms import PlatformServer, Post, Refusal, require, units

BOT = {"id": 4242, "is_bot": True, "first_name": "Steward", "username": "steward_test_bot"}
STYLES = {"pre": "block", "text_link": "link", "text_mention": "mention"}


class TelegramApi(PlatformServer):
    token = "4242:loopback-telegram-secret"
    send_method = "sendMessage"

    def __init__(self, paced=False, privacy_mode=False):
        super().__init__(paced)
        self.privacy_mode = privacy_mode
        self.menu = []
        self.keyboards = set()
        self.webhook = None
        self.webhook_statuses = []
        self.open_queries = {}
        self.update_id = 500
        self.unacknowledged = deque()
        self._last_update = None
        self._allowed = []
        self._poller = None
        self._pusher = None
        self.unresolved = 0
        """For how many more tries the webhook's name does not resolve."""
        self._started, self._peoples_messages = set(), {}
        self._files, self._migrated, self._last_speaker = {}, {}, {}

    async def __aexit__(self, *_):
        if self._pusher:
            self._pusher.cancel()
        await super().__aexit__()

    @property
    def url(self):
        return self.origin

    async def connected(self):
        await self.until(lambda: self._poller or self.webhook)

    def deliver(self, **content):
        # Until it is told otherwise, Telegram sends no changes of members and no reactions.
        if content.keys() & set(self._allowed or ("message", "edited_message", "callback_query")):
            self.update_id += 1
            self._last_update = {"update_id": self.update_id, **content}
            self.repeat()

    def repeat(self):
        """Delivers the latest update once more."""
        self.unacknowledged.append(self._last_update)
        self._changed()

    def _routes(self):
        return [
            web.post("/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/documents/{file}", self._serve_file),
        ]

    async def _call(self, request):
        method, form = request.match_info["method"], await request.post()
        try:
            if fault := self._fault_for(method):
                if fault.status == "drop":
                    request.transport.abort()
                elif fault.status == 429:
                    raise Refusal("Too Many Requests", 429, {"retry_after": fault.retry_after})
                status = 500 if fault.status == "drop" else fault.status
                return web.Response(status=status, text="<html>Unavailable</html>")
            if request.match_info["token"] != self.token:
                raise Refusal("Unauthorized", 401)
            name = "_api_" + re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", method)
            if not hasattr(self, name):
                raise Refusal("Not Found", 404)
            return web.json_response({"ok": True, "result": await getattr(self, name)(form)})
        except Refusal as refusal:
            return self._refuse(*refusal.args)
        finally:
            self._changed()

    def _refuse(self, reason, status=400, parameters=None):
        self.refusals.append(reason)
        description = f"Bad Request: {reason}" if status == 400 else reason
        body = {"ok": False, "error_code": status, "description": description}
        return web.json_response(body | {"parameters": parameters or {}}, status=status)

    async def _serve_file(self, request):
        if fault := self._fault_for("download"):
            return web.Response(status=fault.status)
        if request.match_info["token"] != self.token:
            return web.Response(status=404)
        return web.Response(body=self._files[request.match_info["file"]])

    async def _api_get_me(self, form):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy_mode}

    async def _api_set_my_commands(self, form):
        menu = json.loads(form["commands"])
        require(len(menu) <= 100, "BOT_COMMANDS_TOO_MUCH")
        for entry in menu:
            require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            require(0 < len(entry["description"]) <= 256, "command description is invalid")
        self.menu = [entry["command"] for entry in menu]
        return True

    async def _api_get_updates(self, form):
        if self.webhook:
            raise Refusal("Conflict: can't use getUpdates method while webhook is active", 409)
        self._allowed = json.loads(form.get("allowed_updates", "null")) or self._allowed
        pending = self.unacknowledged
        while pending and pending[0]["update_id"] < int(form.get("offset", 0)):
            pending.popleft()
        self._poller = me = object()
        self._changed()
        with suppress(AssertionError):
            await self.until(lambda: pending or self._poller is not me, int(form.get("timeout", 0)))
        if self._poller is not me:
            raise Refusal("Conflict: terminated by other getUpdates request", 409)
        return list(islice(pending, 100))

    async def _api_set_webhook(self, form):
        # The real service takes only https, which a loopback test does without.
        require(form["url"].startswith("http://127.0.0.1:"), "bad webhook")
        if self.unresolved:
            self.unresolved -= 1
            raise Refusal("bad webhook: Failed to resolve host: Name or service not known")
        require(re.fullmatch(r"[\w-]{1,256}", form["secret_token"], re.ASCII), "bad secret token")
        await self._api_delete_webhook(form)
        self._allowed = json.loads(form.get("allowed_updates", "null")) or self._allowed
        self.webhook = (form["url"], form["secret_token"])
        self._pusher = asyncio.create_task(self._push(*self.webhook))
        return True

    async def _api_delete_webhook(self, form):
        if self._pusher:
            self._pusher.cancel()
        self.webhook = None
        return True

    async def _push(self, url, secret):
        headers, pending = {"X-Telegram-Bot-Api-Secret-Token": secret}, self.unacknowledged
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                await self.until(lambda: pending, patience=None)
                status = 0
                with suppress(aiohttp.ClientError):
                    async with session.post(url, json=pending[0]) as response:
                        status = response.status
                self.webhook_statuses.append(status)
                if status == 200:
                    pending.popleft()
                self._changed()
                if status != 200:
                    await asyncio.sleep(0.05)  # Telegram's own pause before it tries again.

    async def _api_send_message(self, form):
        content = _content(form, "text", "entities", 4096)
        markup = json.loads(form.get("reply_markup", "{}"))
        if "keyboard" in markup:
            require(
                form["chat_id"] in self.people, "location can be requested in private chats only"
            )
            ((button,),) = markup["keyboard"]
            content["asks_location"] = button["text"] if button["request_location"] else ""
            self.keyboards.add(form["chat_id"])
        content["prompts_reply"] = markup.get("force_reply", False)
        if markup.get("remove_keyboard"):
            self.keyboards.discard(form["chat_id"])
        return self._send(form, content)

    async def _api_send_document(self, form):
        document = form["document"]
        content = document.file.read()
        require(content, "file must be non-empty")
        if len(content) > 50 << 20:
            raise Refusal("Request Entity Too Large", 413)
        caption = _content(form, "caption", "caption_entities", 1024)
        return self._send(form, caption | {"file": (document.filename, content)})

    async def _api_send_photo(self, form):
        photo = (form["photo"].filename, form["photo"].file.read())
        require(photo[1].startswith((b"\x89PNG", b"\xff\xd8")), "IMAGE_PROCESS_FAILED")
        require(len(photo[1]) <= 10 << 20, "file is too big for a photo")
        caption = _content(form, "caption", "caption_entities", 1024)
        return self._send(form, caption | {"file": photo, "inline": True})

    async def _api_forward_message(self, form):
        original = self._peoples_messages.get(f"{form['from_chat_id']}:{form['message_id']}")
        require(original, "message to forward not found")
        return self._send(form, {"text": original.get("text", "")})

    async def _api_pin_chat_message(self, form):
        self._find(form, "pin").pinned = True
        return True

    async def _api_unpin_chat_message(self, form):
        self._find(form, "unpin").pinned = False
        return True

    async def _api_get_chat(self, form):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        return self._chat(self._open_chat(form)) | {
            "accent_color_id": 0,
            "max_reaction_count": 1,
            "accepted_gift_types": dict.fromkeys((*gifts, "gifts_from_channels"), False),
        }

    async def _api_get_chat_member(self, form):
        group = self.groups[self._open_chat(form)]
        require(person := self.people.get(form["user_id"]), "PARTICIPANT_ID_INVALID")
        return {
            "user": self._user(person),
            "status": "member" if person in group.members else "left",
        }

    async def _api_edit_message_reply_markup(self, form):
        return _revise(self._find(form, "edit"), {"buttons": _buttons(form)})

    async def _api_edit_message_text(self, form):
        post = self._find(form, "edit")
        require("force_reply" not in form.get("reply_markup", ""), "inline keyboard expected")
        require(not post.file, "there is no text in the message to edit")
        return _revise(post, _content(form, "text", "entities", 4096))

    async def _api_edit_message_caption(self, form):
        return _revise(
            self._find(form, "edit"), _content(form, "caption", "caption_entities", 1024)
        )

    async def _api_delete_message(self, form):
        if (key := f"{form['chat_id']}:{form['message_id']}") in self._peoples_messages:
            require(form["chat_id"] in self.people, "message can't be deleted")
            del self._peoples_messages[key]
        else:
            self._find(form, "delete").deleted = True
        return True

    async def _api_answer_callback_query(self, form):
        require(len(form.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        person = self.open_queries.pop(form["callback_query_id"], None)
        require(person, "query is too old and response timeout expired or query ID is invalid")
        if form.get("text"):
            self.notes.append((person, form["text"]))
        return True

    async def _api_send_chat_action(self, form):
        self.activity.append((self._open_chat(form), ""))
        return True

    async def _api_send_message_draft(self, form):
        require(form["chat_id"] in self.people, "TEXTDRAFT_PEER_INVALID")
        require(0 < int(form["draft_id"]) < 2**31, "RANDOM_ID_INVALID")
        self.activity.append(
            (self._open_chat(form), _content(form, "text", "entities", 4096)["text"])
        )
        return True

    async def _api_get_file(self, form):
        file_id = form["file_id"]
        require(file_id in self._files, "invalid file_id")
        require(len(self._files[file_id]) <= 20 << 20, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}

    def _open_chat(self, form):
        chat = form["chat_id"]
        require(chat in self.people or chat in self.groups, "chat not found")
        if chat in self._migrated:
            successor = {"migrate_to_chat_id": int(self._migrated[chat])}
            raise Refusal("group chat was upgraded to a supergroup chat", 400, successor)
        if chat in self.blocked:
            raise Refusal("Forbidden: bot was blocked by the user", 403)
        if chat in self.people and chat not in self._started:
            raise Refusal("Forbidden: bot can't initiate conversation with a user", 403)
        return chat

    def _send(self, form, content):
        chat, thread = self._open_chat(form), form.get("message_thread_id", "")
        limits = [(chat, 1, 1), ("all", 30, 1)] + [((chat, "group"), 20, 60)] * (
            chat in self.groups
        )
        if wait := self._flood_wait(*limits):
            raise Refusal("Too Many Requests", 429, {"retry_after": wait})
        wire = self._message(None, chat, thread) | {"text": content["text"]}
        self._publish(Post(str(wire["message_id"]), chat, thread, wire=wire, **content))
        self._last_speaker[chat] = BOT["id"]
        return wire

    def _find(self, form, verb):
        chat, post = self._open_chat(form), self._posts_by_id.get(form["message_id"])
        require(post and post.chat == chat and not post.deleted, f"message to {verb} not found")
        return post

    def _message(self, person, chat, thread):
        topic = {"message_thread_id": int(thread), "is_topic_message": True} if thread else {}
        return topic | {
            "message_id": next(self._numbers),
            "date": self._now(),
            "chat": self._chat(chat),
            "from": self._user(person) if person else BOT,
        }

    def _chat(self, chat):
        if chat in self.groups:
            return {"id": int(chat), "type": "supergroup", "title": self.groups[chat].name}
        return {"id": int(chat), "type": "private"}

    def _user(self, person):
        return {
            "id": int(person.id),
            "is_bot": person.role == "bot",
            "first_name": person.name,
            "username": person.username,
            "language_code": person.locale,
        }


def _revise(post, content):
    changed = any(getattr(post, name) != value for name, value in content.items())
    require(changed, "message is not modified: specified new message content is the same")
    vars(post).update(content, edits=post.edits + 1)
    return post.wire


def _content(form, text_field, entities_field, limit):
    assert "parse_mode" not in form, "markup is not modelled: Steward sends entities"
    text = form.get(text_field, "")
    require(text.strip() or text_field == "caption", "message text is empty")
    require(units(text) <= limit, "message is too long")
    encoded, styles, pings, code = text.encode("utf-16-le"), [], set(), []
    # Entities past the hundredth are dropped without a word.
    for entity in json.loads(form.get(entities_field, "[]"))[:100]:
        start, end = entity["offset"], entity["offset"] + entity["length"]
        require(start < end <= units(text), "entity is out of range")
        style = STYLES.get(entity["type"], entity["type"])
        styles.append((style, encoded[start * 2 : end * 2].decode("utf-16-le")))
        if style == "link":
            require(re.match("https?://|tg://", entity["url"]), "wrong HTTP URL")
        elif style == "mention":
            pings.add(str(entity["user"]["id"]))
        elif style in ("code", "block"):
            code.append(range(start, end))
    for found in re.finditer(r"(?<!\w)@\w{4,}", text, re.ASCII):
        if not any(units(text[: found.start()]) in span for span in code):
            pings.add(found[0])
    return {"text": text, "styles": styles, "pings": pings, "buttons": _buttons(form)}


def _buttons(form):
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    buttons = [(button["text"], button["callback_data"]) for row in rows for button in row]
    require(len(buttons) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
    for label, value in buttons:
        require(label and 0 < len(value.encode()) <= 64, "BUTTON_DATA_INVALID")
    return buttons
