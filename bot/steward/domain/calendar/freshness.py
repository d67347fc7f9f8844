"""Warnings that the copy of a connected calendar is out of date."""

from collections import defaultdict
from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.domain.calendar import views
from steward.domain.calendar.events import Calendar
from steward.tools.context import ToolContext


def stale_copies(ctx: ToolContext) -> list[Text]:
    """A line for the calendars that cannot be reached, or more if their copies differ in age."""
    names: dict[timedelta | None, list[str]] = defaultdict(list)
    for each in ctx.mine.all(Calendar):
        if each.failing or not each.synced_at:
            names[_age(ctx, each.synced_at) if each.synced_at else None].append(each.name)
    return [
        ctx.say("calendar.stale", calendar=", ".join(sorted(each)), age=views.length(ctx, age))
        if age
        else ctx.say("calendar.never_synced", calendar=", ".join(sorted(each)))
        for age, each in names.items()
    ]


def _age(ctx: ToolContext, since: datetime) -> timedelta:
    age = ctx.now - since
    unit = timedelta(hours=1) if age > timedelta(hours=2) else timedelta(minutes=1)
    return max(age // unit, 1) * unit
