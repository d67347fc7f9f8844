"""When something happens: the stored form of every reading."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import chain, groupby, takewhile
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from steward.contracts.frozen import Frozen
from steward.language.time.frame import instant_of
from steward.language.time.holidays import feast_days, is_working_day

SECONDS_IN = {"MINUTELY": 60, "HOURLY": 3600, "DAILY": 86_400, "WEEKLY": 604_800}
MONTHS_IN = {"MONTHLY": 1, "YEARLY": 12}


class Schedule(Frozen):
    """Some instants, or a series.

    A series with a naive `start` and `until` follows the wall clock of `zone`. One with aware
    ones counts elapsed time.
    """

    zone: str
    instants: tuple[datetime, ...] = ()
    start: datetime | None = None
    rules: tuple[str, ...] = ()
    """RRULE values that name their days in full, with neither COUNT nor UNTIL."""
    feasts: tuple[str, ...] = ()
    """Days that no RRULE can name, such as Easter, each at the time of `start`."""
    until: datetime | None = None
    days_off: tuple[date, ...] = ()
    skipped: tuple[datetime, ...] = ()
    pinned: bool = False
    """The zone was named, so the series does not travel with its owner."""
    workdays_of: str = ""
    """The country to whose official working days, make-up days included, the series keeps."""
    then: Schedule | None = None
    """The next stage of a course."""

    @classmethod
    def once(cls, instant: datetime, zone: str) -> Schedule:
        return cls(zone=zone, instants=(instant.astimezone(UTC),))

    @property
    def repeats(self) -> bool:
        return self.start is not None or len(self.instants) > 1

    @property
    def fits_rules(self) -> bool:
        """Whether `rrules` say when it happens."""
        return bool(self.rules) and not (self.feasts or self.workdays_of or self.then)

    @property
    def first(self) -> datetime:
        """Where the schedule begins, even if that occurrence was skipped."""
        zone = ZoneInfo(self.zone)
        return instant_of(self.start or self.instants[0], zone).astimezone(zone)

    @property
    def rrules(self) -> tuple[str, ...]:
        """RFC 5545 RRULE values for an event that starts at `first`."""
        if self.until is None:
            return self.rules
        end = instant_of(self.until, ZoneInfo(self.zone))
        return tuple(f"{rule};UNTIL={end:%Y%m%dT%H%M%SZ}" for rule in self.rules)

    def after(self, instant: datetime) -> datetime | None:
        return next(self.occurrences(instant), None)

    def occurrences(self, after: datetime | None = None) -> Iterator[datetime]:
        """Strictly rising instants, shown in the schedule's zone."""
        zone = ZoneInfo(self.zone)
        latest = after.astimezone(UTC) if after else None
        own = self._series(self.start, latest, zone) if self.start else self.instants
        if self.until:
            own = takewhile(instant_of(self.until, zone).__ge__, own)
        later = self.then.occurrences(after) if self.then else ()
        for instant in chain(own, (each.astimezone(UTC) for each in later)):
            if latest is None or instant > latest:
                latest, local = instant, instant.astimezone(zone)
                if instant not in self.skipped and local.date() not in self.days_off:
                    yield local

    def skipping(self, instant: datetime) -> Schedule:
        return self.but(skipped=tuple(sorted({*self.skipped, instant.astimezone(UTC)})))

    def before(self, end: datetime) -> Schedule:
        """The schedule without what comes from `end` on."""
        if self.start is None:
            return self.but(instants=tuple(each for each in self.instants if each < end))
        zone, last = ZoneInfo(self.zone), end.astimezone(UTC) - timedelta(seconds=1)
        if self.until and instant_of(self.until, zone) <= last:
            later = self.then.before(end) if self.then and self.then.first < end else None
            return self.but(then=later)
        until = last if self.start.tzinfo else last.astimezone(zone).replace(tzinfo=None)
        return self.but(until=until, then=None)

    def following(self, zone: str) -> Schedule:
        """The schedule of an owner who has moved to `zone`."""
        if self.pinned:
            return self
        then = self.then and self.then.following(zone)
        if self.start is None or self.start.tzinfo:
            return self.but(zone=zone, then=then)
        old, new = ZoneInfo(self.zone), ZoneInfo(zone)
        walls = (instant.astimezone(old).replace(tzinfo=None) for instant in self.skipped)
        skipped = tuple(instant_of(moment, new) for moment in walls)
        return self.but(zone=zone, skipped=skipped, then=then)

    def due_in(self, zone: str, due: datetime | None, now: datetime) -> datetime | None:
        """When the occurrence that was `due` comes for an owner who has moved to `zone`.

        It keeps its wall time, so none comes twice. If that has passed there, it keeps its
        instant, so none is lost.
        """
        if not due or due <= now or self.pinned or not self.start or self.start.tzinfo:
            return due
        # An earlier move may have left it later than its wall time.
        *_, meant = due, *takewhile(due.__ge__, self.occurrences(due - timedelta(days=2)))
        wall = meant.astimezone(ZoneInfo(self.zone)).replace(tzinfo=ZoneInfo(zone))
        moved = self.following(zone)
        # A 02:30 that the old zone skips is 02:30 again.
        *_, wall = wall, *takewhile(wall.__ge__, moved.occurrences(wall - timedelta(hours=2)))
        if wall <= now:
            wall = min(due, moved.after(now) or due)
        return wall.astimezone(UTC)

    def but(self, **changes: Any) -> Schedule:
        return self.model_copy(update=changes)

    def _series(self, start: datetime, near: datetime | None, zone: ZoneInfo) -> Iterator[datetime]:
        if start.tzinfo:
            start = start.astimezone(UTC)
            yield from heapq.merge(*(_expand(rule, start, near or start) for rule in self.rules))
            return
        # Three hours back covers a wall time that a clock change has moved past `near`.
        since = near.astimezone(zone).replace(tzinfo=None) - timedelta(hours=3) if near else start
        since = max(since, start)
        at_start = partial(datetime.combine, time=start.time())
        walls = heapq.merge(
            *(_expand(rule, start, since) for rule in self.rules),
            *(map(at_start, feast_days(feast, since.date())) for feast in self.feasts),
        )
        # A skipped 02:30 rings at 03:30, after that day's 03:00, so each day is sorted anew.
        for day, moments in groupby((each for each in walls if each >= since), datetime.date):
            if not self.workdays_of or is_working_day(self.workdays_of, day):
                yield from sorted(instant_of(moment, zone) for moment in moments)


def rule_fields(rule: str) -> dict[str, str]:
    return dict(field.split("=") for field in rule.split(";"))


def _expand(rule: str, start: datetime, since: datetime) -> Iterator[datetime]:
    """Expands from a whole number of periods after `start`, so that age costs nothing."""
    fields = rule_fields(rule)
    frequency, interval = fields["FREQ"], int(fields.get("INTERVAL", 1))
    if frequency in SECONDS_IN:
        period = timedelta(seconds=SECONDS_IN[frequency] * interval)
        start += period * max((since - start) // period, 0)
    else:
        months = MONTHS_IN[frequency] * interval
        passed = (since.year - start.year) * 12 + since.month - start.month - 1
        start += relativedelta(months=months * max(passed // months, 0))
    return iter(rrulestr(rule, dtstart=start))
