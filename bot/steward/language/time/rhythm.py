"""Reduces the many ways to word a repeat to a step, weekdays, months, bounds and days off."""

from datetime import date, timedelta

from steward.language.time.days import WORKDAYS, each_day, in_order
from steward.language.time.facts import AHEAD, CHAIN, CLOCK_GROUP, DAY_GROUP, Facts
from steward.language.time.frame import Frame
from steward.language.time.periods import day_range
from steward.language.time.unclear import Unclear

MINUTE = timedelta(minutes=1)
MOST_DAYS_OFF = 366
WEEKEND = (5, 6)


def step_of(facts: Facts) -> timedelta | None:
    """The gap of a repeat that is counted in hours or less."""
    if facts.every is None or (facts.every.has_days and not facts.every.elapsed):
        return None
    if facts.every.months or facts.every.years or facts.every.workdays:
        raise Unclear("unreadable")
    step = facts.every.elapsed + timedelta(facts.every.calendar.days)
    if facts.per and facts.per > 1:
        step /= facts.per
    if step < MINUTE:
        raise Unclear("too_often")
    if step % MINUTE:
        raise Unclear("impossible")
    return step


def tidied(facts: Facts, frame: Frame) -> Facts:
    """Rewrites the many ways to say which days as weekdays, months, a start and an end."""
    facts = in_order(facts, frame)
    if facts.has((*CHAIN, "ago", "later", "earlier")):
        raise Unclear("unreadable")
    start, until = facts.start, facts.until
    if facts.span and start and until and is_weekday(start) and is_weekday(until):
        days = range((until.weekdays[0] - start.weekdays[0]) % 7 + 1)
        weekdays = tuple((start.weekdays[0] + day) % 7 for day in days)
        facts = facts.but(weekdays=weekdays, start=None, until=None)
    if facts.start and facts.start.has(CLOCK_GROUP):
        facts = facts.taking(facts.start, CLOCK_GROUP)
    if facts.within:
        facts = facts.but(length=facts.within)
    if not facts.weekdays and not facts.nths and (facts.workday or facts.weekend):
        facts = facts.but(weekdays=WORKDAYS if facts.workday else WEEKEND)
    dated_end = facts.until.has(DAY_GROUP) if facts.until else False
    if facts.until and dated_end and not (facts.has(CLOCK_GROUP) or step_of(facts)):
        # In "daily until Friday at 8" the hour is every day's.
        facts = facts.taking(facts.until, CLOCK_GROUP).but(until=facts.until.only(DAY_GROUP))
    return without_exceptions(_with_bounds(facts, frame))


def is_weekday(facts: Facts) -> bool:
    return bool(facts.weekdays) and facts == Facts(weekdays=facts.weekdays)


def _with_bounds(facts: Facts, frame: Frame) -> Facts:
    """ "Every day next week" runs within that week; "tomorrow, and daily" starts then."""
    anchor: tuple[str, ...] = (*AHEAD, "year", "which")
    if facts.every and facts.every.calendar.days and (facts.monthdays or facts.feast):
        anchor += ("month", "monthdays", "feast", "lunar")
    elif step_of(facts) and not facts.repeat and len(facts.weekdays) <= 1:
        anchor += ("month", "monthdays", "feast", "lunar", "weekdays")
    elif not facts.has(("monthdays", "nths", "lunar")):
        anchor += ("month",)
    if not facts.has(anchor):
        return facts
    if facts.start and facts.start.has(DAY_GROUP):
        raise Unclear("contradictory")
    one_day = facts.has(("which", "monthdays")) and not facts.repeat
    period = facts.only(DAY_GROUP if one_day else anchor)
    rest = facts.but(**{name: getattr(Facts(), name) for name in anchor}).but(start=period)
    if facts.offset or facts.until:
        return rest
    first, last = day_range(period, frame)
    return rest.but(until=period) if first < last or step_of(facts) else rest


def without_exceptions(facts: Facts) -> Facts:
    weekdays, months, dated = set[int](), set[int](), []
    for skipped in facts.excepts:
        if skipped.span and skipped.start and skipped.until and is_weekday(skipped.start):
            first, last = skipped.start.weekdays[0], (skipped.until.weekdays or (0,))[0]
            weekdays.update((first + day) % 7 for day in range((last - first) % 7 + 1))
        elif is_weekday(skipped):
            weekdays.update(skipped.weekdays)
        elif skipped in (Facts(weekend=True), Facts(workday=True)):
            weekdays.update(WEEKEND if skipped.weekend else WORKDAYS)
        elif skipped.month and skipped == Facts(month=skipped.month):
            months.add(skipped.month)
        else:
            dated.append(skipped)
    if weekdays and (facts.monthdays or facts.nths):
        raise Unclear("unreadable")
    return facts.but(
        weekdays=_remaining(facts.weekdays, range(7), weekdays),
        months=_remaining(facts.months, range(1, 13), months),
        excepts=tuple(dated),
    )


def _remaining(said: tuple[int, ...], everything: range, removed: set[int]) -> tuple[int, ...]:
    left = set(said or (everything if removed else ())) - removed
    if removed and not left:
        raise Unclear("contradictory")
    return tuple(sorted(left))


def days_off_in(facts: Facts, frame: Frame) -> tuple[date, ...]:
    days: set[date] = set()
    for skipped in facts.excepts:
        if skipped.vague or ((skipped.nths or skipped.monthdays) and not skipped.month):
            # "Except the 1st" may be one day or one in every month.
            raise Unclear("vague")
        for one in each_day(skipped):
            first, last = day_range(one, frame)
            if len(days) + (last - first).days >= MOST_DAYS_OFF:
                raise Unclear("impossible")
            days.update(first + timedelta(n) for n in range((last - first).days + 1))
    return tuple(sorted(days))
