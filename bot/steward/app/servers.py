"""The MCP servers in the data folder's `mcp.json`. One that is broken stops nothing else."""

import asyncio
import json
import logging
import os
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from steward.contracts.servers import ServerSettings, ServerTool, ToolServer, Unreachable
from steward.tools.services import Services
from steward.tools.skill import Toolbox
from steward.tools.tool import Tool

log = logging.getLogger(__name__)

FILE = "mcp.json"
START_WAIT = 10
"""Seconds. A slower server's tools appear when it is ready."""
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_LIMITS = ("roles", "tools", "allowedRoles", "allowedTools")


def configured(home: Path) -> tuple[dict[str, ServerSettings], list[str]]:
    """The servers by name, and what is wrong with the rest. No fault quotes a value."""
    try:
        content = json.loads((home / FILE).read_bytes())
    except FileNotFoundError:
        return {}, []
    except json.JSONDecodeError as error:
        return {}, [f"{FILE} is not valid JSON at line {error.lineno}: {error.msg}."]
    except (OSError, UnicodeDecodeError) as error:
        return {}, [f"{FILE} cannot be read as UTF-8 text ({type(error).__name__})."]
    entries = content.get("mcpServers") if isinstance(content, dict) else None
    if not isinstance(entries, dict):
        return {}, [f'{FILE} should have the form {{"mcpServers": {{"name": {{…}}}}}}.']
    found, faults = {}, []
    for name, entry in entries.items():
        try:
            if not (isinstance(entry, dict) and entry.get("disabled") is True):
                found[name] = _settings(entry)
        except ValueError as error:
            faults.append(f"{name} in {FILE} was left out: {error}.")
    return found, faults


@asynccontextmanager
async def connected(services: Services) -> AsyncIterator[Mapping[str, ToolServer]]:
    """Keeps the servers' tools in the toolbox."""
    found, faults = configured(services.settings.home)
    for fault in faults:
        log.error("%s", fault)
    if not found:
        yield {}
        return
    from steward.skills.plugins.served import tools_of
    from steward_integrations.mcp import McpServer

    box = services.toolbox = Toolbox(services.toolbox.skills, services.toolbox.plugged_in)
    servers = {name: McpServer(name, settings) for name, settings in found.items()}
    fixed = box.tools
    served: dict[str, list[Tool]] = {name: [] for name in servers}

    def listed(name: str, offered: Sequence[ServerTool]) -> None:
        served[name] = tools_of(name, servers[name], found[name], offered)
        # Replaced whole, since the database's thread may be reading it.
        tools = (tool for each in served.values() for tool in each)
        box.tools = fixed | {tool.name: tool for tool in tools if tool.name not in fixed}

    keeping = [asyncio.create_task(s.keep(partial(listed, name))) for name, s in servers.items()]
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(fault_of, servers.values())), START_WAIT)
        yield servers
    finally:
        for server in servers.values():
            server.stop()
        await asyncio.gather(*keeping)


async def fault_of(server: ToolServer) -> str:
    try:
        await server.check()
    except Unreachable as error:
        return str(error)
    return ""


def _settings(entry: Any) -> ServerSettings:
    if not isinstance(entry, dict):
        raise ValueError('it should be an object with "command" or "url"')
    # Other programs' keys are ignored, but a misspelt limit must not leave a server open to all.
    for key in entry.keys() - ServerSettings.model_fields.keys():
        if get_close_matches(key.lower(), _LIMITS, cutoff=0.75):
            raise ValueError(f'"{key}" is unknown; the limits are "roles" and "tools"')
    known = {key: value for key, value in entry.items() if key in ServerSettings.model_fields}
    try:
        settings = ServerSettings.model_validate(_expanded(known))
    except ValidationError as error:
        fault = error.errors()[0]
        raise ValueError(f'"{fault["loc"][0]}" is not valid ({fault["msg"]})') from None
    if bool(settings.command) == bool(settings.url):
        raise ValueError('it needs either "command" or "url"')
    if settings.url and not settings.url.startswith(("http://", "https://")):
        raise ValueError('"url" should start with https:// or http://')
    return settings


def _expanded(value: Any) -> Any:
    match value:
        case str():
            return _VARIABLE.sub(_variable, value)
        case list():
            return [_expanded(part) for part in value]
        case dict():
            return {key: _expanded(part) for key, part in value.items()}
    return value


def _variable(found: re.Match[str]) -> str:
    if (value := os.environ.get(found[1], found[2])) is None:
        raise ValueError(f"{found[1]} is not set in the environment")
    return value
