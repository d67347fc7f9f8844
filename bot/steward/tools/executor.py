"""Checks a call, runs it, and audits it, all inside the caller's transaction."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from sqlalchemy.exc import OperationalError

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.store import records
from steward.store.queues import LeaseLost
from steward.store.savepoints import savepoint
from steward.tools import bulk, space_calls, undo
from steward.tools.interruptions import Invalid, stopped
from steward.tools.membership_checks import MembershipUnchecked
from steward.tools.named import Named, Several
from steward.tools.results import (
    Call,
    Outcome,
    Refuse,
    Result,
    TryAgain,
    Unconfirmed,
)
from steward.tools.tool import Tool
from steward.tools.turn_context import AsyncTurnContext, TurnContext

_PASSED_ON = (OperationalError, LeaseLost, TryAgain, MembershipUnchecked)
"""Not the tool's fault: the whole turn is tried again, or belongs to another worker."""

_AS_SPELLED_OUT = "arguments"
"""The fingerprint of a preview that showed the call itself, before any of it ran."""


class CallRequest(Frozen):
    call: Call
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""
    typed: str = ""
    """The id of the buttons, if Confirm was typed. That will do only for what can be undone."""


@dataclass(frozen=True)
class Prepared:
    """A slow tool's work so far."""

    finish: Callable[[TurnContext], Result]
    touched_private: bool = False


def execute(ctx: TurnContext, order: CallRequest, prepared: Prepared | None = None) -> Outcome:
    """A call that does not succeed leaves nothing behind but its audit row."""
    ctx.confirmed = order.confirmed
    tool = ctx.services.registry.tools.get(order.call.tool)
    owner = ctx.owner
    try:
        with savepoint(ctx.tx.db):
            outcome = _run(ctx, order, prepared)
    except _PASSED_ON:
        raise
    except Exception as stop:
        ctx.owner = owner
        outcome = stopped(ctx, order.call, stop)
    outcome = space_calls.labelled(ctx, space_calls.pinned(ctx, outcome))
    if ctx.quoted_outside:
        quoting = outcome.result.model_copy(update={"outside": True})
        outcome = outcome.model_copy(update={"result": quoting})
    audience = outcome.result.audience
    private = audience == "private" or (audience == "auto" and _drew_on_private(ctx, prepared))
    if tool:
        # Names alone: what was typed must not outlive being forgotten.
        details = {"arguments": sorted(order.call.arguments), "chat": ctx.here.chat}
        changes = ctx.changes if outcome.status == "changed" else []
        details["items"] = [change.item.id for change in changes[:100]]
        records.note_call(ctx.tx, ctx.trace, owner, ctx.now, tool.name, outcome.status, details)
    seen = {"private": private, "picked": ctx.picked, "spaces": ctx.opened_spaces}
    return outcome.model_copy(update=seen)


async def prepare(actx: AsyncTurnContext, order: CallRequest) -> Prepared:
    """Runs the slow part of an `async` tool. `execute` deals with whatever came of it."""

    def check(ctx: TurnContext) -> tuple[Tool, dict[str, Any]]:
        tool, arguments = _checked(ctx, order.call)
        actx.entered = (ctx.entered, ctx.shares_own) if ctx.entered else None
        # Even a look-up can carry words out of Steward, if another's code makes it.
        risky = tool.risk != "read" or bool(tool.source)
        asks_first = tool.risk == "confirm" or (order.call.cautious and risky)
        if asks_first and not tool.previews and order.confirmed != _AS_SPELLED_OUT:
            raise Unconfirmed(spelled_out(ctx, order.call), _AS_SPELLED_OUT)
        return tool, arguments

    actx.confirmed = order.confirmed
    try:
        tool, arguments = await actx.transact(check)
        async with asyncio.timeout(tool.timeout):
            done = await tool.function(actx, **arguments)
    except _PASSED_ON:
        raise
    except Exception as stop:
        return Prepared(_raising(stop), actx.touched_private)
    return Prepared((lambda _: done) if isinstance(done, Result) else done, actx.touched_private)


