"""Slack's events, commands and interactions as Steward's events."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import uuid4

from steward.contracts.chat import ChatError
from steward.contracts.clock import Clock
from steward.contracts.messages import (
    HOME,
    Address,
    Button,
    Event,
    Message,
    Notice,
    NoticeKind,
    Press,
    User,
)
from steward_integrations.slack import contents, markup
from steward_integrations.slack.api import Json, chat_errors
from steward_integrations.slack.blocks import OPENS_FORM, Origin, dialog
from steward_integrations.slack.responses import EPHEMERAL
from steward_integrations.slack.workspace import Workspace

SPOKEN = (None, "file_share", "slack_audio", "thread_broadcast")
DONE_REACTIONS = ("white_check_mark", "heavy_check_mark", "ballot_box_with_check")
FILLED_IN = ("value", "selected_date", "selected_time")


def author(body: Json) -> str:
    """The id of whoever caused a request, if anyone did."""
    event = body.get("event", {})
    user = event.get("message", event).get("user") or body.get("user") or body.get("user_id", "")
    return str(user["id"] if isinstance(user, dict) else user)


@dataclass(frozen=True)
class SlackReader:
    workspace: Workspace
    clock: Clock
    """Dates the requests that carry no time of their own."""
    todo_reactions: Collection[str]

    async def read(self, body: Json) -> Event | Notice | None:
        """None for what is not meant for Steward."""
        match body:
            case {"event": {"type": "message" | "app_mention"} as event}:
                return await self._message(event)
            case {"event": {"type": "reaction_added", "item": {"type": "message"}} as event}:
                return await self._reaction(event, _key(body))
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
        wire, direct = markup.unformatted(message), _is_direct(channel)
        mentioned = markup.mentioned(wire)
        root = message["thread_ts"] if message.get("thread_ts") not in (None, message["ts"]) else ""
        overheard = not (direct or self.workspace.bot_user in mentioned)
        # A reply that opens with someone's name is meant for them.
        if overheard and (not root or markup.PERSON.match(wire) or "edited" in message):
            return None
        team = message.get("user_team") or message.get("team", "")
        if not (sender := await self.workspace.user(message["user"], team)):
            return None
        # A mention arrives twice, as `app_mention` and as `message`: both get one key.
        message_id, edited_at = f"{channel}:{message['ts']}", message.get("edited", {}).get("ts")
        thread = root or ("" if direct else message["ts"])
        under_ours = message.get("parent_user_id") == self.workspace.bot_user
        if not direct:
            self.workspace.askers[thread] = sender.id
        text, mentions = await contents.words(self.workspace, wire)
        files = [await contents.attachment(self.workspace, f) for f in message.get("files", ())]
        shares = [each for each in message.get("attachments", ()) if each.get("is_share")]
        quoted, _ = await contents.words(self.workspace, "\n".join(map(markup.in_full, shares)))
        return Message(
            key=f"{message_id}:{edited_at}" if edited_at else message_id,
            address=self._address(channel, thread, sender),
            sender=sender,
            sent_at=_instant(edited_at or message["ts"]),
            message_id=message_id,
            text=text,
            edited=edited_at is not None,
            attachments=tuple(files),
            mentions=mentions,
            quoted=quoted,
            link=shares[0].get("from_url", "") if shares else "",
            reply_to=f"{channel}:{root}" if root and under_ours else "",
            chat_name="" if direct else await self.workspace.channel_name(channel),
            overheard=overheard,
        )

    async def _notice(self, event: Json, key: str) -> Notice | None:
        kind: NoticeKind
        match event:
            case {"type": "user_change", "user": profile}:
                kind, user = "profile", self.workspace.remember(profile)
            case {"type": "member_joined_channel", "user": user_id}:
                kind, user = "joined", await self.workspace.user(user_id)
            case {"type": "member_left_channel", "user": user_id}:
                kind, user = "left", User(id=user_id)
            case {"type": "app_home_opened", "tab": "home" | "messages" as tab, "user": user_id}:
                kind = "home" if tab == "home" else "opened"
                user = await self.workspace.user(user_id)
            case {"type": "app_uninstalled"} | {"type": "tokens_revoked", "tokens": {"bot": [_]}}:
                kind, user = "uninstalled", User(id="")
            case _:
                return None
        if not user:
            return None
        chat = event["channel"] if kind in ("joined", "left") else user.id
        address = Address(tenant=self.workspace.tenant, chat=chat)
        return Notice(kind=kind, key=key, address=address, sender=user, sent_at=self.clock.now())

    async def _reaction(self, event: Json, key: str) -> Notice | None:
        name, item = event["reaction"].partition("::")[0], event["item"]
        ours = event.get("item_user") == self.workspace.bot_user
        if name not in (DONE_REACTIONS if ours else self.todo_reactions):
            return None
        if not (sender := await self.workspace.user(event["user"])):
            return None
        return Notice(
            kind="ticked" if ours else "flagged",
            key=key,
            address=self._address(item["channel"], "", sender),
            sender=sender,
            sent_at=self.clock.now(),
            message_id=f"{item['channel']}:{item['ts']}",
        )

    async def _shortcut(self, body: Json) -> Message | None:
        """Choosing the shortcut on a message is like forwarding it to the bot."""
        if not (sender := await self._sender(body)):
            return None
        channel = body.get("channel", {}).get("id", "")
        quote = await contents.quote(self.workspace, channel, body["message"])
        return Message(
            key=f"shortcut:{_key(body)}",
            address=Address(tenant=self.workspace.tenant, chat=sender.id),
            sender=sender,
            sent_at=self.clock.now(),
            quoted=quote.text,
            link=quote.link,
        )

    async def _command(self, body: Json) -> Message | None:
        if not (sender := await self._sender(body)):
            return None
        text, mentions = await contents.words(self.workspace, body.get("text") or "")
        # The command works everywhere, but the bot can post only where it was invited.
        channel = body["channel_id"]
        shared = not _is_direct(channel) and await self.workspace.has_joined(channel)
        at_home = _is_direct(channel) and await self._is_home(channel, sender)
        address = Address(
            tenant=self.workspace.tenant,
            chat=channel if shared else sender.id,
            token="" if at_home else body.get("response_url", ""),
        )
        return Message(
            key=f"command:{_key(body)}",
            address=address,
            sender=sender,
            sent_at=self.clock.now(),
            text="/" + (text.removeprefix("/") or "help"),
            mentions=mentions,
            chat_name=await self.workspace.channel_name(channel) if shared else "",
            unseen=shared,
        )

    async def _is_home(self, channel: str, sender: User) -> bool:
        """Whether a direct conversation is the one with the bot. If in doubt, it is."""
        try:
            return await self.workspace.channel(sender.id) == channel
        except ChatError:
            return True

    async def _press(self, body: Json, action: Json) -> Press | None:
        container, message = body.get("container", {}), body.get("message", {})
        channel = container.get("channel_id") or body.get("channel", {}).get("id")
        ts = container.get("message_ts") or message.get("ts")
        origin = Origin(
            button=action.get("value", ""),
            channel=channel or await self.workspace.channel(author(body)),
            thread=container.get("thread_ts") or message.get("thread_ts", ""),
            message_id=f"{channel}:{ts}" if channel else HOME,
            response_url=body.get("response_url", "") if container.get("is_ephemeral") else "",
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
        values = {
            name: next(filter(None, map(field["value"].get, FILLED_IN)), "")
            for name, field in fields.items()
        }
        return await self._pressed(body, view["id"], origin, values)

    async def _pressed(
        self, body: Json, key: str, origin: Origin, values: dict[str, str]
    ) -> Press | None:
        if not (sender := await self._sender(body)):
            return None
        if url := origin.response_url:
            address = Address(tenant=self.workspace.tenant, chat=sender.id, token=url)
        else:
            address = self._address(origin.channel, origin.thread, sender)
        return Press(
            key=f"press:{key}",
            address=address,
            sender=sender,
            sent_at=self.clock.now(),
            message_id=EPHEMERAL if url else origin.message_id,
            button=origin.button,
            values=values,
            token=origin.channel,
        )

    async def _sender(self, body: Json) -> User | None:
        return await self.workspace.user(author(body), body.get("user", {}).get("team_id", ""))

    def _address(self, channel: str, thread: str, sender: User) -> Address:
        if _is_direct(channel):
            self.workspace.direct_channels[sender.id] = channel
        chat = sender.id if _is_direct(channel) else channel
        return Address(tenant=self.workspace.tenant, chat=chat, thread=thread)


def _key(body: Json) -> str:
    return str(body.get("event_id") or body.get("trigger_id") or uuid4())


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def _instant(timestamp: str) -> datetime:
    return datetime.fromtimestamp(float(timestamp), UTC)
