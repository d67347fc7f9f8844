"""`@tool` turns a typed function into something that rules, models and buttons can call."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from steward.contracts.messages import Role
from steward.contracts.plugins import EVERYONE as EVERYONE
from steward.contracts.plugins import Risk
from steward.tools.dependencies import Provide, supplied
from steward.tools.named import Named


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Any]
    name: str
    description: str
    risk: Risk
    roles: Collection[Role]
    about: type[Named] | None
    for_model: bool
    secret: bool
    timeout: float
    undoable: bool = False
    source: str = ""
    """The plug-in or server that it comes from. The fields below are for such tools."""
    schema: type[BaseModel] | None = None
    previews: bool = False
    """It always asks for Confirm itself, with a preview of its own."""
    examples: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()

    @cached_property
    def slow(self) -> bool:
        return inspect.iscoroutinefunction(self.function)

    @cached_property
    def arguments(self) -> type[BaseModel]:
        _context, *rest = inspect.signature(self.function).parameters.values()
        names = [each.name for each in rest if each.kind is not each.KEYWORD_ONLY]
        return self.schema or arguments_of(self.function, names)

    def built(self, provide: Provide) -> Tool:
        """Return the tool with its keyword-only parameters filled in."""
        function = supplied(self.function, provide)
        if function is self.function:
            return self
        return replace(self, function=function, schema=self.arguments)


def arguments_of(function: Callable[..., Any], names: Iterable[str]) -> type[BaseModel]:
    hints = get_type_hints(function, include_extras=True)
    parameters = map(inspect.signature(function).parameters.__getitem__, names)
    fields: dict[str, Any] = {
        p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters
    }
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    return create_model(function.__name__, __config__=config, **fields)


def tool(
    description: str,
    *,
    risk: Risk = "change",
    roles: Collection[Role] = EVERYONE,
    about: type[Named] | None = None,
    for_model: bool = True,
    secret: bool = False,
    timeout: float = 30,
    undoable: bool = False,
) -> Callable[[Callable[..., Any]], Tool]:
    """The function's name is the tool's, and its parameters after the first are the arguments.
    Keyword-only parameters are no arguments: see `dependencies`.

    A plain function takes a `ToolContext`, runs inside the turn's transaction and returns a
    `Result`. An `async` one takes an `AsyncToolContext` and may use the network. It returns a
    `Result` or, to change items, a function from `ToolContext` to `Result`. After a crash its slow
    part may run again.

    `about` is the kind of item that its `which` names. A `secret` tool's arguments are never
    kept, and the message that held them is deleted. An `async` tool is `undoable` if its slow part
    does nothing that needs a button, so that Confirm may be typed.
    """

    def define(function: Callable[..., Any]) -> Tool:
        traits = (risk, roles, about, for_model, secret, timeout, undoable)
        return Tool(function, function.__name__, description, *traits)

    return define
