"""Changes a schedule, keeping whatever the new words leave unsaid."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from steward.language.time.clocks import nearest, said_clocks
from steward.language.time.days import add, in_order
from steward.language.time.facts import CLOCK_GROUP, DAY_GROUP, Facts, Length
from steward.language.time.frame import Frame, instant_of, since_midnight, wall
from steward.language.time.moments import is_elapsed, moments, moved, named_zone
from steward.language.time.patterns import Pattern, patterns_of
from steward.language.time.periods import day_range
from steward.language.time.repeats import at_clocks, begin, ended, pattern_from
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
        if facts.has((*DAY_GROUP, *CLOCK_GROUP)):
            start = moments(facts, frame, upcoming(base, frame))[0]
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
    if facts.start:
        day = day_range(facts.start, frame)[0]
    elif facts.has(DAY_GROUP):
        if base.feasts or len(patterns) > 1:
            raise Unclear("vague")
        day = day_range(facts, frame)[0]
        patterns = [_on_days(patterns[0], facts, wall(day))]
    if facts.has(CLOCK_GROUP) and not facts.same_time:
        said = said_clocks(facts, frame)
        if len(patterns[0].clocks) > len(said):
            raise Unclear("vague")
        clocks = [nearest(choices, patterns[0].clocks[0])[0] for choices in said]
        patterns = [new for pattern in patterns for new in at_clocks(pattern, clocks)]
    return ended(_restarted(base, patterns, wall(day), frame), facts, frame)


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
