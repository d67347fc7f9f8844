"""Passes a conversation on to people, showing first every word that they will see."""

from steward.contracts.messages import Address, Reply
from steward.contracts.text import Span, Text
from steward.skills.approvals.models import Desk
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.messages import Outgoing
from steward.tools.results import Ask, Refuse, Result
from steward.tools.skill import Registry
from steward.tools.tool import tool

MOST_EXCHANGES = 3
LONGEST_LINE = 200
LONGEST_SUMMARY = 2000
RECENT_SECONDS = 3600


@tool("Pass the person on to a human, with a short summary of what they need.")
def handoff(ctx: ToolContext, summary: str = "", *, registry: Registry) -> Result:
    if not (desk := _desk(ctx)):
        key = "no_desk_admin" if ctx.owner.role == "admin" else "no_desk"
        raise Refuse(ctx.say(f"approvals.{key}"))
    if not (summary := summary.strip() or _recap(ctx, registry)):
        raise Ask(ctx.say("approvals.what_about"), "summary")
    if len(summary) > LONGEST_SUMMARY:
        raise Refuse(ctx.say("approvals.summary_too_long", limit=f"{LONGEST_SUMMARY:,}"))
    ctx.confirm(ctx.say("approvals.pass_on", summary=summary), [desk], summary=summary)
    who = Span(text=ctx.profile.name, style="mention", target=ctx.owner.address.chat)
    reader = ctx.as_for(ctx.directory.find(_whole(desk.address), lock=False) or ctx.owner)
    text = reader.say("approvals.wants_human", who=Text.of(who), summary=summary)
    lost = Outgoing(to=ctx.owner.address, reply=Reply(text=ctx.say("approvals.undelivered")))
    reader.post(Result(text=text), desk.address, otherwise=lost)
    ctx.changed_more = True
    return Result(text=ctx.say("approvals.passed_on"), undo=False)


@tool("Make this chat the one that hand-offs go to, or stop.", roles=["admin"], for_model=False)
def handoff_desk(ctx: ToolContext, stop: bool = False) -> Result:
    store = ctx.store(ctx.directory.tenant(ctx.here.tenant))
    desk = store.one(Desk)
    if stop:
        if desk:
            store.remove(desk)
        return Result(text=ctx.say("approvals.desk_closed"), audience="here")
    if ctx.space:
        ctx.adopt_space()
    here = ctx.here.model_copy(update={"thread": ctx.topic})
    admin = "" if ctx.space else ctx.owner.id
    store.put(desk.but(address=here, admin=admin) if desk else Desk(address=here, admin=admin))
    return Result(text=ctx.say("approvals.desk_here"), audience="here")


def _desk(ctx: ToolContext) -> Desk | None:
    desk = ctx.directory.items(ctx.directory.tenant(ctx.here.tenant)).one(Desk)
    if desk and desk.admin:
        admin = ctx.directory.get(desk.admin, lock=False)
        return desk if admin and admin.role == "admin" else None
    return desk


def _whole(address: Address) -> Address:
    return address.model_copy(update={"thread": ""})


def _recap(ctx: ToolContext, registry: Registry) -> str:
    """From this chat alone."""
    latest = ctx.directory.items(ctx.owner).find(Exchange, ctx.here.chat, MOST_EXCHANGES * 3)
    recent = [
        each
        for each in latest
        if (ctx.now - each.at).total_seconds() < RECENT_SECONDS and _is_telling(registry, each.said)
    ]
    return "\n".join(
        ctx.say("approvals.exchange", said=_line(each.said), answered=_line(each.answered)).plain
        for each in reversed(recent[:MOST_EXCHANGES])
    )


def _is_telling(registry: Registry, said: str) -> bool:
    """A mistyped command may hold a password, and asking for a human tells them nothing."""
    if not said or said.startswith("/"):
        return False
    matches = registry.phrases.matches(said)
    return not any(match.intent.tool.startswith("handoff") for match in matches)


def _line(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"
