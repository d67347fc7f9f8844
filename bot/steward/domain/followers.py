"""Everything that follows the calendar, for changes that no tool made, such as a sync's."""

from steward.domain import ties
from steward.domain.calendar import alerts
from steward.domain.planner import upkeep
from steward.tools.context import ToolContext


def follow_calendar(ctx: ToolContext) -> None:
    upkeep.follow(ctx)
    alerts.follow(ctx.mine, ctx.now)
    ties.follow(ctx, ctx.mine)
