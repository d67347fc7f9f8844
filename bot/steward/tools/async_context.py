"""What an `async` tool works with, outside any transaction."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from steward.contracts.chat import Chat, ChatError, Rejected
from steward.contracts.clock import Clock
from steward.contracts.messages import Attachment
from steward.contracts.model import Answer, Progress, Request
from steward.contracts.text import Text
from steward.settings import Settings
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result

T = TypeVar("T")

Finish = Callable[[ToolContext], Result]
"""The end of an `async` tool, which commits together with its receipt."""


@dataclass(kw_only=True)
class AsyncToolContext(ABC):
    """`AsyncTurnContext` implements the abstract methods."""

    clock: Clock
    settings: Settings
    show_progress: Callable[[str], Awaitable[None]]
    step: str = ""
    """Tells apart the calls of one turn."""
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""
    touched_private: bool = False

    @abstractmethod
    async def transact(self, step: Callable[[ToolContext], T]) -> T:
        """Run `step` in its own transaction. Its writes get no Undo, and must bear repeating."""

    @abstractmethod
    async def give_way(self) -> None:
        """Pause briefly if a message has just arrived. For long work in many transactions."""

    @abstractmethod
    async def chat(self) -> Chat:
        """Return the platform that the call came from."""

    @abstractmethod
    async def ask_model(self, request: Request, progress: Progress | None = None) -> Answer:
        """Call the model. Tools use `model_calls.consult`, which adds budgets and masking."""

    async def say(self, key: str, /, **values: object) -> Text:
        return await self.transact(lambda ctx: ctx.say(key, **values))

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """`limit` is in bytes, and people are told it in megabytes."""
        problem = "tools.file_too_large"
        if attachment.size <= limit:
            try:
                return await (await self.chat()).download(attachment, limit)
            except ChatError as error:
                unsized = isinstance(error, Rejected) and not attachment.size
                problem = problem if unsized else "tools.file_unavailable"
        raise Refuse(await self.say(problem, name=attachment.name, limit=round(limit / 2**20)))
