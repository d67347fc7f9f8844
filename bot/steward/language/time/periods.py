"""Stretches of days."""

from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from steward.language.time.days import (
    SATURDAY,
    WEEK,
    add,
    candidates,
    chained,
    each_day,
    in_order,
    monday_of,
)
from steward.language.time.facts import AHEAD, DAY_GROUP, Facts
from steward.language.time.frame import Frame, instant_of, wall
from steward.language.time.unclear import Unclear

ONE_DAY = timedelta(1)
SINGLE_DAY = ("monthdays", "weekdays", "nths", "feast", "days_ahead", "offset", "ago", "workday")


def day_range(facts: Facts, frame: Frame) -> tuple[date, date]:
    """The first and last day of a day, weekend, week, month, year or range."""
    facts, today = in_order(facts, frame), frame.today
    if facts.until:
        return _between(facts.start or Facts(days_ahead=0), facts.until, frame)
    if facts.within:
        if facts.which == "last":
            return add(today, facts.within, -1), today
        return today, add(today, facts.within)
    if facts.weekend and not facts.weekdays:
        day = candidates(facts, frame)[0]
        return day, monday_of(day) + timedelta(SATURDAY + 1)
    if facts.has(SINGLE_DAY):
        days = [chained(candidates(one, frame)[0], one) for one in each_day(facts)]
        return min(days), max(days)
    if facts.weeks_ahead is not None:
        monday = monday_of(today) + facts.weeks_ahead * WEEK
        return monday, monday + WEEK - ONE_DAY
    year = facts.year if facts.years_ahead is None else today.year + facts.years_ahead
    if facts.months_ahead is not None:
        first = today + relativedelta(months=facts.months_ahead, day=1)
    elif facts.month:
        passed = facts.month < today.month + (facts.which == "next")
        first = date(year or today.year + passed - (facts.which == "last"), facts.month, 1)
    elif year:
        return date(year, 1, 1), date(year, 12, 31)
    else:
        raise Unclear("vague")
    return first, first + relativedelta(day=31)


def seen_from(day: date, frame: Frame) -> Frame:
    return replace(frame, now=instant_of(wall(day), frame.zone))


def _between(start: Facts, until: Facts, frame: Frame) -> tuple[date, date]:
    start, until = in_order(start, frame), in_order(until, frame)
    if start.monthdays and until.monthdays and not start.has(AHEAD):
        # "3 to 5 May 2027" says the month and the year once.
        if start.month or start.monthdays <= until.monthdays:
            start = start.taking(until, ("month",))
        if start.month and start.month <= (until.month or 0):
            start = start.taking(until, ("year",))
    first = day_range(start, frame)[0]
    if not until.has(DAY_GROUP):
        return first, first
    relative = until.has((*AHEAD, "which"))
    last = day_range(until, frame if relative else seen_from(first, frame))[1]
    if last < first:
        raise Unclear("contradictory")
    return first, last
