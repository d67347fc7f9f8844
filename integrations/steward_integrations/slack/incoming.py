"""Slack's events, commands and interactions as Steward's events."""

from dataclasses import dataclass
from datetime import UTC, datetime

from steward.contracts.messages import (
    Address,
    Attachment,
    Button,
    Event,
    Mention,
    Message,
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
MEDIA = {"image": "photo", "audio": "voice", "video": "video"}


def author(body: Json) -> str:
    """The id of whoever caused a request, if anyone did."""
    event = body.get("event", {})
    user = event.get("message", event).get("user") or body.get("user") or body.get("user_id", "")
    return str(user["id"] if isinstance(user, dict) else user)


@dataclass(frozen=True)
class Reader:
    workspace: Workspace

    async def read(self, body: Json) -> Event | None:
        """None for what is not meant for Steward."""
        match body:
            case {"event": {"type": "message" | "app_mention"} as event}:
                return await self._message(event)
            case {"event": {"type": "user_change", "user": profile}}:
                self.workspace.remember(profile)
            case {"command": _}:
                return await self._command(body)
            case {"type": "block_actions", "actions": [action, *_]}:
                return await self._press(body, action)
            case {"type": "view_submission", "view": view}:
                return await self._submission(body, view)
        return None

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
        if not (sender := await self.workspace.user(message["user"])):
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

    async def _command(self, body: Json) -> Message | None:
        if not (sender := await self.workspace.user(body["user_id"])):
            return None
        text, mentions = await self._words(body)
        # The command works everywhere, but the bot can answer only where it was invited.
        channel = body["channel_id"]
        shared = not _is_direct(channel) and await self.workspace.has_joined(channel)
        return Message(
            key=f"command:{body['trigger_id']}",
            address=Address(tenant=self.workspace.tenant, chat=channel if shared else sender.id),
            sender=sender,
            sent_at=datetime.now(UTC),
            text="/" + (text.removeprefix("/") or "help"),
            mentions=mentions,
            unseen=shared,
        )

    async def _press(self, body: Json, action: Json) -> Press | None:
        container: Json = body["container"]
        channel = container["channel_id"]
        origin = Origin(
            button=action.get("value", ""),
            channel=channel,
            thread=container.get("thread_ts") or body.get("message", {}).get("thread_ts", ""),
            message_id=f"{channel}:{container['message_ts']}",
        )
        if action["action_id"].startswith(OPENS_FORM):
            await self._open_form(body["trigger_id"], origin)
            return None
        return await self._pressed(body, f"{author(body)}:{action['action_ts']}", origin, {})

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
        if not (sender := await self.workspace.user(author(body))):
            return None
        return Press(
            key=f"press:{key}",
            address=self._address(origin.channel, origin.thread, sender),
            sender=sender,
            sent_at=datetime.now(UTC),
            message_id=origin.message_id,
            button=origin.button,
            values=values,
            token=origin.channel,
        )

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


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def _instant(timestamp: str) -> datetime:
    return datetime.fromtimestamp(float(timestamp), UTC)
