"""Decides whether a model may answer, briefs it, and runs the loop."""

from functools import partial

from steward.agent import hints, lessons
from steward.agent.turn import Tier, Turn
from steward.contracts.calls import Call
from steward.contracts.messages import Message, Role
from steward.domain.usage import ledger
from steward.domain.usage.ledger import Allowance
from steward.domain.usage.model_calls import variant_for
from steward.model import context, cues, extraction, photos, summaries
from steward.model.catalogue import Catalogue
from steward.model.context import Known
from steward.model.loop import Brief, Loop
from steward.model.presenter import Ending, Presenter
from steward.tools.executor import CallRequest
from steward.tools.results import Refuse, Result
from steward.tools.turn_context import AsyncTurnContext, TurnContext


class ModelTier:
    def __init__(self, free: Tier) -> None:
        """`free` gets its chance before anyone is told of an outage or a spent budget."""
        self._free = free

    async def answer(self, turn: Turn, message: Message) -> bool:
        notes = turn.journal.notes
        if "excused" in notes:
            await self._without_model(turn, message, notes["excused"])
            return True
        if "brief" not in notes:
            if not (found := await turn.read(partial(_look_up, message.text))):
                return False
            known, role, allowance = found
            if allowance in ("spent", "all_spent"):
                await self._without_model(turn, message, allowance)
                return True
            brief = await _brief(turn, message, known, role, allowance)
            notes["brief"] = brief.model_dump(mode="json")
        brief = Brief.model_validate(notes["brief"])
        presenter = Presenter(turn, message, brief.context)
        turn.journal.recalled = brief.context.memories
        turn.journal.spaces = brief.context.spaces
        if "ended" in notes:
            return True
        try:
            actx = AsyncTurnContext(turn.services, turn.open_context, turn.show)
            pictures = [await photos.fetch(actx, photo) for photo in message.attachments]
        except Refuse as refusal:
            reason = refusal.result
            await turn.once("ended", lambda ctx: turn.reply(ctx, reason))
            return True
        ending = await Loop(turn, brief, presenter, pictures).run()
        if ending.why in ("outage", "rejected") and "answer.0" not in notes:
            await self._without_model(turn, message, ending.why)
        else:
            await turn.once("ended", lambda ctx: _end(turn, ctx, message, presenter, ending))
        return True

    async def _without_model(self, turn: Turn, message: Message, why: str) -> None:
        """Offers what the message would get with no key, and says why."""
        journal = turn.journal
        may_recall = not (message.attachments or journal.offer_first or "excused" in journal.notes)
        if may_recall and await self._free.answer(turn, message):
            journal.notes["ended"] = None
            return
        journal.tier, journal.confidence = "none", 0
        await turn.once("excused", partial(_excuse, turn, message, why))
        if journal.offer:
            await turn.run("offer", CallRequest(call=journal.offer))


def _excuse(turn: Turn, message: Message, why: str, ctx: TurnContext) -> str:
    if turn.journal.offer:
        result = Result(text=ctx.say(f"usage.meanwhile_{why}"))
    else:
        choices = hints.buttons_for(ctx, message, turn.journal)
        result = Result(text=ctx.say(f"usage.cannot_{why}"), choices=choices)
    # Whether someone has spent their budget is no business of a channel's.
    if shown := turn.reply(ctx, result, private=why == "spent"):
        ctx.keep_dialogue(ctx.dialogue.unfocused().sending(shown).but(previewed=False))
    return why


def _look_up(text: str, ctx: TurnContext) -> tuple[Known, Role | None, Allowance] | None:
    if not ctx.profile.models:
        return None
    return context.look_up(ctx, text), ctx.owner.role, ledger.allowance(ctx)


async def _brief(
    turn: Turn, message: Message, known: Known, role: Role | None, allowance: Allowance
) -> Brief:
    memories = await context.recall(turn.services, known, message.text)
    models = variant_for(turn.journal.person_id, turn.services.settings).models
    hard = bool(message.attachments) or cues.needs_depth(message.text)
    deep = (allowance == "ample" and hard) or models["light"] == models["deep"]
    similar = await turn.read(lambda ctx: [] if ctx.space else lessons.nearest(ctx, message.text))
    allows = turn.services.shared(Catalogue).allows
    examples = [each for each in similar if allows(each.tool)]
    guesses = [each for hint in turn.journal.hints for each in _readings(hint) if allows(each.tool)]
    tokens = turn.services.settings.context_tokens
    return Brief(
        context=context.assemble(known, memories, examples, guesses, message, tokens),
        role=role,
        depth="deep" if deep else "light",
        may_deepen=allowance == "ample",
        likely=(*(e.tool for e in examples), *(g.tool for g in guesses), *known.likely),
    )


def _readings(hint: Call) -> list[Call]:
    """A call that leaves the kind of item open stands for one call for each kind."""
    if hint.tool != "choose":
        return [hint]
    return [Call.model_validate(each) for each in hint.arguments["among"]]


def _end(
    turn: Turn, ctx: TurnContext, message: Message, presenter: Presenter, ending: Ending
) -> None:
    presenter.finish(ctx, ending)
    summaries.note(ctx, turn.entry.id)
    if job := extraction.job_for(ctx, message, turn.entry.id, turn.journal.outcomes.values()):
        turn.journal.afterwards.append(job)
