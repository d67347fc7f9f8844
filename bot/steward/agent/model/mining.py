"""Lasting facts, drawn from a person's own words in a private chat."""

from collections.abc import Iterable

from pydantic import BaseModel

from steward.agent.model import reading
from steward.agent.model.prompting import extract
from steward.contracts.messages import Message
from steward.contracts.model import ModelError
from steward.contracts.text import Text
from steward.language.masking import mask_numbers
from steward.language.script import fold
from steward.skills.memory import facts, saving
from steward.skills.usage.calling import obstacle
from steward.store.items import Shelf
from steward.tools.errand import Errand, Finish
from steward.tools.history import Exchange
from steward.tools.results import Call, Outcome, Result, call
from steward.tools.tool import tool
from steward.tools.undo import keep_reversal
from steward.tools.work import Work

MOST_FACTS = 3
LONGEST_FACT = 300


class Noticed(BaseModel):
    fact: str
    quote: str


class Findings(BaseModel):
    facts: list[Noticed]


def job_for(
    work: Work, message: Message, exchange: str, outcomes: Iterable[Outcome]
) -> Call | None:
    """None where a call would be wasted, or would bring back what was just forgotten."""
    handled = ("memory_save", "memory_change", "memory_forget")
    if work.space or any(outcome.call.tool in handled for outcome in outcomes):
        return None
    if reading.has("personal", message.text) and facts.noticing(Shelf(work.tx, work.owner)):
        return call("memory_notice", exchange=exchange)
    return None


@tool("Note the lasting facts in a message.", for_model=False, timeout=3600)
async def memory_notice(errand: Errand, exchange: str) -> Result | Finish:
    def said(work: Work) -> str:
        turn = work.mine.get(Exchange, exchange)
        allowed = work.profile.models and facts.noticing(work.mine)
        return mask_numbers(turn.said) if turn and allowed else ""

    if not (words := await errand.work(lambda work: "" if obstacle(work) else said(work))):
        return Result()
    try:
        findings = await extract(errand, "facts", words, Findings)
    except ModelError:
        return Result()
    stated = [each.fact for each in findings.facts if _stated(each, words)] if findings else []

    def finish(work: Work) -> Result:
        # Meanwhile the message may have been forgotten, or noting switched off.
        fresh = stated[:MOST_FACTS] if said(work) else []
        kept = [facts.keep(work.mine, fact, work.now, "mined", exchange) for fact in fresh]
        if not (lines := [saving.receipt(work, each) for each in kept if not each.repeat]):
            return Result()
        stop = work.button("model.stop_noting", call("memory_noticing", on=False), keep=True)
        undo = keep_reversal(work)
        work.keep_dialogue(work.dialogue.but(undo=undo))
        return Result(text=Text.join("\n", lines), choices=(stop,), undo=undo)

    return finish


def _stated(noticed: Noticed, words: str) -> bool:
    quote = " ".join(fold(noticed.quote).split())
    fits = 0 < len(noticed.fact.strip()) <= LONGEST_FACT
    return fits and bool(quote) and quote in " ".join(fold(words).split())
