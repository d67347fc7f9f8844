"""From words to a schedule, a period, a duration or a time of day."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from steward.language.time import corrections
from steward.language.time.clocks import ONE_DAY, clock_range, meanings, said_clocks
from steward.language.time.facts import (
    BOUNDS,
    CHAIN,
    CLOCK_GROUP,
    DAY_GROUP,
    REPEAT_GROUP,
    ZONE_GROUP,
    Clauses,
    ClockTime,
    Facts,
    parse,
)
from steward.language.time.fragments import Fragment
from steward.language.time.frame import Frame, instant_of
from steward.language.time.moments import SMALL_HOURS, is_elapsed, moments, named_zone
from steward.language.time.periods import day_range, period
from steward.language.time.repeats import is_series, series
from steward.language.time.schedule import Schedule
from steward.language.time.unclear import Unclear

Clocks = tuple[timedelta, ...]
DATED = (*DAY_GROUP, *REPEAT_GROUP)
FURTHEST = timedelta(days=366 * 100)
_TWO_HOURS = re.compile(r"(1[0-2]|\d) ?[-–] ?(1[0-2]|\d)")
ANY_FRAME = Frame(datetime(2028, 1, 1, tzinfo=UTC), ZoneInfo("UTC"))
"""For questions whose answer does not depend on the day, such as whether words name a period."""


@dataclass(frozen=True)
class Reading:
    schedule: Schedule
    duration: timedelta | None = None
    has_date: bool = False
    has_clock: bool = False
    elapsed: bool = False
    """The result does not depend on the zone."""
    alternative: Schedule | None = None
    """What else the words can mean."""
    doubtful: bool = False
    """The alternative is likely enough to offer."""


def is_time(words: str, language: str = "") -> bool:
    try:
        parse(words, language)
    except Unclear as unclear:
        return unclear.reason != "unreadable"
    return True


def zone_in(words: str, frame: Frame) -> ZoneInfo | None:
    """The zone that a time of day names, if the words are one."""
    with suppress(Unclear):
        facts = parse(words)[0][0]
        return named_zone(facts, frame) if facts.clocks else None
    return None


def as_delay(words: str) -> str:
    """After "postpone it", a bare "2 hours" counts from the thing's own time and not from now."""
    with suppress(Unclear):
        directed = parse(words)[0][0].has(("later", "earlier", "ago"))
        if not directed and parse(moved := f"by {words}")[0][0].later:
            return moved
    return words


def read(words: str, frame: Frame, base: Schedule | None = None, about: str = "") -> Reading:
    """The future time that `words` name, or with `base` the change that they make to it.

    `about` is the title, which can settle the half of the day: waking up, dinner.
    """
    found = _parse(words, frame)
    if base and _TWO_HOURS.fullmatch(words):
        # As a change, "1-3" is likelier hours than January 3.
        found = tuple(sorted(found, key=lambda clauses: not clauses[0].till))
    first, *others = found
    doubts = _doubts(first, others, frame)
    first = (_in_usual_half(first[0], about, frame), *first[1:])
    try:
        reading = _read(first, frame, base)
    except Unclear as unclear:
        if not (first[0].doubtful and others) or unclear.reason == "vague":
            raise
        return _read(others[0], frame, base)
    for clauses, other_frame in doubts:
        with suppress(Unclear):
            if (other := _read(clauses, other_frame, base).schedule) != reading.schedule:
                likely = _is_likely(other, reading.schedule, first[0])
                return replace(reading, alternative=other, doubtful=likely)
    return reading


def read_period(
    words: str, frame: Frame, about: str = "", past: bool = False
) -> tuple[datetime, datetime]:
    """The start of a stretch of time, and the first instant after it. It may be past.

    `about` is the whole question. After "what did I do", or with `past`, February is the last one.
    """
    with _within_the_calendar():
        clauses = _parse(words, frame)[0]
        periods = [period(facts, frame) for facts in clauses]
        if periods[0][0] > frame.instant and (past or any(Fragment(about).find("looking_back"))):
            periods = [period(facts.but(which=facts.which or "last"), frame) for facts in clauses]
        start, end = min(start for start, _ in periods), max(end for _, end in periods)
        return start.astimezone(frame.zone), end.astimezone(frame.zone)


def read_duration(words: str) -> timedelta:
    for facts, *rest in parse(words):
        length = facts.offset or facts.length or facts.later or facts.within
        if length and not rest and facts == facts.only(("offset", "length", "later", "within")):
            with _within_the_calendar():
                return length.duration
    raise Unclear("unreadable")


def read_clock(words: str) -> time:
    for facts, *rest in parse(words):
        if not rest and facts == facts.only(("clocks", "part")) and len(facts.clocks) <= 1:
            return _time_of_day(said_clocks(facts, ANY_FRAME)[0][0])
    raise Unclear("unreadable")


def read_clock_range(words: str) -> tuple[time, time]:
    for facts, *rest in parse(words):
        if not rest and facts.till and facts == facts.only((*CLOCK_GROUP, "doubtful")):
            start, end = clock_range(facts, ANY_FRAME)
            return _time_of_day(start), _time_of_day(end)
    raise Unclear("unreadable")


