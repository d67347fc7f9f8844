"""The `Chat` port on Telegram."""

import logging
import re
import zlib
from collections.abc import Sequence

from aiohttp import web
from telegram import (
    BotCommand,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
    error,
)
from telegram.constants import CallbackQueryLimit, ChatAction, MessageLimit

from steward.contracts.chat import Accept, ChatError, Command, Rejected, Traits
from steward.contracts.clock import Clock, SystemClock
from steward.contracts.errors import SetupError
from steward.contracts.messages import Address, Attachment, Press, Reply
from steward.contracts.text import Text
from steward_integrations.downloads import download
from steward_integrations.telegram.api import PollingBot, Transport, chat_errors
from steward_integrations.telegram.incoming import Reader
from steward_integrations.telegram.outgoing import entities, keyboard, location_keyboard, units
from steward_integrations.telegram.receiver import Receiver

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
    )

    def __init__(
        self,
        token: str,
        api_url: str | None = None,
        commands: Sequence[Command] = (),
        *,
        public_url: str | None = None,
        clock: Clock | None = None,
    ) -> None:
        token = token.strip()
        if not re.fullmatch(r"[\w:-]+", token, re.ASCII):
            raise SetupError(BAD_TOKEN)
        root = (api_url or API_URL).rstrip("/")
        self._transport = Transport()
        self._bot = PollingBot(
            token, f"{root}/bot", f"{root}/file/bot", self._transport, self._transport
        )
        self._commands = commands
        self._receiver = Receiver(self._bot, public_url, lambda update: self._reader.read(update))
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
        self._reader = Reader(me, {command.name for command in self._commands}, self._clock)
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
        text, topic = reply.text.plain, _topic(to)
        with chat_errors():
            if reply.file and self._uploaded.get(to) != reply:
                captioned = units(text) <= MessageLimit.CAPTION_LENGTH
                sent = await self._bot.send_document(
                    to.chat,
                    reply.file.content,
                    filename=reply.file.name,
                    message_thread_id=topic,
                    caption=text if captioned else None,
                    caption_entities=entities(reply.text) if captioned else None,
                    reply_markup=keyboard(reply) if captioned else None,
                )
                if captioned:
                    return str(sent.id)
                self._uploaded[to] = reply
            sent = await self._bot.send_message(
                to.chat,
                text,
                entities=entities(reply.text),
                reply_markup=self._keyboard(to.chat, reply),
                message_thread_id=topic,
                link_preview_options=NO_PREVIEW,
            )
        self._uploaded.pop(to, None)
        return str(sent.id)

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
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

    def invite_link(self, code: str) -> str:
        return f"https://t.me/{self.username}?start={code}"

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
