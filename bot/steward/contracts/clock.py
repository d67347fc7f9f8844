"""The time that people live by. Leases, pacing and timeouts use real time instead."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """The current instant, in UTC."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


@dataclass
class SimulatedClock:
    """Stands still until `instant` is set."""

    instant: datetime

    def now(self) -> datetime:
        return self.instant.astimezone(UTC)
