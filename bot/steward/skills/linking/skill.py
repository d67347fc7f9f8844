import secrets
from datetime import datetime, timedelta
from typing import ClassVar, Literal

from steward.contracts.text import Text
from steward.language.script import fold
from steward.store import items, owners, tenants
from steward.store.items import Item, Shelf
from steward.store.owners import Owner
from steward.tools.results import Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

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
def link_start(work: Work) -> Result:
    _refuse_if_linked(work, work.owner)
    work.remove(*work.mine.all(LinkCode))
    groups = (
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    code = "-".join(groups)
    work.put(LinkCode(id=_id_of(work, code), until=work.now + VALID))
    text = work.say("linking.code", code=code, minutes=VALID // timedelta(minutes=1))
    return Result(text=text, audience="private", undo=False)


@tool("Enter a code from the other platform.", for_model=False)
def link_claim(work: Work, code: str) -> Result:
    holder = items.owner_of(work.tx, _id_of(work, code))
    issuer = owners.get(work.tx, holder) if holder else None
    found = Shelf(work.tx, issuer).get(LinkCode, _id_of(work, code)) if issuer else None
    if not (issuer and found) or found.claimant or found.until <= work.now:
        raise Refuse(work.say("linking.bad_code"))
    if work.space:
        Shelf(work.tx, issuer).remove(found)
        return Result(text=work.say("linking.code_seen"))
    if issuer.tenant_id == work.owner.tenant_id or not tenants.is_served(work.tx, issuer):
        raise Refuse(work.say("linking.same_side"))
    _refuse_if_linked(work, work.owner)
    work.confirm(work.say("linking.confirm", **_described(issuer)), [found])
    theirs = work.as_for(issuer)
    theirs.put(found.but(claimant=work.owner.id, until=work.now + VALID))
    answer = call("link_answer", code=found.id)
    choices = (
        theirs.button("tools.confirm", answer.but(accept=True)),
        theirs.button("tools.cancel", answer.but(accept=False)),
    )
    question = theirs.say("linking.confirm", **_described(work.owner))
    theirs.post(Result(text=question, choices=choices), issuer.address)
    work.changed_more = True
    return Result(text=work.say("linking.now_there", **_described(issuer)))


@tool("Confirm a link on the side that started it.", for_model=False)
def link_answer(work: Work, code: str, accept: bool) -> Result:
    found = work.mine.get(LinkCode, code)
    other = owners.get(work.tx, found.claimant) if found and found.claimant else None
    if not (found and other and tenants.is_served(work.tx, other)) or found.until <= work.now:
        raise Refuse(work.say("linking.bad_code"))
    work.remove(found)
    if not accept:
        _tell(work, other, "linking.not_linked")
        return Result(text=work.say("tools.cancelled"), undo=False)
    for side in (work.owner, other):
        _refuse_if_linked(work, side)
    work.update_profile(linked=other.id, rings_there=False)
    other = owners.update(work.tx, other, linked=work.owner.id, rings_there=False)
    _tell(work, other, "linking.linked")
    return Result(text=work.say("linking.linked", **_described(other)))


@tool("End the link. Each side keeps what was made there.", for_model=False)
def link_end(work: Work) -> Result:
    if not work.profile.linked:
        raise Refuse(work.say("linking.none"))
    other = owners.get(work.tx, work.profile.linked)
    if other and other.profile.linked == work.owner.id:
        other = owners.update(work.tx, other, linked="", rings_there=False)
        if tenants.is_served(work.tx, other):
            _tell(work, other, "linking.unlinked")
    work.update_profile(linked="", rings_there=False)
    return Result(text=work.say("linking.unlinked"), audience="private")


@tool("Choose where reminders ring. With no side, each rings where it was made.", for_model=False)
def link_ring(work: Work, side: Side | None = None) -> Result:
    other = _partner(work)
    there = _is_other(work, other, side) if side else None
    work.update_profile(rings_there=there is True)
    owners.update(work.tx, owners.get(work.tx, other.id) or other, rings_there=there is False)
    key = "linking.rings_at" if side else "linking.rings_apart"
    text = work.say(key, **_described(other if there else work.owner))
    return Result(text=text, audience="private")


@tool("Show what is kept on one side of the link.", risk="read", for_model=False)
def link_list(
    work: Work, what: Literal["reminder", "todo", "calendar"], side: Side = "other"
) -> Result:
    """The other side's items are shown without buttons: they are changed where they live."""
    listing = work.services.toolbox.tools[f"{what}_list"].function
    if side in ("here", work.here.platform):
        own: Result = listing(work)
        return own
    other = _partner(work)
    _is_other(work, other, side)
    shown: Result = listing(work.as_for(other))
    text = Text.join("\n", [work.say("linking.over_there", **_described(other)), shown.text])
    return Result(text=text, audience="private", outside=shown.outside)


def _partner(work: Work) -> Owner:
    if not (other := tenants.partner(work.tx, work.owner)):
        raise Refuse(Result(text=work.say("linking.none"), audience="private"))
    return other


def _is_other(work: Work, other: Owner, side: Side) -> bool:
    if side in ("here", work.here.platform):
        return False
    if side not in ("other", other.address.platform):
        raise Refuse(Result(text=work.say("linking.none"), audience="private"))
    return True


def _refuse_if_linked(work: Work, person: Owner) -> None:
    if tenants.partner(work.tx, person):
        raise Refuse(Result(text=work.say("linking.already"), audience="private"))


def _id_of(work: Work, code: str) -> str:
    return work.tx.lookup.digest("link", "".join(filter(str.isalnum, fold(code))))


def _described(person: Owner) -> dict[str, str]:
    name, username = person.profile.name, person.profile.username
    shown = f"{name} (@{username})" if username else name
    return {"name": shown, "platform": person.address.platform.title()}


def _tell(work: Work, other: Owner, key: str) -> None:
    theirs = work.as_for(other)
    theirs.post(Result(text=theirs.say(key, **_described(work.owner))), other.address)


SKILL = Skill(
    "steward.skills.linking",
    tools=[link_start, link_claim, link_answer, link_end, link_ring, link_list],
    commands=["link"],
)
