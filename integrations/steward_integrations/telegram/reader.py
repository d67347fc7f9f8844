"""Updates as Steward's events."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import telegram
from telegram import MessageEntity

from steward.contracts.clock import Clock
from steward.contracts.messages import (
    Address,
    Event,
    Mention,
    Message,
    Notice,
    NoticeKind,
    Press,
    User,
)
from steward_integrations.recent import Recent
from steward_integrations.telegram import contents
from steward_integrations.telegram.versions import Versions

# Telegram's fixed set of reactions has no tick.
DONE_REACTION = "👌"
FORWARDS = "forwards"


@dataclass(frozen=True)
class TelegramReader:
    me: telegram.User
    commands: Collection[str]
    clock: Clock
    """Dates presses, which carry no time of their own."""
    todo_reactions: Collection[str]
    _versions: Versions = field(default_factory=Versions)
    _albums: Recent[str, None] = field(default_factory=Recent)
    """Those that are meant for the bot. In a group, only the first photo's caption says so."""

    @property
    def tenant(self) -> str:
        return f"telegram:{self.me.id}"

    def read(self, update: telegram.Update) -> Sequence[Event | Notice]:
        """Nothing for what is not meant for Steward.

        Keys do not rest on `update_id` alone, which starts afresh after an idle week.
        """
        event: Event | None = None
        if change := update.chat_member:
            return self._membership(change, f"member:{change.date.timestamp()}:{update.update_id}")
        if reaction := update.message_reaction:
            key = f"reaction:{reaction.date.timestamp()}:{update.update_id}"
            return self._reaction(reaction, key)
        if update.callback_query:
            event = self._press(update.callback_query)
        elif message := update.message:
            if notices := self._service(message, f"{message.chat_id}:{message.id}"):
                return notices
            event = self._message(message, update.update_id)
        # A live location is edited every few seconds, so only new words count.
        elif (message := update.edited_message) and contents.words(message):
            event = self._message(message, update.update_id)
        return [event] if event else []

    def _service(self, message: telegram.Message, key: str) -> list[Notice]:
        # Both ends of a migration announce it, and either can come first.
        old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
        if old or new:
            source, target = old or message.chat_id, new or message.chat_id
            moved = self._notice("moved", f"moved:{source}", source, self.me, message.date)
            return [moved.model_copy(update={"moved_to": str(target)})]
        gone = message.left_chat_member
        return [
            self._notice("left" if gone else "joined", key, message.chat_id, user, message.date)
            for user in ([gone] if gone else message.new_chat_members)
        ]

    def _membership(self, change: telegram.ChatMemberUpdated, key: str) -> list[Notice]:
        """Large groups show no message when people come and go, but tell a bot that is an admin."""
        before, after = change.old_chat_member, change.new_chat_member
        if contents.is_in(before) == contents.is_in(after):
            return []
        kind: NoticeKind = "joined" if contents.is_in(after) else "left"
        return [self._notice(kind, key, change.chat.id, after.user, change.date)]

    def _notice(
        self, kind: NoticeKind, key: str, chat: int, user: telegram.User, at: datetime
    ) -> Notice:
        address = Address(tenant=self.tenant, chat=str(chat))
        return Notice(
            kind=kind,
            key=f"{key}:{user.id}",
            address=address,
            sender=contents.user(user),
            sent_at=at,
        )

    def _press(self, query: telegram.CallbackQuery) -> Press | None:
        if not query.message:
            return None
        return Press(
            key=f"press:{query.id}",
            address=self._address(query.message),
            sender=contents.user(query.from_user),
            sent_at=self.clock.now(),
            message_id=str(query.message.message_id),
            button=query.data or "",
            token=query.id,
        )

    def _reaction(self, change: telegram.MessageReactionUpdated, key: str) -> list[Notice]:
        added = {
            getattr(each, "emoji", "")
            for each in change.new_reaction
            if each not in change.old_reaction
        }
        flagged = not added.isdisjoint(self.todo_reactions)
        if not change.user or not (flagged or DONE_REACTION in added):
            return []
        kind: NoticeKind = "flagged" if flagged else "ticked"
        notice = self._notice(kind, key, change.chat.id, change.user, change.date)
        return [notice.model_copy(update={"message_id": str(change.message_id)})]

    def _message(self, message: telegram.Message, update_id: int) -> Message | None:
        sender, attachments = contents.sender(message), contents.attachments(message)
        words, forwarded = contents.words(message), message.forward_origin is not None
        if not sender or not (words or attachments) or not self._addressed(message):
            return None
        if not (key := self._versions.key(update_id, f"{message.chat_id}:{message.id}", words)):
            return None
        replied = contents.replied_to(message)
        to_me = replied is not None and replied.from_user == self.me
        quoted, link = "", ""
        if forwarded:
            quoted, link = words, contents.origin_link(message)
        elif replied and not to_me:
            quoted = message.quote.text if message.quote else contents.words(replied)
            link = contents.link(message.chat_id, replied.id)
        bundle = _bundle(message)
        if message.media_group_id:
            self._albums[message.media_group_id] = None
        return Message(
            key=key,
            address=self._address(message),
            sender=sender,
            sent_at=message.edit_date or message.date,
            message_id=str(message.id),
            text="" if forwarded else self._text(message),
            edited=message.edit_date is not None,
            attachments=attachments,
            mentions=() if forwarded else self._mentions(message),
            quoted=quoted,
            link=link,
            reply_to=str(replied.id) if replied and to_me else "",
            chat_name=message.chat.title or "",
            bundle=bundle,
            incomplete=bool(bundle and (forwarded or message.media_group_id)),
        )

    def _address(self, message: telegram.MaybeInaccessibleMessage) -> Address:
        # Outside topics, `message_thread_id` names a chain of replies, which takes no messages.
        in_topic = isinstance(message, telegram.Message) and message.is_topic_message
        topic = message.message_thread_id if in_topic else ""  # type: ignore[attr-defined]
        return Address(tenant=self.tenant, chat=str(message.chat.id), thread=str(topic))

    def _addressed(self, message: telegram.Message) -> bool:
        if message.chat.type == telegram.Chat.PRIVATE or message.media_group_id in self._albums:
            return True
        if message.forward_origin:
            return False
        for entity, text in contents.entities(message):
            if entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0:
                name, _, bot = text[1:].lower().partition("@")
                if bot or name in self.commands:
                    return not bot or self._is_me(f"@{bot}")
            if self._mentions_me(entity, text):
                return True
        replied = contents.replied_to(message)
        return replied is not None and replied.from_user == self.me

    def _text(self, message: telegram.Message) -> str:
        # Entities count in UTF-16 units. Working from the end keeps earlier offsets true.
        wide = contents.words(message).encode("utf-16-le")
        for entity, text in reversed(contents.entities(message)):
            start, end = entity.offset * 2, (entity.offset + entity.length) * 2
            if self._mentions_me(entity, text):
                rest = wide[end:].decode("utf-16-le").lstrip(" ,:，：")
                wide = wide[:start] + rest.encode("utf-16-le")
            elif entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0:
                wide = text.partition("@")[0].encode("utf-16-le") + wide[end:]
            elif entity.type == MessageEntity.TEXT_LINK:
                wide = wide[:end] + f" ({entity.url})".encode("utf-16-le") + wide[end:]
        return wide.decode("utf-16-le").strip()

    def _mentions(self, message: telegram.Message) -> tuple[Mention, ...]:
        return tuple(
            Mention(
                text=text,
                user=contents.user(entity.user) if entity.user else User(id="", username=text[1:]),
            )
            for entity, text in contents.entities(message)
            if entity.type in (MessageEntity.MENTION, MessageEntity.TEXT_MENTION)
            and not self._mentions_me(entity, text)
        )

    def _mentions_me(self, entity: MessageEntity, text: str) -> bool:
        return entity.user == self.me or (
            entity.type == MessageEntity.MENTION and self._is_me(text)
        )

    def _is_me(self, handle: str) -> bool:
        return handle.lower() == self.me.name.lower()


def _bundle(message: telegram.Message) -> str:
    """A forward's comment is a plain message just before it, so any private text may be one."""
    if message.edit_date or message.voice or message.audio:
        return ""
    if message.forward_origin:
        return FORWARDS
    if message.media_group_id:
        return f"album:{message.media_group_id}"
    plain = message.text and not (message.text.startswith("/") or message.reply_to_message)
    return FORWARDS if plain and message.chat.type == telegram.Chat.PRIVATE else ""
