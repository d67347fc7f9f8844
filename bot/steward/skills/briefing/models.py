from datetime import UTC, datetime
from typing import ClassVar, Literal, Self

from steward.contracts.clock import StepBack
from steward.language.time import Schedule
from steward.store.items import Item

Edition = Literal["morning", "evening", "weekly"]
"""The day ahead; the day behind and tomorrow; the week behind and the next."""


class Briefing(Item):
    kind: ClassVar[str] = "briefing"
    edition: Edition
    schedule: Schedule
    next_at: datetime | None = None

    def due_at(self) -> datetime | None:
        return self.next_at

    def rewound(self, step: StepBack) -> Self:
        return self.after(step.since) if self.schedule.repeats else self

    def after(self, now: datetime) -> Self:
        following = self.schedule.after(now)
        return self.but(next_at=following and following.astimezone(UTC))
