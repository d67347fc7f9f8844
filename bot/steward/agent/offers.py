"""Words the readings that the policy offers as buttons."""

from steward.agent.builtin import Option
from steward.contracts.calls import Call, call, in_order, steps_of
from steward.dialogue.policy import Meaning, Offer
from steward.dialogue.selection import BY_ID
from steward.domain import spaces
from steward.tools import named
from steward.tools.results import Result
from steward.tools.turn_context import TurnContext

_SUBJECTS = ("title", "which", "query", "place")


def offer_call(ctx: TurnContext, text: str, offer: Offer) -> Call:
    """The best reading says why it is offered. "Did you mean…?" is answered by a yes alone."""
    best = offer.meanings[0]
    because = best.candidate.because
    if {"mended", "like"} & because.keys():
        options = [Option(label=ctx.say("agent.yes").plain, call=in_order(*best.calls))]
    else:
        # Two readings can name one item in different words.
        worded = [_option(ctx, meaning) for meaning in offer.meanings]
        shown = [(each.label, each.subject, each.call.tool) for each in worded]
        options = [each for at, each in enumerate(worded) if shown[at] not in shown[:at]]
    return call("offer", said=text, options=[each.model_dump() for each in options], **because)


def with_other_kinds(ctx: TurnContext, result: Result, others: list[Call]) -> Result:
    """Each button takes back what a jotting made, and makes it again as another kind."""
    undo = steps_of(result.undo) if isinstance(result.undo, Call) else []
    buttons = (ctx.button(f"readings.as_{each.tool}", in_order(*undo, each)) for each in others)
    dated = (button.model_copy(update={"as_asked": True}) for button in buttons)
    return result.model_copy(update={"choices": (*dated, *result.choices)})


def _option(ctx: TurnContext, meaning: Meaning) -> Option:
    first, whole = meaning.calls[0], in_order(*meaning.calls)
    if first.tool == "choose":
        first = Call.model_validate(first.arguments["among"][0])
    done = first.arguments.get("done") or first.tool in ("done_report", "habit_done")
    key = "readings.done" if done else f"readings.{first.tool}"
    if _is_shared(ctx, first) and ctx.services.registry.wording.has(f"{key}_ours"):
        key += "_ours"
    known = ctx.services.registry.wording.has(key)
    label = meaning.candidate.label or ctx.say(key if known else "readings.other").plain
    return Option(label=label, call=whole, subject=_subject(ctx, first))


def _is_shared(ctx: TurnContext, meant: Call) -> bool:
    """A button must not say "my" of what everyone will see."""
    whose, title = meant.arguments.get("whose"), str(meant.arguments.get("title", ""))
    for_us = meant.tool == "calendar_create" and spaces.without_for_us(title) != title
    return bool(ctx.spaces) if whose == "us" else ctx.in_channel and (whose == "" or for_us)


def _subject(ctx: TurnContext, meant: Call) -> str:
    """An item is shown by its own title, so that the button says what it would touch."""
    kind = ctx.services.registry.tools[meant.tool].about
    which = str(meant.arguments.get("which", ""))
    if kind and which and not ctx.space and len(found := named.find(ctx, kind, which)) == 1:
        return found[0].title
    said = (str(meant.arguments.get(name, "")) for name in _SUBJECTS)
    return next((words for words in said if words and not words.startswith(BY_ID)), "")
