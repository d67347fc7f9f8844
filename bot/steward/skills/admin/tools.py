from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import ClassVar

from steward.contracts.messages import Role
from steward.contracts.text import Text
from steward.domain.team import assignments, people
from steward.domain.team.people import Colleague
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import PAGE
from steward.tools.results import Call, Choice, Refuse, Result, call
from steward.tools.tool import tool

ADMINS: tuple[Role, ...] = ("admin",)
RECENT = timedelta(days=30)
_ORDER = ("admin", "member", "guest", None)


class WasGuest(Item):
    """Kept for someone who is removed, so that restoring them is no promotion."""

    kind: ClassVar[str] = "was_guest"


@tool("List people, with their roles and use.", risk="read", roles=ADMINS, for_model=False)
def people_list(ctx: ToolContext, page: int = 1) -> Result:
    everyone = ctx.directory.within(ctx.owner.tenant_id)
    everyone.sort(key=lambda each: (_ORDER.index(each.role), people.name_of(each).casefold()))
    turns = ctx.audit.turns_since(ctx.now - RECENT)
    page = max(1, min(page, -(-len(everyone) // PAGE)))
    lines = [
        ctx.say(
            "admin.person",
            name=_in_full(person),
            role=ctx.say(f"admin.role_{person.role or 'none'}"),
            count=turns.get(person.id, 0),
        )
        for person in everyone[(page - 1) * PAGE : page * PAGE]
    ]
    heading = ctx.say("admin.people", count=len(everyone), days=RECENT.days)
    return Result(
        text=Text.join("\n", [heading, *lines, ctx.say("admin.how")]),
        choices=_pages(ctx, call("people_list"), page, page * PAGE < len(everyone)),
        audience="private",
        outside=True,
    )


@tool("Give someone a role.", roles=ADMINS, about=Colleague, for_model=False)
def person_change(ctx: ToolContext, who: str, role: Role) -> Result:
    person = _someone_else(ctx, who)
    name, shown = _in_full(person), ctx.say(f"admin.role_{role}")
    if not person.role:
        raise Refuse(ctx.say("admin.has_no_access", name=name))
    if person.role == role:
        raise Refuse(ctx.say("admin.already", name=name, role=shown))
    if not ctx.invite_link("code"):
        raise Refuse(ctx.say("admin.platform_decides"))
    if role == "admin":
        _confirm(ctx, "admin.confirm_admin", person)
    _give(ctx, person, role)
    theirs = ctx.as_for(person)
    told = theirs.say(f"admin.you_are_{role}", name=people.name_of(ctx.owner))
    theirs.notify(Result(text=told))
    undo = call("person_change", who=people.handle(person), role=person.role)
    text = ctx.say("admin.changed", name=name, role=shown)
    return Result(text=text, audience="private", undo=undo)


@tool("Take someone's access away.", roles=ADMINS, about=Colleague, for_model=False)
def person_remove(ctx: ToolContext, who: str) -> Result:
    person = _someone_else(ctx, who)
    if not person.role:
        raise Refuse(ctx.say("admin.has_no_access", name=_in_full(person)))
    _confirm(ctx, "admin.confirm_remove", person)
    if person.role == "guest":
        ctx.directory.items(person).put(WasGuest())
    assignments.release(ctx.as_for(_give(ctx, person, None)), None)
    return Result(text=ctx.say("admin.removed", name=_in_full(person)), audience="private")


@tool("Let someone back in.", roles=ADMINS, about=Colleague, for_model=False)
def person_restore(ctx: ToolContext, who: str) -> Result:
    person = _someone_else(ctx, who)
    if person.role:
        raise Refuse(ctx.say("admin.has_access", name=_in_full(person)))
    if person.profile.deactivated_at:
        raise Refuse(ctx.say("admin.deactivated", name=_in_full(person)))
    store = ctx.directory.items(person)
    if was_guest := store.one(WasGuest):
        store.remove(was_guest)
    _give(ctx, person, "guest" if was_guest else "member")
    return Result(text=ctx.say("admin.restored", name=_in_full(person)), audience="private")


@tool("Show who called which tool.", risk="read", roles=ADMINS, for_model=False)
def audit_list(ctx: ToolContext, who: str = "", page: int = 1) -> Result:
    person, page = people.one(ctx, who)[0] if who else None, max(page, 1)
    whose = person.id if person else ""
    calls = ctx.audit.calls(whose, (page - 1) * PAGE, PAGE + 1)
    callers = {each.owner_id: ctx.directory.get(each.owner_id, lock=False) for each in calls}
    lines = [
        ctx.say(
            "admin.call",
            when=ctx.times.describe(datetime.fromtimestamp(each.at // 60 * 60, UTC)),
            name=people.name_of(caller) if caller and caller.kind == "person" else "Steward",
            tool=each.tool,
            status=ctx.say(f"admin.status_{each.status}"),
        )
        for each in calls[:PAGE]
        for caller in [callers[each.owner_id]]
    ]
    again = call("audit_list", who=people.handle(person) if person else "")
    return Result(
        text=Text.join("\n", [ctx.say("admin.audit" if lines else "admin.no_audit"), *lines]),
        choices=_pages(ctx, again, page, len(calls) > PAGE),
        audience="private",
        outside=True,
    )


def _someone_else(ctx: ToolContext, who: str) -> Owner:
    """Since nobody can change their own access, there is always an admin left."""
    person, _ = people.one(ctx, who)
    if person.id == ctx.owner.id:
        raise Refuse(ctx.say("admin.not_yourself"))
    return people.acting_for(ctx, person).owner


def _confirm(ctx: ToolContext, key: str, person: Owner) -> None:
    """Confirm lapses if the name has come to mean someone else."""
    target = Colleague(id=person.id, title=person.role or "")
    ctx.confirm(ctx.say(key, name=_in_full(person)), [target])


def _give(ctx: ToolContext, person: Owner, role: Role | None) -> Owner:
    ctx.changed_more = True
    return ctx.directory.update(replace(person, role=role))


def _in_full(person: Owner) -> str:
    name, username = people.name_of(person), person.profile.username
    return f"{name} (@{username})" if username and username != name.lower() else name


def _pages(ctx: ToolContext, again: Call, page: int, more: bool) -> tuple[Choice, ...]:
    turns = [("tools.back", page - 1)] * (page > 1) + [("tools.more", page + 1)] * more
    return tuple(ctx.button(key, again.but(page=number)) for key, number in turns)
