"""Long work in short transactions, between which other people's turns get the database."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.services import Services

T = TypeVar("T")

READS_AT_ONCE, WRITES_AT_ONCE = 200, 25
RIGHT_OF_WAY = 0.04
"""Seconds after a message arrives, enough for most turns, in which no step is taken."""


class _Traffic:
    def __init__(self, services: Services) -> None:
        self.clear_at = 0.0
        services.database.listen("inbox", self._arrived)

    def _arrived(self, _at: float) -> None:
        self.clear_at = time.monotonic() + RIGHT_OF_WAY


async def step(actx: AsyncToolContext, ctx: Callable[[ToolContext], T]) -> T:
    """One of many transactions. It waits only once on each side, so traffic cannot starve it."""
    traffic = actx.services.shared(_Traffic)
    await asyncio.sleep(traffic.clear_at - time.monotonic())
    result = await actx.transact(ctx)
    await asyncio.sleep(traffic.clear_at - time.monotonic())
    return result


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))
