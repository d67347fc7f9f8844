"""An invitation, as its organiser and each guest keep it."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.text import Text
from steward.domain.calendar import views
from steward.language.time import Schedule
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
    series: str = ""
    """If it repeats: the times of the organiser's event and nothing else of it, as iCalendar."""
    repeats: Schedule | None = None
    """How the series was first set, for as long as that describes it."""

    def key(self) -> str:
        return self.origin

    def expires_at(self) -> datetime | None:
        return None if self.series else self.end + KEPT_AFTER

    def when(self, ctx: ToolContext) -> Text:
        first = views.period(ctx, self.start, self.end)
        if self.repeats:
            repeat, length = ctx.times.describe(self.repeats), self.end - self.start
            return ctx.say("team.series_from", repeat=repeat, length=views.length(ctx, length))
        return ctx.say("team.series_next", first=first) if self.series else first

    def as_words(self, ctx: ToolContext) -> str:
        zone = ctx.times.frame.zone
        return views.as_words(self.start.astimezone(zone), self.end.astimezone(zone))
