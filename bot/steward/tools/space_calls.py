"""Takes a call into the space that it is about, and keeps what follows from it there."""

from steward.contracts.text import Text
from steward.tools.context import SPACE_HANDLE
from steward.tools.results import Call, Outcome, Refuse
from steward.tools.tool import Tool
from steward.tools.turn_context import TurnContext

_ANYWHERE = ("undo", "cancel")


def located(ctx: TurnContext, tool: Tool, asked: Call) -> Call:
    """Return the call with the arguments that its tool takes."""
    # Writing in a channel shows that one is in it. Pressing an old button does not.
    pressed = ctx.space and ctx.in_channel and ctx.owner.kind == "person" and not ctx.message
    if ctx.space and pressed and not ctx.is_member(ctx.space):
        raise Refuse(ctx.say("spaces.not_a_member"))
    for locate in () if tool.source else ctx.services.registry.locate:
        asked = locate(ctx, tool, asked)
    return asked


def labelled(ctx: TurnContext, outcome: Outcome) -> Outcome:
    """Away from the space, say that an answer or a change is the space's, if the tool has not."""
    text = outcome.result.text
    if not (space := ctx.entered) or ctx.in_channel or not (text and ctx.store(space).touched):
        return outcome
    name = ctx.space_label(space)
    if outcome.status not in ("answered", "changed", "confirming") or name in text.plain:
        return outcome
    text = Text.join("\n", [text, ctx.say("spaces.from_space", space=name)])
    return outcome.model_copy(update={"result": outcome.result.model_copy(update={"text": text})})


def pinned(ctx: TurnContext, outcome: Outcome) -> Outcome:
    """Name the space in the outcome's buttons and question, since what "our" means may change."""
    if not (space := ctx.entered):
        return outcome

    def pin(call: Call) -> Call:
        elsewhere = call.tool in _ANYWHERE or call.arguments.get("whose") == "me"
        return call if elsewhere else call.but(whose=SPACE_HANDLE + space.id)

    choices = tuple(c.model_copy(update={"call": pin(c.call)}) for c in outcome.result.choices)
    result = outcome.result.model_copy(update={"choices": choices})
    if question := outcome.question:
        calls = {"call": pin(question.call), "options": tuple(map(pin, question.options))}
        question = question.model_copy(update=calls)
    changes = {"call": pin(outcome.call), "result": result, "question": question}
    return outcome.model_copy(update=changes)
