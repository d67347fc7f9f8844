"""Showing and setting working hours."""

from steward.domain.calendar.hours import working_hours
from steward.language import time
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Result
from steward.tools.tool import tool


@tool("Show or set working hours.", for_model=False)
def calendar_hours(ctx: ToolContext, hours: str = "") -> Result:
    if not hours:
        return Result(text=ctx.say("calendar.hours_are", hours=working_hours(ctx).words(ctx)))
    try:
        opens, closes = time.read_clock_range(hours)
    except time.Unclear:
        raise Ask(ctx.say("calendar.ask_hours"), "hours", "time") from None
    kept = ctx.put(working_hours(ctx).but(opens=opens, closes=closes))
    return Result(text=ctx.say("calendar.hours_set", hours=kept.words(ctx)))
