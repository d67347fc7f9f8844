"""All that a plug-in sees of Steward. Authors import these names from `steward` itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

from steward.contracts.messages import Role

Function = TypeVar("Function", bound=Callable[..., Any])

Risk = Literal["read", "change", "confirm"]
"""`change` happens at once, with Undo. `confirm` always waits for the button."""

EVERYONE: tuple[Role, ...] = ("admin", "member", "guest")
DECLARATION = "__steward_tool__"
"""The attribute in which `tool` leaves its `Declaration`."""


@dataclass(frozen=True)
class Context:
    """Passed to any parameter of this type. No message and no model can set it."""

    user: str
    """The caller's stable id: `slack:<team>:<user>`, `telegram:<bot>:<user>`, `terminal:<name>`."""
    name: str
    """Chosen by the caller, so good for greetings and never for access."""
    role: Role
    language: str
    now: datetime
    """In the caller's zone."""
    key: str
    """Unique to this call, and the same when it is run again after a crash, or undone."""
    folder: Path
    """The plug-in's own, inside the data folder."""


class Refuse(Exception):
    """Raise it before changing anything. The caller is told its message."""


class Failure(Exception):
    """Like any other error, it may have left a change half made, but its message is shown."""


@dataclass(frozen=True)
class Declaration:
    function: Callable[..., Any]
    name: str
    description: str
    examples: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    risk: Risk = "confirm"
    roles: tuple[Role, ...] = EVERYONE
    preview: Callable[..., Any] | None = None
    undo: Callable[..., Any] | None = None
    approver: Role | None = None
    idempotent: bool = False
    timeout: float = 30


def tool(
    description: str,
    *,
    examples: Sequence[str] = (),
    phrases: Sequence[str] = (),
    risk: Risk = "confirm",
    roles: Collection[Role] = EVERYONE,
    preview: Callable[..., Any] | None = None,
    undo: Callable[..., Any] | None = None,
    approver: Role | None = None,
    idempotent: bool = False,
    timeout: float = 30,
) -> Callable[[Function], Function]:
    """Makes a typed function, plain or `async`, a tool. It returns a string or plain data.

    Args:
        examples: Things that people say to use it, for `/help` and the model.
        phrases: Templates such as `"track {order:number}"`, which need no model.
        risk: `read` and `change` run at once, and `confirm` waits for the button.
        preview: Says what the call would do, changing nothing. The call goes ahead only if it
            still says the same once confirmed or approved.
        undo: Takes the call back. Like `preview`, it gets whichever of the tool's arguments it
            names, and the call's `Context`.
        approver: Someone else with this role has to approve each call, in place of Confirm.
        idempotent: Running it again with the same `Context.key` is harmless, so Steward may
            after a crash. Otherwise it tells the caller that the outcome is unknown.
    """
    if not isinstance(description, str):
        raise TypeError('Write @tool("What it does."), with a description.')

    def declare(function: Function) -> Function:
        declaration = Declaration(
            function,
            function.__name__,
            description,
            examples=_several(examples),
            phrases=_several(phrases),
            risk=risk,
            roles=_several(roles),
            preview=preview,
            undo=undo,
            approver=approver,
            idempotent=idempotent,
            timeout=timeout,
        )
        setattr(function, DECLARATION, declaration)
        return function

    return declare


def _several(given: Collection[str]) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