@contextmanager
def _within_the_calendar() -> Iterator[None]:
    """The date libraries refuse a year past 9999 or a 13th month in their own ways."""
    try:
        yield
    except Unclear:
        raise
    except (OverflowError, ValueError):
        raise Unclear("impossible") from None


def _parse(words: str, frame: Frame) -> tuple[Clauses, ...]:
    """A button or a model may pass on words that are wholly another language's."""
    found = parse(words, frame.language if is_time(words, frame.language) else "")
    facts, today = found[0][0], sorted((frame.today.month, frame.today.day))
    if facts.doubtful and facts.weekdays and sorted(facts.pair) != today:
        # Beside a weekday, "10-11" is hours, even if October 11 falls on it, unless that is today.
        return tuple(sorted(found, key=lambda clauses: not clauses[0].till))
    return found


def _in_usual_half(facts: Facts, title: str, frame: Frame) -> Facts:
    if len(facts.clocks) != 1 or len(meanings(clock := facts.clocks[0], facts.part, frame)) == 1:
        return facts
    for run in Fragment(title).find("habit"):
        habit = next(p.value for p in run.fragment.chart.at[run.start]["habit"] if p.end == run.end)
        whole = run.ends or run.followed_by("after_habit")
        if "attributive" in habit:
            # "Take my morning pills", but not "iron a shirt for the morning" or "movie night".
            whole = run.start <= 2 and not run.ends and facts.has(DATED)
        main = whole and not run.comes_after("before_habit")
        # Someone who asks at 14:00 to be woken at 4 is having a nap.
        nap = 0 <= (clock.hour or 0) + 12 - frame.local.hour <= habit.get("soon", -1)
        if main and clock.hour in habit["hours"] and (facts.has(DATED) or not nap):
            return facts.but(clocks=(replace(clock, half=habit["half"]),))
    return facts


def _read(clauses: Clauses, frame: Frame, base: Schedule | None, kept: Clocks = ()) -> Reading:
    """Each stage of a course begins where the one before it ends, and keeps its hours."""
    stage = next((at for at, clause in enumerate(clauses) if at and clause.then), None)
    if not stage or not clauses[stage - 1].has(("length", "until", "count")):
        return _read_stage(clauses, frame, base, kept)
    reading = _read_stage(clauses[:stage], frame, None, kept)
    if not (until := (first := reading.schedule).until):
        raise Unclear("unreadable")
    since = replace(frame, now=instant_of(until, ZoneInfo(first.zone)))
    rest = _read(clauses[stage:], since, None, corrections.clocks_of(first, frame))
    return replace(reading, schedule=first.but(then=rest.schedule))


def _read_stage(clauses: Clauses, frame: Frame, base: Schedule | None, kept: Clocks) -> Reading:
    clauses = _completed(clauses)
    facts = clauses[0]
    if any(clause.vague or clause.side for clause in clauses):
        raise Unclear("vague")
    with _within_the_calendar():
        schedule = _schedule(clauses, frame, base, kept)
        if schedule.first > frame.instant + FURTHEST:
            raise Unclear("impossible")
        duration = _length_of(facts, schedule, frame)
    counted = is_elapsed(facts) or bool(schedule.start and schedule.start.tzinfo)
    said = (facts.start or facts).taking(facts, CLOCK_GROUP)
    return Reading(
        schedule=schedule,
        duration=duration,
        has_date=counted or facts.has(DATED) or said.has(DAY_GROUP),
        has_clock=counted or said.has(CLOCK_GROUP),
        elapsed=counted and not facts.has((*CLOCK_GROUP, "start", "until", "excepts")),
    )


def _completed(clauses: Clauses) -> Clauses:
    """Lets clauses share what was said once: "today and tomorrow at 5"."""
    if len(clauses) == 1:
        return clauses
    groups = [REPEAT_GROUP, DAY_GROUP, CLOCK_GROUP, ZONE_GROUP, *((name,) for name in BOUNDS)]
    done = list(clauses)
    for order in (range(1, len(done)), range(len(done) - 2, -1, -1)):
        for index in order:
            neighbour = done[index - order.step]
            if neighbour.has(REPEAT_GROUP) and done[index].has(("days_ahead", "offset", "which")):
                raise Unclear("unreadable")
            for group in groups:
                done[index] = done[index].taking(neighbour, group)
    return tuple(done)


