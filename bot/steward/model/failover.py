"""A second endpoint, behind a circuit breaker."""

import logging
import time
from collections.abc import Callable

from steward.contracts.model import (
    Answer,
    BadRequest,
    Model,
    ModelError,
    Progress,
    Request,
    Thought,
)

log = logging.getLogger(__name__)

MOST_FAILURES = 3
REST_SECONDS = 30


class Failover:
    """A call that fails goes to the fallback. After a few in a row, calls go straight there, but
    for one now and then that tries the primary again."""

    def __init__(
        self,
        primary: Model,
        fallback: Model,
        fallback_model: str = "",
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._primary, self._fallback, self._fallback_model = primary, fallback, fallback_model
        self._now = now
        self._failures = 0
        self._next_try = 0.0

    async def ask(self, request: Request, progress: Progress | None = None) -> Answer:
        if self._may_try():
            try:
                answer = await self._primary.ask(request, progress)
            except BadRequest:
                raise
            except ModelError as error:
                log.warning("Turning to the fallback model: %r", error)
                self._failures += 1
                self._next_try = self._now() + REST_SECONDS
            else:
                self._failures = 0
                return answer
        return await self._fall_back(request, progress)

    async def close(self) -> None:
        await self._primary.close()
        await self._fallback.close()

    def _may_try(self) -> bool:
        if self._failures < MOST_FAILURES:
            return True
        if self._now() < self._next_try:
            return False
        self._next_try = self._now() + REST_SECONDS
        return True

    async def _fall_back(self, request: Request, progress: Progress | None) -> Answer:
        """Neither endpoint would accept the other's thoughts."""
        messages = tuple(said.without_thoughts() for said in request.messages)
        changes = {"model": self._fallback_model or request.model, "messages": messages}
        answer = await self._fallback.ask(request.model_copy(update=changes), progress)
        blocks = tuple(block for block in answer.blocks if not isinstance(block, Thought))
        return answer.model_copy(update={"blocks": blocks})
