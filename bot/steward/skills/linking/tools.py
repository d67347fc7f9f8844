import secrets
from datetime import datetime, timedelta
from typing import ClassVar, Literal

from steward.contracts.text import Text
from steward.language.script import fold
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

VALID = timedelta(minutes=10)
_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
_GROUPS, _GROUP_LENGTH = 3, 4

Side = Literal["here", "other", "slack", "telegram"]


class LinkCode(Item):
    """Its id is a keyed hash of the code, by which another tenant finds it."""

    kind: ClassVar[str] = "link_code"
    until: datetime
    claimant: str = ""
    """Who entered it and confirmed. It then waits for its own side's Confirm."""

    def expires_at(self) -> datetime:
        return self.until


@tool("Start linking to the same person on another platform.", for_model=False)
def link_start(ctx: ToolContext) -> Result:
    _refuse_if_linked(ctx, ctx.owner)
    ctx.remove(*ctx.mine.all(LinkCode))
    groups = (
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    code = "-".join(groups)
    ctx.put(LinkCode(id=_id_of(ctx, code), until=ctx.now + VALID))
    text = ctx.say("linking.code", code=code, minutes=VALID // timedelta(minutes=1))
    return Result(text=text, audience="private", undo=False)


@tool("Enter a code from the other platform.", for_model=False)
def link_claim(ctx: ToolContext, code: str) -> Result:
    issuer = ctx.directory.owner_of(_id_of(ctx, code))
    found = ctx.directory.items(issuer).get(LinkCode, _id_of(ctx, code)) if issuer else None
    if not (issuer and found) or found.claimant or found.until <= ctx.now:
        raise Refuse(ctx.say("linking.bad_code"))
    if ctx.space:
        ctx.directory.items(issuer).remove(found)
        return Result(text=ctx.say("linking.code_seen"))
    if issuer.tenant_id == ctx.owner.tenant_id or not ctx.directory.is_served(issuer):
        raise Refuse(ctx.say("linking.same_side"))
    _refuse_if_linked(ctx, ctx.owner)
    ctx.confirm(ctx.say("linking.confirm", **_described(issuer)), [found])
    theirs = ctx.as_for(issuer)
    theirs.put(found.but(claimant=ctx.owner.id, until=ctx.now + VALID))
    answer = call("link_answer", code=found.id)
    choices = (
        theirs.button("tools.confirm", answer.but(accept=True)),
        theirs.button("tools.cancel", answer.but(accept=False)),
    )
    question = theirs.say("linking.confirm", **_described(ctx.owner))
    theirs.post(Result(text=question, choices=choices), issuer.address)
    ctx.changed_more = True
    return Result(text=ctx.say("linking.now_there", **_described(issuer)))


@tool("Confirm a link on the side that started it.", for_model=False)
def link_answer(ctx: ToolContext, code: str, accept: bool) -> Result:
    found = ctx.mine.get(LinkCode, code)
    other = ctx.directory.get(found.claimant) if found and found.claimant else None
    if not (found and other and ctx.directory.is_served(other)) or found.until <= ctx.now:
        raise Refuse(ctx.say("linking.bad_code"))
    ctx.remove(found)
    if not accept:
        _tell(ctx, other, "linking.not_linked")
        return Result(text=ctx.say("tools.cancelled"), undo=False)
    for side in (ctx.owner, other):
        _refuse_if_linked(ctx, side)
    ctx.update_profile(linked=other.id, rings_there=False)
    other = ctx.directory.update(other, linked=ctx.owner.id, rings_there=False)
    _tell(ctx, other, "linking.linked")
    return Result(text=ctx.say("linking.linked", **_described(other)))


@tool("End the link. Each side keeps what was made there.", for_model=False)
def link_end(ctx: ToolContext) -> Result:
    if not ctx.profile.linked:
        raise Refuse(ctx.say("linking.none"))
    other = ctx.directory.get(ctx.profile.linked)
    if other and other.profile.linked == ctx.owner.id:
        other = ctx.directory.update(other, linked="", rings_there=False)
        if ctx.directory.is_served(other):
            _tell(ctx, other, "linking.unlinked")
    ctx.update_profile(linked="", rings_there=False)
    return Result(text=ctx.say("linking.unlinked"), audience="private")


@tool("Choose where reminders ring. With no side, each rings where it was made.", for_model=False)
def link_ring(ctx: ToolContext, side: Side | None = None) -> Result:
    other = _partner(ctx)
    there = _is_other(ctx, other, side) if side else None
    ctx.update_profile(rings_there=there is True)
    ctx.directory.update(ctx.directory.get(other.id) or other, rings_there=there is False)
    key = "linking.rings_at" if side else "linking.rings_apart"
    text = ctx.say(key, **_described(other if there else ctx.owner))
    return Result(text=text, audience="private")


@tool("Show what is kept on one side of the link.", risk="read", for_model=False)
def link_list(
    ctx: ToolContext, what: Literal["reminder", "todo", "calendar"], side: Side = "other"
) -> Result:
    """The other side's items are shown without buttons: they are changed where they live."""
    listing = call(f"{what}_list")
    if side in ("here", ctx.here.platform):
        return ctx.run(listing)
    other = _partner(ctx)
    _is_other(ctx, other, side)
    shown = ctx.as_for(other).run(listing)
    text = Text.join("\n", [ctx.say("linking.over_there", **_described(other)), shown.text])
    return Result(text=text, audience="private", outside=shown.outside)


def _partner(ctx: ToolContext) -> Owner:
    if not (other := ctx.directory.partner(ctx.owner)):
        raise Refuse(Result(text=ctx.say("linking.none"), audience="private"))
    return other


def _is_other(ctx: ToolContext, other: Owner, side: Side) -> bool:
    if side in ("here", ctx.here.platform):
        return False
    if side not in ("other", other.address.platform):
        raise Refuse(Result(text=ctx.say("linking.none"), audience="private"))
    return True


def _refuse_if_linked(ctx: ToolContext, person: Owner) -> None:
    if ctx.directory.partner(person):
        raise Refuse(Result(text=ctx.say("linking.already"), audience="private"))


def _id_of(ctx: ToolContext, code: str) -> str:
    return ctx.directory.id_for("link", "".join(filter(str.isalnum, fold(code))))


def _described(person: Owner) -> dict[str, str]:
    name, username = person.profile.name, person.profile.username
    shown = f"{name} (@{username})" if username else name
    return {"name": shown, "platform": person.address.platform.title()}


def _tell(ctx: ToolContext, other: Owner, key: str) -> None:
    theirs = ctx.as_for(other)
    theirs.post(Result(text=theirs.say(key, **_described(ctx.owner))), other.address)
