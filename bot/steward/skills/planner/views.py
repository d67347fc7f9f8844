"""A plan as a message: its blocks, what was assumed, and what does not fit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import groupby, islice

from steward.contracts.text import Span, Text
from steward.domain.calendar import views
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.freshness import stale_copies
from steward.domain.planner import blocks, hours, tasks
from steward.domain.planner.models import Habit, Plannable
from steward.domain.planner.packer import Task
from steward.domain.planner.plan import DayPlan
from steward.domain.todos.models import Todo, describe_effort
from steward.domain.todos.views import tick_label
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Ref, Result, call

MOST_NAMED = 5
MOST_WARNINGS = 5


def show(ctx: ToolContext, plan: DayPlan, heading: Text, closing: Text) -> Result:
    entries = entries_of(plan)
    listed = list({work.id: work for _, work in entries}.values())
    warnings, choices = _warnings(ctx, plan)
    notes = [_assumed(ctx, listed), *_counted(ctx, plan, listed), *_left_over(ctx, plan)]
    notes += stale_copies(ctx)
    parts = [Text.join("\n", [heading, _timetable(ctx, plan, entries, listed)]), warnings]
    others = any(isinstance(w, Todo) and w.maker != ctx.owner.id for w in plan.load.work.values())
    return Result(
        text=Text.join("\n\n", [*parts, Text.join("\n", notes), closing]),
        choices=tuple(choices),
        listed=Ref.to(*listed),
        outside=others or not all(each.own for each in plan.meetings),
    )


def names(ctx: ToolContext, work: Iterable[Plannable]) -> Text:
    titles = list(dict.fromkeys(each.title for each in work))
    shown = Text.join(ctx.say("planner.comma").plain, titles[:MOST_NAMED])
    left = len(titles) - MOST_NAMED
    return ctx.say("planner.and_more", names=shown, count=left) if left > 0 else shown


def entries_of(plan: DayPlan) -> list[tuple[Stretch, Plannable]]:
    """The blocks of the period, with those that are under way or were moved by hand."""
    load = plan.load
    fixed = [
        (each.at, load.work[each.block.work])
        for each in load.fixed
        if each.at.meets(load.period) and each.block.work in load.work
    ]
    placed = [(each.at, plan.work_of(each.task)) for each in plan.placements]
    return sorted([*fixed, *placed], key=lambda entry: entry[0])


def _timetable(
    ctx: ToolContext,
    plan: DayPlan,
    entries: list[tuple[Stretch, Plannable]],
    listed: Sequence[Plannable],
) -> Text:
    """The parts of one todo share its number. A single day shows its meetings too."""
    numbers = {work.id: number for number, work in enumerate(listed, 1)}
    rows = [
        (
            at,
            Text.of(
                f"{numbers[work.id]}. " * (len(listed) > 1), Span(text=work.title, style="bold")
            ),
        )
        for at, work in entries
    ]
    one_day = len([*hours.days_in(ctx, plan.load.period)]) == 1
    if one_day and rows:
        meetings = zip(blocks.spans(plan.meetings), plan.meetings, strict=True)
        rows += [(at, Text.of("📅 ", views.title(ctx, each.title))) for at, each in meetings]
    rows.sort(key=lambda row: row[0])
    lines = []
    for day, group in groupby(rows, lambda row: hours.day_of(ctx, row[0].start)):
        lines += [] if one_day else [ctx.say("calendar.day", day=views.day(ctx, day))]
        lines += [Text.of(_hours(ctx, at), "  ", what) for at, what in group]
    return Text.join("\n", lines)


def _hours(ctx: ToolContext, at: Stretch) -> str:
    return views.hours(ctx, *(edge.astimezone(ctx.times.present.zone) for edge in at))


def _assumed(ctx: ToolContext, listed: Sequence[Plannable]) -> Text:
    if not (unsized := [work for work in listed if isinstance(work, Todo) and not work.effort]):
        return Text()
    usual = describe_effort(ctx, tasks.USUAL_EFFORT)
    values = {"names": names(ctx, unsized), "title": unsized[0].title}
    return ctx.say("planner.assumed", count=len(unsized), length=usual, **values)


def _cannot_wait(ctx: ToolContext, plan: DayPlan, task: Task) -> bool:
    work = plan.work_of(task.id)
    deadline = tasks.deadline_of(ctx, work) if isinstance(work, Todo) else None
    return bool(deadline and deadline <= plan.load.period.end)


def is_left_out(plan: DayPlan, task: Task) -> bool:
    return tasks.work_id(task.id) in plan.load.wishes and not task.hours


def _warnings(ctx: ToolContext, plan: DayPlan) -> tuple[Text, list[Choice]]:
    """What is due and does not fit, with the due dates and the meetings that could move."""
    short = [
        (todo, task, placed)
        for task, placed in plan.shortfalls()
        if isinstance(todo := plan.work_of(task.id), Todo)
        if _cannot_wait(ctx, plan, task) and not is_left_out(plan, task)
    ]
    short.sort(key=lambda each: -each[1].weight)
    lines, choices, owed = [], [], timedelta()
    for todo, task, placed in short[:MOST_WARNINGS]:
        lengths = {"needed": task.length, "placed": placed}
        values = {name: describe_effort(ctx, length) for name, length in lengths.items()}
        key = "planner.fits_partly" if placed else "planner.does_not_fit"
        lines.append(ctx.say(key, title=todo.title, when=todo.due_words(ctx), **values))
        owed += task.length - placed
        if not todo.repeats and (done := hours.enough(plan.load.free_later, owed)):
            day = hours.day_of(ctx, done)
            words = {"title": tick_label(todo), "day": views.day(ctx, day)}
            clock = "" if todo.day else f" {done.astimezone(ctx.times.present.zone):%H:%M}"
            move = call("todo_change", which=todo.which, when=f"{day}{clock}")
            choices.append(ctx.button("planner.put_off", move, keep=True, **words))
    if more := [todo for todo, _, _ in short[MOST_WARNINGS:]]:
        lines.append(ctx.say("planner.nor_these", names=names(ctx, more)))
    if short:
        lines.append(_could_move(ctx, plan, [at for _, task, _ in short for at in task.hours]))
    return Text.join("\n", lines), choices


def _could_move(ctx: ToolContext, plan: DayPlan, wanted: list[Stretch]) -> Text:
    """Meetings without guests are the easiest to move, and long ones free the most."""
    spans = zip(blocks.spans(plan.meetings), plan.meetings, strict=True)
    in_the_way = [each for at, each in spans if any(map(at.meets, set(wanted)))]
    in_the_way.sort(key=lambda each: (bool(each.guests), -each.length))
    titles = dict.fromkeys(views.title(ctx, each.title).plain for each in in_the_way[:2])
    key = "planner.could_move" if titles else "planner.could_put_off"
    return ctx.say(key, names=ctx.say("planner.comma").plain.join(titles))


def _left_over(ctx: ToolContext, plan: DayPlan) -> list[Text]:
    groups: dict[str, list[Plannable]] = defaultdict(list)
    shown = {work.id for _, work in entries_of(plan)}
    for task, _ in plan.shortfalls():
        work = plan.work_of(task.id)
        if is_left_out(plan, task):
            groups["another_day" if _is_for_later(plan, work) else "skipped"].append(work)
        elif isinstance(work, Habit):
            groups["no_habit"].append(work)
        elif not _cannot_wait(ctx, plan, task):
            groups["partly" if work.id in shown else "no_room"].append(work)
    return [ctx.say(f"planner.{key}", names=names(ctx, work)) for key, work in groups.items()]


def _is_for_later(plan: DayPlan, work: Plannable) -> bool:
    return any(at.start >= plan.load.period.end for at in plan.load.wishes[work.id].hours)


def _counted(ctx: ToolContext, plan: DayPlan, listed: Sequence[Plannable]) -> list[Text]:
    """Says why a long todo gets less time than its effort."""
    spent = ((work, plan.load.spent_on(work)) for work in listed if isinstance(work, Todo))
    lines = (
        ctx.say("planner.counted", title=work.title, length=describe_effort(ctx, length))
        for work, length in spent
        if length
    )
    return [*islice(lines, MOST_NAMED)]
