"""Changes a schedule, keeping whatever the new words leave unsaid."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from steward.language.time.clocks import nearest, said_clocks
from steward.language.time.days import add, in_order, monday_of
from steward.language.time.facts import (
    AHEAD,
    CLOCK_GROUP,
    DAY_GROUP,
    ZONE_GROUP,
    ClockTime,
    Facts,
    Length,
)
from steward.language.time.frame import Frame, instant_of, since_midnight, wall
from steward.language.time.moments import is_elapsed, moments, moved, named_zone
from steward.language.time.patterns import Pattern, patterns_of
from steward.language.time.periods import day_range
from steward.language.time.repeats import at_clocks, begin, ended, pattern_from
from steward.language.time.rhythm import days_off_in, is_weekday, step_of, without_exceptions
from steward.language.time.schedule import Schedule
from steward.language.time.unclear import Unclear


def upcoming(base: Schedule, frame: Frame) -> datetime:
    return (base.after(frame.instant) or base.first).astimezone(frame.zone)


def clocks_of(base: Schedule, frame: Frame) -> tuple[timedelta, ...]:
    if base.rules and base.start and not base.start.tzinfo:
        return patterns_of(base)[0].clocks
    return (since_midnight(upcoming(base, frame)),)


def shifted(base: Schedule, length: Length, sign: int, frame: Frame) -> Schedule:
    zone = ZoneInfo(base.zone)
    if base.start is None:
        # Something that has already rung is put off from now.
        coming = list(base.occurrences(frame.instant)) or [frame.instant]
        instants = tuple(moved(instant, length, sign, zone) for instant in coming)
        if instants[0] <= frame.instant:
            raise Unclear("past")
        return Schedule(zone=base.zone, instants=instants)
    if base.start.tzinfo:
        return base.but(start=moved(upcoming(base, frame), length, sign, zone), skipped=())
    old = upcoming(base, frame).astimezone(zone).date()
    day, patterns = add(old, length, sign), _patterns(base)
    if day != old:
        patterns = [_some_days_on(pattern, (day - old).days, wall(day)) for pattern in patterns]
    patterns = [
        new
        for pattern in patterns
        for new in at_clocks(pattern, [clock + length.elapsed * sign for clock in pattern.clocks])
    ]
    spill = (since_midnight(upcoming(base, frame).astimezone(zone)) + length.elapsed * sign).days
    return _restarted(base, patterns, wall(day + timedelta(spill)), frame)


def corrected(base: Schedule, facts: Facts, frame: Frame) -> Schedule:
    """A series at a new time, on a new day or with a new end."""
    if base.start and base.start.tzinfo:
        if facts.excepts:
            raise Unclear("vague")
        if facts.has((*DAY_GROUP, *CLOCK_GROUP, "start")):
            start = moments(facts.start or facts, frame, upcoming(base, frame))[0]
            base = base.but(start=start.astimezone(UTC), skipped=())
        return ended(base, facts, frame)
    if named := named_zone(facts, frame):
        base = base.but(zone=named.key, pinned=True)
    frame = replace(frame, zone=ZoneInfo(base.zone))
    if is_elapsed(facts):
        raise Unclear("vague")
    facts, patterns = in_order(facts, frame), _patterns(base)
    day = upcoming(base, frame).date() if patterns[0].interval > 1 else frame.today
    day = max(day, base.first.date())
    if facts.excepts:
        base, patterns = _excepting(base, patterns, facts, frame)
    if facts.start:
        day = day_range(facts.start, frame)[0]
    elif facts.has(DAY_GROUP):
        if base.feasts or len(patterns) > 1:
            raise Unclear("vague")
        same_week = patterns[0].frequency == "WEEKLY" and is_weekday(facts.only(DAY_GROUP))
        day = max(monday_of(day), frame.today) if same_week else day_range(facts, frame)[0]
        patterns = [_on_days(patterns[0], facts, wall(day))]
    if facts.has(CLOCK_GROUP) and not facts.same_time:
        said = said_clocks(facts, frame)
        if len(patterns[0].clocks) > len(said):
            raise Unclear("vague")
        clocks = [nearest(choices, patterns[0].clocks[0])[0] for choices in said]
        patterns = [new for pattern in patterns for new in at_clocks(pattern, clocks)]
    return ended(_restarted(base, patterns, wall(day), frame), facts, frame)


def inheriting(facts: Facts, base: Schedule, frame: Frame) -> Facts:
    """A new repeat, with the first day, the hours and the end of the schedule that it replaces."""
    if base.start is None:
        undated = not facts.has((*DAY_GROUP, "start")) and base.after(frame.instant)
        if undated and step_of(facts):
            return facts.but(start=_facts_at(upcoming(base, frame)))
        return (
            facts.but(start=_facts_at(upcoming(base, frame)).only(DAY_GROUP)) if undated else facts
        )
    if base.until and not facts.has(("until", "count", "length", "within", *AHEAD)):
        last = instant_of(base.until, ZoneInfo(base.zone)).astimezone(frame.zone)
        end = _facts_at(last)
        facts = facts.but(until=end if step_of(facts) else end.only(DAY_GROUP))
    if base.pinned:
        facts = facts.taking(Facts(zone=base.zone), ZONE_GROUP)
    old = _patterns(base)[0]
    if step_of(facts) and len(old.clocks) > 1:
        window = Facts(clocks=(_clock(old.clocks[0]),), till=_clock(old.clocks[-1]))
        return facts.taking(window, CLOCK_GROUP).taking(Facts(weekdays=old.weekdays), DAY_GROUP)
    if facts.every and facts.every.has_days and old.frequency == "WEEKLY":
        weeks, days = divmod(facts.every.calendar.days, 7)
        return (
            facts.taking(Facts(weekdays=old.weekdays), DAY_GROUP) if weeks and not days else facts
        )
    return facts


def corrected_once(facts: Facts, base: Schedule, frame: Frame) -> list[datetime]:
    """Single moments at a new time or on a new day."""
    olds = [old.astimezone(frame.zone) for old in base.instants if old > frame.instant]
    old = upcoming(base, frame)
    if facts.only(DAY_GROUP) == Facts(weeks_ahead=facts.weeks_ahead) != Facts():
        facts = facts.but(weekdays=(old.weekday(),))
    elif facts.has(("month", "months_ahead")) and not facts.has(("monthdays", "nths", "weekdays")):
        facts = facts.but(monthdays=(old.day,))
    if len({each.date() for each in olds}) > 1 and not facts.has(DAY_GROUP):
        return [instant for each in olds for instant in moments(facts, frame, each)]
    return moments(facts, frame, old)


def in_half(half: str, base: Schedule, frame: Frame) -> Facts:
    """What a bare "pm" says about a schedule."""
    old = upcoming(base, frame)
    return Facts(clocks=(ClockTime(old.hour % 12, old.minute, half=half),))


def _clock(clock: timedelta) -> ClockTime:
    return ClockTime(*divmod(clock.seconds // 60, 60), exact=True)


def _facts_at(moment: datetime) -> Facts:
    clocks = (_clock(since_midnight(moment)),)
    return Facts(year=moment.year, month=moment.month, monthdays=(moment.day,), clocks=clocks)


def _excepting(
    base: Schedule, patterns: list[Pattern], facts: Facts, frame: Frame
) -> tuple[Schedule, list[Pattern]]:
    if base.feasts or len(patterns) > 1:
        raise Unclear("vague")
    old = patterns[0]
    days = {name: getattr(old, name) for name in ("weekdays", "months", "monthdays", "nths")}
    left = without_exceptions(Facts(excepts=facts.excepts, **days))
    days_off = tuple(sorted({*base.days_off, *days_off_in(left, frame)}))
    return base.but(days_off=days_off), [replace(old, weekdays=left.weekdays, months=left.months)]


def _patterns(base: Schedule) -> list[Pattern]:
    return patterns_of(base) or [Pattern("DAILY", clocks=(since_midnight(base.first),))]


def _some_days_on(pattern: Pattern, days: int, landing: datetime) -> Pattern:
    if pattern.frequency == "WEEKLY":
        return replace(pattern, weekdays=tuple(sorted((d + days) % 7 for d in pattern.weekdays)))
    if pattern.nths or len(pattern.monthdays) > 1:
        raise Unclear("vague")
    return pattern_from(pattern, landing.date())


def _on_days(pattern: Pattern, facts: Facts, day: datetime) -> Pattern:
    if facts.weekdays and not facts.monthdays and not facts.nths:
        if pattern.frequency == "WEEKLY" or (pattern.nths and not pattern.among):
            return replace(pattern, weekdays=tuple(sorted(facts.weekdays)))
    elif facts.monthdays and pattern.frequency == "MONTHLY":
        return replace(pattern, monthdays=facts.monthdays, weekdays=(), nths=(), among=False)
    elif len(pattern.weekdays) > 1 and day.weekday() in pattern.weekdays:
        return pattern
    return pattern_from(pattern, day.date())


def _restarted(base: Schedule, patterns: list[Pattern], since: datetime, frame: Frame) -> Schedule:
    zone = ZoneInfo(base.zone)
    new = begin(base.but(skipped=()), patterns, since, frame.instant)
    if base.until and len(patterns[0].clocks) == 1:
        # The last day stays the last day, whatever the new time.
        new = new.but(until=base.until.replace(hour=23, minute=59, second=59))
    for instant in base.skipped:
        day = instant.astimezone(zone).date()
        twin = new.after(instant_of(wall(day), zone) - timedelta(seconds=1))
        if twin and twin.date() == day and len(patterns[0].clocks) == 1:
            new = new.skipping(twin)
    if new.after(frame.instant) is None:
        raise Unclear("past")
    return new
