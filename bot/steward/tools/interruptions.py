"""What the person is told when a call ends early: a refusal, a question or a preview."""

import logging

from steward.tools.named import WhichOne
from steward.tools.results import (
    Ask,
    Call,
    Choice,
    Failed,
    Outcome,
    Question,
    Refuse,
    Result,
    Unconfirmed,
    call,
)
from steward.tools.times import ZoneUnknown
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)


class Invalid(Exception):
    """No such tool, or bad arguments. Its text is for a model to read."""


def stopped(ctx: TurnContext, asked: Call, stop: Exception) -> Outcome:
    if pinned := ctx.pinned.get(str(asked.arguments.get("which"))):
        asked = asked.but(which=pinned)
    match stop:
        case Refuse():
            return Outcome(call=asked, status="refused", result=stop.result, unread=stop.unread)
        case Failed():
            return Outcome(call=asked, status="failed", result=stop.result, unsure=stop.unsure)
        case Ask():
            result = _with_buttons(ctx, asked, stop) if isinstance(stop, WhichOne) else stop.result
            result = result.model_copy(update={"asks": True})
            options = tuple(choice.call for choice in result.choices)
            question = Question(call=asked, slot=stop.slot, expects=stop.expects, options=options)
            return Outcome(
                call=asked, status="asked", result=result, question=question, unread=stop.unread
            )
        case ZoneUnknown():
            setting = call("settings_change")
            question = Question(call=setting, slot="timezone", expects="zone", then=(asked,))
            text = ctx.say("tools.ask_zone")
            result = Result(text=text, audience="here", ask_location=True, asks=True)
            return Outcome(call=asked, status="asked", result=result, question=question)
        case Unconfirmed():
            label = ctx.say("tools.confirm").plain
            trusted = asked.but(**stop.settled).model_copy(update={"cautious": False})
            yes = Choice(label=label, call=trusted, confirms=stop.fingerprint)
            no = ctx.button("tools.cancel", call("cancel"))
            result = stop.preview.model_copy(update={"choices": (yes, no, *stop.preview.choices)})
            return Outcome(call=asked, status="confirming", result=result)
        case Invalid():
            known = asked.tool in ctx.services.registry.tools
            result = Result(text=ctx.say("tools.invalid" if known else "tools.no_such_tool"))
            return Outcome(call=asked, status="invalid", result=result, problem=str(stop))
    log.error("tool %s failed", asked.tool, exc_info=stop)
    key = "tools.timed_out" if isinstance(stop, TimeoutError) else "tools.failed"
    return Outcome(call=asked, status="failed", result=Result(text=ctx.say(key)))


def _with_buttons(ctx: TurnContext, asked: Call, question: WhichOne) -> Result:
    choices = tuple(
        ctx.button("tools.numbered", asked.but(which=which), number=n, title=item.title)
        for n, (item, which) in enumerate(question.options, 1)
    )
    return question.result.model_copy(update={"choices": choices})
