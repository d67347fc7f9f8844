"""Showing a plan, changing it in words, and putting it on the calendar.

The tools are `async` only so that the draft is saved although the call ends in a preview.
"""

from datetime import datetime, timedelta
from functools import partial
from itertools import chain
from typing import ClassVar, Self

from steward.contracts.text import Text
from steward.domain.calendar import availability
from steward.domain.calendar import views as calendar_views
from steward.domain.calendar.availability import Stretch
from steward.domain.planner import blocks, hours, tasks
from steward.domain.planner.hours import DAY
from steward.domain.planner.models import (
    Habit,
    PlanBlock,
    PlanDraft,
    PlanEntry,
    Plannable,
    Wish,
    work_with,
)
from steward.domain.planner.packer import round_up
from steward.domain.planner.plan import DayPlan
from steward.domain.todos import fields, words
from steward.domain.todos.models import Todo
from steward.skills.planner import views
from steward.store.items import ItemStore
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import Named, pick, pick_all
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

MOST_DAYS = 14
MOST_TODOS = 200


class NextBlock(Named):
    """A block that is not over, under its event's id. It is never stored."""

    kind: ClassVar[str] = "next_block"
    start: datetime

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The nearest day's for each todo or habit. A plan that waits for Confirm comes first."""
        draft = store.one(PlanDraft)
        if store is not ctx.mine or (draft and draft.waiting and draft.stands(ctx.now)):
            return []
        coming = [b for b in blocks.booked(ctx, store.all(PlanBlock)) if b.at.end > ctx.now]
        days = {b.block.work: hours.day_of(ctx, b.at.start) for b in reversed(coming)}
        return [
            cls(id=b.event.id, owner=b.event.owner, title=b.event.title, start=b.at.start)
            for b in coming
            if hours.day_of(ctx, b.at.start) == days[b.block.work]
        ]

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        return next((each for each in cls.candidates(ctx, store) if each.id == item_id), None)

    def line(self, ctx: ToolContext) -> Text:
        return ctx.say("calendar.line", title=self.title, when=ctx.times.describe(self.start))


@tool(
    "Plan today, or a day or week: fits todos and habits around meetings, for Confirm.",
    undoable=True,
)
async def plan_day(actx: AsyncToolContext, when: str = "") -> Finish:
    draft = await actx.transact(lambda ctx: _keep_draft(ctx, _period(ctx, when), only=()))
    return partial(_propose, period=draft.period)


@tool("Find time for one todo, for Confirm.", about=Todo, undoable=True, for_model=False)
async def plan_todo(actx: AsyncToolContext, which: str = "", when: str = "") -> Finish:
    def start(ctx: ToolContext) -> Finish:
        todo = pick(ctx, Todo, which)
        if todo.owner != ctx.owner.id:
            raise Refuse(ctx.say("planner.not_yours", title=todo.title))
        week = hours.whole_days(ctx, hours.day_of(ctx, _now(ctx)), 7)
        period = _period(ctx, when) if when else _from_now(ctx, week)
        _keep_draft(ctx, period, only=(todo.id,))
        return partial(_propose, period=period, which=todo.which)

    return await actx.transact(start)


@tool("Take the time that is planned for todos off the calendar.", for_model=False)
def plan_clear(ctx: ToolContext, when: str = "") -> Result:
    """Habits keep their time, and the todos stay on their lists."""
    period = Stretch.of(*ctx.times.period(when)) if when else None
    booked = blocks.booked(ctx, ctx.mine.all(PlanBlock))
    coming = [b for b in booked if b.at.end > ctx.now and (not period or b.at.meets(period))]
    todos = {todo.id: todo for todo in ctx.mine.some(Todo, {b.block.work for b in coming})}
    if not todos:
        raise Refuse(ctx.say("planner.nothing_to_clear"))
    for each in coming:
        if each.block.work in todos:
            blocks.remove(ctx, each)
    _close_draft(ctx)
    return Result(text=ctx.say("planner.cleared", names=views.names(ctx, todos.values())))


