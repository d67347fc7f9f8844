"""Resolves facts that name a series."""

from calendar import monthrange
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from steward.language.time.clocks import HOUR, ONE_DAY, clock_range, said_clocks
from steward.language.time.days import WORKDAYS, add, each_day, feast_of, in_order
from steward.language.time.facts import AHEAD, CHAIN, CLOCK_GROUP, DAY_GROUP, Clauses, Facts, Length
from steward.language.time.feasts import recipe
from steward.language.time.frame import Frame, instant_of, since_midnight, wall
from steward.language.time.moments import moments, moved, named_zone
from steward.language.time.patterns import Pattern
from steward.language.time.periods import day_range, seen_from
from steward.language.time.schedule import Schedule
from steward.language.time.unclear import Unclear

MINUTE = timedelta(minutes=1)
SECOND = timedelta(seconds=1)
MOST_COUNTED = 1000
MOST_DAYS_OFF = 366
LONGEST_INTERVAL = 1000
LEAP_YEAR = 2000
WEEKEND = (5, 6)


def is_series(facts: Facts) -> bool:
    if facts.has(("repeat", "every", "per", "count", "excepts")):
        return True
    # "At 6pm for 3 days" and "Monday to Friday at 9" happen daily.
    lasting = facts.length and facts.length.has_days
    ranged = facts.until and facts.until.has(DAY_GROUP) and not facts.until.has(CLOCK_GROUP)
    return facts.has(CLOCK_GROUP) and bool(lasting or ranged or facts.within)


def series(clauses: Clauses, frame: Frame, kept: tuple[timedelta, ...] = ()) -> Schedule:
    """`kept` are the times of day to use if none was said."""
    named = named_zone(clauses[0], frame)
    frame = replace(frame, zone=named or frame.zone)
    clauses = tuple(_tidy(facts, frame) for facts in clauses)
    facts, step = clauses[0], _step(clauses[0])
    blank = Schedule(zone=frame.zone.key, pinned=bool(named), days_off=_days_off(facts, frame))
    if len(clauses) > 1 and any(_step(f) or f.feast or f.lunar for f in clauses):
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
    start = first.replace(tzinfo=None)
    clocks = {clock for pattern in patterns for clock in pattern.clocks}
    if since_midnight(start) not in clocks:
        # The first one falls in a clock change's gap. The rest keep the time that was said.
        said = (wall(start.date(), clock) for clock in clocks)
        start = next((w for w in said if instant_of(w, zone) == instant_of(first, zone)), start)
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


def _step(facts: Facts) -> timedelta | None:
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


def _tidy(facts: Facts, frame: Frame) -> Facts:
    """Rewrites the many ways to say which days as weekdays, months, a start and an end."""
    facts = in_order(facts, frame)
    if facts.has((*CHAIN, "ago", "later", "earlier")):
        raise Unclear("unreadable")
    start, until = facts.start, facts.until
    if facts.span and start and until and _is_weekday(start) and _is_weekday(until):
        days = range((until.weekdays[0] - start.weekdays[0]) % 7 + 1)
        weekdays = tuple((start.weekdays[0] + day) % 7 for day in days)
        facts = facts.but(weekdays=weekdays, start=None, until=None)
    if facts.start and facts.start.has(CLOCK_GROUP):
        facts = facts.taking(facts.start, CLOCK_GROUP)
    if facts.within:
        facts = facts.but(length=facts.within)
    if not facts.weekdays and not facts.nths and (facts.workday or facts.weekend):
        facts = facts.but(weekdays=WORKDAYS if facts.workday else WEEKEND)
    if facts.month and not facts.monthdays and not facts.nths and not facts.lunar:
        facts = facts.but(months=(facts.month,), month=None)
    return _without_exceptions(_with_bounds(facts, frame))


def _is_weekday(facts: Facts) -> bool:
    return bool(facts.weekdays) and facts == Facts(weekdays=facts.weekdays)


def _with_bounds(facts: Facts, frame: Frame) -> Facts:
    """ "Every day next week" runs within that week; "tomorrow, and daily" starts then."""
    anchor = (*AHEAD, "year", "which")
    if facts.every and facts.every.calendar.days and (facts.monthdays or facts.feast):
        anchor += ("month", "monthdays", "feast", "lunar")
    elif _step(facts) and not facts.repeat and len(facts.weekdays) <= 1:
        anchor += ("month", "monthdays", "feast", "lunar", "weekdays")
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
    return rest.but(until=period) if first < last or _step(facts) else rest


def _without_exceptions(facts: Facts) -> Facts:
    weekdays, months, dated = set[int](), set[int](), []
    for skipped in facts.excepts:
        if skipped.span and skipped.start and skipped.until and _is_weekday(skipped.start):
            first, last = skipped.start.weekdays[0], (skipped.until.weekdays or (0,))[0]
            weekdays.update((first + day) % 7 for day in range((last - first) % 7 + 1))
        elif _is_weekday(skipped):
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


def _days_off(facts: Facts, frame: Frame) -> tuple[date, ...]:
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
        if clause.per and not _step(clause):
            if clause.per != len(clocks) * len(clause.weekdays or clause.monthdays or (0,)) and (
                clause.per != len(clocks)
            ):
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
    if not dated and facts.every and not facts.has(DAY_GROUP) and not _step(facts):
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
    if not (step := _step(facts)):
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
    every = Length() if _step(facts) else facts.every or Length()
    months, days = every.calendar.years * 12 + every.calendar.months, every.calendar.days
    if (months and days) or every.workdays > 1:
        raise Unclear("unreadable")
    if max(months, days) > LONGEST_INTERVAL:
        raise Unclear("impossible")
    weekdays = facts.weekdays or (WORKDAYS if every.workdays else ())
    if facts.feast or facts.lunar:
        if not facts.monthdays or facts.lunar:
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
    if facts.length and _step(facts):
        opening = first if facts.start or facts.clocks else frame.instant
        ends.append(moved(opening, facts.length, 1, frame.zone))
    elif facts.length and facts.length.has_days:
        ends.append(instant_of(wall(add(first.date(), facts.length)), frame.zone) - SECOND)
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
        if _is_weekday(until) and last < first.date():
            last += timedelta(7)
    return instant_of(wall(last, ONE_DAY), frame.zone) - SECOND
