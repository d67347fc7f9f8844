"""Buttons for the question of when a reminder should ring."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from steward.language import time
from steward.tools.context import ToolContext
from steward.tools.results import Call, Choice

PARTS = ("morning", "afternoon", "evening")
SEVERAL_DAYS = timedelta(hours=26)


def likely_times(ctx: ToolContext, asked: Call) -> tuple[Choice, ...]:
    """Moments inside a vague time ("next week"), or on a day that only the title names."""
    title, when = asked.arguments["title"], asked.arguments["when"]
    if not when and (cut := time.cut(title, event=True)).title:
        title, when = cut.title, cut.when
    if not (when and ctx.times.zone):
        return ()
    try:
        start, end = time.read_period(when, ctx.times.frame)
    except time.Unclear:
        return ()
    return tuple(
        ctx.button(
            "agent.choice",
            asked.but(title=title, when=f"{at:%F %H:%M}"),
            label=ctx.times.describe(at),
        )
        for at in dict.fromkeys(_moments(ctx, start, end))
    )


def _moments(ctx: ToolContext, start: datetime, end: datetime) -> Iterator[datetime]:
    """Each part of one day, or the first and the last morning of several."""
    clocks = [ctx.times.frame.parts[name] for name in PARTS]
    if end - start >= SEVERAL_DAYS and start > ctx.now and (start.hour or start.minute):
        clocks = [start.time()]  # "Next week at 2" lacks only the day.
    first = max(start, ctx.now).astimezone(start.tzinfo)
    days = (first.date(), (first + timedelta(days=1)).date())
    ahead = (datetime.combine(day, clock, start.tzinfo) for day in days for clock in clocks)
    inside = [at for at in ahead if start <= at < end and at > ctx.now]
    if end - start < SEVERAL_DAYS:
        yield from inside or [start] * (start > ctx.now)
    elif inside:
        yield inside[0]
        last = datetime.combine((end - timedelta.resolution).date(), clocks[0], start.tzinfo)
        yield max(last, inside[0])
