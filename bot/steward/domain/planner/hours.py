"""The hours that work may be planned in, and the words that narrow them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from steward.domain.calendar import availability
from steward.domain.calendar.availability import GRID, Stretch
from steward.domain.calendar.hours import working_hours
from steward.domain.planner.packer import LONGEST_RUN
from steward.domain.todos import words
from steward.language import time as times
from steward.tools.context import ToolContext
from steward.tools.results import Ask

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
LUNCH = (time(12), time(13))
_HAS_LUNCH = (time(11), time(14))
"""A working day that covers these hours keeps lunch free."""
LUNCH_PARTS = {"before_lunch": (time(0), LUNCH[0]), "after_lunch": (LUNCH[1], time(0))}
_PARTS = {**LUNCH_PARTS, "evening": (time(18), time(22))}


class DayPart(NamedTuple):
    opens: time
    closes: time
    days: Stretch | None = None
    """Set if the words named a day."""


def day_of(ctx: ToolContext, at: datetime) -> date:
    return at.astimezone(ctx.times.present.zone).date()


def whole_days(ctx: ToolContext, first: date, count: int = 1) -> Stretch:
    zone = ctx.times.present.zone
    return Stretch.of(
        *(datetime.combine(day, time(), zone) for day in (first, first + count * DAY))
    )


def days_in(ctx: ToolContext, period: Stretch) -> Iterator[date]:
    first, last = day_of(ctx, period.start), day_of(ctx, period.end - timedelta.resolution)
    return (first + number * DAY for number in range((last - first).days + 1))


def working(ctx: ToolContext, period: Stretch, days_off: bool = False) -> list[Stretch]:
    """Working hours without lunch. With `days_off`, the same hours on every day."""
    usual, zone = working_hours(ctx), ctx.times.present.zone
    hours = availability.daily(period, usual.opens, usual.closes, zone, weekends=days_off)
    if usual.opens <= _HAS_LUNCH[0] and usual.closes >= _HAS_LUNCH[1]:
        return without(hours, availability.daily(period, *LUNCH, zone))
    return hours


def plannable(ctx: ToolContext, period: Stretch) -> list[Stretch]:
    """Whoever plans nothing but days off means to work on them."""
    days = [*days_in(ctx, period)]
    has_workday = days and working(ctx, whole_days(ctx, days[0], len(days)))
    return working(ctx, period, days_off=not has_workday)


def within_part(
    ctx: ToolContext, usual: list[Stretch], period: Stretch, part: DayPart, length: timedelta
) -> list[Stretch]:
    """The usual hours in that part of the day or, if the work cannot fit those, all of it."""
    zone = ctx.times.present.zone
    asked = availability.daily(part.days or period, part.opens, part.closes, zone)
    inside = availability.overlap(usual, asked)
    exact = all(each.length <= with_breaks(length) for each in asked)
    return asked if exact or not inside else inside


def without(hours: Iterable[Stretch], taken: Iterable[Stretch]) -> list[Stretch]:
    left = list(hours)
    for busy in taken:
        left = [
            part
            for start, end in left
            for part in (Stretch(start, min(end, busy.start)), Stretch(max(start, busy.end), end))
            if part.start < part.end
        ]
    return left


def total(hours: Iterable[Stretch]) -> timedelta:
    return sum((each.length for each in hours), timedelta())


def enough(free: Iterable[Stretch], length: timedelta) -> datetime | None:
    """When work of this length would be done, at the earliest."""
    left = with_breaks(length)
    for gap in free:
        if gap.length >= left:
            return gap.start + left
        left -= gap.length
    return None


def with_breaks(length: timedelta) -> timedelta:
    return length + (length - timedelta.resolution) // LONGEST_RUN * GRID


def read_part(ctx: ToolContext, said: str, length: timedelta) -> DayPart:
    """Reads "after lunch", "at 3pm", "2-4pm" or "Friday afternoon". Otherwise it asks."""
    for name, (opens, closes) in _PARTS.items():
        if words.is_a(name, said):
            return DayPart(opens, closes)
    zone = ctx.times.frame.zone
    try:
        start, end = times.read_period(said, ctx.times.frame)
    except times.Unclear:
        raise Ask(ctx.say("planner.ask_part"), "when", "time") from None
    start, end = start.astimezone(zone), end.astimezone(zone)
    dated = start.date() != day_of(ctx, ctx.now)
    with suppress(times.Unclear):
        dated = times.read(said, ctx.times.frame).has_date
    if end - start <= timedelta(hours=1):
        end = start + with_breaks(length)
    days = whole_days(ctx, start.date(), max((end - start) // DAY, 1))
    return DayPart(start.time(), end.time(), days if dated else None)