def _run(ctx: TurnContext, order: CallRequest, prepared: Prepared | None) -> Outcome:
    tool, arguments = _checked(ctx, order.call)
    try:
        result = prepared.finish(ctx) if prepared else tool.function(ctx, **arguments)
    except Several as several:
        result = bulk.run_for_each(ctx, [order.call], several)
    changed = tool.risk != "read" and (ctx.changes or ctx.changed_more or tool.risk == "confirm")
    if not changed:
        return Outcome(call=order.call, status="answered", result=result)
    _check_room(ctx)
    _check_confirmed(ctx, tool, order)
    result = _with_undo(ctx, result)
    if order.typed and not isinstance(result.undo, Call):
        raise Refuse(ctx.say("agent.talk_press"))
    if result.audience == "auto" and not _drew_on_private(ctx, prepared):
        # The answer is already written, so what the hooks look at cannot be in it.
        result = result.model_copy(update={"audience": "here"})
    for after_change in ctx.services.registry.after_change:
        after_change(ctx)
    return Outcome(call=order.call, status="changed", result=result)


def _drew_on_private(ctx: TurnContext, prepared: Prepared | None) -> bool:
    return ctx.touched_private or bool(prepared and prepared.touched_private)


def _check_confirmed(ctx: TurnContext, tool: Tool, order: CallRequest) -> None:
    """A change that needs Confirm, and did not ask for it, is previewed from what it just did."""
    needs_button = tool.risk == "confirm" or order.call.cautious or order.confirmed is not None
    if needs_button and not ctx.approved and order.confirmed != _AS_SPELLED_OUT:
        lines = undo.describe(ctx, ctx.changes, "would")
        preview = Text.join("\n", [ctx.say("tools.shall_i"), lines])
        targets = [change.before for change in ctx.changes if change.before]
        ctx.confirm(preview if lines else spelled_out(ctx, order.call), targets)


def _with_undo(ctx: TurnContext, result: Result) -> Result:
    back = result.undo
    if back is True and ctx.changes and not ctx.changed_more:
        back = undo.keep_reversal(ctx)
    if not isinstance(back, Call):
        return result
    choices = (*result.choices, ctx.button("tools.undo", back))
    return result.model_copy(update={"undo": back, "choices": choices})


def _check_room(ctx: TurnContext) -> None:
    added = {
        type(c.after): c.after for c in ctx.changes if isinstance(c.after, Named) and not c.before
    }
    if added:
        ctx.need_disk_space()
    for kind, item in added.items():
        if ctx.store_of(item).count(kind) > ctx.services.settings.item_limit:
            raise Refuse(ctx.say("tools.full", limit=f"{ctx.services.settings.item_limit:,}"))


def _checked(ctx: TurnContext, asked: Call) -> tuple[Tool, dict[str, Any]]:
    if not (tool := ctx.services.registry.tools.get(asked.tool)):
        raise Invalid(json.dumps([{"error": "no such tool"}]))
    if ctx.owner.role not in tool.roles:
        raise Refuse(ctx.say("tools.admins_only" if "member" not in tool.roles else "tools.guest"))
    if (asked := space_calls.located(ctx, tool, asked)).tool != tool.name:
        return _checked(ctx, asked)
    try:
        return tool, dict(tool.arguments.model_validate(asked.arguments))
    except ValidationError as error:
        faults = [{"argument": fault["loc"], "error": fault["msg"]} for fault in error.errors()]
        raise Invalid(json.dumps(faults)) from None


def spelled_out(ctx: TurnContext, asked: Call) -> Text:
    lines = (
        ctx.say("tools.argument", name=name, value=json.dumps(value, ensure_ascii=False))
        for name, value in asked.arguments.items()
    )
    return Text.join("\n", [ctx.say("tools.shall_i_run", tool=asked.tool), *lines])


def _raising(stop: Exception) -> Callable[[TurnContext], Result]:
    def finish(_: TurnContext) -> Result:
        raise stop

    return finish
