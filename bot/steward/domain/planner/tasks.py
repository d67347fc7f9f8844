"""Turns todos and habits into the tasks that `packer` places."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import pairwise

from steward.domain.calendar import availability
from steward.domain.calendar.availability import GRID, Stretch
from steward.domain.planner import blocks, hours
from steward.domain.planner.blocks import Booked
from steward.domain.planner.hours import DAY, WEEK, DayPart
from steward.domain.planner.models import Habit, PlanBlock, PlanDraft, Plannable, Wish
from steward.domain.planner.packer import Task, quarters
from steward.domain.todos.models import Todo
from steward.tools.context import ToolContext

USUAL_EFFORT = timedelta(minutes=30)
SHORTEST_PART = timedelta(minutes=30)
NEVER_SPLIT = timedelta(hours=1)
"""Work of up to this length is one block."""

_PRIORITY = {"high": 4, "normal": 2, "low": 1}
_HABIT = 4
# Factors. What cannot wait outweighs any priority, and what the person asked for outweighs that.
_DUE_SOON, _PRESSING, _WISHED = 2, 5, 25


def effort_of(work: Plannable) -> timedelta:
    length = work.length if isinstance(work, Habit) else work.effort or USUAL_EFFORT
    return quarters(length) * GRID


def shortest_of(work: Plannable) -> timedelta:
    effort = effort_of(work)
    if isinstance(work, Habit):
        return effort if work.times_a_week else min(effort, NEVER_SPLIT)
    return effort if effort <= NEVER_SPLIT else SHORTEST_PART


def deadline_of(ctx: ToolContext, todo: Todo) -> datetime | None:
    return hours.whole_days(ctx, todo.day).end if todo.day else todo.due


def is_for(block: PlanBlock, work: Plannable | None) -> bool:
    """Whether the work still needs the block."""
    if isinstance(work, Todo):
        shelved = work.paused or (work.paused_until and work.paused_until > block.at.start)
        return work.times_done == block.round and not (work.done_at or work.assignee or shelved)
    return work is not None


def work_id(task: str) -> str:
    return task.partition("@")[0]


@dataclass
class Workload:
    """One person's work, as seen for planning one period."""

    ctx: ToolContext
    period: Stretch
    work: dict[str, Plannable]
    """By id, the most urgent first. Blocks of any other work stay where they are."""

    @cached_property
    def records(self) -> list[PlanBlock]:
        return [block for block in self.ctx.mine.all(PlanBlock) if not block.withdrawn]

    @cached_property
    def booked(self) -> list[Booked]:
        return blocks.booked(self.ctx, self.records)

    @cached_property
    def movable(self) -> list[Booked]:
        return [
            each
            for each in self.booked
            if each.block.work in self.work and not each.pinned
            if self.period.start <= each.at.start < self.period.end
        ]

    @cached_property
    def fixed(self) -> list[Booked]:
        movable = {each.block.id for each in self.movable}
        return [each for each in self.booked if each.block.id not in movable]

    @cached_property
    def usual(self) -> list[Stretch]:
        return hours.plannable(self.ctx, self.period)

    @cached_property
    def free_later(self) -> list[Stretch]:
        """The free working hours of the two weeks after the period."""
        later = Stretch(self.period.end, self.period.end + 2 * WEEK)
        taken = blocks.spans(blocks.meetings(self.ctx, later))
        return hours.without(hours.working(self.ctx, later), taken)

    @cached_property
    def wishes(self) -> dict[str, Wish]:
        draft = self.ctx.mine.one(PlanDraft)
        return {w.work: w for w in (draft.wishes if draft else ()) if w.period.meets(self.period)}

    def tasks(self) -> list[Task]:
        spent = defaultdict(list)
        for each in self.fixed:
            if is_for(each.block, self.work.get(each.block.work)):
                spent[each.block.work].append(each)
        habits = [each for each in self.work.values() if isinstance(each, Habit)]
        todos = [each for each in self.work.values() if isinstance(each, Todo)]
        todos.sort(key=lambda todo: deadline_of(self.ctx, todo) or self.period.end + 52 * WEEK)
        found = [task for habit in habits for task in self._sessions(habit, spent[habit.id])]
        found += [self._task(todo, spent[todo.id]) for todo in todos if self.is_wanted(todo)]
        return [task for task in found if task.length > timedelta()]

    def spent_on(self, todo: Todo) -> timedelta:
        """Its time before today. One that is open after all of its time went by starts afresh."""
        own = (each for each in self._past.get(todo.id, ()) if is_for(each.block, todo))
        return hours.total(each.at for each in own) % effort_of(todo)

    @cached_property
    def _today(self) -> datetime:
        return hours.whole_days(self.ctx, hours.day_of(self.ctx, self.ctx.now)).start

    @cached_property
    def _past(self) -> dict[str, list[Booked]]:
        found = defaultdict(list)
        for each in self.fixed:
            if each.at.end <= self._today:
                found[each.block.work].append(each)
        return found

    def task_of(self, each: Booked) -> str:
        work = self.work[each.block.work]
        day = hours.day_of(self.ctx, each.block.at.start)
        return f"{work.id}@{day}" if isinstance(work, Habit) else work.id

    def hours_of(self, work: Plannable, as_wished: bool = True) -> tuple[Stretch, ...]:
        """When in the period it may be done. Unless `as_wished`, only a wish to skip it counts."""
        usual = self.usual
        if isinstance(work, Habit):
            usual = self._habit_hours(work, self.period)
        if (wish := self.wishes.get(work.id)) and (as_wished or not wish.hours):
            asked = availability.overlap(wish.hours, [self.period])
            usual = sorted([*hours.without(usual, [wish.period]), *asked])
        if isinstance(work, Todo):
            start = max(self.period.start, self._release(work))
            usual = availability.overlap(
                usual, [Stretch(start, self.limit(work) or self.period.end)]
            )
        return tuple(each for each in usual if each.start < each.end)

    def limit(self, todo: Todo) -> datetime | None:
        """Its deadline, unless that has passed by the time the period starts."""
        deadline = deadline_of(self.ctx, todo)
        return deadline if deadline and deadline > self.period.start else None

    def is_wanted(self, todo: Todo) -> bool:
        """Shopping lists and the like are no work, nor is a quick chore at a set time."""
        if todo.assignee or todo.paused or self._release(todo) >= self.period.end:
            return False
        if todo.id in self.wishes or any(each.block.work == todo.id for each in self.movable):
            return True
        deadline = deadline_of(self.ctx, todo)
        earlier = deadline and deadline <= self.period.start and Stretch(self.ctx.now, deadline)
        if earlier and earlier.start < earlier.end and hours.working(self.ctx, earlier):
            return False  # It belongs in an earlier plan, and there are hours left for one.
        if todo.repeats:
            return bool(todo.effort or todo.day)
        return bool(todo.effort or todo.due or not todo.list_name)

    def _is_wished(self, work: Plannable) -> bool:
        return work.id in self.wishes and bool(self.wishes[work.id].hours)

    def _release(self, todo: Todo) -> datetime:
        """A repeating todo waits for its day, and a paused one for the end of the pause."""
        start = todo.paused_until or self.period.start
        if todo.repeats and todo.due:
            return max(start, hours.whole_days(self.ctx, hours.day_of(self.ctx, todo.due)).start)
        return start

    def _task(self, todo: Todo, spent: Sequence[Booked]) -> Task:
        since = hours.total(each.at for each in spent if each.at.end > self._today)
        left = effort_of(todo) - self.spent_on(todo) - since
        weight = _PRIORITY[todo.priority] * self._urgency(todo, left)
        return Task(todo.id, left, shortest_of(todo), weight, self.hours_of(todo))

    def _urgency(self, todo: Todo, left: timedelta) -> int:
        deadline = deadline_of(self.ctx, todo)
        if self._is_wished(todo):
            return _WISHED
        if not deadline:
            return 1
        room = hours.total(gap for gap in self.free_later if gap.start < deadline)
        if deadline <= self.period.end + 2 * WEEK and room < 2 * left:
            return _PRESSING
        return _DUE_SOON if deadline <= self.period.end + WEEK else 1

    def _habit_hours(self, habit: Habit, period: Stretch) -> list[Stretch]:
        days_off = habit.times_a_week > 5
        usual = hours.working(self.ctx, period, days_off)
        if not habit.hours:
            return usual
        found = hours.within_part(self.ctx, usual, period, DayPart(*habit.hours), habit.length)
        if habit.times_a_week:
            return found
        workdays = {hours.day_of(self.ctx, each.start) for each in self._working_weeks}
        return [each for each in found if hours.day_of(self.ctx, each.start) in workdays]

    @cached_property
    def _working_weeks(self) -> list[Stretch]:
        return hours.working(self.ctx, Stretch(self.period.start - DAY, self.period.end + WEEK))

    def _sessions(self, habit: Habit, spent: Sequence[Booked]) -> Iterator[Task]:
        """A task for each day that has a block, and one for each time still wanted that week."""
        ctx, allowed = self.ctx, self.hours_of(habit)
        weight = _HABIT * (_WISHED if self._is_wished(habit) else 1)
        task = Task(habit.id, effort_of(habit), shortest_of(habit), weight, ())
        present = {each.block.id for each in self.booked}
        records = [block for block in self.records if block.work == habit.id]
        taken = {hours.day_of(ctx, block.at.start) for block in records}
        # A day whose block the person deleted is a day off.
        off = {hours.day_of(ctx, block.at.start) for block in records if block.id not in present}
        mondays = {day - day.weekday() * DAY for day in hours.days_in(ctx, self.period)}
        runs = [[day] for day in sorted(taken - off)]
        for monday in sorted(mondays):
            week = hours.whole_days(ctx, monday, 7)
            rest = self._habit_hours(habit, Stretch(max(week.start, self.period.start), week.end))
            days = {hours.day_of(ctx, each.start) for each in rest if each.length >= task.shortest}
            days -= taken | {hours.day_of(ctx, each.at.start) for each in spent if each.pinned}
            wanted = habit.times_a_week - sum(monday <= day < monday + WEEK for day in taken)
            runs += _spread(days, wanted if habit.times_a_week else len(days), taken)
        for run in runs:
            used = (e.at for e in spent if hours.day_of(ctx, e.block.at.start) == run[0])
            if own := tuple(each for each in allowed if hours.day_of(ctx, each.start) in run):
                left = task.length - hours.total(used)
                yield replace(task, id=f"{habit.id}@{run[0]}", length=left, hours=own)


def _spread(days: Iterable[date], count: int, taken: set[date]) -> list[list[date]]:
    """Cuts the days into `count` runs, with a day of rest beside each that is taken if possible."""
    ordered = sorted(days)
    rested = [day for day in ordered if not {day - DAY, day + DAY} & taken]
    ordered = rested if len(rested) >= count else ordered
    count = min(count, len(ordered))
    edges = [-(-len(ordered) * number // count) for number in range(count + 1)] if count > 0 else []
    return [ordered[start:end] for start, end in pairwise(edges)]
