"""From time words to an event's start, end and repeat."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import islice

from steward.domain.calendar import words
from steward.domain.calendar.edits import Repeat
from steward.domain.calendar.ical import Time
from steward.domain.calendar.occurrence import Occurrence
from steward.language import time
from steward.language.time import Reading, Schedule
from steward.tools.context import ToolContext
from steward.tools.results import Ask

USUAL_LENGTH = timedelta(hours=1)
ONE_DAY = timedelta(days=1)
MOST_FEASTS, MOST_DATES = 30, 400
"""Occurrences that are written out for a repeat that no rule can name, such as Easter."""


@dataclass(frozen=True)
class Timing:
    start: datetime
    length: timedelta
    all_day: bool
    schedule: Schedule | None = None
    """Set if the words said how it repeats, or that it does not."""
    alternative: Schedule | None = None
    start_zone: tzinfo | None = None
    """Set if the words named one."""
    end_zone: tzinfo | None = None
    """Set if it ends in another zone than it starts in."""

    @classmethod
    def of(cls, at: Occurrence) -> "Timing":
        return cls(at.start, at.length, at.all_day)

    @property
    def end(self) -> datetime:
        if self.all_day:
            return self.start + self.length
        return (self.start.astimezone(UTC) + self.length).astimezone(self.start.tzinfo)

    @property
    def repeats(self) -> bool:
        return bool(self.schedule and self.schedule.repeats)

    @property
    def follows_owner(self) -> bool:
        """Whether it is a series on the wall clock of wherever its owner is."""
        start = self.schedule and self.schedule.start
        return bool(self.schedule and start and not start.tzinfo and not self.schedule.pinned)

    def span(self, floating: bool) -> tuple[Time, Time]:
        if self.end_zone and not self.all_day:
            return self.start, self.end.astimezone(self.end_zone)
        return self._written(self.start, floating), self._written(self.end, floating)

    def repeat(self, floating: bool) -> Repeat | None:
        if not (schedule := self.schedule) or not schedule.repeats:
            return None
        if not schedule.fits_rules:
            dates = islice(
                schedule.occurrences(), 1, MOST_FEASTS if schedule.feasts else MOST_DATES
            )
            return Repeat(dates=tuple(self._written(each, floating) for each in dates))
        plain, skipped = schedule.but(days_off=(), skipped=()), list(schedule.skipped)
        for day in schedule.days_off:
            midnight = datetime.combine(day, datetime.min.time(), self.start.tzinfo)
            that_day = islice(plain.occurrences(midnight - timedelta(seconds=1)), 48)
            skipped += [each for each in that_day if each.date() == day]
        rules = schedule.rrules
        if schedule.until and (floating or self.all_day):
            last = f"{schedule.until:%Y%m%d}" + f"T{schedule.until:%H%M%S}" * (not self.all_day)
            rules = tuple(re.sub(r"(?<=UNTIL=)\w+", last, rule) for rule in rules)
        return Repeat(rules, skipped=tuple(self._written(each, floating) for each in skipped))

    def lasting(self, length: timedelta) -> "Timing":
        return replace(self, length=length, all_day=self.all_day and not length % ONE_DAY)

    def _written(self, moment: datetime, floating: bool) -> Time:
        if self.all_day:
            return moment.astimezone(self.start.tzinfo).date()
        moment = moment.astimezone(self.start.tzinfo)
        return moment.replace(tzinfo=None) if floating else moment


def for_new(ctx: ToolContext, when: str, title: str = "") -> Timing:
    """A date alone gives whole days."""
    for start, end in words.splits("range", when):
        start = words.without(start, "range_start")
        zones = {time.zone_in(each, ctx.times.frame) for each in (start, end)}
        if None not in zones and len(zones) == 2:
            return ending(ctx, for_new(ctx, start, title), end)
    days = _whole_days(ctx, when)
    try:
        reading = time.read(when, ctx.times.frame, about=title)
    except time.Unclear as unclear:
        if days and days.end > ctx.now:
            return days
        raise ctx.times.question(unclear) from None
    timing = _from(reading, reading.duration, all_day=not reading.has_clock)
    timing = replace(timing, start_zone=time.zone_in(when, ctx.times.frame))
    if days and timing.all_day and not timing.repeats and days.start == timing.start:
        return replace(timing, length=days.length)
    return timing


def corrected(
    ctx: ToolContext, old: Timing, when: str, slot: str = "when", onward: bool = False
) -> Timing:
    """Whatever the words leave unsaid stays as it was. `onward` counts from the old day."""
    frame = ctx.times.frame
    start = (
        datetime.combine(old.start, frame.parts["date"], frame.zone) if old.all_day else old.start
    )
    days = _whole_days(ctx, when) if old.all_day else None
    if days and days.start.date() == frame.today:
        return replace(days, length=max(days.length, old.length))
    base = Schedule.once(start, frame.zone.key)
    reading = ctx.times.read(when, base, slot)
    if start <= frame.now and start.date() == frame.today and not reading.elapsed:
        # A meeting that has begun is pushed back from its start, not from now.
        reading = time.read(when, replace(frame, now=start - timedelta(seconds=1)), base)
    if onward and not reading.elapsed and (midnight := start.replace(hour=0, minute=0)) > frame.now:
        with suppress(time.Unclear):
            reading = time.read(when, replace(frame, now=midnight), base)
    all_day = old.all_day and not reading.has_clock
    length = reading.duration or (old.length if all_day == old.all_day else None)
    return replace(_from(reading, length, all_day), start_zone=time.zone_in(when, frame))


def in_the_same_week(ctx: ToolContext, old: Timing, new: Timing, when: str) -> Timing:
    """A series that moves to a weekday keeps its weeks, and with them its exceptions."""
    monday = old.start.replace(hour=0, minute=0) - old.start.weekday() * ONE_DAY
    # Only a weekday names the same day of the week, and another date, when it is said a week later.
    try:
        one, other = (
            time.read(when, replace(ctx.times.frame, now=monday + days * ONE_DAY)).schedule.first
            for days in (-1, 6)
        )
    except time.Unclear:
        return new
    if new.repeats or one == other or not one.weekday() == other.weekday() == new.start.weekday():
        return new
    day = monday + new.start.weekday() * ONE_DAY
    return replace(new, start=datetime.combine(day, new.start.timetz()))


def ending(ctx: ToolContext, timing: Timing, ends: str) -> Timing:
    """The end is the first such time after the start. Each is in the zone that it names."""
    if timing.all_day:
        last = ctx.times.period(ends, "ends")[1]
        if last <= timing.start:
            raise Ask(ctx.say("calendar.ask_end"), "ends", "time")
        return replace(timing, length=last - timing.start)
    try:
        reading = time.read(ends, ctx.times.frame)
    except time.Unclear as unclear:
        raise ctx.times.question(unclear, "ends") from None
    if not reading.has_date or reading.schedule.first <= timing.start:
        with suppress(time.Unclear):
            later = time.read(ends, replace(ctx.times.frame, now=timing.start))
            # "Tomorrow" does not move with the start, as a weekday does.
            if (
                not reading.has_date
                or later.schedule.first.weekday() == reading.schedule.first.weekday()
            ):
                reading = later
    end = reading.schedule.first
    if not reading.has_clock or end <= timing.start:
        raise Ask(ctx.say("calendar.ask_end"), "ends", "time")
    here = ctx.times.frame.zone
    start_zone, zone = timing.start_zone or here, time.zone_in(ends, ctx.times.frame) or here
    start = timing.start.astimezone(start_zone)
    length = end.astimezone(UTC) - start.astimezone(UTC)
    return replace(
        timing, start=start, length=length, end_zone=zone if zone != start_zone else None
    )


def as_all_day(timing: Timing) -> Timing:
    midnight = timing.start.replace(hour=0, minute=0, second=0)
    return replace(
        timing, start=midnight, length=max(timing.length.days, 1) * ONE_DAY, all_day=True
    )


def duration(ctx: ToolContext, said: str, slot: str) -> timedelta:
    try:
        return time.read_duration(said)
    except time.Unclear:
        raise Ask(ctx.say("calendar.ask_length"), slot, "time") from None


def _from(reading: Reading, length: timedelta | None, all_day: bool) -> Timing:
    schedule = reading.schedule
    start = next(schedule.but(days_off=(), skipped=()).occurrences(), schedule.first)
    if schedule.start and schedule.start.tzinfo:
        start = start.astimezone(UTC)
    length = USUAL_LENGTH if length is None else length
    other = reading.alternative if reading.doubtful else None
    timing = Timing(start, length, False, schedule, other)
    if not all_day:
        return timing
    # "Friday for 2 hours" keeps its length, which shows that the time of day is missing.
    short = reading.duration and reading.duration % ONE_DAY
    return replace(as_all_day(timing), length=length) if short else as_all_day(timing)


def _whole_days(ctx: ToolContext, when: str) -> Timing | None:
    try:
        start, end = time.read_period(when, ctx.times.frame)
    except time.Unclear:
        return None
    if start.time() == end.time() == datetime.min.time():
        return Timing(start, end - start, True, Schedule.once(start, ctx.times.frame.zone.key))
    return None
