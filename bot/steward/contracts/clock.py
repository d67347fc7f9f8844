"""The time that people live by. Leases, pacing and timeouts use real time instead."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """The current instant, in UTC."""

    def next_poll(self, interval: timedelta) -> datetime:
        """When to look at the world outside again."""


@dataclass(frozen=True)
class StepBack:
    """The time that a clock took back. Whatever fell due in it falls due again."""

    since: datetime
    until: datetime


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def next_poll(self, interval: timedelta) -> datetime:
        return self.now() + interval


@dataclass
class SimulatedClock:
    """Stands still until `instant` is set."""

    instant: datetime
    bound_for: datetime | None = None
    """The end of the wait that it is running through."""

    def now(self) -> datetime:
        return self.instant.astimezone(UTC)

    def next_poll(self, interval: timedelta) -> datetime:
        """The world outside stands still during a wait, so one look at either end is enough."""
        return max(self.now() + interval, self.bound_for or self.instant)