def _schedule(clauses: Clauses, frame: Frame, base: Schedule | None, kept: Clocks) -> Schedule:
    facts = clauses[0]
    while base and base.then and not base.but(then=None).after(frame.instant):
        base = base.then
    if base and base.then:
        # There is no telling which stage the words are about, unless they are a whole new repeat.
        if not facts.has(REPEAT_GROUP):
            raise Unclear("vague")
        base = None
    if facts.earlier and not base and len(clauses) == 1 and facts.has((*DAY_GROUP, "clocks")):
        # "Friday at 3, an hour before". Hours before a whole day name no time.
        if facts.earlier.elapsed and not facts.clocks:
            raise Unclear("vague")
        clauses = (facts := facts.but(before=facts.earlier, earlier=None),)
    if move := facts.later or facts.earlier:
        if len(clauses) > 1 or facts.has((*DAY_GROUP, *REPEAT_GROUP, *CHAIN)):
            raise Unclear("unreadable")
        sign = 1 if facts.later else -1
        if base:
            base = corrections.shifted(base, move, sign, frame)
            if not facts.has(CLOCK_GROUP):
                return base
        elif facts.earlier:
            raise Unclear("vague")
        facts = facts.but(later=None, earlier=None, offset=None if base else move)
        clauses = (facts,)
    if facts.half:
        if not base or facts != Facts(half=facts.half):
            raise Unclear("unreadable")
        clauses = (facts := corrections.in_half(facts.half, base, frame),)
    if base and base.start and len(clauses) == 1 and not facts.has(REPEAT_GROUP):
        return corrections.corrected(base, facts, frame)
    if is_series(facts):
        if base is None:
            return series(clauses, frame, kept)
        clauses = tuple(corrections.inheriting(clause, base, frame) for clause in clauses)
        return series(clauses, frame, corrections.clocks_of(base, frame))
    if base and facts.length and facts == facts.only(("length",)):
        return base
    found = {
        instant
        for one in map(_opening, clauses)
        for instant in (
            corrections.corrected_once(one, base, frame) if base else moments(one, frame)
        )
    }
    return Schedule(zone=frame.zone.key, instants=tuple(sorted(found)))


def _opening(facts: Facts) -> Facts:
    """The facts of where a one-off begins."""
    if facts.past_hour is not None or facts.months or facts.within:
        raise Unclear("vague")
    if facts.start is None:
        return facts
    start = facts.start
    if facts.until and start.monthdays and start.monthdays <= facts.until.monthdays:
        start = start.taking(facts.until, ("month",))
    for group in (DAY_GROUP, CLOCK_GROUP, ZONE_GROUP):
        start = start.taking(facts, group)
    return start


def _length_of(facts: Facts, schedule: Schedule, frame: Frame) -> timedelta | None:
    if facts.every and not facts.every.has_days:
        return None
    if facts.till:
        start, end = clock_range(facts, frame)
        # Both ends are wall times, so a night over a clock change is shorter or longer.
        zone = named_zone(facts, frame) or frame.zone
        opens = schedule.first.astimezone(zone)
        return instant_of(opens + (end - start), zone) - instant_of(opens, zone)
    if facts.length and not (schedule.start and facts.length.has_days):
        return facts.length.duration
    if not facts.until or schedule.start:
        return None
    first = schedule.first
    if facts.until.has(CLOCK_GROUP):
        zoned = facts.until.taking(facts, ZONE_GROUP)
        since = frame if zoned.days_ahead is not None else replace(frame, now=first)
        if (last := moments(zoned, since)[0]) <= first:
            raise Unclear("contradictory")
        return last - first
    days = day_range(Facts(start=_opening(facts).but(until=None), until=facts.until), frame)
    return days[1] - days[0] + ONE_DAY


def _doubts(
    clauses: Clauses, others: list[Clauses], frame: Frame
) -> Iterator[tuple[Clauses, Frame]]:
    """Other things that the words could well have meant, likeliest first."""
    facts = clauses[0]
    if len(clauses) > 1:
        return
    if facts.doubtful and others:
        yield others[0], frame
    if facts.days_ahead == 1 and frame.local.hour < SMALL_HOURS:
        yield (facts.but(days_ahead=0),), frame
    if facts.pair:
        yield clauses, replace(frame, day_first=not frame.day_first)
    if len(facts.weekdays) == 1 and not is_series(facts):
        if facts.monthdays:
            yield (facts.but(weekdays=()),), frame
        elif facts.which == "next":
            yield (facts.but(which=""),), frame
        elif not facts.which and facts.weekdays[0] == frame.today.weekday():
            yield (facts.but(which="next" if facts.has(CLOCK_GROUP) else "this"),), frame
    if facts.weekend and not facts.weekdays and not is_series(facts):
        yield (facts.but(weekdays=(6,)),), frame
    if facts.clocks == (ClockTime(part="midnight"),) and facts.has(DAY_GROUP) and not facts.part:
        yield (facts.but(clocks=(ClockTime(hour=0),)),), frame
    if len(facts.clocks) == 1 and not facts.till:
        clock = facts.clocks[0]
        choices = meanings(clock, facts.part, frame)
        if len(choices) > 1:
            for half in ("pm", "am"):
                yield (facts.but(clocks=(replace(clock, half=half),)),), frame


def _is_likely(other: Schedule, taken: Schedule, facts: Facts) -> bool:
    """Few mean 22:00 by "Friday at 10", but many mean 23:00 by "at 11" in the evening."""
    hour = other.first.hour
    if 6 <= hour < 22 or other.first.time() == taken.first.time():
        return True
    sooner = other.first < taken.first and not facts.has(DATED)
    return sooner and not 3 <= hour < 6


def _time_of_day(clock: timedelta) -> time:
    return (datetime.min + clock % ONE_DAY).time()
