"""A person's working hours, within which free time is sought."""

import datetime as dt

from steward.domain.calendar import views
from steward.store.items import Item
from steward.tools.context import ToolContext


class WorkingHours(Item):
    kind = "working_hours"
    opens: dt.time = dt.time(9)
    closes: dt.time = dt.time(18)

    def words(self, ctx: ToolContext) -> str:
        today = ctx.now.astimezone(ctx.times.present.zone)
        edges = (dt.datetime.combine(today, at, today.tzinfo) for at in (self.opens, self.closes))
        return views.hours(ctx, *edges)


def working_hours(ctx: ToolContext) -> WorkingHours:
    return ctx.mine.one(WorkingHours) or WorkingHours()
