"""A call that waits for another person. It runs as whoever asked, exactly as it was shown."""

from datetime import datetime
from typing import ClassVar

from steward.contracts.messages import Role
from steward.contracts.plugins import EVERYONE
from steward.plugins.views import trimmed
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.delegation import prepare_as
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool

MOST_OPEN = 20
"""For each person who asks."""
MOST_SHOWN = 10
_APPROVED = "approved:"
"""Then the ticket's id. No button ever carries this in place of a fingerprint."""


class Ticket(Item):
    """Belongs to whoever asked, and stays until it is decided or withdrawn."""

    kind: ClassVar[str] = "ticket"
    call: Call
    summary: str
    language: str
    """Of the summary."""
    role: Role
    asked_at: datetime
    running_in: str = ""
    """The turn of the approver who pressed first."""


def file(ctx: ToolContext, asked: Call, summary: str, role: Role) -> Result:
    waiting = ctx.mine.all(Ticket)
    if any((each.call.tool, each.summary) == (asked.tool, summary) for each in waiting):
        raise Refuse(ctx.say("approvals.already_asked"))
    if len(waiting) >= MOST_OPEN:
        raise Refuse(ctx.say("approvals.too_many", limit=MOST_OPEN))
    language = ctx.profile.language
    ticket = ctx.put(
        Ticket(call=asked, summary=summary, language=language, role=role, asked_at=ctx.now)
    )
    people = ctx.directory.within(ctx.owner.tenant_id)
    if not (approvers := [person for person in people if _may_decide(person, ticket)]):
        raise Refuse(ctx.say("approvals.nobody", who=ctx.say(f"approvals.{role}")))
    for theirs in map(ctx.as_for, approvers):
        theirs.notify(_request(theirs, ctx.owner, ticket))
    text = ctx.say("approvals.filed", who=ctx.say(f"approvals.{role}"), summary=trimmed(summary))
    return Result(text=text, undo=call("approval_withdraw", ticket=ticket.id), outside=True)


def approved(ctx: ToolContext) -> Ticket | None:
    """The ticket that is being carried out, if any."""
    if not (ctx.confirmed and ctx.confirmed.startswith(_APPROVED)):
        return None
    return ctx.mine.get(Ticket, ctx.confirmed.removeprefix(_APPROVED))


@tool("Show requests that wait for approval: the person's own, and those to decide.", risk="read")
def approval_list(ctx: ToolContext) -> Result:
    mine = ctx.mine.all(Ticket)
    to_decide = [
        (person, ticket)
        for person in ctx.directory.within(ctx.owner.tenant_id)
        for ticket in ctx.directory.items(person).all(Ticket)
        if person.role and not ticket.running_in and _may_decide(ctx.owner, ticket)
    ]
    to_decide.sort(key=lambda pair: pair[1].asked_at)
    for person, ticket in to_decide[:MOST_SHOWN]:
        ctx.post(_request(ctx, person, ticket), ctx.owner.address)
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
    told = theirs.say("approvals.declined_by", name=_name(ctx.owner), summary=summary)
    theirs.notify(Result(text=told))
    ctx.changed_more = True
    text = ctx.say("approvals.declined", name=_name(asker), summary=summary)
    return Result(text=text, undo=False, outside=True)


@tool("Approve a request, and carry it out.", for_model=False, timeout=1500)
async def approval_grant(actx: AsyncToolContext, ticket: str) -> Finish:
    def claim(ctx: ToolContext) -> tuple[Owner, Ticket]:
        asker, kept = _to_decide(ctx, ticket)
        return asker, ctx.directory.items(asker).put(kept.but(running_in=ctx.trace))

    asker, kept = await actx.transact(claim)
    execute = await prepare_as(actx, asker.id, kept.call, _APPROVED + kept.id)

    def finish(ctx: ToolContext) -> Result:
        theirs, outcome = execute(ctx)
        theirs.remove(kept)
        key = "approvals.approved" if outcome.status == "changed" else "approvals.fell_through"
        facts = {"outcome": outcome.result.text, "summary": trimmed(kept.summary)}
        told = theirs.say(f"{key}_by", name=_name(ctx.owner), **facts)
        theirs.notify(Result(text=told, choices=outcome.result.choices))
        ctx.changed_more = True
        return Result(text=ctx.say(key, name=_name(asker), **facts), undo=False, outside=True)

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
    if not _may_decide(ctx.owner, kept):
        raise Refuse(ctx.say("approvals.not_yours"))
    return asker, kept


def _may_decide(person: Owner, ticket: Ticket) -> bool:
    senior_enough = EVERYONE[: EVERYONE.index(ticket.role) + 1]
    return person.id != ticket.owner and person.role in senior_enough


def _request(ctx: ToolContext, asker: Owner, ticket: Ticket) -> Result:
    choices = (
        ctx.button("approvals.approve", call("approval_grant", ticket=ticket.id)),
        ctx.button("approvals.decline", call("approval_decline", ticket=ticket.id)),
    )
    text = ctx.say("approvals.request", name=_name(asker), summary=trimmed(ticket.summary))
    return Result(text=text, choices=choices, outside=True)


def _name(person: Owner) -> str:
    return person.profile.name or person.profile.username or person.address.chat