@tool(
    "Change the plan just shown: `skip` a todo, or give its `when` (after lunch, at 3pm, first) "
    "or `effort`. With none of these, it is put in.",
    about=PlanEntry,
    undoable=True,
)
async def plan_change(
    actx: AsyncToolContext, which: str, when: str = "", effort: str = "", skip: bool = False
) -> Finish:
    def change(ctx: ToolContext) -> Finish:
        if not ((draft := ctx.mine.one(PlanDraft)) and draft.stands(ctx.now)):
            raise Refuse(ctx.say("planner.no_plan"))
        period, wishes = _from_now(ctx, draft.period), []
        ids = {entry.id for entry in pick_all(ctx, PlanEntry, which)}
        for work in work_with(ctx, ctx.mine, ids):
            if effort and isinstance(work, Habit):
                raise Refuse(ctx.say("planner.habit_length", title=work.title))
            if effort and isinstance(work, Todo):
                work = ctx.put(fields.edited(ctx, work, effort=effort))
            if when or not effort:
                wishes.append(_wish(ctx, work, period, when, skip))
        _keep_draft(ctx, period, *wishes, only=draft.only and (*{*draft.only, *ids},))
        # The new preview has new numbers, so Confirm must not read "2" again.
        return partial(_propose, period=period, which=f"id:{','.join(sorted(ids))}")

    return await actx.transact(change)


@tool("Move the time that is planned for a todo or habit.", about=NextBlock, for_model=False)
def plan_move(ctx: ToolContext, which: str, when: str) -> Result:
    event = pick(ctx, NextBlock, which)
    moved = ctx.run(call("calendar_change", which=event.which, when=when))
    return moved.model_copy(
        update={"text": Text.join("\n", [moved.text, ctx.say("planner.pinned")])}
    )


def _propose(ctx: ToolContext, period: Stretch, **settled: str) -> Result:
    draft = ctx.mine.one(PlanDraft)
    chosen = work_with(ctx, ctx.mine, draft.only) if draft else []
    todos, is_all = ([], True) if chosen else _shortlist(ctx, period)
    plan = DayPlan.make(ctx, period, chosen or [*ctx.mine.all(Habit), *todos])
    days = [*hours.days_in(ctx, period)]
    when = calendar_views.period(ctx, *hours.whole_days(ctx, days[0], len(days)))
    heading = ctx.say("planner.heading", when=when)
    if not is_all:
        heading = Text.join("\n", [heading, ctx.say("planner.shortlist", count=len(todos))])
    if not (plan.added or plan.dropped):
        _close_draft(ctx)
        if views.entries_of(plan):
            return views.show(ctx, plan, heading, ctx.say("planner.unchanged"))
        key = "planner.nothing_to_plan"
        if plan.tasks or chosen:
            wanted = any(not views.is_left_out(plan, task) for task in plan.tasks)
            key = "planner.nothing_fits" if wanted else "planner.nothing_left"
        return views.show(ctx, plan, ctx.say(key, when=when), Text())
    key = "planner.shall_i_update" if plan.dropped else "planner.shall_i_add"
    several = len({tasks.work_id(each.task) for each in plan.placements}) > 1
    tip = ctx.say("planner.tip") if several and not plan.load.wishes else ""
    ctx.confirm(
        views.show(ctx, plan, heading, Text.join(" ", [ctx.say(key), tip])),
        plan.targets(),
        **settled,
    )
    plan.apply(ctx)
    _close_draft(ctx)
    return views.show(ctx, plan, heading, ctx.say("planner.saved"))


