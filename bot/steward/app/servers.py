"""The MCP servers in the data folder's `mcp.json`. One that is broken stops nothing else."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

from steward.app.mcp_file import configured
from steward.contracts.servers import ServerDown, ServerSettings, ServerTool, ToolServer
from steward.tools.services import Services
from steward.tools.tool import Tool

log = logging.getLogger(__name__)

START_WAIT = 10
"""Seconds for which a model or a server's tool is kept waiting. Nothing else waits at all."""


@asynccontextmanager
async def connected(services: Services) -> AsyncIterator[Mapping[str, ToolServer]]:
    """Keeps the servers' tools in the toolbox."""
    found, faults = configured(services.settings.home)
    for fault in faults:
        log.error("%s", fault)
    if not found:
        yield {}
        return
    from steward.plugins.mcp_tools import tools_of
    from steward_integrations.mcp import McpServer

    box = services.registry
    servers = {name: McpServer(name, settings) for name, settings in found.items()}
    fixed = box.tools
    served: dict[str, list[Tool]] = {name: [] for name in servers}

    def listed(name: str, offered: Sequence[ServerTool]) -> None:
        served[name] = tools_of(name, servers[name], found[name], offered)
        # Replaced whole, since the database's thread may be reading it.
        tools = (tool for each in served.values() for tool in each)
        box.tools = fixed | {tool.name: tool for tool in tools if tool.name not in fixed}

    keeping = [asyncio.create_task(s.keep(partial(listed, name))) for name, s in servers.items()]
    arriving = services.tools_arriving = asyncio.create_task(_arrival(servers))
    try:
        yield servers
    finally:
        arriving.cancel()
        for server in servers.values():
            server.stop()
        await asyncio.gather(*keeping)


async def faults_of(servers: Mapping[str, ToolServer]) -> dict[str, str]:
    """Why each server that does not answer is down."""
    faults = {}

    async def check(name: str) -> None:
        try:
            await servers[name].check()
        except ServerDown as error:
            faults[name] = str(error)

    await asyncio.gather(*map(check, servers))
    return faults


def left_out(server: ToolServer, settings: ServerSettings) -> list[str]:
    """The names of the server's tools that are wanted but cannot be used."""
    from steward.plugins.mcp_tools import is_usable, wanted

    return [tool.name for tool in wanted(settings, server.tools) if not is_usable(tool)]


async def _arrival(servers: Mapping[str, ToolServer]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(faults_of(servers), START_WAIT)
