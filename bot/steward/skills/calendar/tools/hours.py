"""The hours within which free time is sought."""

import datetime as dt

from steward.domain.calendar import views
from steward.language import time
from steward.store.items import Item
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Result
from steward.tools.tool import tool


class WorkingHours(Item):
    kind = "working_hours"
    opens: dt.time = dt.time(9)
    closes: dt.time = dt.time(18)

    def words(self, ctx: ToolContext) -> str:
        today = ctx.now.astimezone(ctx.times.present.zone)
        edges = (dt.datetime.combine(today, at, today.tzinfo) for at in (self.opens, self.closes))
        return views.hours(ctx, *edges)


def of(ctx: ToolContext) -> WorkingHours:
    return ctx.mine.one(WorkingHours) or WorkingHours()


@tool("Show or set working hours.", for_model=False)
def calendar_hours(ctx: ToolContext, hours: str = "") -> Result:
    if not hours:
        return Result(text=ctx.say("calendar.hours_are", hours=of(ctx).words(ctx)))
    try:
        opens, closes = time.read_clock_range(hours)
    except time.Unclear:
        raise Ask(ctx.say("calendar.ask_hours"), "hours", "time") from None
    kept = ctx.put(of(ctx).but(opens=opens, closes=closes))
    return Result(text=ctx.say("calendar.hours_set", hours=kept.words(ctx)))
