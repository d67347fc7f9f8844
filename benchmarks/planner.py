"""The planner against an exact solver on small seeded weeks, and its time for 200 todos.

python benchmarks/planner.py [WEEKS [FIRST_SEED]]
"""

import random
import statistics
import sys
import time
from datetime import UTC, datetime, timedelta

import highspy

from steward.domain.calendar.availability import GRID, Stretch
from steward.domain.planner.packer import LONGEST_RUN, Task, pack

MONDAY = datetime(2027, 3, 8, tzinfo=UTC)
HOUR = timedelta(hours=1)
RUN = LONGEST_RUN // GRID
DAYS = [
    Stretch(MONDAY + (24 * day + 9) * HOUR, MONDAY + (24 * day + 17) * HOUR) for day in range(5)
]


def made_up_week(seed, todos, meetings):
    """Deadlines fall on any half hour. A third of the todos have none."""
    chance = random.Random(seed)
    starts = (chance.choice(DAYS).start + chance.randrange(16) * HOUR / 2 for _ in range(meetings))
    busy = [Stretch(start, start + chance.choice([0.5, 1, 1, 1.5, 2]) * HOUR) for start in starts]
    tasks = []
    for number in range(todos):
        length = chance.choice([0.25, 0.5, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6]) * HOUR
        due = chance.choice(DAYS).start + chance.randrange(2, 17) * HOUR / 2
        due = DAYS[-1].end if chance.random() < 1 / 3 else due
        hours = tuple(Stretch(start, min(end, due)) for start, end in DAYS if start < due)
        shortest = length if length <= HOUR else HOUR / 2
        tasks.append(Task(str(number), length, shortest, chance.choice([1, 2, 2, 4]), hours))
    return tasks, busy


def optimum(tasks, busy):
    """An integer program with the planner's rules, and a variable for each possible block."""
    solver = highspy.Highs()
    solver.silent()
    solver.setOptionValue("mip_rel_gap", 0)
    covering = {}
    for task in tasks:
        amounts = []
        for size in range(task.shortest // GRID, min(task.length // GRID, RUN) + 1):
            for start, end in task.hours:
                for step in range((end - start) // GRID - size + 1):
                    block = Stretch(start + step * GRID, start + (step + size) * GRID)
                    if not any(map(block.meets, busy)):
                        chosen = solver.addBinary(obj=-task.weight * size)
                        amounts.append(size * chosen)
                        for offset in range(size):
                            covering.setdefault(block.start + offset * GRID, []).append(chosen)
        if amounts:
            solver.addConstr(solver.qsum(amounts) <= task.length // GRID)
    for quarter, blocks in covering.items():
        solver.addConstr(solver.qsum(blocks) <= 1)
        run = [covering.get(quarter + offset * GRID) for offset in range(RUN + 1)]
        if all(run):
            solver.addConstr(solver.qsum(block for each in run for block in each) <= RUN)
    solver.run()
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return round(-solver.getObjectiveValue())


def weighted_work(tasks, placements):
    weights = {task.id: task.weight for task in tasks}
    return sum(weights[each.task] * (each.at.length // GRID) for each in placements)


def timed(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def main(weeks=30, first_seed=0):
    shares, planning, solving = [], 0, 0
    for seed in range(first_seed, first_seed + weeks):
        tasks, busy = made_up_week(seed, todos=12, meetings=30)
        started = time.process_time()
        placed = weighted_work(tasks, pack(tasks, busy))
        between = time.process_time()
        shares.append(placed / optimum(tasks, busy))
        planning += between - started
        solving += time.process_time() - between
    print(f"{weeks} weeks of 12 todos and 30 meetings, as a share of the optimum's weighted work")
    print(f"  mean {statistics.mean(shares):.1%}, worst {min(shares):.1%}")
    print(f"  the solver takes {solving / planning:,.0f} times as long")
    tasks, busy = made_up_week(first_seed, todos=200, meetings=15)
    median = statistics.median(timed(lambda: pack(tasks, busy)) for _ in range(9))
    print(f"200 todos over a week: {median * 1000:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
