"""The terminal as a platform. Its input is read by `steward chat`."""

import asyncio
from collections.abc import Callable
from itertools import count
from pathlib import Path
from uuid import uuid4

from steward.contracts.chat import Accept, Rejected, Traits
from steward.contracts.messages import Address, Attachment, File, Press, Quote, Reply
from steward.contracts.text import Text
from steward_integrations.recent import Recent

TENANT = "terminal"
CHANNEL = "#"
"""Starts a channel's id, which keeps it apart from a person's."""


class TerminalChat:
    traits = Traits(platform=TENANT, text_limit=1_000_000)

    def __init__(self, show: Callable[[Reply, str], None]) -> None:
        """`show` takes a message and the chat that it goes to."""
        self._show = show
        self._texts: Recent[str, str] = Recent()

    def newest(self, words: str) -> str | None:
        """The id of the last message shown that holds `words`, in any case."""
        shown = reversed(self._texts.items())
        return next((key for key, text in shown if words.casefold() in text.casefold()), None)

    async def open(self) -> str:
        return TENANT

    async def listen(self, accept: Accept) -> None:
        await asyncio.Event().wait()

    async def close(self) -> None:
        pass

    async def send(self, to: Address, reply: Reply) -> str:
        if reply.file:
            saved = await asyncio.to_thread(_save, reply.file)
            alt = "" if reply.file.alt in reply.text.plain else reply.file.alt
            reply = reply.model_copy(
                update={"text": Text.join("\n", [reply.text, alt, str(saved)])}
            )
        await self.edit(to, message_id := uuid4().hex, reply)
        return message_id

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        self._texts[message_id] = reply.text.plain
        self._show(reply, to.chat)

    async def delete(self, to: Address, message_id: str) -> None:
        raise Rejected("what was typed in a terminal cannot be deleted")

    async def acknowledge(self, press: Press, note: str = "") -> None:
        if note:
            self._show(Reply(text=Text.of(note)), press.sender.id)

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        return None

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await asyncio.to_thread(_read, Path(attachment.reference), limit)

    async def thread(self, at: Address) -> list[str]:
        return []

    async def quote(self, at: Address, message_id: str, user_id: str) -> Quote:
        raise Rejected("a terminal has no reactions")

    async def channel_name(self, at: Address) -> str:
        return at.chat.removeprefix(CHANNEL)

    async def is_member(self, at: Address, user_id: str) -> bool | None:
        return None

    def invite_link(self, code: str) -> str | None:
        return None


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Rejected(error.strerror or "unreadable") from None
    if len(content) > limit:
        raise Rejected("too large")
    return content


def _save(file: File) -> Path:
    """Into the working folder, over nothing that is there, and for its owner's eyes only."""
    name = Path(Path(file.name).name)
    paths = (name.with_stem(f"{name.stem}-{n}") if n > 1 else name for n in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        path.touch(mode=0o600, exist_ok=False)
        path.write_bytes(file.content)
    except OSError as error:
        raise Rejected(error.strerror or "unwritable") from None
    return path.resolve()
