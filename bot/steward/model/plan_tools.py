"""Runs a plan. Each step is a job that commits with its effect, so a restart resumes it, and the
chat stays free for Stop."""

import json
from collections.abc import Callable
from datetime import datetime

from steward.contracts.model import ModelError, ModelMessage, Request, Words
from steward.contracts.text import Text
from steward.domain.usage import ledger, model_calls
from steward.language.masking import Veil
from steward.model import plans
from steward.model.catalogue import Catalogue, room_beside
from steward.model.control_tools import PlanArguments, steering_spec
from steward.model.masks import revealed
from steward.model.plans import LONGEST_NOTE, Plan
from steward.model.prompt_files import prompt, steering
from steward.store.database import Tx
from steward.tools.async_context import Finish
from steward.tools.buttons import CONFIRM_WITHIN
from steward.tools.context import ToolContext
from steward.tools.executor import CallRequest, Prepared, execute, prepare
from steward.tools.results import Call, Outcome, Refuse, Result
from steward.tools.services import Services
from steward.tools.tool import tool
from steward.tools.turn_context import AsyncTurnContext, TurnContext

_LAPSED = "lapsed"
"""Fits no preview, so the executor answers with a fresh one."""


def unusable(services: Services, draft: PlanArguments) -> list[str]:
    """The tools that a plan names but may not use. Erasing an account takes a turn of its own."""
    allows = services.shared(Catalogue).allows
    names = (step.tool for step in draft.steps)
    return [n for n in names if not allows(n) or n.startswith(("routine_", "account_delete"))]


@tool("Begin a plan that a model drew up.", risk="read", for_model=False)
def plan_start(ctx: ToolContext, draft: PlanArguments, cautious: bool) -> Result:
    # Reading the frame asks for an unknown zone now, while there is a turn to ask in.
    _ = ctx.times.frame
    plans.begin(ctx, draft.goal, plans.steps_of(draft, cautious), may_mend=True)
    return Result()


@tool("Take a plan's next step.", risk="read", for_model=False, timeout=3600)
async def plan_step(actx: AsyncTurnContext, plan: str) -> Result | Callable[[TurnContext], Result]:
    before = await actx.transact(lambda ctx: ctx.mine.get(Plan, plan))
    if not before or not before.active:
        return Result()
    place = before.place
    step = before.steps[place]
    order = CallRequest(call=step.previewed or step.call, confirmed=step.fingerprint)

    def as_asked(tx: Tx) -> TurnContext:
        ctx = actx.open_context(tx)
        ctx.asked_at = before.asked_at
        return ctx

    await actx.services.await_tools()
    prepared: Prepared | None = None
    if _is_slow(actx.services, step.call):
        prepared = await prepare(
            AsyncTurnContext(actx.services, as_asked, actx.show_progress, f"{plan}.{place}"), order
        )

    def finish(ctx: TurnContext) -> Result:
        latest = ctx.mine.get(Plan, plan)
        # A slow step may have acted elsewhere by now, so even a stopped plan has to report it.
        if latest and (latest.active or prepared):
            outcome = execute(as_asked(ctx.tx), order, prepared)
            after = _after(ctx, latest, place, outcome)
            following = [step.call for step in after.steps[place + 1 :][:1]]
            slow = prepared or any(_is_slow(ctx.services, each) for each in following)
            plans.go_on(ctx, after, quietly=not slow)
        return Result()

    return finish


@tool("Let a plan's waiting step go ahead.", risk="read", for_model=False)
def plan_confirm(
    ctx: ToolContext, plan: str, place: int, fingerprint: str, previewed_at: datetime
) -> Result:
    kept = ctx.mine.get(Plan, plan)
    step = kept.steps[place] if kept and kept.active and kept.place == place else None
    shown = ("confirming", fingerprint, previewed_at)
    if not (kept and step and (step.state, step.fingerprint, step.previewed_at) == shown):
        raise Refuse(ctx.say("agent.button_stale"))
    confirmed = _LAPSED if ctx.now - previewed_at > CONFIRM_WITHIN else fingerprint
    plans.go_on(ctx, kept.with_step(place, state="waiting", fingerprint=confirmed), quietly=True)
    return Result()


