"""Listing, approving, declining and withdrawing tickets."""

from steward.domain.outside_text import trimmed
from steward.domain.team.people import name_of
from steward.domain.tickets import APPROVED, Ticket, may_decide, request
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.delegation import prepare_as
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

MOST_SHOWN = 10


@tool("Show requests that wait for approval: the person's own, and those to decide.", risk="read")
def approval_list(ctx: ToolContext) -> Result:
    mine = ctx.mine.all(Ticket)
    to_decide = [
        (person, ticket)
        for person in ctx.directory.within(ctx.owner.tenant_id)
        for ticket in ctx.directory.items(person).all(Ticket)
        if person.role and not ticket.running_in and may_decide(ctx.owner, ticket)
    ]
    to_decide.sort(key=lambda pair: pair[1].asked_at)
    for person, ticket in to_decide[:MOST_SHOWN]:
        ctx.post(request(ctx, person, ticket), ctx.owner.address)
    for ticket in mine:
        withdraw = ctx.button("approvals.withdraw", call("approval_withdraw", ticket=ticket.id))
        text = ctx.say("approvals.waiting", summary=trimmed(ticket.summary))
        ctx.post(Result(text=text, choices=(withdraw,)), ctx.owner.address)
    key = "approvals.counts" if mine or to_decide else "approvals.none"
    return Result(text=ctx.say(key, decide=len(to_decide), mine=len(mine)))


@tool("Take back a request for approval.", for_model=False)
def approval_withdraw(ctx: ToolContext, ticket: str) -> Result:
    if not (kept := ctx.mine.get(Ticket, ticket)) or kept.running_in:
        raise Refuse(ctx.say("approvals.closed"))
    ctx.remove(kept)
    return Result(text=ctx.say("approvals.withdrawn"), undo=False)


@tool("Turn a request down.", for_model=False)
def approval_decline(ctx: ToolContext, ticket: str) -> Result:
    asker, kept = _to_decide(ctx, ticket)
    theirs, summary = ctx.as_for(asker), trimmed(kept.summary)
    theirs.remove(kept)
    told = theirs.say("approvals.declined_by", name=name_of(ctx.owner), summary=summary)
    theirs.notify(Result(text=told))
    ctx.changed_more = True
    text = ctx.say("approvals.declined", name=name_of(asker), summary=summary)
    return Result(text=text, undo=False, outside=True)


@tool("Approve a request, and carry it out.", for_model=False, timeout=1500)
async def approval_grant(actx: AsyncToolContext, ticket: str) -> Finish:
    def claim(ctx: ToolContext) -> tuple[Owner, Ticket]:
        asker, kept = _to_decide(ctx, ticket)
        return asker, ctx.directory.items(asker).put(kept.but(running_in=ctx.trace))

    asker, kept = await actx.transact(claim)
    execute = await prepare_as(actx, asker.id, kept.call, APPROVED + kept.id)

    def finish(ctx: ToolContext) -> Result:
        theirs, outcome = execute(ctx)
        theirs.remove(kept)
        key = "approvals.approved" if outcome.status == "changed" else "approvals.fell_through"
        facts = {"outcome": outcome.result.text, "summary": trimmed(kept.summary)}
        told = theirs.say(f"{key}_by", name=name_of(ctx.owner), **facts)
        theirs.notify(Result(text=told, choices=outcome.result.choices))
        ctx.changed_more = True
        return Result(text=ctx.say(key, name=name_of(asker), **facts), undo=False, outside=True)

    return finish


def _to_decide(ctx: ToolContext, ticket: str) -> tuple[Owner, Ticket]:
    """Locks the asker's items, so that of two decisions only one finds the ticket open."""
    asker = ctx.directory.owner_of(ticket)
    kept = asker and ctx.directory.items(asker).get(Ticket, ticket)
    if not (asker and kept and asker.tenant_id == ctx.owner.tenant_id):
        raise Refuse(ctx.say("approvals.closed"))
    if kept.running_in == ctx.trace:
        return asker, kept
    if kept.running_in or not ctx.directory.with_access(asker.id, asker):
        raise Refuse(ctx.say("approvals.closed"))
    if not may_decide(ctx.owner, kept):
        raise Refuse(ctx.say("approvals.not_yours"))
    return asker, kept
