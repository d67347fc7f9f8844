"""What the team skill stores."""

from datetime import UTC, datetime
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.language import time
from steward.store.items import Item


class Nudge(Item):
    """Its owner may not nudge this person again until then."""

    kind: ClassVar[str] = "nudge"
    person: str
    until: datetime

    def key(self) -> str:
        return self.person

    def expires_at(self) -> datetime:
        return self.until


class Digest(Item):
    """Belongs to the space, and keeps the zone that it was set in."""

    kind: ClassVar[str] = "digest"
    schedule: time.Schedule
    next_at: datetime | None
    maker: str
    topic: str = ""

    def due_at(self) -> datetime | None:
        return self.next_at

    def rewound(self, step: StepBack) -> Self:
        return self.after(step.since) if self.next_at else self

    def after(self, now: datetime) -> Self:
        following = self.schedule.after(now)
        return self.but(next_at=following and following.astimezone(UTC))
