"""Stretches of time."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from steward.language.time import days
from steward.language.time.clocks import HOUR, ONE_DAY, clock_range, said_clocks
from steward.language.time.days import WEEK, add, candidates, in_order, monday_of
from steward.language.time.facts import AHEAD, CLOCK_GROUP, DAY_GROUP, REPEAT_GROUP, Facts
from steward.language.time.frame import Frame, instant_of, wall
from steward.language.time.moments import moved, named_zone
from steward.language.time.unclear import Unclear

RECENT = timedelta(days=31)
"""A date with no year that passed this lately means that day, not next year's."""
HOURS_COVERED = {
    "dawn": (0, 6),
    "morning": (0, 12),
    "forenoon": (6, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "tonight": (17, 24),
}
SINGLE_DAY = ("monthdays", "weekdays", "nths", "feast", "days_ahead", "offset", "ago", "workday")


def period(facts: Facts, frame: Frame) -> tuple[datetime, datetime]:
    """The first instant of a stretch of time, and the first after it."""
    zone = named_zone(facts, frame) or frame.zone
    if facts.vague or facts.has((*REPEAT_GROUP, "later", "earlier", "excepts")):
        raise Unclear("vague")
    if facts.length and not facts.has((*DAY_GROUP, *CLOCK_GROUP, "start")):
        facts = Facts(within=facts.length)
    near = facts.within or facts.offset
    if near and not near.has_days:
        edge = moved(frame.instant, near, -1 if facts.which == "last" else 1, zone)
        return min(frame.instant, edge), max(frame.instant, edge)
    opening = facts.start.taking(facts, CLOCK_GROUP) if facts.start else facts
    dated = facts if facts.until or facts.within else opening
    if not (opening.has(DAY_GROUP) or facts.within):
        dated = facts.but(start=Facts(days_ahead=0)) if facts.until else Facts(days_ahead=0)
    elif facts.until and not facts.start:
        dated = facts.but(start=facts.only(DAY_GROUP))
    if opening.has(("month", "pair")) and opening.has(("monthdays", "pair")):
        relative = any(end and end.has((*AHEAD, "which")) for end in (opening, facts.until))
        frame = frame if relative else seen_from(frame.today - RECENT, frame)
    first, last = day_range(dated, frame)
    start, end = _hours_of(opening, frame)
    if facts.until and facts.until.has(CLOCK_GROUP):
        end = said_clocks(facts.until, frame)[0][0]
    elif facts.length:
        last, end = first, start + facts.length.duration
    if wall(last, end) <= wall(first, start):
        raise Unclear("contradictory")
    return instant_of(wall(first, start), zone), instant_of(wall(last, end), zone)


def _hours_of(facts: Facts, frame: Frame) -> tuple[timedelta, timedelta]:
    if facts.till:
        return clock_range(facts, frame)
    if facts.part in HOURS_COVERED and not facts.clocks:
        start, end = HOURS_COVERED[facts.part]
        return start * HOUR, end * HOUR
    if clocks := said_clocks(facts, frame):
        if facts.side:
            return (clocks[0][0], ONE_DAY) if facts.side == "after" else (timedelta(), clocks[0][0])
        return clocks[0][0], clocks[-1][0] + HOUR
    return timedelta(), ONE_DAY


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
        return day, monday_of(day) + WEEK - ONE_DAY
    if facts.has(SINGLE_DAY):
        named = [days.chained(candidates(one, frame)[0], one) for one in days.each_day(facts)]
        return min(named), max(named)
    if facts.weeks_ahead is not None:
        monday = monday_of(today) + facts.weeks_ahead * WEEK
        return monday, monday + WEEK - ONE_DAY
    year = days.year_of(facts, today)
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
