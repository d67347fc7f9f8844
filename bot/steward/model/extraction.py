"""Lasting facts, drawn from a person's own words in a private chat."""

from collections.abc import Callable, Collection

from pydantic import BaseModel

from steward.contracts.messages import Message
from steward.contracts.model import ModelError
from steward.contracts.text import Text
from steward.domain.usage.model_calls import obstacle
from steward.language.masking import mask_numbers
from steward.language.script import fold
from steward.model import cues
from steward.model.prompt_files import extract
from steward.skills.memory import models
from steward.skills.memory.tools import save
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.results import Call, Outcome, Result, call
from steward.tools.tool import tool
from steward.tools.turn_context import TurnContext
from steward.tools.undo import keep_reversal

MOST_FACTS = 3
LONGEST_FACT = 300


class Noticed(BaseModel):
    fact: str
    quote: str


class Findings(BaseModel):
    facts: list[Noticed]


def job_for(
    ctx: ToolContext, message: Message, exchange: str, outcomes: Collection[Outcome]
) -> Call | None:
    """None where a call would be wasted, or would bring back what was just forgotten."""
    handled = ("memory_save", "memory_change", "memory_forget")
    if ctx.space or any(outcome.call.tool in handled for outcome in outcomes):
        return None
    done = [outcome.result.text.plain for outcome in outcomes if outcome.status == "changed"]
    telling = cues.tells_of_oneself(message.text, done)
    if telling and models.noticing(ctx.directory.items(ctx.owner)):
        return call("memory_notice", exchange=exchange)
    return None


@tool("Note the lasting facts in a message.", for_model=False, timeout=3600)
async def memory_notice(
    actx: AsyncToolContext, exchange: str
) -> Result | Callable[[TurnContext], Result]:
    def said(ctx: ToolContext) -> str:
        turn = ctx.mine.get(Exchange, exchange)
        allowed = ctx.profile.models and models.noticing(ctx.mine)
        return mask_numbers(turn.said) if turn and allowed else ""

    if not (words := await actx.transact(lambda ctx: "" if obstacle(ctx) else said(ctx))):
        return Result()
    try:
        findings = await extract(actx, "facts", words, Findings)
    except ModelError:
        return Result()
    stated = [each.fact for each in findings.facts if _stated(each, words)] if findings else []

    def finish(ctx: TurnContext) -> Result:
        # Meanwhile the message may have been forgotten, or noting switched off.
        fresh = stated[:MOST_FACTS] if said(ctx) else []
        kept = [models.keep(ctx.mine, fact, ctx.now, "mined", exchange) for fact in fresh]
        if not (lines := [save.receipt(ctx, each) for each in kept if not each.repeat]):
            return Result()
        stop = ctx.button("model.stop_noting", call("memory_noticing", on=False), keep=True)
        undo = keep_reversal(ctx)
        ctx.keep_dialogue(ctx.dialogue.but(undo=undo))
        return Result(text=Text.join("\n", lines), choices=(stop,), undo=undo)

    return finish


def _stated(noticed: Noticed, words: str) -> bool:
    quote = " ".join(fold(noticed.quote).split())
    fits = 0 < len(noticed.fact.strip()) <= LONGEST_FACT
    return fits and bool(quote) and quote in " ".join(fold(words).split())
