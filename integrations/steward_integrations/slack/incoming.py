"""Slack's events, commands and interactions as Steward's events."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from uuid import uuid4

from steward.contracts.clock import Clock
from steward.contracts.messages import (
    HOME,
    Address,
    Attachment,
    Button,
    Event,
    Mention,
    Message,
    Notice,
    Press,
    User,
)
from steward_integrations.slack import markup
from steward_integrations.slack.api import Json, chat_errors
from steward_integrations.slack.outgoing import OPENS_FORM, Origin, dialog
from steward_integrations.slack.workspace import Workspace

SPOKEN = (None, "file_share", "thread_broadcast")
# Each costs a look-up, and Slack waits three seconds for its acknowledgement.
MOST_MENTIONS = 10
LONGEST_THREAD = 200
MEDIA = {"image": "photo", "audio": "voice", "video": "video"}


def author(body: Json) -> str:
    """The id of whoever caused a request, if anyone did."""
    event = body.get("event", {})
    user = event.get("message", event).get("user") or body.get("user") or body.get("user_id", "")
    return str(user["id"] if isinstance(user, dict) else user)


@dataclass(frozen=True)
class Reader:
    workspace: Workspace
    clock: Clock
    """Dates the requests that carry no time of their own."""

    async def read(self, body: Json) -> Event | Notice | None:
        """None for what is not meant for Steward."""
        match body:
            case {"event": {"type": "message" | "app_mention"} as event}:
                return await self._message(event)
            case {"event": event}:
                return await self._notice(event, _key(body))
            case {"type": "message_action"}:
                return await self._shortcut(body)
            case {"command": _}:
                return await self._command(body)
            case {"type": "block_actions", "actions": [action, *_]}:
                return await self._press(body, action)
            case {"type": "view_submission", "view": view}:
                return await self._submission(body, view)
        return None

    async def thread(self, at: Address) -> list[str]:
        """What people said. Bots' messages are left out, and so is all past the first 200."""
        if not at.thread:
            return []
        messages: list[Json] = []
        with chat_errors():
            pages = await self.workspace.client.conversations_replies(
                channel=await self.workspace.channel(at.chat), ts=at.thread, limit=LONGEST_THREAD
            )
            async for page in pages:
                messages += page["messages"] or []
                if len(messages) >= LONGEST_THREAD:
                    break
        lines = []
        for message in messages[:LONGEST_THREAD]:
            spoken = "user" in message and not message.get("bot_id")
            if spoken and (user := await self.workspace.user(message["user"])):
                lines.append(f"{user.name}: {(await self._words(message))[0]}")
        return lines

    async def _message(self, event: Json) -> Message | None:
        channel, message = event["channel"], event
        if event.get("subtype") == "message_changed":
            message = event["message"]
            # Link previews and reply counts change a message too.
            before = event.get("previous_message", {}).get("text")
            if "edited" not in message or message.get("text") == before:
                return None
        if message.get("subtype") not in SPOKEN or message.get("bot_id") or "user" not in message:
            return None
        called = self.workspace.bot_user in markup.mentioned(message.get("text") or "")
        if not (called or _is_direct(channel)):
            return None
        team = message.get("user_team") or message.get("team", "")
        if not (sender := await self.workspace.user(message["user"], team)):
            return None
        # A mention arrives twice, as `app_mention` and as `message`: both get one key.
        message_id, edited_at = f"{channel}:{message['ts']}", message.get("edited", {}).get("ts")
        thread = message.get("thread_ts") or ("" if _is_direct(channel) else message["ts"])
        text, mentions = await self._words(message)
        return Message(
            key=f"{message_id}:{edited_at}" if edited_at else message_id,
            address=self._address(channel, thread, sender),
            sender=sender,
            sent_at=_instant(edited_at or message["ts"]),
            message_id=message_id,
            text=text,
            edited=edited_at is not None,
            attachments=tuple(map(self._attachment, message.get("files", ()))),
            mentions=mentions,
            quoted=self._shared(message),
        )

    async def _notice(self, event: Json, key: str) -> Notice | None:
        kind: Literal["joined", "left", "profile", "home", "uninstalled"]
        match event:
            case {"type": "user_change", "user": profile}:
                kind, user = "profile", self.workspace.remember(profile)
            case {"type": "member_joined_channel", "user": user_id}:
                kind, user = "joined", await self.workspace.user(user_id)
            case {"type": "member_left_channel", "user": user_id}:
                kind, user = "left", User(id=user_id)
            case {"type": "app_home_opened", "tab": "home", "user": user_id}:
                kind, user = "home", await self.workspace.user(user_id)
            case {"type": "app_uninstalled"} | {"type": "tokens_revoked", "tokens": {"bot": [_]}}:
                kind, user = "uninstalled", User(id="")
            case _:
                return None
        if not user:
            return None
        chat = event["channel"] if kind in ("joined", "left") else user.id
        address = Address(tenant=self.workspace.tenant, chat=chat)
        return Notice(kind=kind, key=key, address=address, sender=user, sent_at=self.clock.now())

    async def _shortcut(self, body: Json) -> Message | None:
        """Choosing the shortcut on a message is like forwarding it to the bot."""
        if not (sender := await self._sender(body)):
            return None
        quoted, _ = await self._words(body["message"])
        return Message(
            key=f"shortcut:{_key(body)}",
            address=Address(tenant=self.workspace.tenant, chat=sender.id),
            sender=sender,
            sent_at=self.clock.now(),
            quoted=quoted,
        )

    async def _command(self, body: Json) -> Message | None:
        if not (sender := await self._sender(body)):
            return None
        text, mentions = await self._words(body)
        # The command works everywhere, but the bot can answer only where it was invited.
        channel = body["channel_id"]
        shared = not _is_direct(channel) and await self.workspace.has_joined(channel)
        return Message(
            key=f"command:{_key(body)}",
            address=Address(tenant=self.workspace.tenant, chat=channel if shared else sender.id),
            sender=sender,
            sent_at=self.clock.now(),
            text="/" + (text.removeprefix("/") or "help"),
            mentions=mentions,
            unseen=shared,
        )

    async def _press(self, body: Json, action: Json) -> Press | None:
        container, message = body.get("container", {}), body.get("message", {})
        channel = container.get("channel_id") or body.get("channel", {}).get("id")
        ts = container.get("message_ts") or message.get("ts")
        origin = Origin(
            button=action.get("value", ""),
            channel=channel or await self.workspace.channel(author(body)),
            thread=container.get("thread_ts") or message.get("thread_ts", ""),
            message_id=f"{channel}:{ts}" if channel else HOME,
        )
        if action.get("action_id", "").startswith(OPENS_FORM):
            await self._open_form(body["trigger_id"], origin)
            return None
        key = f"{author(body)}:{action.get('action_ts') or _key(body)}"
        return await self._pressed(body, key, origin, {})

    async def _open_form(self, trigger: str, origin: Origin) -> None:
        button = Button.model_validate_json(origin.button)
        if button.form:
            view = dialog(button.form, origin.model_copy(update={"button": button.id}))
            with chat_errors():
                await self.workspace.client.views_open(trigger_id=trigger, view=view)

    async def _submission(self, body: Json, view: Json) -> Press | None:
        origin = Origin.model_validate_json(view["private_metadata"])
        fields = view["state"]["values"]
        values = {name: field["value"].get("value") or "" for name, field in fields.items()}
        return await self._pressed(body, view["id"], origin, values)

    async def _pressed(
        self, body: Json, key: str, origin: Origin, values: dict[str, str]
    ) -> Press | None:
        if not (sender := await self._sender(body)):
            return None
        return Press(
            key=f"press:{key}",
            address=self._address(origin.channel, origin.thread, sender),
            sender=sender,
            sent_at=self.clock.now(),
            message_id=origin.message_id,
            button=origin.button,
            values=values,
            token=origin.channel,
        )

    async def _sender(self, body: Json) -> User | None:
        return await self.workspace.user(author(body), body.get("user", {}).get("team_id", ""))

    async def _words(self, message: Json) -> tuple[str, tuple[Mention, ...]]:
        me = self.workspace.bot_user
        others = [each for each in markup.mentioned(message.get("text") or "") if each != me]
        users = [
            user for each in others[:MOST_MENTIONS] if (user := await self.workspace.user(each))
        ]
        names = {user.id: user.name or user.id for user in users}
        mentions = tuple(Mention(text=f"@{names[user.id]}", user=user) for user in users)
        return markup.typed(message, me, names), mentions

    def _shared(self, message: Json) -> str:
        shares = [each for each in message.get("attachments", ()) if each.get("is_share")]
        return "\n".join(markup.typed(each, self.workspace.bot_user, {}) for each in shares)

    def _address(self, channel: str, thread: str, sender: User) -> Address:
        if _is_direct(channel):
            self.workspace.direct_channels[sender.id] = channel
        chat = sender.id if _is_direct(channel) else channel
        return Address(tenant=self.workspace.tenant, chat=chat, thread=thread)

    def _attachment(self, file: Json) -> Attachment:
        media_type = file.get("mimetype", "")
        # A linked file lives on someone else's host, which must not be sent the bot's token.
        url = "" if file.get("is_external") else file.get("url_private", "")
        attachment = {
            "kind": MEDIA.get(media_type.partition("/")[0], "file") if url else "other",
            "reference": f"{self.workspace.tenant} {url}" if url else "",
            "name": file.get("name") or "",
            "media_type": media_type,
            "size": file.get("size", 0),
        }
        return Attachment.model_validate(attachment)


def _key(body: Json) -> str:
    return str(body.get("event_id") or body.get("trigger_id") or uuid4())


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def _instant(timestamp: str) -> datetime:
    return datetime.fromtimestamp(float(timestamp), UTC)
