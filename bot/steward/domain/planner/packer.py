"""Fits work into free time. `pack` is a pure function: no clock, no store and no words.

Time is counted in quarter hours, and a set of them is the bits of an integer. Several greedy
layouts are tried, the most natural first, and a later one wins only by placing more.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from steward.domain.calendar.availability import GRID, Stretch

LONGEST_RUN = timedelta(hours=2)
"""Work that goes on this long is followed by a break of at least a quarter hour."""
_RUN = LONGEST_RUN // GRID
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Task:
    id: str
    length: timedelta
    shortest: timedelta
    """No block is shorter. If this is its length, the task is placed whole or not at all."""
    weight: int
    """What a quarter hour of it is worth, from 1 up."""
    hours: tuple[Stretch, ...]
    """When it may be done, in order. They end by its deadline."""


class Placement(NamedTuple):
    task: str
    at: Stretch


def pack(
    tasks: Sequence[Task], busy: Iterable[Stretch], placed: Iterable[Placement] = ()
) -> list[Placement]:
    """Return blocks in order of time. Among equal weights, an earlier task is preferred.

    What is `placed` already stays where it is, unless moving it gets more done.
    """
    starts = [task.hours[0].start for task in tasks if task.hours]
    if not starts:
        return []
    grid = _Grid(round_up(min(starts)))
    taken = grid.touched(busy)
    inside = cache(grid.inside)
    jobs = {
        task.id: _Job(
            task.id,
            quarters(task.length),
            quarters(min(task.shortest, task.length)),
            task.weight,
            inside(task.hours) & ~taken,
        )
        for task in sorted(tasks, key=lambda task: -task.weight)
    }
    old = [(jobs[each.task], grid.touched([each.at])) for each in placed if each.task in jobs]
    blocks = _best(list(jobs.values()), old)
    return [
        Placement(job.id, grid.stretch(bits)) for job, bits in sorted(blocks, key=itemgetter(1))
    ]


def quarters(length: timedelta) -> int:
    return -(-length // GRID)


def round_up(at: datetime) -> datetime:
    return at.astimezone(UTC) + (_EPOCH - at) % GRID


class _Job(NamedTuple):
    id: str
    length: int
    shortest: int
    weight: int
    allowed: int


_Block = tuple[_Job, int]


@dataclass
class _Grid:
    origin: datetime

    def inside(self, stretches: Iterable[Stretch]) -> int:
        bits = 0
        for start, end in stretches:
            bits |= _span(quarters(start - self.origin), (end - self.origin) // GRID)
        return bits

    def touched(self, stretches: Iterable[Stretch]) -> int:
        bits = 0
        for start, end in stretches:
            bits |= _span((start - self.origin) // GRID, quarters(end - self.origin))
        return bits

    def stretch(self, bits: int) -> Stretch:
        end = self.origin + bits.bit_length() * GRID
        return Stretch(end - bits.bit_count() * GRID, end)


class _Layout:
    def __init__(self, kept: Iterable[_Block] = ()) -> None:
        """Blocks that break a rule are not kept."""
        self.blocks: list[_Block] = []
        self.done: Counter[str] = Counter()
        self.used = 0
        for job, bits in kept:
            size = bits.bit_count()
            if job.shortest <= size <= job.length - self.done[job.id] and self._takes(job, bits):
                self._add(job, bits)

    @property
    def score(self) -> int:
        return sum(job.weight * bits.bit_count() for job, bits in self.blocks)

    def fill(self, jobs: Iterable[_Job], whole: bool = True, late: bool = False) -> _Layout:
        """With `whole`, long blocks matter more than early ones. `late` starts from the end."""
        for job in jobs:
            while bits := self._find(job, whole, late):
                self._add(job, bits)
        return self

    def _find(self, job: _Job, whole: bool, late: bool) -> int:
        left, free = job.length - self.done[job.id], job.allowed & ~self.used
        sizes = range(min(left, max(_RUN, job.shortest)), job.shortest - 1, -1)
        # A size that leaves too little for another block comes last.
        sizes_first = sorted(sizes, key=lambda size: 0 < left - size < job.shortest)
        found = 0
        for size in sizes_first:
            bits = next((b for b in _windows(free, size, late) if self._takes(job, b)), 0)
            if bits and whole:
                return bits
            if bits and (not found or _is_nearer(bits, found, late)):
                found = bits
        return found

    def _takes(self, job: _Job, bits: int) -> bool:
        if not bits or bits & ~job.allowed or bits & self.used:
            return False
        run = bits
        while (grown := run | ((run << 1 | run >> 1) & self.used)) != run:
            run = grown
        return run.bit_count() <= _RUN or (run == bits and bits.bit_count() == job.shortest)

    def _add(self, job: _Job, bits: int) -> None:
        self.blocks.append((job, bits))
        self.done[job.id] += bits.bit_count()
        self.used |= bits


def _best(jobs: list[_Job], old: list[_Block]) -> list[_Block]:
    """`jobs` come heaviest first. It stops at a layout that it would keep if it were given it."""
    # Placing the heaviest work as late as it may go leaves the most room for the rest, so this
    # layout says how much of each job to take. The next does that work, the most pressing first.
    late = _Layout().fill(jobs, whole=False, late=True)
    share = {job.id: job._replace(length=late.done[job.id]) for job in jobs if late.done[job.id]}
    shares = sorted(share.values(), key=lambda job: job.allowed.bit_length())
    fresh = [
        _Layout().fill(jobs),
        _Layout().fill(jobs, whole=False),
        _Layout().fill(shares).fill(jobs),
        _Layout().fill(shares, whole=False).fill(jobs),
        _Layout().fill(jobs, late=True),
        late,
    ]
    by_id = {job.id: job for job in jobs}
    while True:
        kept = _Layout(old).fill(jobs)
        needed = _Layout((share[job.id], bits) for job, bits in old if job.id in share).fill(jobs)
        best = max([kept, needed, *fresh], key=lambda layout: layout.score)
        blocks = [(by_id[job.id], bits) for job, bits in best.blocks]
        if blocks == old:
            return blocks
        old = blocks


def _windows(free: int, size: int, late: bool) -> Iterator[int]:
    """Every `size` free quarters in a row."""
    starts = free
    for shift in range(1, size):
        starts &= free >> shift
    while starts:
        start = 1 << starts.bit_length() - 1 if late else starts & -starts
        yield (start << size) - start
        starts ^= start


def _is_nearer(one: int, other: int, late: bool) -> bool:
    return one.bit_length() > other.bit_length() if late else one & -one < other & -other


def _span(start: int, end: int) -> int:
    start = max(start, 0)
    return (1 << end) - (1 << start) if end > start else 0
