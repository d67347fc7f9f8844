"""Updates as Steward's events."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import telegram
from telegram import MessageEntity

from steward.contracts.clock import Clock
from steward.contracts.messages import (
    Address,
    Attachment,
    Event,
    Mention,
    Message,
    Notice,
    Press,
    User,
)
from steward_integrations.telegram.outgoing import units

Change = Literal["joined", "left", "moved"]

_MARKED = re.compile(r"(?P<bot_command>^/\w+(?:@\w+)?)|(?P<mention>(?<!\w)@\w+)", re.ASCII)


@dataclass(frozen=True)
class Reader:
    me: telegram.User
    commands: Collection[str]
    clock: Clock
    """Dates presses, which carry no time of their own."""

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
        if update.callback_query:
            event = self._press(update.callback_query)
        elif message := update.message:
            key = f"{message.chat_id}:{message.id}"
            if notices := self._service(message, key):
                return notices
            event = self._message(message, key)
        # A live location is edited every few seconds, so only new words count.
        elif (message := update.edited_message) and _words(message):
            event = self._message(message, f"{message.chat_id}:{message.id}:{update.update_id}")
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
        if _is_in(before) == _is_in(after):
            return []
        kind: Change = "joined" if _is_in(after) else "left"
        return [self._notice(kind, key, change.chat.id, after.user, change.date)]

    def _notice(
        self, kind: Change, key: str, chat: int, user: telegram.User, at: datetime
    ) -> Notice:
        address = Address(tenant=self.tenant, chat=str(chat))
        return Notice(
            kind=kind, key=f"{key}:{user.id}", address=address, sender=_user(user), sent_at=at
        )

    def _press(self, query: telegram.CallbackQuery) -> Press | None:
        if not query.message:
            return None
        return Press(
            key=f"press:{query.id}",
            address=self._address(query.message),
            sender=_user(query.from_user),
            sent_at=self.clock.now(),
            message_id=str(query.message.message_id),
            button=query.data or "",
            token=query.id,
        )

    def _message(self, message: telegram.Message, key: str) -> Message | None:
        sender, attachments = _sender(message), _attachments(message)
        if not sender or not (_words(message) or attachments) or not self._addressed(message):
            return None
        forwarded = message.forward_origin is not None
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
            quoted=_words(message) if forwarded else self._quoted(message),
        )

    def _address(self, message: telegram.MaybeInaccessibleMessage) -> Address:
        # Outside topics, `message_thread_id` names a chain of replies, which takes no messages.
        in_topic = isinstance(message, telegram.Message) and message.is_topic_message
        topic = message.message_thread_id if in_topic else ""  # type: ignore[attr-defined]
        return Address(tenant=self.tenant, chat=str(message.chat.id), thread=str(topic))

    def _addressed(self, message: telegram.Message) -> bool:
        if message.chat.type == telegram.Chat.PRIVATE:
            return True
        if message.forward_origin:
            return False
        for entity, text in _entities(message):
            if entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0:
                name, _, bot = text[1:].lower().partition("@")
                if bot or name in self.commands:
                    return not bot or self._is_me(f"@{bot}")
            if self._mentions_me(entity, text):
                return True
        replied = _replied_to(message)
        return replied is not None and replied.from_user == self.me

    def _text(self, message: telegram.Message) -> str:
        # Entities count in UTF-16 units. Working from the end keeps earlier offsets true.
        wide = _words(message).encode("utf-16-le")
        for entity, text in reversed(_entities(message)):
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
                user=_user(entity.user) if entity.user else User(id="", username=text[1:]),
            )
            for entity, text in _entities(message)
            if entity.type in (MessageEntity.MENTION, MessageEntity.TEXT_MENTION)
            and not self._mentions_me(entity, text)
        )

    def _quoted(self, message: telegram.Message) -> str:
        replied = _replied_to(message)
        if not replied or replied.from_user == self.me:
            return ""
        return message.quote.text if message.quote else _words(replied)

    def _mentions_me(self, entity: MessageEntity, text: str) -> bool:
        return entity.user == self.me or (
            entity.type == MessageEntity.MENTION and self._is_me(text)
        )

    def _is_me(self, handle: str) -> bool:
        return handle.lower() == self.me.name.lower()


def _is_in(member: telegram.ChatMember) -> bool:
    return member.status not in (member.LEFT, member.BANNED) and getattr(member, "is_member", True)


def _words(message: telegram.Message) -> str:
    return message.text or message.caption or ""


def _entities(message: telegram.Message) -> list[tuple[MessageEntity, str]]:
    found = message.parse_entities() if message.text else message.parse_caption_entities()
    pairs = found.items() or _unmarked(_words(message))
    return sorted(pairs, key=lambda pair: pair[0].offset + pair[0].length)


def _unmarked(words: str) -> list[tuple[MessageEntity, str]]:
    """Entities are optional, and a server that leaves them out still passes on the words."""
    return [
        (MessageEntity(str(each.lastgroup), units(words[: each.start()]), len(each[0])), each[0])
        for each in _MARKED.finditer(words)
    ]


def _replied_to(message: telegram.Message) -> telegram.Message | None:
    # Every message in a topic counts as a reply to the topic's creation.
    replied = message.reply_to_message
    return None if replied is None or replied.forum_topic_created else replied


def _sender(message: telegram.Message) -> User | None:
    if message.is_automatic_forward:
        return None
    if message.sender_chat:
        # Anonymous admins and channels all share one user, who must never own anything.
        return User(id=f"anonymous{message.sender_chat.id}", standing="outsider")
    return _user(message.from_user) if message.from_user and not message.from_user.is_bot else None


def _user(user: telegram.User) -> User:
    return User(
        id=str(user.id),
        name=user.full_name,
        username=user.username or "",
        locale=user.language_code or "",
    )


def _attachments(message: telegram.Message) -> tuple[Attachment, ...]:
    if message.sticker or message.animation:
        return (Attachment(kind="sticker"),)
    if (place := message.location) and not (message.venue or message.forward_origin):
        return (Attachment(kind="location", reference=f"{place.latitude},{place.longitude}"),)
    for kind, media in (
        ("file", message.document),
        ("photo", message.photo[-1] if message.photo else None),
        ("voice", message.voice or message.audio),
        ("video", message.video or message.video_note),
    ):
        if media:
            attachment = {
                "kind": kind,
                "reference": media.file_id,
                "name": getattr(media, "file_name", None) or "",
                "media_type": getattr(media, "mime_type", None) or "",
                "size": media.file_size or 0,
                "forwarded": message.forward_origin is not None,
            }
            return (Attachment.model_validate(attachment),)
    return (Attachment(kind="other"),) if message.effective_attachment else ()
