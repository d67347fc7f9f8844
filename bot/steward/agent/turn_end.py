"""The end of a turn: its record and its place in the history, or else the erasure it asked for."""

import logging
from datetime import timedelta

from steward import metrics
from steward.agent.journal import LONGEST_ANSWER_KEPT, LONGEST_KEPT
from steward.agent.turn import Turn
from steward.contracts.text import Text
from steward.language.masking import mask_cards
from steward.store import owners, queues, records
from steward.store.items import ItemStore
from steward.tools.history import Exchange
from steward.tools.results import Call, Result
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)


def close(turn: Turn, ctx: TurnContext) -> None:
    journal = turn.journal
    queues.finish(ctx.tx, turn.entry)
    if journal.farewell:
        _erase(turn, ctx, journal.farewell)
        return
    _record(turn, ctx)
    if not journal.secret and journal.tier not in ("limited", "refused"):
        ItemStore(ctx.tx, ctx.owner).put(_exchange(turn, ctx))
        for job in journal.afterwards:
            ctx.later(job)


def _record(turn: Turn, ctx: TurnContext) -> None:
    turn.mark("closed")
    journal, labels = turn.journal, (turn.journal.tier, turn.journal.variant)
    figures = (journal.tier, journal.confidence, journal.cost, journal.steps)
    records.note_turn(ctx.tx, turn.entry.id, ctx.owner, turn.event.sent_at, *figures)
    metrics.turns.labels(*labels).inc()
    metrics.turn_seconds.labels(*labels).observe(journal.steps[-1][1])
    if journal.cost.tokens:
        metrics.tokens.labels(*labels).inc(journal.cost.tokens)
        metrics.dollars.labels(*labels).inc(journal.cost.dollars)
    log.info("turn taken by tier %s", journal.tier, extra={"trace": turn.entry.id})


def _erase(turn: Turn, ctx: TurnContext, farewell: Text) -> None:
    owners.erase(ctx.tx, ctx.owner.id)
    tenant = ctx.as_for(owners.tenant(ctx.tx, ctx.here.tenant))
    tenant.post(Result(text=farewell), ctx.here, action="edit", message_id=turn.event.message_id)
    tenant.later(Call(tool="tidy_up"))


def _exchange(turn: Turn, ctx: TurnContext) -> Exchange:
    journal = turn.journal
    changes = [o.result for o in journal.outcomes.values() if o.status == "changed"]
    looked_up = (ref.id for o in journal.outcomes.values() for ref in o.result.listed)
    command = bool(ctx.message and ctx.message.text.startswith("/"))
    return Exchange(
        id=turn.entry.id,
        for_models=ctx.profile.models and not (command and journal.tier == "none"),
        chat=turn.event.address.chat,
        message_id=journal.corrects or (turn.event.message_id if ctx.message else ""),
        at=ctx.now,
        until=ctx.now + timedelta(days=turn.services.settings.history_days),
        said=mask_cards(ctx.message.text[:LONGEST_KEPT]) if ctx.message else "",
        answered=mask_cards("\n".join(journal.said_here)[:LONGEST_ANSWER_KEPT]),
        tier=journal.tier,
        outside=journal.outside,
        source=journal.source,
        drew_on=(*journal.recalled, *looked_up),
        spaces=tuple({*journal.spaces, *(s for o in journal.outcomes.values() for s in o.spaces)}),
        made=tuple(ref for result in changes for ref in result.about),
        undo=tuple(result.undo for result in changes if isinstance(result.undo, Call)),
    )
