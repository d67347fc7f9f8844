"""Keeps sends within a platform's limits, by real time."""

import asyncio
import time

REMEMBERED_CHATS = 10_000


class Pacer:
    def __init__(self, rate: float) -> None:
        """`rate` is sends a second for each bot. 0 turns all pacing off."""
        self._rate = rate
        self._bot_free: dict[str, float] = {}
        self._chat_free: dict[str, float] = {}

    def wait_for(self, chat: str) -> float:
        """Seconds until the chat can take another message."""
        return max(self._chat_free.get(chat, 0) - time.monotonic(), 0)

    async def take_turn(self, tenant: str) -> None:
        if self._rate:
            now = time.monotonic()
            turn = max(self._bot_free.get(tenant, 0), now)
            self._bot_free[tenant] = turn + 1 / self._rate
            await asyncio.sleep(turn - now)

    def sent(self, chat: str, gap: float) -> None:
        if self._rate:
            now = time.monotonic()
            if len(self._chat_free) > REMEMBERED_CHATS:
                self._chat_free = {c: free for c, free in self._chat_free.items() if free > now}
            self._chat_free[chat] = now + gap
