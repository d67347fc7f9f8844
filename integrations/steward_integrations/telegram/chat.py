"""The `Chat` port on Telegram."""

import logging
import re
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress

from aiohttp import web
from telegram import (
    BotCommand,
    ForceReply,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
    error,
)
from telegram.constants import CallbackQueryLimit, ChatAction, MessageLimit

from steward.contracts.chat import Accept, ChatError, Command, Moved, Rejected, Traits, Unreachable
from steward.contracts.clock import Clock, SystemClock
from steward.contracts.errors import SetupError
from steward.contracts.messages import Address, Attachment, File, Press, Quote, Reply, User
from steward.contracts.text import Text
from steward_integrations.downloads import download
from steward_integrations.telegram import contents, markup
from steward_integrations.telegram.api import Json, PollingBot, Transport, chat_errors
from steward_integrations.telegram.markup import entities, keyboard, location_keyboard, units
from steward_integrations.telegram.reader import TelegramReader
from steward_integrations.telegram.receiver import TelegramReceiver

log = logging.getLogger(__name__)

Keyboard = InlineKeyboardMarkup | ReplyKeyboardMarkup | ReplyKeyboardRemove

API_URL = "https://api.telegram.org"
BAD_TOKEN = (
    "Telegram does not accept TELEGRAM_BOT_TOKEN. "
    "Copy it again from @BotFather (/mybots, then API Token)."
)
PRIVACY_ADVICE = (
    'Privacy mode is on: in groups, Telegram hides "@{bot} remind us…" from the bot, and passes '
    "only commands and replies. To change that, send /setprivacy to @BotFather, choose Disable, "
    "and add the bot to its groups again. Private chats work either way."
)
LONGEST_NAME = 300
NO_SUCH_MEMBER = ("member not found", "participant_id_invalid", "user not found")
# A preview would have Telegram fetch every address in a private note.
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class TelegramChat:
    """Polls for updates or, given a `public_url`, takes them on `routes()`."""

    traits = Traits(
        platform="telegram",
        text_limit=MessageLimit.MAX_TEXT_LENGTH,
        private_gap=1,
        group_gap=3,
        topics=True,
        unique_usernames=True,
    )

    def __init__(
        self,
        token: str,
        api_url: str | None = None,
        commands: Sequence[Command] = (),
        *,
        public_url: str | None = None,
        clock: Clock | None = None,
        allowed: frozenset[str] = frozenset(),
        todo_reactions: Collection[str] = (),
    ) -> None:
        token = token.strip()
        if not re.fullmatch(r"[\w:-]+", token, re.ASCII):
            raise SetupError(BAD_TOKEN)
        root = (api_url or API_URL).rstrip("/")
        self._transport = Transport()
        self._bot = PollingBot(
            token, f"{root}/bot", f"{root}/file/bot", self._transport, self._transport
        )
        self.traits = self.traits.model_copy(update={"allowed": allowed})
        self._commands = commands
        # Telegram names its reactions without the emoji variation selector.
        self._todo_reactions = {emoji.replace("\ufe0f", "") for emoji in todo_reactions}
        self._receiver = TelegramReceiver(
            self._bot, public_url, lambda update: self._reader.read(update)
        )
        self._clock = clock or SystemClock()
        self._uploaded: dict[Address, Reply] = {}
        """Replies whose file has arrived but whose text has not, so a retry sends only that."""
        self._asked_location: set[str] = set()

    @property
    def username(self) -> str:
        return self._bot.username

    @property
    def privacy_mode(self) -> bool:
        """Whether Telegram hides plain mentions in groups from the bot."""
        return self._bot.can_read_all_group_messages is False

    async def open(self) -> str:
        with chat_errors():
            try:
                me = await self._bot.get_me()
            except error.InvalidToken:
                raise SetupError(BAD_TOKEN) from None
        names = {command.name for command in self._commands}
        self._reader = TelegramReader(me, names, self._clock, self._todo_reactions)
        await self._publish_menu()
        return self._reader.tenant

    async def advice(self) -> str:
        return PRIVACY_ADVICE.format(bot=self.username) if self.privacy_mode else ""

    async def listen(self, accept: Accept) -> None:
        if advice := await self.advice():
            log.warning(advice)
        await self._receiver.listen(accept)

    def routes(self) -> list[web.RouteDef]:
        return self._receiver.routes()

    async def close(self) -> None:
        await self._transport.shutdown()

    async def send(self, to: Address, reply: Reply) -> str:
        with chat_errors():
            if reply.file and self._uploaded.get(to) != reply:
                sent, with_text = await self._send_file(to, reply, reply.file)
                if with_text or not reply.text:
                    return str(sent.id)
                self._uploaded[to] = reply
            asked = self._awaited(to, reply)
            text = markup.addressed(reply.text, asked) if asked else reply.text
            message_id = await self._bot.send_text(
                chat_id=to.chat,
                text=text.plain,
                entities=entities(text),
                reply_markup=ForceReply(selective=True)
                if asked
                else self._keyboard(to.chat, reply),
                message_thread_id=_topic(to),
                link_preview_options=NO_PREVIEW,
            )
        self._uploaded.pop(to, None)
        if reply.pin:
            with suppress(ChatError), chat_errors():
                await self._bot.pin_chat_message(to.chat, message_id, disable_notification=True)
        return str(message_id)

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        if self._awaited(to, reply):
            with suppress(ChatError), chat_errors():
                await self._bot.edit_message_reply_markup(to.chat, int(message_id))
            raise Rejected("only a new message can ask for a reply")
        text, styles, buttons = reply.text.plain, entities(reply.text), keyboard(reply)
        with chat_errors("message is not modified"):
            try:
                await self._bot.edit_message_text(
                    text,
                    to.chat,
                    int(message_id),
                    entities=styles,
                    reply_markup=buttons,
                    link_preview_options=NO_PREVIEW,
                )
            except error.BadRequest as refusal:
                if "no text in the message" not in refusal.message:
                    raise
                await self._bot.edit_message_caption(
                    to.chat,
                    int(message_id),
                    caption=text,
                    caption_entities=styles,
                    reply_markup=buttons,
                )
        if reply.pin is False:
            with suppress(ChatError), chat_errors():
                await self._bot.unpin_chat_message(to.chat, int(message_id))

    async def delete(self, to: Address, message_id: str) -> None:
        with chat_errors("message to delete not found"):
            await self._bot.delete_message(to.chat, int(message_id))

    async def acknowledge(self, press: Press, note: str = "") -> None:
        shown = Text.of(note).split(CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)[0].plain
        with chat_errors("query is too old"):
            await self._bot.answer_callback_query(press.token, shown or None)

    async def preview(self, to: Address, draft: str, text: str) -> None:
        with chat_errors():
            if _is_group(to.chat) or not text.strip():
                await self._bot.send_chat_action(to.chat, ChatAction.TYPING, _topic(to))
            else:
                shown = Text.of(text).split(self.traits.text_limit)[0].plain
                draft_id = zlib.crc32(draft.encode()) >> 1 or 1
                await self._bot.send_message_draft(int(to.chat), draft_id, shown, _topic(to))

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        if attachment.size > limit:
            raise Rejected("file too large")
        with chat_errors():
            file = await self._bot.get_file(attachment.reference)
        if not file.file_path:
            raise Rejected("file not available")
        content, _ = await download(self._transport.session, file.file_path, limit)
        return content

    async def thread(self, at: Address) -> list[str]:
        return []

    async def quote(self, at: Address, message_id: str, user_id: str) -> Quote:
        """A bot can read an old message only by forwarding it. The copy is removed at once."""
        with chat_errors():
            copy = await self._bot.forward_message(
                user_id, at.chat, int(message_id), disable_notification=True
            )
        with suppress(ChatError), chat_errors():
            await self._bot.delete_message(user_id, copy.id)
        link = contents.link(at.chat, message_id) or contents.origin_link(copy)
        return Quote(text=contents.words(copy), link=link)

    async def channel_name(self, at: Address) -> str:
        with suppress(ChatError), chat_errors():
            return (await self._bot.get_chat(at.chat)).title or ""
        return ""

    async def is_member(self, at: Address, user_id: str) -> bool | None:
        try:
            with chat_errors(*NO_SUCH_MEMBER):
                return contents.is_in(await self._bot.get_chat_member(at.chat, int(user_id)))
        except Unreachable:
            return False
        except (Rejected, Moved):
            return None
        return False

    def invite_link(self, code: str) -> str:
        return f"https://t.me/{self.username}?start={code}"

    async def _send_file(self, to: Address, reply: Reply, file: File) -> tuple[Message, bool]:
        """Also returns whether the reply's text and buttons went with it."""
        caption, with_text = markup.caption(reply)
        extras: Json = {
            "filename": file.name,
            "message_thread_id": _topic(to),
            "caption": caption.plain,
            "caption_entities": entities(caption),
            "reply_markup": keyboard(reply) if with_text else None,
        }
        if file.is_image:
            # One that is too large or too narrow for a photo still goes as a file.
            with suppress(error.BadRequest):
                return await self._bot.send_photo(to.chat, file.content, **extras), with_text
        return await self._bot.send_document(to.chat, file.content, **extras), with_text

    def _awaited(self, to: Address, reply: Reply) -> User | None:
        """Whose reply box to open: in a group, only a reply is sure to reach the bot."""
        roomy = units(reply.text.plain) <= self.traits.text_limit - LONGEST_NAME
        return reply.asks if _is_group(to.chat) and roomy and not reply.buttons else None

    def _keyboard(self, chat: str, reply: Reply) -> Keyboard | None:
        if buttons := keyboard(reply):
            return buttons
        if reply.ask_location and not _is_group(chat):
            self._asked_location.add(chat)
            return location_keyboard(reply.ask_location)
        if chat in self._asked_location:
            self._asked_location.remove(chat)
            return ReplyKeyboardRemove()
        return None

    async def _publish_menu(self) -> None:
        if not self._commands:
            return
        menu = [BotCommand(command.name, command.description) for command in self._commands]
        try:
            with chat_errors():
                await self._bot.set_my_commands(menu)
        except ChatError as failure:
            log.warning("Telegram's command menu was not updated: %s", failure)


def _is_group(chat: str) -> bool:
    return chat.startswith("-")


def _topic(address: Address) -> int | None:
    return int(address.thread) if address.thread else None
