"""A server's tools, behind the same guard as a plug-in's."""

import hashlib
import logging
import re
from collections.abc import Callable, Sequence
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from pydantic import BaseModel, ConfigDict, model_validator
from referencing import Registry
from referencing.exceptions import Unresolvable

from steward.contracts.plugins import Context, Declaration
from steward.contracts.servers import ServerSettings, ServerTool, ToolServer
from steward.plugins.guard import Guard
from steward.tools.tool import Tool

log = logging.getLogger(__name__)

LONGEST_NAME = 64
LONGEST_FAULT = 300
RECONNECT_SECONDS = 60


def tools_of(
    source: str, server: ToolServer, settings: ServerSettings, offered: Sequence[ServerTool]
) -> list[Tool]:
    tools = []
    for each in wanted(settings, offered):
        if is_usable(each):
            tools += _guard(source, server, settings, each).tools()
        else:
            log.error("left out %s, whose schema is not valid", _name(source, each.name))
    return tools


def wanted(settings: ServerSettings, offered: Sequence[ServerTool]) -> list[ServerTool]:
    return [tool for tool in offered if settings.tools is None or tool.name in settings.tools]


def is_usable(tool: ServerTool) -> bool:
    try:
        validator_for(tool.parameters, default=Draft202012Validator).check_schema(tool.parameters)
    except SchemaError:
        return False
    return bool(tool.parameters.get("type", "object") == "object")


def _guard(source: str, server: ToolServer, settings: ServerSettings, tool: ServerTool) -> Guard:
    async def invoke(send: Callable[..., Any], _: Context, arguments: dict[str, Any]) -> object:
        return await send(tool, arguments)

    declared = Declaration(
        server.call,
        _name(source, tool.name),
        tool.description,
        risk="read" if tool.read_only else "confirm",
        roles=settings.roles,
        idempotent=tool.idempotent,
        # The server's own limits, on checking it and on the call, strike first.
        timeout=settings.timeout * 2 + RECONNECT_SECONDS,
    )
    return Guard(declared, source, _arguments(tool.parameters), invoke)


def _name(source: str, tool: str) -> str:
    """As models allow names, and apart from every other tool's."""
    whole = f"{source}__{tool}"
    name = re.sub(r"[^\w-]", "_", whole, flags=re.ASCII)
    if name == whole and len(name) <= LONGEST_NAME:
        return name
    return f"{name[: LONGEST_NAME - 7]}_{hashlib.sha256(whole.encode()).hexdigest()[:6]}"


def _arguments(schema: dict[str, Any]) -> type[BaseModel]:
    draft = validator_for(schema, default=Draft202012Validator)
    # With a registry of its own, the validator fetches no address that a schema names.
    validator = draft(schema, registry=Registry())

    class Arguments(BaseModel):
        model_config = ConfigDict(extra="allow")

        @model_validator(mode="before")
        @classmethod
        def fit(cls, given: Any) -> Any:
            try:
                fault = best_match(validator.iter_errors(given))
            except Unresolvable:
                raise ValueError("the tool's schema refers to another, which is missing") from None
            if fault:
                raise ValueError(f"{fault.json_path}: {fault.message[:LONGEST_FAULT]}")
            return given

        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return schema

    return Arguments
