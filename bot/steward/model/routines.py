"""A plan that worked, kept by name and run again with no model."""

from datetime import UTC, datetime
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.contracts.text import Text
from steward.language import common
from steward.language.script import fold
from steward.language.time import Schedule
from steward.model import plans
from steward.model.plans import Plan, PlanStep
from steward.tools.context import ToolContext
from steward.tools.named import Named, checked_title, listing, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool


class Routine(Named):
    kind: ClassVar[str] = "routine"
    steps: tuple[PlanStep, ...]
    schedule: Schedule | None = None
    next_at: datetime | None = None

    def due_at(self) -> datetime | None:
        return self.next_at

    def rewound(self, step: StepBack) -> Self:
        return (
            self.on(self.schedule, step.since) if self.schedule and self.schedule.repeats else self
        )

    def on(self, schedule: Schedule | None, now: datetime) -> Self:
        following = schedule and schedule.after(now)
        if not following:
            return self.but(schedule=None, next_at=None)
        return self.but(schedule=schedule, next_at=following.astimezone(UTC))

    def line(self, ctx: ToolContext) -> Text:
        line = ctx.say("model.routine", title=self.title, count=len(self.steps))
        return Text.join(" · ", [line, ctx.times.describe(self.schedule) if self.schedule else ""])


@tool("Keep the last plan that worked as a routine.")
def routine_save(ctx: ToolContext, title: str = "") -> Result:
    _require_reuse(ctx)
    if not (worked := [plan for plan in ctx.mine.all(Plan) if plan.state == "finished"]):
        raise Refuse(ctx.say("model.nothing_to_save"))
    if not (title := checked_title(ctx, title)):
        raise Ask(ctx.say("model.ask_routine_name"), "title")
    steps = tuple(PlanStep(title=s.title, call=s.call) for s in worked[-1].steps if s.done)
    same = (old for old in ctx.mine.all(Routine) if fold(old.title) == fold(title))
    old = next(same, None)
    routine = ctx.put(old.but(steps=steps) if old else Routine(title=title, steps=steps))
    key = "model.routine_replaced" if old else "model.routine_saved"
    return Result(text=ctx.say(key, line=routine.line(ctx), title=title), about=Ref.to(routine))


@tool("Run a saved routine now, or schedule it. `when: no` unschedules it.", about=Routine)
def routine_run(ctx: ToolContext, which: str = "", when: str = "") -> Result:
    _require_reuse(ctx)
    routine = pick(ctx, Routine, which)
    if not when:
        plans.begin(ctx, routine.title, routine.steps)
        ctx.changed_more = True
        return Result(text=ctx.say("agent.privately") if ctx.space else Text(), audience="here")
    schedule = None if common.means("no", when) else ctx.times.read(when).schedule
    routine = ctx.put(routine.on(schedule, ctx.asked_at or ctx.now))
    key = "model.routine_scheduled" if schedule else "model.routine_unscheduled"
    text = ctx.say(key, line=routine.line(ctx))
    return Result(text=text, about=Ref.to(routine), schedule=schedule)


@tool("List routines.", risk="read", for_model=False)
def routine_list(ctx: ToolContext, page: int = 1) -> Result:
    if not (routines := ctx.mine.all(Routine)):
        return Result(text=ctx.say("model.no_routines"))
    return listing(ctx, ctx.say("model.routines"), routines, call("routine_list"), page)


@tool("Delete a routine.", about=Routine, for_model=False)
def routine_delete(ctx: ToolContext, which: str = "") -> Result:
    routine = pick(ctx, Routine, which)
    ctx.remove(routine)
    return Result(text=ctx.say("model.routine_deleted", title=routine.title))


def fall_due(ctx: ToolContext, routine: Routine) -> None:
    """Runs missed during downtime collapse into one."""
    ctx.put(routine.on(routine.schedule, ctx.now))
    if ctx.settings.routines:
        plans.begin(ctx, routine.title, routine.steps)


def follow_zone(ctx: ToolContext) -> None:
    for routine in ctx.mine.all(Routine):
        if routine.schedule:
            next_at = routine.schedule.due_in(zone := ctx.times.zone, routine.next_at, ctx.now)
            ctx.put(routine.but(schedule=routine.schedule.following(zone), next_at=next_at))


def _require_reuse(ctx: ToolContext) -> None:
    if not ctx.settings.routines:
        raise Refuse(ctx.say("model.routines_off"))
