"""Long work in short transactions, between which other people's turns get the database."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from steward.tools.errand import Errand
from steward.tools.services import Services
from steward.tools.work import Work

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


async def step(errand: Errand, work: Callable[[Work], T]) -> T:
    """One of many transactions. It waits only once on each side, so traffic cannot starve it."""
    traffic = errand.services.shared(_Traffic)
    await asyncio.sleep(traffic.clear_at - time.monotonic())
    result = await errand.work(work)
    await asyncio.sleep(traffic.clear_at - time.monotonic())
    return result


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))
