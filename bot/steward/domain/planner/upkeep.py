"""Keeps blocks in step: they give way to meetings, and come and go with their work."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from steward.contracts.text import Text
from steward.domain.calendar import availability, views
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.events import Calendar, Event
from steward.domain.planner import blocks, hours, tasks
from steward.domain.planner.blocks import Booked
from steward.domain.planner.models import Habit, PlanBlock, Plannable
from steward.domain.planner.packer import Task, pack, round_up
from steward.domain.planner.tasks import Workload
from steward.domain.team import notifications
from steward.domain.todos.models import Todo
from steward.tools.context import ToolContext
from steward.tools.results import Result, call

_Move = tuple[Plannable, list[Stretch]]


def follow(ctx: ToolContext) -> None:
    """Call it after any change to the owner's events, todos or habits."""
    if not (records := ctx.mine.all(PlanBlock)):
        return
    already, ids = len(ctx.mine.changes), {block.work for block in records}
    work: dict[str, Plannable] = {each.id: each for each in ctx.mine.some(Todo, ids)}
    work |= {each.id: each for each in ctx.mine.some(Habit, ids)}
    _follow_titles(ctx, records)
    coming = [block for block in _follow_work(ctx, records, work) if block.at.end > ctx.now]
    if moves := _give_way(ctx, blocks.booked(ctx, coming), work):
        notifications.tell(ctx, ctx.owner, partial(_news, moves))
    push(ctx, already)


def push(ctx: ToolContext, already: int = 0) -> None:
    """Syncs the events that changed outside a call, where no hook sees them."""
    changed = (change.item for change in ctx.mine.changes[already:])
    calendars = ctx.mine.some(Calendar, {e.calendar_id for e in changed if isinstance(e, Event)})
    for account_id in {each.account_id for each in calendars}:
        ctx.later(call("calendar_keep_in_step", connection_id=account_id))


def _follow_titles(ctx: ToolContext, records: list[PlanBlock]) -> None:
    for change in ctx.changes:
        old, new = change.before, change.after
        if isinstance(old, Plannable) and isinstance(new, Plannable) and old.title != new.title:
            for each in blocks.booked(ctx, (block for block in records if block.work == new.id)):
                if each.event.title == old.title:
                    blocks.retitle(ctx, each.event, new.title)


def _follow_work(
    ctx: ToolContext, records: list[PlanBlock], work: dict[str, Plannable]
) -> Iterator[PlanBlock]:
    """Yields the blocks that stand. A withdrawn one is kept, so that Undo can bring it back.

    The past blocks of deleted work stay on the calendar.
    """
    for block in records:
        wanted = tasks.is_for(block, work.get(block.work))
        if wanted and not block.withdrawn:
            yield block
        elif wanted:
            ctx.remove(block)
            if block.at.end > ctx.now:
                yield blocks.add(ctx, work[block.work], block.at)
        elif not block.withdrawn and (block.at.end > ctx.now or block.work in work):
            ctx.remove(block)
            for each in blocks.booked(ctx, [block]):
                ctx.remove(each.event)
                ctx.put(block.but(withdrawn=True, at=each.at))


def _give_way(ctx: ToolContext, coming: list[Booked], work: dict[str, Plannable]) -> list[_Move]:
    if not coming:
        return []
    period = Stretch(ctx.now, max(each.at.end for each in coming) + hours.WEEK)
    busy = blocks.spans(blocks.meetings(ctx, period))
    staying, leaving = [each.at for each in coming if each.pinned], []
    for each in (each for each in coming if not each.pinned):
        rest = Stretch(max(each.at.start, ctx.now), each.at.end)
        late = _is_late(ctx, work[each.block.work], each.at)
        if late or any(map(rest.meets, [*busy, *staying])):
            leaving.append(each)
        else:
            staying.append(each.at)
    moves: dict[str, _Move] = {}
    for each in leaving:
        blocks.remove(ctx, each)
        its = work[each.block.work]
        places = _new_places(ctx, its, each.at, [*busy, *staying])
        staying += [blocks.add(ctx, its, at).at for at in places]
        # One line for each todo, and apart from it one if a part found no place.
        moves.setdefault(its.id + "+" * bool(places), (its, []))[1].extend(places)
    return list(moves.values())


def _is_late(ctx: ToolContext, work: Plannable, at: Stretch) -> bool:
    deadline = tasks.deadline_of(ctx, work) if isinstance(work, Todo) else None
    return bool(deadline and round_up(ctx.now) < deadline < at.end)


def _new_places(
    ctx: ToolContext, work: Plannable, old: Stretch, busy: list[Stretch]
) -> list[Stretch]:
    """On the same day if it can be, or else as soon as there is room for all of it."""
    day = hours.day_of(ctx, old.start)
    its_day = hours.whole_days(ctx, day)
    length = old.end - max(old.start, round_up(ctx.now) - availability.GRID)
    soon = Stretch(ctx.now, its_day.end + hours.WEEK - hours.DAY)
    for period, as_wished in ((its_day, True), (its_day, False), (soon, True)):
        load = Workload(ctx, Stretch(max(period.start, ctx.now), period.end), {work.id: work})
        allowed = load.hours_of(work, as_wished)
        if isinstance(work, Habit) and period != its_day:
            allowed = _days_to_spare(ctx, work, load, allowed, old.start)
        task = Task(work.id, length, tasks.shortest_of(work), 1, allowed)
        if hours.total(places := [each.at for each in pack([task], busy)]) >= length:
            return places
    return []


def _days_to_spare(
    ctx: ToolContext, habit: Habit, load: Workload, allowed: tuple[Stretch, ...], old: datetime
) -> tuple[Stretch, ...]:
    """A weekly habit can go to another day of its week that does not have it yet."""
    taken = {hours.day_of(ctx, b.at.start) for b in load.records if b.work == habit.id}
    week = hours.day_of(ctx, old).isocalendar()[:2]
    return tuple(
        each
        for each in allowed
        if habit.times_a_week and (day := hours.day_of(ctx, each.start)) not in taken
        if day.isocalendar()[:2] == week
    )


def _news(moves: list[_Move], ctx: ToolContext) -> Result:
    lines = [
        ctx.say(
            "planner.gave_way" if places else "planner.no_new_place",
            title=work.title,
            when=Text.join(", ", (views.period(ctx, *at) for at in sorted(places))),
        )
        for work, places in moves
    ]
    stuck = not all(places for _, places in moves)
    choices = (ctx.button("planner.plan_again", call("plan_day"), keep=True),) * stuck
    return Result(text=Text.join("\n", lines), choices=choices)
