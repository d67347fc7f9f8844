"""Resolves facts that name a series."""

from calendar import monthrange
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from dateutil.tz import datetime_exists

from steward.language.time.clocks import HOUR, ONE_DAY, clock_range, said_clocks
from steward.language.time.days import LEAP_YEAR, WORKDAYS, add, each_day, feast_of
from steward.language.time.facts import AHEAD, CLOCK_GROUP, DAY_GROUP, Clauses, Facts, Length
from steward.language.time.frame import Frame, instant_of, since_midnight, wall
from steward.language.time.holidays import recipe
from steward.language.time.moments import moments, moved, named_zone
from steward.language.time.patterns import Pattern, patterns_of
from steward.language.time.periods import day_range, seen_from
from steward.language.time.rhythm import MINUTE, days_off_in, is_weekday, step_of, tidied
from steward.language.time.schedule import Schedule
from steward.language.time.unclear import Unclear

SECOND = timedelta(seconds=1)
MOST_COUNTED = 1000
LONGEST_INTERVAL = 1000


def is_series(facts: Facts) -> bool:
    if facts.has(("repeat", "every", "per", "count", "excepts", "official")):
        return True
    # "At 6pm for 3 days" and "Monday to Friday at 9" happen daily.
    lasting = facts.length and facts.length.has_days
    ranged = facts.until and facts.until.has(DAY_GROUP) and not facts.until.has(CLOCK_GROUP)
    return facts.has(CLOCK_GROUP) and bool(lasting or ranged or facts.within)


def series(clauses: Clauses, frame: Frame, kept: tuple[timedelta, ...] = ()) -> Schedule:
    """`kept` are the times of day to use if none was said."""
    named = named_zone(clauses[0], frame)
    frame = replace(frame, zone=named or frame.zone)
    clauses = tuple(tidied(facts, frame) for facts in clauses)
    facts, step = clauses[0], step_of(clauses[0])
    blank = Schedule(zone=frame.zone.key, pinned=bool(named), days_off=days_off_in(facts, frame))
    blank = blank.but(workdays_of=facts.official)
    weekly = facts.every == Length(days=1) or set(facts.weekdays) & set(WORKDAYS)
    if facts.official and (step or not weekly):
        # Weekends are left out too, which would cost a monthly one whole months.
        raise Unclear("vague")
    if len(clauses) > 1 and any(step_of(f) or f.feast or f.lunar for f in clauses):
        raise Unclear("unreadable")
    if step and not (facts.till or facts.part or facts.weekdays or facts.months):
        schedule = _by_elapsed_time(blank, facts, step, frame)
    else:
        schedule = _by_calendar(blank, clauses, frame, kept)
    return ended(schedule, facts, frame)


def begin(blank: Schedule, patterns: list[Pattern], since: datetime, now: datetime) -> Schedule:
    """The series of `patterns` from its first future day at or after the wall time `since`."""
    zone = ZoneInfo(blank.zone)
    # Intervals count from the first occurrence, so it is sought without them.
    rules = tuple(rule for pattern in patterns for rule in replace(pattern, interval=1).rules())
    clock = patterns[0].clocks[0]
    probe = blank.but(start=wall(since.date(), clock if blank.feasts else timedelta()), until=None)
    if blank.feasts:
        rules = ()
    first = probe.but(rules=rules).after(max(instant_of(since, zone) - SECOND, now))
    if first is None:
        raise Unclear("impossible")
    # A first one that falls in a clock change's gap must still start at the time that was said.
    said = (wall(first.date(), clock) for pattern in patterns for clock in pattern.clocks)
    skipped = (
        w
        for w in said
        if instant_of(w, zone) >= instant_of(first, zone) and not datetime_exists(w, zone)
    )
    start = min([first.replace(tzinfo=None), *skipped])
    if rules:
        rules = tuple(rule for pattern in patterns for rule in pattern.rules(start))
    return blank.but(start=start, rules=rules)


def pattern_from(pattern: Pattern, day: date) -> Pattern:
    """The pattern, moved so that it falls on `day`."""
    if pattern.frequency == "WEEKLY":
        return replace(pattern, weekdays=(day.weekday(),))
    if pattern.frequency == "DAILY":
        return pattern
    months = (day.month,) if pattern.frequency == "YEARLY" else pattern.months
    return Pattern(pattern.frequency, pattern.interval, months, (day.day,), clocks=pattern.clocks)


