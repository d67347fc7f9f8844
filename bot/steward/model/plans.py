"""A task of several steps, as it is stored and as it is shown: one message that updates."""

from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal, Self

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.model.control_tools import PlanArguments
from steward.skills.memory.scrub import Echo, Mentions
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.results import Call, Choice, Result, call

KEPT = timedelta(days=7)
LONGEST_NOTE = 160
"""Characters of a receipt that stand in the plan. A longer one is also sent by itself."""


class PlanStep(Frozen):
    title: str
    """The model's words, and so never shown as something that was done."""
    call: Call
    state: Literal["waiting", "confirming", "changed", "answered", "failed", "unsure"] = "waiting"
    note: Text = Text()
    """From code: the receipt, the preview, or why it failed."""
    problem: str = ""
    """For a model: what was wrong with the arguments."""
    previewed: Call | None = None
    """The exact call that Confirm makes."""
    fingerprint: str | None = None
    previewed_at: datetime | None = None
    undo: Call | None = None

    @property
    def done(self) -> bool:
        return self.state in ("changed", "answered")


class Plan(Echo):
    kind: ClassVar[str] = "plan"
    goal: str
    steps: tuple[PlanStep, ...]
    asked_at: datetime
    state: Literal["running", "mending", "finished", "failed", "stopped"] = "running"
    may_mend: bool = False
    outside: bool = False
    exchange: str = ""
    """The turn that asked for it."""

    def expires_at(self) -> datetime:
        return self.asked_at + KEPT

    def without(self, mentions: Mentions) -> Self | None:
        """A plan may itself be what does the forgetting."""
        return self if self.active else super().without(mentions)

    @property
    def active(self) -> bool:
        return self.state in ("running", "mending")

    @property
    def place(self) -> int:
        """Of the first step that has not been tried, or the number of steps."""
        ahead = (n for n, step in enumerate(self.steps) if step.state in ("waiting", "confirming"))
        return next(ahead, len(self.steps))

    def with_step(self, place: int, **changes: Any) -> Self:
        step = self.steps[place].model_copy(update=changes)
        return self.but(steps=(*self.steps[:place], step, *self.steps[place + 1 :]))


def steps_of(draft: PlanArguments, cautious: bool) -> tuple[PlanStep, ...]:
    return tuple(
        PlanStep(title=s.title, call=Call(tool=s.tool, arguments=s.arguments, cautious=cautious))
        for s in draft.steps
    )


def begin(ctx: ToolContext, goal: str, steps: tuple[PlanStep, ...], may_mend: bool = False) -> None:
    asked_at = ctx.asked_at or ctx.now
    plan = Plan(goal=goal, steps=steps, asked_at=asked_at, may_mend=may_mend, exchange=ctx.trace)
    go_on(ctx, plan.but(outside=any(step.call.cautious for step in steps)))


def go_on(ctx: ToolContext, plan: Plan, quietly: bool = False) -> None:
    """Stores the plan, shows it, and queues what comes next."""
    if plan.state == "running" and plan.place == len(plan.steps):
        plan = plan.but(state="finished")
    store = ctx.directory.items(ctx.owner)
    plan = store.put(plan)
    under_way = plan.state == "running" and plan.steps[plan.place].state == "waiting"
    if under_way or plan.state == "mending":
        ctx.later(call("plan_step" if under_way else "plan_mend", plan=plan.id))
    if quietly and under_way:
        return
    shown = Result(text=_text(ctx, plan), choices=_buttons(ctx, plan))
    ctx.post(shown, ctx.owner.address, name=plan.id)
    if not plan.active and (asking := store.get(Exchange, plan.exchange)):
        answered = "\n".join(filter(None, (asking.answered, shown.text.plain)))
        store.put(asking.but(answered=answered, outside=asking.outside or plan.outside))


def _text(ctx: ToolContext, plan: Plan) -> Text:
    lines = [ctx.say("model.plan", goal=plan.goal)]
    for number, step in enumerate(plan.steps, 1):
        key: str = "done" if step.done else step.state
        if key in ("waiting", "confirming"):
            key = "waiting" if plan.active else "undone"
        head, *rest = step.note.split(LONGEST_NOTE)
        note = Text.of(head, "…" * bool(rest))
        lines.append(ctx.say(f"model.step_{key}", number=number, title=step.title, note=note))
    if paused := _confirming(plan):
        return Text.join("\n\n", [Text.join("\n", lines), paused.note])
    done = sum(step.done for step in plan.steps)
    verdict = ctx.say(f"model.plan_{plan.state}", done=done, count=len(plan.steps))
    unchanged = not plan.active and not any(s.state in ("changed", "unsure") for s in plan.steps)
    nothing = ctx.say("model.nothing_changed") if unchanged else ""
    reusable = plan.state == "finished" and plan.may_mend and ctx.settings.routines
    hint = ctx.say("model.plan_reusable") if reusable else ""
    return Text.join("\n\n", [Text.join("\n", lines), Text.join(" ", [verdict, nothing, hint])])


def _buttons(ctx: ToolContext, plan: Plan) -> tuple[Choice, ...]:
    stop = call("plan_stop", plan=plan.id)
    if step := _confirming(plan):
        yes = call("plan_confirm", plan=plan.id, previewed_at=step.previewed_at, place=plan.place)
        yes = yes.but(fingerprint=step.fingerprint)
        return ctx.button("tools.confirm", yes, keep=True), ctx.button("tools.cancel", stop, True)
    if plan.active:
        return (ctx.button("model.stop", stop, keep=True),)
    return tuple(
        ctx.button("model.undo_step", step.undo, keep=True, number=number)
        for number, step in enumerate(plan.steps, 1)
        if step.undo
    )


def _confirming(plan: Plan) -> PlanStep | None:
    waiting = (step for step in plan.steps if step.state == "confirming")
    return next(waiting, None) if plan.active else None
