"""Keeps one slow service from holding up whoever does not need it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

REST_SECONDS = 30


class Lane:
    """Threads for the blocking calls of one service."""

    def __init__(
        self,
        name: str,
        threads: int,
        seconds: float | None = None,
        late: Callable[[], Exception] = TimeoutError,
    ) -> None:
        """Without `seconds`, the calls or their callers must have a deadline of their own."""
        self._threads = ThreadPoolExecutor(threads, name)
        self._seconds, self._late = seconds, late

    async def run(self, call: Callable[..., T], *arguments: Any) -> T:
        """The wait for a thread counts towards the deadline. A late call that has begun runs on."""
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(self._threads.submit(call, *arguments))
        except TimeoutError:
            raise self._late() from None


class Breaker:
    """A service that has hung is left alone for a while, so that later callers do not wait."""

    def __init__(self) -> None:
        self._until = 0.0

    @property
    def is_open(self) -> bool:
        return time.monotonic() < self._until

    def trip(self) -> None:
        self._until = time.monotonic() + REST_SECONDS
