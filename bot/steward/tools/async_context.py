"""What a slow tool works with, outside any transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from steward.contracts.chat import ChatError, Rejected
from steward.contracts.messages import Attachment
from steward.contracts.text import Text
from steward.store.database import Tx
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result
from steward.tools.services import Services

T = TypeVar("T")

Finish = Callable[[ToolContext], Result]
"""The end of a slow tool, which commits together with its receipt."""


@dataclass
class AsyncToolContext:
    services: Services
    open_context: Callable[[Tx], ToolContext]
    show_progress: Callable[[str], Awaitable[None]]
    step: str = ""
    """Tells apart the calls of one turn."""
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""
    touched_private: bool = False

    async def transact(self, step: Callable[[ToolContext], T]) -> T:
        """A transaction of its own. What it writes gets no Undo, and has to bear repeating."""

        def run(tx: Tx) -> T:
            ctx = self.open_context(tx)
            ctx.confirmed = self.confirmed
            try:
                return step(ctx)
            finally:
                self.touched_private |= ctx.touched_private

        return await self.services.database.run(run)

    async def say(self, key: str, /, **values: object) -> Text:
        return await self.transact(lambda ctx: ctx.say(key, **values))

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """`limit` is in bytes, and people are told it in megabytes."""
        platform = await self.transact(lambda ctx: ctx.here.platform)
        problem = "tools.file_too_large"
        if attachment.size <= limit:
            try:
                return await self.services.chats[platform].download(attachment, limit)
            except ChatError as error:
                unsized = isinstance(error, Rejected) and not attachment.size
                problem = problem if unsized else "tools.file_unavailable"
        raise Refuse(await self.say(problem, name=attachment.name, limit=round(limit / 2**20)))
