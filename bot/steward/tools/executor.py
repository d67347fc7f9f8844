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
from steward.tools import undo
from steward.tools.errand import Errand, Finish
from steward.tools.named import Named
from steward.tools.results import (
    Call,
    Outcome,
    Refuse,
    Result,
    TryAgain,
    Unconfirmed,
)
from steward.tools.stops import Invalid, stopped
from steward.tools.tool import Tool
from steward.tools.work import Work

_PASSED_ON = (OperationalError, LeaseLost, TryAgain)
"""Not the tool's fault: the whole turn is tried again, or belongs to another worker."""

_AS_SPELLED_OUT = "arguments"
"""The fingerprint of a preview that showed the call itself, before any of it ran."""


class Order(Frozen):
    call: Call
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""


@dataclass(frozen=True)
class Prepared:
    """A slow tool's work so far."""

    finish: Finish
    touched_private: bool = False


def execute(work: Work, order: Order, prepared: Prepared | None = None) -> Outcome:
    """A call that does not succeed leaves nothing behind but its audit row."""
    work.confirmed = order.confirmed
    tool = work.services.toolbox.tools.get(order.call.tool)
    owner = work.owner
    try:
        with savepoint(work.tx.db):
            outcome = _run(work, order, prepared)
    except _PASSED_ON:
        raise
    except Exception as stop:
        work.owner = owner
        outcome = stopped(work, order.call, stop)
    if work.quoted_outside:
        quoting = outcome.result.model_copy(update={"outside": True})
        outcome = outcome.model_copy(update={"result": quoting})
    audience = outcome.result.audience
    private = audience == "private" or (audience == "auto" and _drew_on_private(work, prepared))
    if tool:
        # Names alone: what was typed must not outlive being forgotten.
        details = {"arguments": sorted(order.call.arguments), "chat": work.here.chat}
        changes = work.changes if outcome.status == "changed" else []
        details["items"] = [change.item.id for change in changes[:100]]
        records.note_call(work.tx, work.trace, owner, work.now, tool.name, outcome.status, details)
    return outcome.model_copy(update={"private": private})


async def prepare(errand: Errand, order: Order) -> Prepared:
    """Runs the slow part of an `async` tool. `execute` deals with whatever came of it."""

    def check(work: Work) -> tuple[Tool, dict[str, Any]]:
        tool, arguments = _checked(work, order.call)
        # Even a look-up can carry words out of Steward, if another's code makes it.
        risky = tool.risk != "read" or bool(tool.source)
        asks_first = tool.risk == "confirm" or (order.call.cautious and risky)
        if asks_first and not tool.previews and order.confirmed != _AS_SPELLED_OUT:
            raise Unconfirmed(spelled_out(work, order.call), _AS_SPELLED_OUT)
        return tool, arguments

    errand.confirmed = order.confirmed
    try:
        tool, arguments = await errand.work(check)
        async with asyncio.timeout(tool.timeout):
            done = await tool.function(errand, **arguments)
    except _PASSED_ON:
        raise
    except Exception as stop:
        return Prepared(_raising(stop), errand.touched_private)
    return Prepared((lambda _: done) if isinstance(done, Result) else done, errand.touched_private)


def _run(work: Work, order: Order, prepared: Prepared | None) -> Outcome:
    tool, arguments = _checked(work, order.call)
    result = prepared.finish(work) if prepared else tool.function(work, **arguments)
    changed = tool.risk != "read" and (work.changes or work.changed_more or tool.risk == "confirm")
    if not changed:
        return Outcome(call=order.call, status="answered", result=result)
    _check_room(work)
    _check_confirmed(work, tool, order)
    result = _with_undo(work, result)
    if result.audience == "auto" and not _drew_on_private(work, prepared):
        # The answer is already written, so what the hooks look at cannot be in it.
        result = result.model_copy(update={"audience": "here"})
    for after_change in work.services.toolbox.after_change:
        after_change(work)
    return Outcome(call=order.call, status="changed", result=result)


def _drew_on_private(work: Work, prepared: Prepared | None) -> bool:
    return work.touched_private or bool(prepared and prepared.touched_private)


def _check_confirmed(work: Work, tool: Tool, order: Order) -> None:
    """A change that needs Confirm, and did not ask for it, is previewed from what it just did."""
    needs_button = tool.risk == "confirm" or order.call.cautious or order.confirmed is not None
    if needs_button and not work.approved and order.confirmed != _AS_SPELLED_OUT:
        lines = undo.describe(work, work.changes, "would")
        preview = Text.join("\n", [work.say("tools.shall_i"), lines])
        targets = [change.before for change in work.changes if change.before]
        work.confirm(preview if lines else spelled_out(work, order.call), targets)


def _with_undo(work: Work, result: Result) -> Result:
    back = result.undo
    if back is True and work.changes and not work.changed_more:
        back = undo.keep_reversal(work)
    if not isinstance(back, Call):
        return result
    choices = (*result.choices, work.button("tools.undo", back))
    return result.model_copy(update={"undo": back, "choices": choices})


def _check_room(work: Work) -> None:
    added = {
        type(c.after): c.after for c in work.changes if isinstance(c.after, Named) and not c.before
    }
    for kind, item in added.items():
        if work.shelf_of(item).count(kind) > work.services.settings.item_limit:
            raise Refuse(work.say("tools.full", limit=f"{work.services.settings.item_limit:,}"))


def _checked(work: Work, asked: Call) -> tuple[Tool, dict[str, Any]]:
    if not (tool := work.services.toolbox.tools.get(asked.tool)):
        raise Invalid(json.dumps([{"error": "no such tool"}]))
    if work.owner.role not in tool.roles:
        raise Refuse(work.say("tools.admins_only" if "member" not in tool.roles else "tools.guest"))
    try:
        return tool, dict(tool.arguments.model_validate(asked.arguments))
    except ValidationError as error:
        faults = [{"argument": fault["loc"], "error": fault["msg"]} for fault in error.errors()]
        raise Invalid(json.dumps(faults)) from None


def spelled_out(work: Work, asked: Call) -> Text:
    lines = (
        work.say("tools.argument", name=name, value=json.dumps(value, ensure_ascii=False))
        for name, value in asked.arguments.items()
    )
    return Text.join("\n", [work.say("tools.shall_i_run", tool=asked.tool), *lines])


def _raising(stop: Exception) -> Callable[[Work], Result]:
    def finish(_: Work) -> Result:
        raise stop

    return finish
