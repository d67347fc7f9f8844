"""A call that waits for another person. It runs as whoever asked, exactly as it was shown."""

from datetime import datetime
from typing import ClassVar

from steward.contracts.messages import Role
from steward.contracts.plugins import EVERYONE
from steward.domain.outside_text import trimmed
from steward.domain.team.people import name_of
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.results import Call, Refuse, Result, call

MOST_OPEN = 20
"""For each person who asks."""

APPROVED = "approved:"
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
    if not (approvers := [person for person in people if may_decide(person, ticket)]):
        raise Refuse(ctx.say("approvals.nobody", who=ctx.say(f"approvals.{role}")))
    for theirs in map(ctx.as_for, approvers):
        theirs.notify(request(theirs, ctx.owner, ticket))
    text = ctx.say("approvals.filed", who=ctx.say(f"approvals.{role}"), summary=trimmed(summary))
    return Result(text=text, undo=call("approval_withdraw", ticket=ticket.id), outside=True)


def approved(ctx: ToolContext) -> Ticket | None:
    """The ticket that is being carried out, if any."""
    if not (ctx.confirmed and ctx.confirmed.startswith(APPROVED)):
        return None
    return ctx.mine.get(Ticket, ctx.confirmed.removeprefix(APPROVED))


def may_decide(person: Owner, ticket: Ticket) -> bool:
    senior_enough = EVERYONE[: EVERYONE.index(ticket.role) + 1]
    return person.id != ticket.owner and person.role in senior_enough


def request(ctx: ToolContext, asker: Owner, ticket: Ticket) -> Result:
    choices = (
        ctx.button("approvals.approve", call("approval_grant", ticket=ticket.id)),
        ctx.button("approvals.decline", call("approval_decline", ticket=ticket.id)),
    )
    text = ctx.say("approvals.request", name=name_of(asker), summary=trimmed(ticket.summary))
    return Result(text=text, choices=choices, outside=True)
