"""Long work in slices of a few milliseconds, between which other people's turns go first."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import TypeVar

from steward.domain.calendar.batches import step
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext

T = TypeVar("T")

SLICE = 0.005
"""Seconds."""


async def collect(actx: AsyncToolContext, source: Iterator[T], most: int) -> list[T]:
    """Runs a slow iterator on a thread, and stops soon after it has given over `most`."""
    found: list[T] = []
    while len(found) <= most and await asyncio.to_thread(_slice, source, found.append):
        await actx.give_way()
    return found


async def for_each(
    actx: AsyncToolContext, things: Iterable[T], work: Callable[[ToolContext, T], object]
) -> None:
    """Each slice is a transaction."""
    rest = iter(things)
    while await step(actx, lambda ctx: _slice(rest, lambda thing: work(ctx, thing))):
        pass


def _slice(things: Iterator[T], work: Callable[[T], object]) -> bool:
    """Whether there may be more."""
    end = perf_counter() + SLICE
    for thing in things:
        work(thing)
        if perf_counter() > end:
            return True
    return False
