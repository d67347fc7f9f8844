"""From a plug-in's module to its tools. Whatever can be found wrong is found here, at the start."""

import inspect
import re
from collections.abc import Callable, Collection
from typing import Any, get_args, get_type_hints

from steward.contracts.plugins import DECLARATION, EVERYONE, Context, Declaration, Risk
from steward.language.phrases import plugin_template
from steward.plugins.guard import Guard
from steward.plugins.threads import apart
from steward.tools.tool import Tool, arguments_of

LONGEST_TIMEOUT = 600
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")
_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SLOT_TYPES = {"", "number", "word", "short", "time"}
"""Steward's own phrases have more types, and terms, which are free to change."""
_TERM = re.compile(r"<\w+>")
_STEERING = ("unclear", "unsupported", "hand_over", "more_tools", "plan", "in_order", "pass_on")
"""Calls that the turn takes for itself."""


class BadPlugin(Exception):
    pass


def tools_in(plugin: str, holder: object, taken: Collection[str]) -> list[Tool]:
    """`holder` is a module, or one function."""
    members = [holder] if callable(holder) else vars(holder).values()
    found = (inspect.getattr_static(member, DECLARATION, None) for member in members)
    if not (declared := {each.name: each for each in found if each}):
        raise BadPlugin("it has no function marked @tool(...)")
    tools = []
    for name, declaration in declared.items():
        if name in taken or name in _STEERING:
            raise BadPlugin(f"another tool is already called {name}")
        try:
            tools += _guard(plugin, declaration).tools()
        except BadPlugin as fault:
            raise BadPlugin(f"in {name}, {fault}") from None
    return tools


def _guard(plugin: str, declared: Declaration) -> Guard:
    _check_options(declared)
    functions = list(filter(None, (declared.function, declared.preview, declared.undo)))
    parameters = {function: _parameters(function) for function in functions}
    own, _ = parameters[declared.function]
    schema = arguments_of(declared.function, own)
    schema.model_json_schema()
    for function, (names, _) in parameters.items():
        if unknown := set(names) - set(own):
            raise BadPlugin(f"{function.__name__} takes {min(unknown)}, which the tool does not")
    required = {name for name, field in schema.model_fields.items() if field.is_required()}
    for phrase in declared.phrases:
        _check_phrase(declared.name, phrase, own, required)

    async def invoke(
        function: Callable[..., Any], context: Context, arguments: dict[str, Any]
    ) -> object:
        names, contexts = parameters[function]
        given = {name: arguments[name] for name in names} | dict.fromkeys(contexts, context)
        if contexts:
            context.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return await apart(plugin, lambda: function(**given))

    personal = any(contexts for _, contexts in parameters.values())
    return Guard(
        declared, plugin, schema, invoke, declared.description.partition("\n")[0], personal
    )


def _parameters(function: Callable[..., Any]) -> tuple[list[str], list[str]]:
    """The names of its arguments, and of those that take the `Context`."""
    hints, parameters = get_type_hints(function), inspect.signature(function).parameters
    for name, parameter in parameters.items():
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise BadPlugin(f"{name} has to be an ordinary, named parameter")
        if name not in hints:
            raise BadPlugin(f"the parameter {name} needs a type")
    contexts = [name for name in parameters if hints[name] in (Context, Context | None)]
    return [name for name in parameters if name not in contexts], contexts


def _check_options(declared: Declaration) -> None:
    if not _NAME.fullmatch(declared.name):
        raise BadPlugin("the name has to be a letter, then up to 63 letters, digits or underscores")
    if declared.risk not in get_args(Risk):
        raise BadPlugin("risk has to be read, change or confirm")
    if not declared.roles or {*declared.roles, declared.approver or "admin"} - set(EVERYONE):
        raise BadPlugin("the roles are admin, member and guest")
    if declared.risk == "read" and (declared.preview or declared.undo or declared.approver):
        raise BadPlugin("risk is read, so there is nothing to preview, undo or approve")
    if not 0 < declared.timeout <= LONGEST_TIMEOUT:
        raise BadPlugin(f"timeout has to be above 0 and at most {LONGEST_TIMEOUT} seconds")


def _check_phrase(tool: str, phrase: str, names: Collection[str], required: set[str]) -> None:
    slots = dict(_SLOT.findall(phrase))
    if unknown := slots.keys() - names:
        raise BadPlugin(f"the phrase {phrase!r} fills {min(unknown)}, which is no parameter")
    if missing := required - slots.keys():
        raise BadPlugin(f"the phrase {phrase!r} does not fill {min(missing)}")
    if unknown := set(slots.values()) - _SLOT_TYPES:
        raise BadPlugin(f"the phrase {phrase!r} has the unknown type {min(unknown)}")
    if term := _TERM.search(phrase):
        raise BadPlugin(f"the phrase {phrase!r} has {term[0]}, where a slot takes braces")
    try:
        template = plugin_template(phrase)
    except ValueError:
        raise BadPlugin(f"the phrase {phrase!r} has an open bracket") from None
    if not template.needs:
        raise BadPlugin(f"the phrase {phrase!r} would fit any message")
