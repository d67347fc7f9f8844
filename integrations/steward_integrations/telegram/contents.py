"""What a Telegram message holds: its words, entities, sender, files and link."""

import re

import telegram
from telegram import MessageEntity

from steward.contracts.messages import Attachment, User
from steward_integrations.telegram.markup import units

_MARKED = re.compile(r"(?P<bot_command>^/\w+(?:@\w+)?)|(?P<mention>(?<!\w)@\w+)", re.ASCII)
_STYLES = frozenset(
    {
        "blockquote",
        "bold",
        "expandable_blockquote",
        "italic",
        "spoiler",
        "strikethrough",
        "underline",
    }
)
SUPERGROUP = "-100"


def words(message: telegram.Message) -> str:
    return message.text or message.caption or ""


def entities(message: telegram.Message) -> list[tuple[MessageEntity, str]]:
    """In order, with the mentions that Telegram leaves unmarked when they touch Chinese text."""
    found = message.parse_entities() if message.text else message.parse_caption_entities()
    taken = [range(e.offset, e.offset + e.length) for e in found if e.type not in _STYLES]
    text = words(message)
    for each in _MARKED.finditer(text):
        offset = units(text[: each.start()])
        if not any(offset in span for span in taken):
            found[MessageEntity(str(each.lastgroup), offset, len(each[0]))] = each[0]
    return sorted(found.items(), key=lambda pair: pair[0].offset + pair[0].length)


def link(chat_id: int | str, message_id: int | str) -> str:
    """Only the messages of supergroups and channels have one."""
    chat = str(chat_id)
    if not chat.startswith(SUPERGROUP):
        return ""
    return f"https://t.me/c/{chat.removeprefix(SUPERGROUP)}/{message_id}"


def origin_link(message: telegram.Message) -> str:
    """Where a forwarded post of a channel stands."""
    if not isinstance(origin := message.forward_origin, telegram.MessageOriginChannel):
        return ""
    if origin.chat.username:
        return f"https://t.me/{origin.chat.username}/{origin.message_id}"
    return link(origin.chat.id, origin.message_id)


def is_in(member: telegram.ChatMember) -> bool:
    return member.status not in (member.LEFT, member.BANNED) and getattr(member, "is_member", True)


def replied_to(message: telegram.Message) -> telegram.Message | None:
    # Every message in a topic counts as a reply to the topic's creation.
    replied = message.reply_to_message
    return None if replied is None or replied.forum_topic_created else replied


def sender(message: telegram.Message) -> User | None:
    if message.is_automatic_forward:
        return None
    if message.sender_chat:
        # Anonymous admins and channels all share one user, who must never own anything.
        return User(id=f"anonymous{message.sender_chat.id}", standing="outsider")
    return user(message.from_user) if message.from_user and not message.from_user.is_bot else None


def user(user: telegram.User) -> User:
    return User(
        id=str(user.id),
        name=user.full_name,
        username=user.username or "",
        locale=user.language_code or "",
    )


def attachments(message: telegram.Message) -> tuple[Attachment, ...]:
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
