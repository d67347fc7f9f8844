"""Passes a conversation on to people, showing first every word that they will see."""

from typing import ClassVar

from steward.contracts.messages import Address, Reply
from steward.contracts.text import Span, Text
from steward.store import owners
from steward.store.items import Item, Shelf
from steward.tools.history import Exchange
from steward.tools.outgoing import Outgoing
from steward.tools.results import Ask, Refuse, Result
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_EXCHANGES = 3
LONGEST_LINE = 200
LONGEST_SUMMARY = 2000
RECENT_SECONDS = 3600


class Desk(Item):
    """Where a tenant's hand-offs go."""

    kind: ClassVar[str] = "desk"
    address: Address
    admin: str = ""
    """Whose private chat it is, if it is no channel."""


@tool("Pass the person on to a human, with a short summary of what they need.")
def handoff(work: Work, summary: str = "") -> Result:
    if not (desk := _desk(work)):
        key = "no_desk_admin" if work.owner.role == "admin" else "no_desk"
        raise Refuse(work.say(f"approvals.{key}"))
    if not (summary := summary.strip() or _recap(work)):
        raise Ask(work.say("approvals.what_about"), "summary")
    if len(summary) > LONGEST_SUMMARY:
        raise Refuse(work.say("approvals.summary_too_long", limit=f"{LONGEST_SUMMARY:,}"))
    work.confirm(work.say("approvals.pass_on", summary=summary), [desk], summary=summary)
    who = Span(text=work.profile.name, style="mention", target=work.owner.address.chat)
    reader = work.as_for(owners.find(work.tx, _whole(desk.address), lock=False) or work.owner)
    text = reader.say("approvals.wants_human", who=Text.of(who), summary=summary)
    lost = Outgoing(to=work.owner.address, reply=Reply(text=work.say("approvals.undelivered")))
    reader.post(Result(text=text), desk.address, otherwise=lost)
    work.changed_more = True
    return Result(text=work.say("approvals.passed_on"), undo=False)


@tool("Make this chat the one that hand-offs go to, or stop.", roles=["admin"], for_model=False)
def handoff_desk(work: Work, stop: bool = False) -> Result:
    shelf = work.shelf(owners.tenant(work.tx, work.here.tenant))
    desk = shelf.one(Desk)
    if stop:
        if desk:
            shelf.remove(desk)
        return Result(text=work.say("approvals.desk_closed"), audience="here")
    if work.space:
        work.adopt_space()
    here = work.here.model_copy(update={"thread": work.topic})
    admin = "" if work.space else work.owner.id
    shelf.put(desk.but(address=here, admin=admin) if desk else Desk(address=here, admin=admin))
    return Result(text=work.say("approvals.desk_here"), audience="here")


def _desk(work: Work) -> Desk | None:
    desk = Shelf(work.tx, owners.tenant(work.tx, work.here.tenant)).one(Desk)
    if desk and desk.admin:
        admin = owners.get(work.tx, desk.admin, lock=False)
        return desk if admin and admin.role == "admin" else None
    return desk


def _whole(address: Address) -> Address:
    return address.model_copy(update={"thread": ""})


def _recap(work: Work) -> str:
    """From this chat alone."""
    latest = Shelf(work.tx, work.owner).find(Exchange, work.here.chat, MOST_EXCHANGES * 3)
    recent = [
        each
        for each in latest
        if (work.now - each.at).total_seconds() < RECENT_SECONDS and _is_telling(work, each.said)
    ]
    return "\n".join(
        work.say("approvals.exchange", said=_line(each.said), answered=_line(each.answered)).plain
        for each in reversed(recent[:MOST_EXCHANGES])
    )


def _is_telling(work: Work, said: str) -> bool:
    """A mistyped command may hold a password, and asking for a human tells them nothing."""
    if not said or said.startswith("/"):
        return False
    matches = work.services.toolbox.phrases.matches(said)
    return not any(match.intent.tool.startswith("handoff") for match in matches)


def _line(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"
