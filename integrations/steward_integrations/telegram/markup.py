"""Replies as plain text with entities, so that nothing needs escaping."""

import re
from collections.abc import Iterator

import telegram
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    KeyboardButton,
    MessageEntity,
    ReplyKeyboardMarkup,
)
from telegram.constants import InlineKeyboardMarkupLimit, MessageLimit

from steward.contracts.messages import Reply, User
from steward.contracts.text import Span, Text

# Telegram turns these into mentions by itself, except inside code.
HANDLE = re.compile(r"((?<!\w)@\w+)", re.ASCII)

STYLES = {
    "bold": MessageEntity.BOLD,
    "italic": MessageEntity.ITALIC,
    "code": MessageEntity.CODE,
    "block": MessageEntity.PRE,
}


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def entities(text: Text) -> list[MessageEntity]:
    found, offset = [], 0
    for span in _without_pings(text):
        length = units(span.text)
        if span.text.strip() and (entity := _entity(span, offset, length)):
            found.append(entity)
        offset += length
    if len(found) > MessageLimit.MESSAGE_ENTITIES:
        # Telegram would drop the surplus, and the handles in it would ping.
        return [MessageEntity(MessageEntity.CODE, 0, offset)]
    return found


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    width = InlineKeyboardMarkupLimit.BUTTONS_PER_ROW
    rows = [
        [
            InlineKeyboardButton(button.label, callback_data=button.id)
            for button in row[i : i + width]
        ]
        for row in reply.buttons
        for i in range(0, len(row), width)
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def addressed(text: Text, user: User) -> Text:
    """A selective `ForceReply` opens the reply box only for those whom its message mentions."""
    name = Span(text=user.name or user.username or user.id, style="mention", target=user.id)
    return Text.of(name, ": ", text)


def caption(reply: Reply) -> tuple[Text, bool]:
    """A file's caption, and whether the reply's text is in it.

    Telegram's pictures have no text alternative, so that goes here too, as far as it fits.
    """
    alt = reply.file.alt if reply.file and reply.file.alt not in reply.text.plain else ""
    whole = Text.join("\n", [reply.text, alt])
    if units(whole.plain) <= MessageLimit.CAPTION_LENGTH:
        return whole, True
    return Text.of(alt).split(MessageLimit.CAPTION_LENGTH)[0], False


def location_keyboard(label: str) -> ReplyKeyboardMarkup:
    """Telegram offers this only in private chats, and in place of the text keyboard."""
    button = KeyboardButton(label, request_location=True)
    return ReplyKeyboardMarkup([[button]], resize_keyboard=True, one_time_keyboard=True)


def _without_pings(text: Text) -> Iterator[Span]:
    for span in text.spans:
        if span.style not in ("plain", "bold", "italic") and _entity(span, 0, 1):
            yield span
            continue
        for index, piece in enumerate(HANDLE.split(span.text)):
            yield Span(text=piece, style="code" if index % 2 else span.style)


def _entity(span: Span, offset: int, length: int) -> MessageEntity | None:
    if span.style == "link" and span.target.startswith(("https://", "http://")):
        return MessageEntity(MessageEntity.TEXT_LINK, offset, length, url=span.target)
    if span.style == "mention" and span.target.isdecimal():
        user = telegram.User(int(span.target), span.text, is_bot=False)
        return MessageEntity(MessageEntity.TEXT_MENTION, offset, length, user=user)
    return MessageEntity(STYLES[span.style], offset, length) if span.style in STYLES else None
