"""Warnings that the copy of a connected calendar is out of date."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.domain.calendar import views
from steward.domain.calendar.events import Calendar
from steward.store.owners import Owner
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


def stale_among(ctx: ToolContext, everyone: Iterable[Owner]) -> Text:
    """For an answer that others see, so it names neither a calendar nor whose it is."""
    calendars = (each for person in everyone for each in ctx.as_for(person).mine.all(Calendar))
    times = [e.synced_at for e in calendars if e.counts and (e.failing or not e.synced_at)]
    if not all(times):
        return ctx.say("calendar.never_synced_someones")
    age = max((_age(ctx, each) for each in times if each), default=None)
    return ctx.say("calendar.stale_someones", age=views.length(ctx, age)) if age else Text()


def _age(ctx: ToolContext, since: datetime) -> timedelta:
    age = ctx.now - since
    unit = timedelta(hours=1) if age > timedelta(hours=2) else timedelta(minutes=1)
    return max(age // unit, 1) * unit
