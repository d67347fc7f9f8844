"""One MCP server, through the official SDK: over stdio, Streamable HTTP or the older SSE."""

import asyncio
import json
import logging
import math
import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client, ConnectionClosedError, MCPError, RequestTimeoutError, types
from mcp.client.sse import sse_client
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from steward.contracts.plugins import Failure
from steward.contracts.servers import ServerDown, ServerSettings, ServerTool

log = logging.getLogger(__name__)

START_SECONDS = 120
"""`npx` and `uvx` download a server at its first start."""
CHECK_EVERY = 60
MOST_PAGES = 100
_DENIED = 'it refuses access; check its "headers" (OAuth sign-in is not supported)'
_STATUSES = {401: _DENIED, 403: _DENIED, 404: 'nothing is at its "url"; check the path'}


class McpServer:
    """The SDK's connection has to be opened and closed by one task, which is that of `keep`."""

    def __init__(self, name: str, settings: ServerSettings) -> None:
        self._name, self._settings = name, settings
        self.tools: Sequence[ServerTool] = []
        self._status = 0
        """Of the latest HTTP answer, which the SDK's errors leave out."""
        self._waiting: list[asyncio.Future[Client]] = []
        self._wake = asyncio.Event()
        self._scope = anyio.CancelScope()

    async def keep(self, listed: Callable[[Sequence[ServerTool]], None]) -> None:
        pause = 1
        with self._scope:
            while True:
                # Whoever asks during an attempt that fails gets one more: it may be back by then.
                answered, asking = False, list(self._waiting)
                try:
                    async with self._connected() as client:
                        while True:
                            if (tools := await self._list(client)) != self.tools:
                                self.tools = tools
                                listed(tools)
                            answered, pause = True, 1
                            self._tell(self._waiting, client)
                            await self._rest(CHECK_EVERY)
                except Exception as error:
                    why = self._cause(error)
                # Only the first of a run of failures is news.
                level = logging.ERROR if pause == 1 else logging.INFO
                log.log(level, "MCP server %s is down, and will be retried: %s", self._name, why)
                if not answered:
                    self._tell(asking, ServerDown(why))
                    await self._rest(pause)
                pause = min(pause * 2, CHECK_EVERY)

    def stop(self) -> None:
        self._scope.cancel()

    async def check(self) -> None:
        await self._checked()

    async def call(self, tool: ServerTool, arguments: dict[str, Any]) -> str:
        # Asking first tells a server that was already dead from one that dies during the call.
        client = await self._checked()
        if tool not in self.tools:
            raise ServerDown("the tool has changed")
        try:
            async with asyncio.timeout(self._settings.timeout):
                result = await client.call_tool(tool.name, arguments)
        except (TimeoutError, RequestTimeoutError):
            self._wake.set()
            raise TimeoutError from None
        except ConnectionClosedError:
            self._wake.set()
            raise
        except MCPError as error:
            raise Failure(error.message) from None
        if result.is_error:
            raise Failure(_words(result))
        return _words(result)

    async def _checked(self) -> Client:
        answer = asyncio.Future[Client]()
        self._waiting.append(answer)
        self._wake.set()
        try:
            return await asyncio.wait_for(answer, self._settings.timeout + START_SECONDS / 4)
        except TimeoutError:
            raise ServerDown("it does not answer") from None

    def _tell(self, asking: list[asyncio.Future[Client]], news: Client | ServerDown) -> None:
        for answer in (each for each in asking if not each.done()):
            if isinstance(news, Client):
                answer.set_result(news)
            else:
                answer.set_exception(news)
        self._waiting = [each for each in self._waiting if not each.done()]
        if not self._waiting:
            self._wake.clear()

    async def _rest(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wake.wait(), seconds)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Client]:
        """A server on an older SDK may stop at the new protocol's first question, so it gets a
        second connection that begins with the old handshake."""
        async with AsyncExitStack() as stack:
            try:
                client = await stack.enter_async_context(self._opened("auto"))
            except TimeoutError:
                raise
            except Exception:
                client = await stack.enter_async_context(self._opened("legacy"))
            yield client

    @asynccontextmanager
    async def _opened(self, mode: str) -> AsyncIterator[Client]:
        settings, self._status = self._settings, 0
        with anyio.fail_after(START_SECONDS) as starting:
            async with AsyncExitStack() as stack:
                if settings.command:
                    launch = settings.model_dump(include={"command", "args", "env", "cwd"})
                    # A server's own log may quote people's words.
                    nowhere = stack.enter_context(open(os.devnull, "w"))  # noqa: ASYNC230, PTH123, SIM115
                    transport = stdio_client(StdioServerParameters(**launch), nowhere)
                elif _is_sse(settings):
                    transport = sse_client(settings.url, settings.headers)
                else:
                    http = httpx2.AsyncClient(headers=settings.headers, timeout=None)
                    http.event_hooks["response"].append(self._note_status)
                    transport = streamable_http_client(
                        settings.url,
                        http_client=await stack.enter_async_context(http),
                        keep_open_on_network_error=True,
                    )
                client = await stack.enter_async_context(Client(transport, cache=None, mode=mode))
                starting.deadline = math.inf
                yield client

    async def _note_status(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._status = response.status_code

    def _cause(self, error: BaseException) -> str:
        """Never the error's own text, which may hold an address with a token."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        answered = error.response.status_code if isinstance(error, httpx2.HTTPStatusError) else 0
        if advice := _STATUSES.get(answered or self._status):
            return advice
        if isinstance(error, TimeoutError):
            return "it does not answer"
        if self._settings.url:
            return f'its "url" gives no MCP connection ({type(error).__name__})'
        if isinstance(error, FileNotFoundError):
            return 'its "command" or "cwd" was not found; arguments belong in "args"'
        return f"its command stopped ({type(error).__name__}); run it by hand to see why"

    async def _list(self, client: Client) -> list[ServerTool]:
        tools: list[types.Tool] = []
        cursor = None
        with anyio.fail_after(self._settings.timeout):
            for _ in range(MOST_PAGES):
                page = await client.list_tools(cursor=cursor)
                tools += page.tools
                if not (cursor := page.next_cursor):
                    break
        return [_described(tool) for tool in tools]


def _described(tool: types.Tool) -> ServerTool:
    hints = tool.annotations or types.ToolAnnotations()
    return ServerTool(
        name=tool.name,
        description=tool.description or tool.title or tool.name,
        parameters=tool.input_schema,
        read_only=bool(hints.read_only_hint),
        idempotent=bool(hints.idempotent_hint),
    )


def _words(result: types.CallToolResult) -> str:
    """The text, and the structured content too unless the text already holds all of it."""
    text, data = "\n".join(map(_block, result.content)), result.structured_content
    if data is None or (text and _is_within(data, text)):
        return text
    return f"{text}\n{json.dumps(data, ensure_ascii=False)}".lstrip()


def _is_within(data: Any, text: str) -> bool:
    if isinstance(data, dict | list):
        return all(_is_within(p, text) for p in (data.values() if isinstance(data, dict) else data))
    spellings = (str(data), json.dumps(data), json.dumps(data, ensure_ascii=False))
    return any(spelling in text for spelling in spellings)


def _block(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text):
            return text
        case types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
    return f"[{block.type}]"


def _is_sse(settings: ServerSettings) -> bool:
    kind = settings.type or urlsplit(settings.url).path.rstrip("/").rpartition("/")[2]
    return kind.lower() == "sse"
