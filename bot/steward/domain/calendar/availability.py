"""Clashes, free time and the choice of slots."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import accumulate
from typing import NamedTuple

from steward.domain.calendar.occurrence import Occurrence

GRID = timedelta(minutes=15)
"""Slots start on the quarter hour, unless only the very start of a gap fits."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Stretch(NamedTuple):
    """In UTC, so that arithmetic is right across a clock change. The end is exclusive."""

    start: datetime
    end: datetime

    @classmethod
    def of(cls, start: datetime, end: datetime) -> "Stretch":
        return cls(start.astimezone(UTC), end.astimezone(UTC))

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def meets(self, other: "Stretch") -> bool:
        return self.start < other.end and other.start < self.end


def clashes(occurrences: Iterable[Occurrence], wanted: Stretch) -> list[Occurrence]:
    return [each for each in occurrences if each.busy and _taken(each).meets(wanted)]


def clashes_with_any(
    occurrences: Iterable[Occurrence], wanted: Iterable[Stretch]
) -> list[Occurrence]:
    in_order = sorted(wanted)
    starts = [each.start for each in in_order]
    ends = [*accumulate((each.end for each in in_order), max)]
    return [
        each
        for each in occurrences
        if each.busy and (begun := bisect_left(starts, each.end)) and ends[begun - 1] > each.start
    ]


def daily(
    period: Stretch, opens: time, closes: time, zone: tzinfo, *, weekends: bool = True
) -> list[Stretch]:
    """The parts of `period` between two wall times. Hours that end first run past midnight."""
    first, last = (edge.astimezone(zone).date() for edge in period)
    days = (date.fromordinal(n) for n in range(first.toordinal() - 1, last.toordinal() + 1))
    hours = (
        Stretch.of(
            datetime.combine(day, opens, zone),
            datetime.combine(day + timedelta(days=closes <= opens), closes, zone),
        )
        for day in days
        if weekends or day.weekday() < 5
    )
    return overlap(hours, [period])


def working(period: Stretch, opens: time, closes: time, zone: tzinfo) -> list[Stretch]:
    """Working hours on weekdays, or on the weekend if that is all there is."""
    return daily(period, opens, closes, zone, weekends=False) or daily(period, opens, closes, zone)


def overlap(these: Iterable[Stretch], those: Sequence[Stretch]) -> list[Stretch]:
    return [
        Stretch(max(one.start, other.start), min(one.end, other.end))
        for one in these
        for other in those
        if one.meets(other)
    ]


def gaps(occurrences: Iterable[Occurrence], within: Iterable[Stretch]) -> list[Stretch]:
    taken = sorted(_taken(each) for each in occurrences if each.busy and each.length)
    found = []
    for hours in within:
        start = hours.start
        for busy in (busy for busy in taken if busy.meets(hours)):
            found.append(Stretch(start, busy.start))
            start = max(start, busy.end)
        found.append(Stretch(start, hours.end))
    return [gap for gap in found if gap.start < gap.end]


def nearest(free: Iterable[Stretch], wanted: Stretch, count: int) -> list[Stretch]:
    """Free slots as long as `wanted` and as close to it as can be, in order of time."""
    slots = sorted(
        _slots(free, wanted.length),
        key=lambda slot: (abs(slot.start - wanted.start), slot.start < wanted.start),
    )
    return sorted(_apart(slots, count))


def earliest(free: Sequence[Stretch], length: timedelta, count: int) -> list[Stretch]:
    """The first slot of each gap, and later ones when there are too few gaps."""
    openings = [slot for gap in free for slot in list(_slots([gap], length))[:1]]
    return sorted(_apart([*openings, *_slots(free, length)], count))


def _taken(occurrence: Occurrence) -> Stretch:
    return Stretch.of(occurrence.start, occurrence.end)


def _slots(free: Iterable[Stretch], length: timedelta) -> Iterator[Stretch]:
    for gap in (gap for gap in free if gap.length >= length):
        start = gap.start + (_EPOCH - gap.start) % GRID
        if start + length > gap.end:
            start = gap.start
        while start + length <= gap.end:
            yield Stretch(start, start + length)
            start += GRID


def _apart(slots: Iterable[Stretch], count: int) -> list[Stretch]:
    chosen: list[Stretch] = []
    for slot in slots:
        if len(chosen) == count:
            break
        if not any(slot.meets(other) for other in chosen):
            chosen.append(slot)
    return chosen
