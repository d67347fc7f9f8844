"""Lines of input, read in the background so that reminders can ring meanwhile."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import chain

from steward.cli.options import input_lines

Lines = asyncio.Queue[str | None]
"""None follows the last line."""


@asynccontextmanager
async def reading(with_prompt: bool) -> AsyncIterator[Lines]:
    """A prompt has editing and history, and keeps what is half typed below whatever is printed."""
    lines = Lines()
    if not with_prompt:
        _pass_on(input_lines(), lines)
        yield lines
        return
    from prompt_toolkit.patch_stdout import patch_stdout

    with patch_stdout(raw=True):
        prompting = asyncio.create_task(_prompt(lines))
        try:
            yield lines
        finally:
            prompting.cancel()
            await asyncio.wait([prompting])


def is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


async def _prompt(lines: Lines) -> None:
    from prompt_toolkit import PromptSession

    try:
        prompt: PromptSession[str] = PromptSession("> ", interrupt_exception=EOFError)
        with suppress(EOFError):
            while True:
                lines.put_nowait(await prompt.prompt_async())
    finally:
        lines.put_nowait(None)


def _pass_on(piped: Iterator[str], lines: Lines) -> None:
    """On a daemon thread, since nothing can interrupt the read."""
    loop = asyncio.get_running_loop()

    def read() -> None:
        for line in chain(piped, [None]):
            loop.call_soon_threadsafe(lines.put_nowait, line)

    threading.Thread(target=read, daemon=True).start()
