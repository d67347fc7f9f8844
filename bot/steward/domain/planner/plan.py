"""A plan for one period, and putting it on the calendar."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.planner import blocks
from steward.domain.planner.blocks import Booked
from steward.domain.planner.models import PlanBlock, Plannable
from steward.domain.planner.packer import Placement, Task, pack
from steward.domain.planner.tasks import Workload, work_id
from steward.tools.context import ToolContext


@dataclass(frozen=True)
class DayPlan:
    load: Workload
    meetings: list[Occurrence]
    tasks: list[Task]
    placements: list[Placement]

    @classmethod
    def make(cls, ctx: ToolContext, period: Stretch, work: Iterable[Plannable]) -> DayPlan:
        """Changes nothing."""
        load = Workload(ctx, period, {each.id: each for each in work})
        meetings, tasks = blocks.meetings(ctx, period), load.tasks()
        busy = [*blocks.spans(meetings), *(each.at for each in load.fixed)]
        placed = [Placement(load.task_of(each), each.at) for each in load.movable]
        return cls(load, meetings, tasks, pack(tasks, busy, placed))

    @property
    def added(self) -> list[Placement]:
        old = {(each.block.work, each.at) for each in self.load.movable}
        return [each for each in self.placements if (work_id(each.task), each.at) not in old]

    @property
    def dropped(self) -> list[Booked]:
        new = {(work_id(each.task), each.at) for each in self.placements}
        return [each for each in self.load.movable if (each.block.work, each.at) not in new]

    def work_of(self, task: str) -> Plannable:
        return self.load.work[work_id(task)]

    def shortfalls(self) -> list[tuple[Task, timedelta]]:
        """Each task that is not wholly placed, with how much of it is."""
        placed: dict[str, timedelta] = defaultdict(timedelta)
        for each in self.placements:
            placed[each.task] += each.at.length
        return [(task, placed[task.id]) for task in self.tasks if placed[task.id] < task.length]

    def targets(self) -> list[PlanBlock]:
        """What Confirm agrees to, as items that are equal for equal plans."""
        new = (PlanBlock(id="", work=work_id(task), event_id="", at=at) for task, at in self.added)
        return [*new, *(each.block for each in self.dropped)]

    def apply(self, ctx: ToolContext) -> None:
        for each in self.dropped:
            blocks.remove(ctx, each)
        for task, at in self.added:
            blocks.add(ctx, self.work_of(task), at)