def _shortlist(ctx: ToolContext, period: Stretch) -> tuple[list[Todo], bool]:
    """The todos to plan with, and whether they are all. Far fewer than `MOST_TODOS` ever fit."""
    todos = Todo.candidates(ctx, ctx.mine)
    if len(todos) <= MOST_TODOS:
        return todos, True
    load = tasks.Workload(ctx, period, {})
    held = ctx.mine.some(Todo, {*load.wishes, *(block.work for block in load.records)})
    due = Todo.during(ctx, ctx.mine, period.start, period.end + DAY)
    chosen = {todo.id: todo for todo in held}
    for todo in filter(load.is_wanted, chain(due, todos)):
        if len(chosen) >= MOST_TODOS + len(held):
            return Todo.by_urgency(ctx, chosen.values()), False
        chosen[todo.id] = todo
    return Todo.by_urgency(ctx, chosen.values()), True


def _now(ctx: ToolContext) -> datetime:
    """Confirm keeps the time of its preview, so the plan does not slip while it is read."""
    return round_up(ctx.asked_at or ctx.now)


def _from_now(ctx: ToolContext, period: Stretch) -> Stretch:
    if period.end <= _now(ctx):
        raise Refuse(ctx.say("planner.past"))
    return Stretch(max(period.start, _now(ctx)), period.end)


def _period(ctx: ToolContext, when: str) -> Stretch:
    """Once the working day or week is over, its plan is that of the next."""
    today = _now(ctx).astimezone(ctx.times.frame.zone).date()
    asked = Stretch.of(*ctx.times.period(when)) if when else hours.whole_days(ctx, today)
    period, days = _from_now(ctx, asked), len([*hours.days_in(ctx, asked)])
    if days > MOST_DAYS:
        raise Refuse(ctx.say("planner.too_long", limit=MOST_DAYS))
    if asked.start > ctx.now or availability.overlap(hours.plannable(ctx, asked), [period]):
        return period
    if days > 1:
        return hours.whole_days(ctx, hours.day_of(ctx, asked.end), days)
    if asked.length < DAY - timedelta(hours=1):
        return period
    return hours.whole_days(ctx, today + DAY)


def _keep_draft(
    ctx: ToolContext, period: Stretch, *wishes: Wish, only: tuple[str, ...]
) -> PlanDraft:
    draft = ctx.mine.one(PlanDraft) or PlanDraft(period=period, shown_at=ctx.now)
    standing = {wish.work: wish for wish in (*draft.wishes, *wishes) if wish.period.end > ctx.now}
    draft = draft.but(period=period, shown_at=ctx.now, waiting=True, only=only)
    return ctx.put(draft.but(wishes=tuple(standing.values())))


def _close_draft(ctx: ToolContext) -> None:
    """Outside the call's changes, since there is nothing in it to undo."""
    store = ctx.untracked().mine
    if draft := store.one(PlanDraft):
        store.put(draft.but(waiting=False))


def _wish(ctx: ToolContext, work: Plannable, period: Stretch, when: str, skip: bool) -> Wish:
    usual, length = hours.plannable(ctx, period), tasks.effort_of(work)
    if skip:
        usual = []
    elif words.is_a("first", when) or words.is_a("last", when):
        usual = _at_an_end(ctx, usual, period, length, words.is_a("first", when))
    elif when:
        part = hours.read_part(ctx, when, length)
        if part.days:
            usual = hours.plannable(ctx, part.days)
            period = Stretch(period.start, max(period.end, part.days.end))
        usual = hours.within_part(ctx, usual, period, part, length)
    return Wish(work=work.id, period=period, hours=tuple(usual))


def _at_an_end(
    ctx: ToolContext, usual: list[Stretch], period: Stretch, length: timedelta, first: bool
) -> list[Stretch]:
    """Just enough of the earliest free hours, or the latest."""
    free = hours.without(usual, blocks.spans(blocks.meetings(ctx, period)))
    free = [gap for gap in free if gap.length >= min(length, tasks.NEVER_SPLIT)]
    chosen, left = [], hours.with_breaks(length)
    for start, end in free if first else reversed(free):
        if (size := min(left, end - start)) > timedelta():
            chosen.append(Stretch(start, start + size) if first else Stretch(end - size, end))
            left -= size
    return sorted(chosen)
