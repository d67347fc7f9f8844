"""Resolves facts that name single moments."""

from datetime import UTC, date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from steward.language.time.clocks import HOUR, ONE_DAY, is_waking, nearest, said_clocks
from steward.language.time.days import add, candidates, chained, each_day
from steward.language.time.facts import CHAIN, CLOCK_GROUP, DAY_GROUP, Facts, Length
from steward.language.time.frame import Frame, instant_of, since_midnight, wall
from steward.language.time.unclear import Unclear
from steward.language.time.zones import abbreviated, zone_at_offset

SMALL_HOURS = 4
"""Before this hour, "tomorrow" and "tonight" are doubtful."""


def named_zone(facts: Facts, frame: Frame) -> ZoneInfo | None:
    if facts.east or facts.west:
        offset = (facts.east or Length()).elapsed - (facts.west or Length()).elapsed
        if not (name := zone_at_offset(offset, frame.instant)):
            raise Unclear("impossible")
        return ZoneInfo(name)
    if facts.zone.upper() == frame.local.tzname():
        return frame.zone
    return ZoneInfo(abbreviated(facts.zone) or facts.zone) if facts.zone else None


def is_elapsed(facts: Facts) -> bool:
    return facts.offset is not None and not facts.offset.has_days


def moments(facts: Facts, frame: Frame, old: datetime | None = None) -> list[datetime]:
    """The future instants that `facts` name. What they leave unsaid is kept from `old`."""
    if facts.ago:
        raise Unclear("past")
    if facts.offset and (facts.offset.elapsed or not facts.offset.has_days):
        return [_after_elapsed(facts, facts.offset, frame)]
    zone = named_zone(facts, frame) or frame.zone
    clocks = said_clocks(facts, frame)
    if old and facts.same_time and not facts.clocks:
        clocks = []
    if not facts.has(DAY_GROUP):
        if not clocks:
            raise Unclear("vague")
        return [_on_no_day(facts, choices, frame, zone, old) for choices in clocks]
    if not clocks:
        kept = old or (frame.local if facts.offset and not facts.weekdays else None)
        clocks = [[since_midnight(kept) if kept else frame.part("date")]]
    elif old:
        clocks = [nearest(choices, since_midnight(old)) for choices in clocks]
    return [_on_day(day, choices, frame, zone) for day in each_day(facts) for choices in clocks]


def moved(instant: datetime, length: Length, sign: int, zone: tzinfo) -> datetime:
    """Days keep the wall time; hours and less are elapsed time."""
    if length.has_days:
        local = instant.astimezone(zone)
        instant = instant_of(wall(add(local.date(), length, sign), since_midnight(local)), zone)
    return instant.astimezone(UTC) + length.elapsed * sign


def _after_elapsed(facts: Facts, offset: Length, frame: Frame) -> datetime:
    instant = moved(frame.instant, offset, 1, frame.zone)
    rest = facts.but(offset=None)
    if rest.days_ahead == 0 and instant.astimezone(frame.zone).date() == frame.today:
        rest = rest.but(days_ahead=None)
    if rest.has((*DAY_GROUP, *CLOCK_GROUP, *CHAIN)):
        raise Unclear("contradictory")
    if instant <= frame.instant:
        raise Unclear("past")
    return instant


def _place(day: date, clock: timedelta, facts: Facts, zone: tzinfo) -> datetime:
    instant = instant_of(wall(chained(day, facts), clock), zone)
    return instant + (facts.after or Length()).elapsed - (facts.before or Length()).elapsed


def _on_no_day(
    facts: Facts, choices: list[timedelta], frame: Frame, zone: tzinfo, old: datetime | None
) -> datetime:
    if old and old > frame.instant:
        for clock in nearest(choices, since_midnight(old)):
            if (instant := _place(old.date(), clock, facts, zone)) > frame.instant:
                return instant
        raise Unclear("past")
    today = frame.instant.astimezone(zone).date()
    if len(choices) > 1:
        choices = [clock for clock in choices if is_waking(clock)]
    instants = (
        _place(today + timedelta(ahead), clock % ONE_DAY, facts, zone)
        for ahead in (0, 1)
        for clock in choices
    )
    if coming := [instant for instant in instants if instant > frame.instant]:
        return min(coming)
    raise Unclear("past")


def _on_day(facts: Facts, choices: list[timedelta], frame: Frame, zone: tzinfo) -> datetime:
    days, timed = candidates(facts, frame), facts.has(CLOCK_GROUP)
    if days[0] == frame.today and not facts.has(CHAIN):
        by_weekday = len(days) > 1 and days[1] - days[0] == timedelta(7)
        if by_weekday and not timed:
            days = days[1:]
        elif facts.month or facts.pair or facts.feast:
            # Today's date is never a way to say "in a year".
            days = days[:1]
        if facts.days_ahead == 0 and choices[0] > ONE_DAY and frame.local.hour < SMALL_HOURS:
            days = [frame.today - ONE_DAY, *days]
    for day in days:
        if (instant := _place(day, choices[0], facts, zone)) > frame.instant:
            return instant
    if days == [frame.today]:
        # "Today at 8", said at noon, can only be the evening.
        for clock in choices[1:]:
            if (
                clock > 12 * HOUR
                and (instant := _place(days[0], clock, facts, zone)) > frame.instant
            ):
                return instant
        if not timed and not facts.has(CHAIN):
            raise Unclear("vague")
    raise Unclear("past")
