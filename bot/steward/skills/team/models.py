"""What the team skill stores."""

from datetime import UTC, datetime, timedelta
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.contracts.text import Text
from steward.domain.calendar import views
from steward.language import time
from steward.store.items import Item
from steward.tools.context import ToolContext

KEPT_AFTER = timedelta(days=1)


class Meeting(Item):
    """The organiser has one, and so has each guest."""

    kind: ClassVar[str] = "meeting"
    title: str
    start: datetime
    end: datetime
    organiser: str
    origin: str
    """The id of the organiser's event."""
    guests: tuple[str, ...] = ()
    """On the organiser's."""
    event: str = ""
    """On a guest's: their own event, once they have accepted."""

    def key(self) -> str:
        return self.origin

    def expires_at(self) -> datetime:
        return self.end + KEPT_AFTER

    def when(self, ctx: ToolContext) -> Text:
        return views.period(ctx, self.start, self.end)

    def as_words(self, ctx: ToolContext) -> str:
        zone = ctx.times.frame.zone
        return views.as_words(self.start.astimezone(zone), self.end.astimezone(zone))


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
