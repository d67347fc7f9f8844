"""A real MCP server, made with the official SDK. As a script it speaks over stdio."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager

import uvicorn
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

READ_ONLY = ToolAnnotations(read_only_hint=True)


def wiki(pages):
    server = MCPServer("wiki", log_level="CRITICAL")

    @server.tool(annotations=READ_ONLY)
    def read(title: str) -> str:
        """Read a wiki page."""
        return pages[title]

    @server.tool()
    def write(title: str, text: str) -> str:
        """Write a wiki page."""
        pages[title] = text
        return f"Saved {title}."

    @server.tool()
    async def hang() -> str:
        """Never answer."""
        await asyncio.Event().wait()

    return server


@asynccontextmanager
async def over_http(server, port=0, token=None, sse=False):
    """Yields its address. With a `token`, it turns away requests that lack it."""
    app = server.sse_app() if sse else server.streamable_http_app()

    async def guarded(scope, receive, send):
        wanted = (b"authorization", f"Bearer {token}".encode())
        if token and scope["type"] == "http" and wanted not in scope["headers"]:
            await send({"type": "http.response.start", "status": 401})
            await send({"type": "http.response.body"})
        else:
            await app(scope, receive, send)

    listener = socket.create_server(("127.0.0.1", port))
    config = uvicorn.Config(guarded, log_config=None, lifespan="on", timeout_graceful_shutdown=0)
    config.load()
    web = uvicorn.Server(config)
    web.lifespan = config.lifespan_class(config)
    await web.startup([listener])
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/{'sse' if sse else 'mcp'}"
    finally:
        await web.shutdown([listener])


if __name__ == "__main__":
    served = wiki({"Home": "Welcome", "Secret": os.environ.get("ANTHROPIC_API_KEY", "unknown")})

    @served.tool()
    def die() -> str:
        """End the server's process."""
        os._exit(1)

    @served.tool(annotations=READ_ONLY)
    def pid() -> int:
        """Tell the server's process id."""
        return os.getpid()

    served.run()
