"""The terminal as a platform. Its input is read by `steward chat`."""

import asyncio
from collections.abc import Callable
from itertools import count
from pathlib import Path

from steward.contracts.chat import Accept, Rejected, Traits
from steward.contracts.messages import Address, Attachment, File, Press, Reply
from steward.contracts.text import Text

TENANT = "terminal"


class TerminalChat:
    traits = Traits(platform=TENANT, text_limit=1_000_000)

    def __init__(self, show: Callable[[Reply], None]) -> None:
        self._show = show

    async def open(self) -> str:
        return TENANT

    async def listen(self, accept: Accept) -> None:
        await asyncio.Event().wait()

    async def close(self) -> None:
        pass

    async def send(self, to: Address, reply: Reply) -> str:
        if reply.file:
            saved = await asyncio.to_thread(_save, reply.file)
            reply = reply.model_copy(update={"text": Text.of(reply.text, f"\n{saved}")})
        self._show(reply)
        return ""

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        self._show(reply)

    async def delete(self, to: Address, message_id: str) -> None:
        raise Rejected("what was typed in a terminal cannot be deleted")

    async def acknowledge(self, press: Press, note: str = "") -> None:
        if note:
            self._show(Reply(text=Text.of(note)))

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        return None

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await asyncio.to_thread(_read, Path(attachment.reference), limit)

    async def thread(self, at: Address) -> list[str]:
        return []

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
