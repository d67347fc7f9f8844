"""What holds for every plan, on seeded made-up weeks."""

import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from steward.domain.calendar.availability import Stretch
from steward.domain.planner.packer import LONGEST_RUN, Task, pack

MONDAY = datetime(2027, 3, 8, tzinfo=UTC)
HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)


def hours(start, end):
    return Stretch(MONDAY + start * HOUR, MONDAY + end * HOUR)


def week(seed):
    """Meetings and deadlines fall on any minute, and days are from empty to overfull."""
    chance = random.Random(seed)
    days = [hours(24 * day + 9, 24 * day + 17.5) for day in range(chance.randint(1, 5))]

    def moment():
        return chance.choice(days).start + chance.randrange(-60, 540) * MINUTE

    starts = [moment() for _ in range(chance.randrange(5 * len(days)))]
    busy = [Stretch(start, start + chance.randint(5, 150) * MINUTE) for start in starts]
    tasks = []
    for number in range(chance.randint(1, 25)):
        length, due = chance.randint(1, 24) * HOUR / 4, chance.choice([moment(), days[-1].end])
        allowed = tuple(Stretch(start, min(end, due)) for start, end in days if start < due)
        shortest = length if length <= HOUR else HOUR / 2
        tasks.append(Task(str(number), length, shortest, chance.choice([1, 2, 4, 10]), allowed))
    return tasks, busy


@pytest.fixture(scope="module")
def plans():
    return [(tasks, busy, pack(tasks, busy)) for tasks, busy in map(week, range(80))]


def test_nothing_overlaps(plans):
    assert sum(len(plan) for _, _, plan in plans) > 500
    for _, busy, plan in plans:
        assert all(one.at.end <= other.at.start for one, other in pairwise(plan))
        assert not any(each.at.meets(meeting) for each in plan for meeting in busy)


def test_work_stays_within_its_hours_its_deadline_and_its_length(plans):
    for tasks, _, plan in plans:
        by_id, minutes = {task.id: task for task in tasks}, Counter()
        for name, at in plan:
            assert any(start <= at.start and at.end <= end for start, end in by_id[name].hours)
            assert at.length >= by_id[name].shortest
            minutes[name] += at.length / MINUTE
        assert all(minutes[task.id] <= task.length / MINUTE for task in tasks)


def test_two_hours_of_work_are_followed_by_a_break(plans):
    for _, _, plan in plans:
        run = Stretch(MONDAY, MONDAY)
        for _, at in plan:
            run = Stretch(run.start, at.end) if at.start == run.end else at
            assert run.length <= LONGEST_RUN


def test_replanning_an_unchanged_week_moves_nothing(plans):
    for tasks, busy, plan in plans:
        assert pack(tasks, busy, plan) == plan


def test_a_plan_that_was_repaired_is_stable_too(plans):
    for tasks, busy, plan in plans[:30]:
        busy = [*busy, hours(10, 13)]
        repaired = pack(tasks, busy, plan)
        assert not any(each.at.meets(busy[-1]) for each in repaired)
        assert pack(tasks, busy, repaired) == repaired


def test_lighter_work_goes_first_when_its_deadline_is_first():
    big = Task("big", HOUR, HOUR, 4, (hours(9, 11),))
    small = replace(big, id="small", weight=1, hours=(hours(9, 10),))
    assert pack([big, small], []) == [("small", hours(9, 10)), ("big", hours(10, 11))]


def test_new_work_takes_a_gap_before_it_takes_anothers_place():
    old = Task("old", HOUR, HOUR, 1, (hours(9, 11),))
    new, placed = replace(old, id="new", weight=10), [("old", hours(9, 10))]
    assert pack([old, new], [], pack([old], [])) == [*placed, ("new", hours(10, 11))]
    assert pack([old, new], [hours(10, 11)], pack([old], [])) == [("new", hours(9, 10))]


def test_a_long_habit_is_one_block():
    hike = Task("hike", 3 * HOUR, 3 * HOUR, 1, (hours(9, 17),))
    assert pack([hike], [hours(11, 12)]) == [("hike", hours(12, 15))]
