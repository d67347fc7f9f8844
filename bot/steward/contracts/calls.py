"""A call of a tool, a button that makes one, and a question that waits to complete one."""

from typing import Any, Literal, Protocol

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Form

Expects = Literal["text", "time", "zone", "item", "choice"]


class Call(Frozen):
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    cautious: bool = False
    """Outside text may be behind the call, so any change that it makes waits for Confirm."""

    def but(self, **arguments: Any) -> "Call":
        return self.model_copy(update={"arguments": self.arguments | arguments})


def call(tool: str, /, **arguments: Any) -> Call:
    return Call(tool=tool, arguments=arguments)


def in_order(*calls: Call) -> Call:
    """Several calls as one, for a button or an Undo. The turn makes them one after another."""
    return calls[0] if len(calls) == 1 else call("in_order", calls=list(calls))


def steps_of(whole: Call) -> list[Call]:
    if whole.tool != "in_order":
        return [whole]
    return [Call.model_validate(each) for each in whole.arguments["calls"]]


class Choice(Frozen):
    """A button. Pressing it makes its call, and the outcome replaces the message."""

    label: str
    call: Call
    keep: bool = False
    """The message and its buttons stay, and the outcome comes as a new message."""
    once: bool = False
    """With `keep`: this button is spent, and the others stay."""
    as_asked: bool = False
    """Its "tomorrow" is read as of the message that it answers, however late the press."""
    form: Form | None = None
    """Its fields become arguments."""
    confirms: str | None = None
    """Set by the executor on Confirm: the fingerprint of what was previewed."""


class Stored(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def id(self) -> str: ...


class Ref(Frozen):
    kind: str
    id: str

    @classmethod
    def to(cls, *items: Stored) -> tuple["Ref", ...]:
        return tuple(cls(kind=item.kind, id=item.id) for item in items)


class Question(Frozen):
    call: Call
    slot: str
    """The argument of `call` that the answer fills."""
    expects: Expects
    options: tuple[Call, ...] = ()
    """The calls of the question's buttons, which a typed number or a yes can stand for."""
    then: tuple[Call, ...] = ()
    """Calls that were waiting for the answer."""
