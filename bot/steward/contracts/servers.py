"""A server of outside tools, such as an MCP server."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Protocol

from pydantic import ConfigDict, Field

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Role
from steward.contracts.plugins import EVERYONE


class ServerSettings(Frozen):
    """An entry of `mcpServers`."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    command: str = ""
    args: tuple[str, ...] = ()
    env: dict[str, str] = Field(default_factory=dict, repr=False)
    cwd: str | None = None
    url: str = Field("", repr=False)
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    type: str = ""
    roles: tuple[Role, ...] = EVERYONE
    tools: tuple[str, ...] | None = None
    timeout: Annotated[float, Field(gt=0, le=600)] = 30


class ServerTool(Frozen):
    """As its server describes it."""

    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON schema."""
    read_only: bool
    idempotent: bool


class ServerDown(Exception):
    """The server is down, and the call was never sent. The message holds no secret."""


class ToolServer(Protocol):
    tools: Sequence[ServerTool]
    """As last listed."""

    async def keep(self, listed: Callable[[Sequence[ServerTool]], None]) -> None:
        """Stays connected until `stop`, and tells `listed` whenever the tools change."""

    def stop(self) -> None: ...

    async def check(self) -> None:
        """Returns once the server has answered, reconnecting if need be, or else `ServerDown`."""

    async def call(self, tool: ServerTool, arguments: dict[str, Any]) -> str:
        """Raises `ServerDown`, `TimeoutError`, or `Failure` with what the server reported."""
