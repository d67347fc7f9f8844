"""Shows an answer while it is being written."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from steward.contracts.model import Progress
from steward.model.turn import ModelTurn

FIRST_AFTER = 0.3
"""Seconds. An answer that comes sooner needs no sign of life."""
EVERY = 1.2
SIGN_LASTS = 4
"""Updates after which a platform's "typing…" has to be renewed."""


@asynccontextmanager
async def streamed(turn: ModelTurn, fit_to_show: Callable[[str], str]) -> AsyncIterator[Progress]:
    written, finished = "", asyncio.Event()

    def progress(text: str) -> None:
        nonlocal written
        written = text

    async def show() -> None:
        pause, shown, skipped = FIRST_AFTER, "", SIGN_LASTS - 1
        while not await _within(pause, finished):
            pause, skipped = EVERY, skipped + 1
            # After a receipt there is mostly nothing more to wait for.
            renew = skipped == SIGN_LASTS and not turn.journal.said_here
            if (draft := fit_to_show(written)) != shown or renew:
                await turn.show(draft)
                shown, skipped = draft, 0

    showing = asyncio.create_task(show())
    try:
        yield progress
    finally:
        # Cancelling in mid-send would lose the id of a preview that has to be replaced.
        finished.set()
        await showing


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
