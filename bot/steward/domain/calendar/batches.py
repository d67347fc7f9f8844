"""Long work in short transactions, between which other people's turns get the database."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext

T = TypeVar("T")

READS_AT_ONCE, WRITES_AT_ONCE = 200, 25


async def step(actx: AsyncToolContext, work: Callable[[ToolContext], T]) -> T:
    """One of many transactions. It waits only once on each side, so traffic cannot starve it."""
    await actx.give_way()
    result = await actx.transact(work)
    await actx.give_way()
    return result


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))