@tool("Stop a plan, or all that are under way.", risk="read", for_model=False)
def plan_stop(ctx: ToolContext, plan: str = "") -> Result:
    active = [each for each in ctx.mine.all(Plan) if each.active and plan in ("", each.id)]
    if not active:
        raise Refuse(ctx.say("model.no_plan"))
    for each in active:
        plans.go_on(ctx, each.but(state="stopped"))
    return Result(text=Text() if plan else ctx.say("model.stopping"))


@tool("Ask once for another way, after a step failed.", risk="read", for_model=False, timeout=3600)
async def plan_mend(actx: AsyncTurnContext, plan: str) -> Finish:
    def allowed(ctx: ToolContext) -> Plan | None:
        kept = ctx.mine.get(Plan, plan)
        return kept if kept and kept.active and not model_calls.obstacle(ctx) else None

    draft = None
    if broken := await actx.transact(allowed):
        draft = await _redraft(actx, broken)

    def finish(ctx: ToolContext) -> Result:
        if (kept := ctx.mine.get(Plan, plan)) and kept.active:
            mended = kept.but(state="failed")
            if draft:
                steps = (*kept.steps[: kept.place], *plans.steps_of(draft, kept.outside))
                mended = kept.but(state="running", steps=steps)
            plans.go_on(ctx, mended)
        return Result()

    return finish


def _is_slow(services: Services, call: Call) -> bool:
    known = services.registry.tools.get(call.tool)
    return bool(known and known.slow)


def _after(ctx: TurnContext, plan: Plan, place: int, outcome: Outcome) -> Plan:
    result = outcome.result
    plan = plan.but(outside=plan.outside or result.outside)
    if outcome.status == "confirming":
        lapsed = plan.steps[place].fingerprint is not None
        note = Text.join("\n", [ctx.say("agent.preview_lapsed") if lapsed else "", result.text])
        yes = result.choices[0]
        shown = {"previewed": yes.call, "fingerprint": yes.confirms, "previewed_at": ctx.now}
        return plan.with_step(place, state="confirming", note=note, **shown)
    if outcome.status not in ("changed", "answered"):
        first = not any(step.state == "failed" for step in plan.steps)
        mendable = first and plan.may_mend and not outcome.unsure
        state = "unsure" if outcome.unsure else "failed"
        plan = plan.with_step(place, state=state, note=result.text, problem=outcome.problem)
        return plan.but(state="mending" if mendable else "failed") if plan.active else plan
    undo = result.undo if isinstance(result.undo, Call) else None
    dialogue = ctx.dialogue.showing(result.about, result.listed, ctx.now)
    ctx.keep_dialogue(dialogue.but(undo=undo) if outcome.status == "changed" else dialogue)
    note = result.text
    if result.file or outcome.status == "answered" or len(note.plain) > LONGEST_NOTE:
        ctx.post(result, ctx.owner.address)
    if outcome.status == "answered":
        note = Text.of(note.plain.partition("\n")[0])
    return plan.with_step(place, state=outcome.status, note=note, undo=undo)


async def _redraft(actx: AsyncTurnContext, plan: Plan) -> PlanArguments | None:
    services, veil = actx.services, Veil()
    person, now, allowance = await actx.transact(
        lambda ctx: (ctx.owner, ctx.times.present.local, ledger.allowance(ctx))
    )
    variant = model_calls.variant_for(person.id, services.settings)
    system, own = variant.prompt or prompt("system"), [steering_spec("plan")]
    catalogue, used = services.shared(Catalogue), [step.call.tool for step in plan.steps]
    names = await catalogue.choose(person.role, room_beside(system, own), plan.goal, used)
    steps = [
        step.call.model_dump(exclude={"cautious"})
        | {"state": step.state, "result": step.problem or step.note.plain}
        for step in plan.steps
    ]
    report = json.dumps({"goal": plan.goal, "steps": steps}, ensure_ascii=False)
    text = veil.hide(f"{steering()['mend']}\nNow: {now:%A %Y-%m-%d %H:%M}.\n{report}")
    request = Request(
        model=variant.models["deep" if allowance == "ample" else "light"],
        system=system,
        tools=(*catalogue.specs(names), *own),
        messages=(ModelMessage(role="user", blocks=(Words(text=text),)),),
        max_tokens=model_calls.LONGEST_ANSWER["deep"],
    )
    try:
        answer = await model_calls.ask_and_charge(actx, request)
        written = next((each.arguments for each in answer.calls if each.name == "plan"), {})
        draft = PlanArguments.model_validate(revealed(veil, written))
    except (ModelError, ValueError):
        return None
    return None if unusable(services, draft) else draft
