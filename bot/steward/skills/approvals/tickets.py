"""A call that waits for another person. It runs as whoever asked, exactly as it was shown."""

from datetime import datetime
from typing import ClassVar

from steward.contracts.messages import Role
from steward.contracts.plugins import EVERYONE
from steward.skills.plugins.showing import trimmed
from steward.store import owners, seats
from steward.store.database import Tx
from steward.store.items import Item, Shelf, owner_of
from steward.store.owners import Owner
from steward.tools.errand import Errand, Finish
from steward.tools.executor import Order, execute, prepare
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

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


def file(work: Work, asked: Call, summary: str, role: Role) -> Result:
    waiting = work.mine.all(Ticket)
    if any((each.call.tool, each.summary) == (asked.tool, summary) for each in waiting):
        raise Refuse(work.say("approvals.already_asked"))
    if len(waiting) >= MOST_OPEN:
        raise Refuse(work.say("approvals.too_many", limit=MOST_OPEN))
    language = work.profile.language
    ticket = work.put(
        Ticket(call=asked, summary=summary, language=language, role=role, asked_at=work.now)
    )
    people = owners.within(work.tx, work.owner.tenant_id)
    if not (approvers := [person for person in people if _may_decide(person, ticket)]):
        raise Refuse(work.say("approvals.nobody", who=work.say(f"approvals.{role}")))
    for theirs in map(work.as_for, approvers):
        theirs.notify(_request(theirs, work.owner, ticket))
    text = work.say("approvals.filed", who=work.say(f"approvals.{role}"), summary=trimmed(summary))
    return Result(text=text, undo=call("approval_withdraw", ticket=ticket.id), outside=True)


def approved(work: Work) -> Ticket | None:
    """The ticket that is being carried out, if any."""
    if not (work.confirmed and work.confirmed.startswith(_APPROVED)):
        return None
    return work.mine.get(Ticket, work.confirmed.removeprefix(_APPROVED))


@tool("Show requests that wait for approval: the person's own, and those to decide.", risk="read")
def approval_list(work: Work) -> Result:
    mine = work.mine.all(Ticket)
    to_decide = [
        (person, ticket)
        for person in owners.within(work.tx, work.owner.tenant_id)
        for ticket in Shelf(work.tx, person).all(Ticket)
        if person.role and not ticket.running_in and _may_decide(work.owner, ticket)
    ]
    to_decide.sort(key=lambda pair: pair[1].asked_at)
    for person, ticket in to_decide[:MOST_SHOWN]:
        work.post(_request(work, person, ticket), work.owner.address)
    for ticket in mine:
        withdraw = work.button("approvals.withdraw", call("approval_withdraw", ticket=ticket.id))
        text = work.say("approvals.waiting", summary=trimmed(ticket.summary))
        work.post(Result(text=text, choices=(withdraw,)), work.owner.address)
    key = "approvals.counts" if mine or to_decide else "approvals.none"
    return Result(text=work.say(key, decide=len(to_decide), mine=len(mine)))


@tool("Take back a request for approval.", for_model=False)
def approval_withdraw(work: Work, ticket: str) -> Result:
    if not (kept := work.mine.get(Ticket, ticket)) or kept.running_in:
        raise Refuse(work.say("approvals.closed"))
    work.remove(kept)
    return Result(text=work.say("approvals.withdrawn"), undo=False)


@tool("Turn a request down.", for_model=False)
def approval_decline(work: Work, ticket: str) -> Result:
    asker, kept = _to_decide(work, ticket)
    theirs, summary = work.as_for(asker), trimmed(kept.summary)
    theirs.remove(kept)
    told = theirs.say("approvals.declined_by", name=_name(work.owner), summary=summary)
    theirs.notify(Result(text=told))
    work.changed_more = True
    text = work.say("approvals.declined", name=_name(asker), summary=summary)
    return Result(text=text, undo=False, outside=True)


@tool("Approve a request, and carry it out.", for_model=False, timeout=1500)
async def approval_grant(errand: Errand, ticket: str) -> Finish:
    def claim(work: Work) -> tuple[Owner, Ticket]:
        asker, kept = _to_decide(work, ticket)
        return asker, Shelf(work.tx, asker).put(kept.but(running_in=work.trace))

    def as_asker(tx: Tx) -> Work:
        work = errand.open_work(tx)
        if not (current := owners.get(tx, asker.id)):
            raise Refuse(work.say("approvals.closed"))
        return work.as_for(current)

    asker, kept = await errand.work(claim)
    order = Order(call=kept.call, confirmed=_APPROVED + kept.id)
    prepared = await prepare(Errand(errand.services, as_asker, errand.show_progress), order)

    def finish(work: Work) -> Result:
        theirs = as_asker(work.tx)
        outcome = execute(theirs, order, prepared)
        theirs.remove(kept)
        key = "approvals.approved" if outcome.status == "changed" else "approvals.fell_through"
        facts = {"outcome": outcome.result.text, "summary": trimmed(kept.summary)}
        told = theirs.say(f"{key}_by", name=_name(work.owner), **facts)
        theirs.notify(Result(text=told, choices=outcome.result.choices))
        work.changed_more = True
        return Result(text=work.say(key, name=_name(asker), **facts), undo=False, outside=True)

    return finish


def _to_decide(work: Work, ticket: str) -> tuple[Owner, Ticket]:
    """Locks the asker's items, so that of two decisions only one finds the ticket open."""
    asker = owners.get(work.tx, owner_of(work.tx, ticket) or "")
    kept = asker and Shelf(work.tx, asker).get(Ticket, ticket)
    if not (asker and kept and asker.tenant_id == work.owner.tenant_id):
        raise Refuse(work.say("approvals.closed"))
    if kept.running_in == work.trace:
        return asker, kept
    if kept.running_in or not seats.with_access(work.tx, asker.id, asker):
        raise Refuse(work.say("approvals.closed"))
    if not _may_decide(work.owner, kept):
        raise Refuse(work.say("approvals.not_yours"))
    return asker, kept


def _may_decide(person: Owner, ticket: Ticket) -> bool:
    senior_enough = EVERYONE[: EVERYONE.index(ticket.role) + 1]
    return person.id != ticket.owner and person.role in senior_enough


def _request(work: Work, asker: Owner, ticket: Ticket) -> Result:
    choices = (
        work.button("approvals.approve", call("approval_grant", ticket=ticket.id)),
        work.button("approvals.decline", call("approval_decline", ticket=ticket.id)),
    )
    text = work.say("approvals.request", name=_name(asker), summary=trimmed(ticket.summary))
    return Result(text=text, choices=choices, outside=True)


def _name(person: Owner) -> str:
    return person.profile.name or person.profile.username or person.address.chat
