"""Times of day, as the time since midnight. "Tonight at 1" is 25 hours."""

from datetime import timedelta

from steward.language.time.facts import ClockTime, Facts
from steward.language.time.frame import Frame, since_midnight
from steward.language.time.unclear import Unclear

HOUR = timedelta(hours=1)
ONE_DAY = timedelta(days=1)

# The hours that each part of the day can be stretched to mean.
HOURS_OF = {
    "dawn": range(9),
    "morning": range(12),
    "forenoon": range(1, 13),
    "noon": range(10, 16),
    "afternoon": range(12, 22),
    "evening": range(16, 28),
    "tonight": range(18, 30),
    "midnight": range(21, 30),
    "end_of_day": range(15, 25),
    "midmorning": range(9, 12),
    "close_of_business": range(15, 20),
}
FIXED = {"midmorning": 10 * HOUR, "close_of_business": 17 * HOUR, "midnight": ONE_DAY}


def meanings(clock: ClockTime, part: str, frame: Frame) -> list[timedelta]:
    """One time, or for an hour with no am or pm two, the one from 07:00 to 18:59 first."""
    part, hour = clock.part or part, clock.hour
    if hour is None:
        return [_default(part, frame) + timedelta(minutes=clock.minute - clock.short_by)]
    if hour > 24 or clock.minute > 59 or clock.second > 59 or (hour == 24 and clock.minute):
        raise Unclear("impossible")
    if clock.half == "am" and hour > 12:
        raise Unclear("contradictory")
    if clock.half:
        hours = [hour % 12 + 12 * (clock.half == "pm")]
    elif hour > 12 or hour == 0 or (clock.exact and not part):
        hours = [hour]
    else:
        hours = [hour, hour + 12] if 7 <= hour <= 11 else [hour % 12 + 12, hour % 12]
    if part:
        hours = [h + late for h in hours for late in (0, 24) if h + late in HOURS_OF[part]][:1]
    if not hours:
        raise Unclear("contradictory")
    rest = timedelta(minutes=clock.minute - clock.short_by, seconds=clock.second)
    return [h * HOUR + rest for h in hours]


def _default(part: str, frame: Frame) -> timedelta:
    if part == "dawn":
        raise Unclear("vague")
    if part in FIXED:
        return FIXED[part]
    return frame.part("morning" if part == "forenoon" else part)


def is_waking(clock: timedelta) -> bool:
    return 7 * HOUR <= clock % ONE_DAY < 23 * HOUR


def said_clocks(facts: Facts, frame: Frame) -> list[list[timedelta]]:
    """For each time that was said, what it may mean. Lists and ranges settle their own."""
    if facts.same_time and not facts.clocks:
        return [[since_midnight(frame.local)]]
    if not facts.clocks:
        return [[_default(facts.part, frame)]] if facts.part else []
    if facts.till:
        return [[clock_range(facts, frame)[0]]]
    if len(facts.clocks) == 1:
        return [meanings(facts.clocks[0], facts.part, frame)]
    options = [meanings(clock, "", frame) for clock in facts.clocks]
    settled = [meanings(facts.clocks[0], facts.part, frame)[0]]
    if len(options[0]) > 1 and not facts.part and len(options[1]) == 1:
        settled = [next((c for c in options[0] if c < options[1][0]), options[0][0])]
    for choices in options[1:]:
        settled.append(min((c for c in choices if c > settled[-1]), default=choices[0]))
    return [[clock] for clock in settled]


def clock_range(facts: Facts, frame: Frame) -> tuple[timedelta, timedelta]:
    """The shortest stretch that fits both ends, as in "11-1pm" and "9 to 5"."""
    if not facts.till or len(facts.clocks) != 1:
        raise Unclear("unreadable")
    starts = meanings(facts.clocks[0], facts.part, frame)
    ends = meanings(facts.till, "", frame)
    if len(ends) > 1:
        starts = starts[:1]
    length, start = min(((e - s) % ONE_DAY or ONE_DAY, s) for s in starts for e in ends)
    return start, start + length


def nearest(choices: list[timedelta], old: timedelta) -> list[timedelta]:
    """Orders the meanings of a corrected hour: near the old time, and seldom at night."""

    def distance(clock: timedelta) -> tuple[timedelta, bool]:
        gap = abs(clock - old)
        unlikely = is_waking(old) and not is_waking(clock) and gap > 2 * HOUR
        return gap + unlikely * ONE_DAY, (clock < 12 * HOUR) != (old < 12 * HOUR)

    return sorted(choices, key=distance)