def at_clocks(pattern: Pattern, clocks: list[timedelta]) -> list[Pattern]:
    """The pattern at these times. "Friday at midnight" spills into Saturday."""
    by_day: dict[int, set[timedelta]] = {}
    for clock in clocks:
        if pattern.monthdays or pattern.nths:
            if not timedelta() <= clock <= ONE_DAY:
                raise Unclear("vague")
            clock = min(clock, ONE_DAY - MINUTE)
        spill = clock.days if pattern.weekdays else 0
        by_day.setdefault(spill, set()).add(clock % ONE_DAY // MINUTE * MINUTE)
    return [
        replace(
            pattern,
            weekdays=tuple(sorted((day + spill) % 7 for day in pattern.weekdays)),
            clocks=tuple(sorted(times)),
        )
        for spill, times in by_day.items()
    ]


def _by_elapsed_time(blank: Schedule, facts: Facts, step: timedelta, frame: Frame) -> Schedule:
    opening = (facts.start or Facts()).taking(facts, CLOCK_GROUP)
    if facts.has(("monthdays", "nths", "feast", "month")) or len(opening.clocks) > 1:
        raise Unclear("unreadable")
    if opening.has((*CLOCK_GROUP, "offset")) or (
        opening.has(DAY_GROUP) and day_range(opening, frame)[0] != frame.today
    ):
        start = moments(opening, frame)[0]
    elif facts.past_hour is not None:
        wait = (facts.past_hour * MINUTE - since_midnight(frame.local)) % min(step, HOUR)
        start = frame.instant + (wait or min(step, HOUR))
    else:
        start = frame.instant + step
    frequency, unit = ("MINUTELY", MINUTE) if step % HOUR else ("HOURLY", HOUR)
    rules = tuple(Pattern(frequency, step // unit, clocks=(since_midnight(start),)).rules(start))
    return blank.but(start=start, rules=rules)


def _by_calendar(
    blank: Schedule, clauses: Clauses, frame: Frame, kept: tuple[timedelta, ...]
) -> Schedule:
    facts = clauses[0]
    dated = facts.start is not None and facts.start.has(DAY_GROUP)
    day = frame.today
    if facts.start and dated:
        opening = Facts(start=facts.start, until=facts.until) if facts.span else facts.start
        day = day_range(opening, frame)[0]
    patterns: list[Pattern] = []
    for clause in clauses:
        clocks = _clocks(clause, frame) or list(kept) or [frame.part("date")]
        days = len(clause.weekdays or clause.monthdays) or 1
        if not step_of(clause) and clause.per not in (None, len(clocks), len(clocks) * days):
            raise Unclear("vague")
        patterns += at_clocks(_pattern(clause, day), clocks)
    if facts.feast or facts.lunar:
        if len(patterns[0].clocks) > 1 or patterns[0].interval > 1:
            raise Unclear("unreadable")
        if not facts.feast or recipe(facts.feast)[0] != "date":
            blank = blank.but(feasts=tuple(feast_of(one) for one in each_day(facts)))
    if patterns[0].interval > 1 and len({(p.frequency, p.interval) for p in patterns}) > 1:
        raise Unclear("unreadable")
    if dated and day < frame.today and patterns[0].interval > 1:
        return _from_the_past(blank, patterns, day, frame)
    if not dated and facts.every and not facts.has(DAY_GROUP) and not step_of(facts):
        # With no day said, the first comes after one interval, unless a time today was said.
        coming = instant_of(wall(day, patterns[0].clocks[-1]), frame.zone) > frame.instant
        timed = facts.has(CLOCK_GROUP) and (coming or patterns[0].frequency == "DAILY")
        if not timed and facts.every != Length(days=1):
            day = add(day, facts.every)
    return begin(blank, patterns, wall(max(day, frame.today)), frame.instant)


def _from_the_past(blank: Schedule, patterns: list[Pattern], day: date, frame: Frame) -> Schedule:
    """Keeps the rhythm of "every other week since 1 March"."""
    whole = begin(blank, patterns, wall(day), seen_from(day, frame).instant - SECOND)
    if (coming := whole.after(frame.instant)) is None:
        raise Unclear("past")
    return begin(blank, patterns, wall(coming.date()), frame.instant)


def _clocks(facts: Facts, frame: Frame) -> list[timedelta]:
    if not (step := step_of(facts)):
        return [choices[0] for choices in said_clocks(facts, frame)]
    if facts.till:
        first, last = clock_range(facts, frame)
    elif facts.has(CLOCK_GROUP) or ONE_DAY % step:
        raise Unclear("vague")
    else:
        first, last = since_midnight(frame.local) % step, ONE_DAY - SECOND
    if facts.past_hour is not None:
        first += (facts.past_hour * MINUTE - first) % min(step, HOUR)
    return [first + step * n for n in range((last - first) // step + 1)]


def _pattern(facts: Facts, day: date) -> Pattern:
    """Which days. Whatever the facts leave open is taken from the starting `day`."""
    if facts.feast and (how := recipe(facts.feast))[0] == "date":
        facts = facts.but(month=int(how[1]), monthdays=(int(how[2]),))
    every = Length() if step_of(facts) else facts.every or Length()
    months, days = every.calendar.years * 12 + every.calendar.months, every.calendar.days
    if (months and days) or every.workdays > 1:
        raise Unclear("unreadable")
    if max(months, days) > LONGEST_INTERVAL:
        raise Unclear("impossible")
    weekdays = facts.weekdays or (WORKDAYS if every.workdays else ())
    if facts.lunar or (facts.feast and not facts.monthdays):
        return Pattern("DAILY", max(months // 12, 1))
    if facts.monthdays or facts.nths or facts.month or months:
        return _monthly(facts, months, day)
    if days % 7 or not (days or weekdays):
        if days <= 1 and weekdays:
            return Pattern("WEEKLY", months=facts.months, weekdays=weekdays)
        return Pattern("DAILY", days or 1, facts.months, weekdays=weekdays)
    return Pattern("WEEKLY", days // 7 or 1, facts.months, weekdays=weekdays or (day.weekday(),))


def _monthly(facts: Facts, interval: int, day: date) -> Pattern:
    months = (facts.month,) if facts.month else facts.months
    yearly = interval % 12 == 0 and bool(interval or facts.month)
    if yearly and not months and (facts.monthdays or facts.nths):
        raise Unclear("vague")
    if bool(facts.weekdays or facts.workday) != bool(facts.nths) and not facts.monthdays:
        raise Unclear("vague")
    if facts.monthdays and (facts.nths or len(facts.weekdays) > 1 or facts.workday):
        raise Unclear("vague")
    among = bool(facts.nths) and facts.workday
    monthdays = () if facts.nths else facts.monthdays or (day.day,)
    if any(not 1 <= month <= 12 for month in months):
        raise Unclear("impossible")
    longest = max((monthrange(LEAP_YEAR, month)[1] for month in months), default=31)
    if any(not 0 < abs(n) <= longest for n in monthdays) or any(
        not 0 < abs(nth) <= (20 if among else 5) for nth in facts.nths
    ):
        raise Unclear("impossible")
    if yearly and len(months) > 1:
        if interval > 12:
            raise Unclear("unreadable")
        yearly, interval = False, 1
    return Pattern(
        frequency="YEARLY" if yearly else "MONTHLY",
        interval=(interval // 12 if yearly else interval) or 1,
        months=months or ((day.month,) if yearly else ()),
        monthdays=tuple(sorted(set(monthdays))),
        weekdays=WORKDAYS if among else facts.weekdays,
        nths=facts.nths,
        among=among,
    )


def ended(schedule: Schedule, facts: Facts, frame: Frame) -> Schedule:
    first, ends = schedule.first, []
    if facts.until:
        ends.append(_until(facts, facts.until, first, frame))
    if facts.length and step_of(facts):
        opening = first if facts.start or facts.clocks else frame.instant
        ends.append(moved(opening, facts.length, 1, frame.zone))
    elif facts.length and facts.length.has_days:
        # A course that begins with the evening's dose ends with a morning's.
        clocks = [clock for pattern in patterns_of(schedule) for clock in pattern.clocks]
        hours = max((c for c in clocks if c < since_midnight(first)), default=-SECOND)
        ends.append(instant_of(wall(add(first.date(), facts.length), hours), frame.zone))
    if facts.count is not None:
        if not 0 < facts.count <= MOST_COUNTED:
            raise Unclear("impossible")
        *_, last = islice(schedule.occurrences(), facts.count)
        ends.append(instant_of(last, frame.zone))
    if not ends:
        return schedule
    if (end := min(ends)) < first:
        raise Unclear("past" if end <= frame.instant else "contradictory")
    counts_elapsed = schedule.start and schedule.start.tzinfo
    return schedule.but(
        until=end if counts_elapsed else end.astimezone(frame.zone).replace(tzinfo=None)
    )


def _until(facts: Facts, until: Facts, first: datetime, frame: Frame) -> datetime:
    if until.has(CLOCK_GROUP):
        since = frame if until.has(AHEAD) else replace(frame, now=first - SECOND)
        return moments(until, since)[0]
    if facts.span or (facts.start and not until.has(AHEAD)):
        last = day_range(Facts(start=facts.start, until=until), frame)[1]
    else:
        last = day_range(until, frame)[1]
        if is_weekday(until) and last < first.date():
            last += timedelta(7)
    return instant_of(wall(last, ONE_DAY), frame.zone) - SECOND
