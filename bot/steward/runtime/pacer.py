"""Keeps sends within a platform's limits, by real time."""

import asyncio
import time
from collections import defaultdict, deque

REMEMBERED_CHATS = 10_000


class _Window:
    """At most `rate` sends in any second. Rings are spread over it, so a reply soon finds room."""

    def __init__(self, rate: float) -> None:
        self._gap, self._most = 1 / rate, max(int(rate), 1)
        self._sent: deque[float] = deque(maxlen=self._most)
        self._replies, self._rings = asyncio.Lock(), asyncio.Lock()

    async def take_turn(self, urgent: bool) -> None:
        async with self._replies if urgent else self._rings:
            while (wait := self._wait(urgent)) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._sent.append(time.monotonic())

    def _wait(self, urgent: bool) -> float:
        now, sent = time.monotonic(), self._sent
        wait = sent[0] + self._most * self._gap - now if len(sent) == self._most else 0
        if urgent or not sent:
            return wait
        return self._gap if self._replies.locked() else max(wait, sent[-1] + self._gap - now)


class Pacer:
    def __init__(self, rate: float) -> None:
        """`rate` is sends a second for each bot. 0 turns all pacing off."""
        self._rate = rate
        self._bots = defaultdict[str, _Window](lambda: _Window(rate))
        self._chat_free: dict[str, float] = {}

    def wait_for(self, chat: str) -> float:
        """Seconds until the chat can take another message."""
        return max(self._chat_free.get(chat, 0) - time.monotonic(), 0)

    async def take_turn(self, tenant: str, urgent: bool = True) -> None:
        if self._rate:
            await self._bots[tenant].take_turn(urgent)

    def sent(self, chat: str, gap: float) -> None:
        if self._rate:
            now = time.monotonic()
            if len(self._chat_free) > REMEMBERED_CHATS:
                self._chat_free = {c: free for c, free in self._chat_free.items() if free > now}
            self._chat_free[chat] = now + gap
