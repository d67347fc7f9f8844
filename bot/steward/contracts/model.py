"""The port that a language model fills."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field

from steward.contracts.frozen import Frozen


class Words(Frozen):
    type: Literal["words"] = "words"
    text: str


class Picture(Frozen):
    type: Literal["picture"] = "picture"
    jpeg: bytes


class Thought(Frozen):
    """The model's reasoning. It is only valid unchanged, after the very prompt that led to it."""

    type: Literal["thought"] = "thought"
    opaque: dict[str, Any]


class ToolCall(Frozen):
    type: Literal["call"] = "call"
    id: str
    name: str
    arguments: dict[str, Any]


class ToolResult(Frozen):
    type: Literal["result"] = "result"
    call_id: str
    content: str
    failed: bool = False


Block = Annotated[Words | Picture | Thought | ToolCall | ToolResult, Field(discriminator="type")]


class ModelMessage(Frozen):
    """One message. The results of an assistant's calls all open the next one."""

    role: Literal["user", "assistant"]
    blocks: tuple[Block, ...]

    def without_thoughts(self) -> "ModelMessage":
        """As another model, or one with other tools, has to be given it."""
        blocks = tuple(block for block in self.blocks if not isinstance(block, Thought))
        return ModelMessage(role=self.role, blocks=blocks)


class ToolSpec(Frozen):
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema, with standard keywords only."""


class Request(Frozen):
    model: str
    """Empty for whichever the server has."""
    system: str
    """Cached together with `tools`, so neither may hold the time or anything personal."""
    tools: tuple[ToolSpec, ...] = ()
    stable_tools: int = 0
    """How many of the first tools are the same for every message, and worth caching alone."""
    messages: tuple[ModelMessage, ...]
    max_tokens: int
    """Thoughts count too."""
    shape: dict[str, Any] | None = None
    """A JSON Schema that the answer's text must follow."""


class Usage(Frozen):
    """Tokens. `input` leaves out those that were read from the cache or written to it."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output + self.cache_read + self.cache_write


Stop = Literal["done", "paused", "cut", "refused", "malformed"]
"""Why the model stopped. After `paused`, send the answer back for it to go on."""


class Answer(Frozen):
    blocks: tuple[Block, ...]
    stop: Stop = "done"
    usage: Usage = Usage()
    model: str = ""
    """The one that was asked, whose prices apply."""
    billed: bool = True
    """False if the server takes no key, so that no list price applies."""

    @property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks if isinstance(block, Words))

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        """The calls that may run: none from an unfinished answer, whose arguments may be half."""
        if self.stop != "done":
            return ()
        return tuple(block for block in self.blocks if isinstance(block, ToolCall))


class ModelError(Exception):
    """No answer came. The message is a short reason that is safe to log."""

    unfinished: Answer | None = None
    """Has the estimated usage of an answer that broke off, which the provider still bills."""


Cause = Literal["key", "credit", "model", "other"]


class ModelRejected(ModelError):
    """Waiting will not help: the key, the account or the model's name is at fault."""

    def __init__(self, reason: str = "", cause: Cause = "other") -> None:
        super().__init__(reason)
        self.cause = cause


class BadRequest(ModelRejected):
    """This one request is at fault, and others may well succeed."""


Progress = Callable[[str], None]
"""Takes all of the answer's text so far, which starts afresh if the call is retried."""


class Model(Protocol):
    async def ask(self, request: Request, progress: Progress | None = None) -> Answer:
        """Returns or raises `ModelError` within a bounded time."""

    async def close(self) -> None: ...
