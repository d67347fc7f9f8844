"""One-time codes that let someone in, on platforms where anyone can message the bot."""

import re
import secrets
from datetime import datetime, timedelta
from typing import ClassVar

from pydantic import Field

from steward.contracts.messages import Role
from steward.store.directory import Directory
from steward.store.items import Item, ItemStore
from steward.store.owners import Owner

VALID = timedelta(days=7)
_START = re.compile(r"/start\s+([\w-]{8,64})")


class Invitation(Item):
    """Belongs to the tenant."""

    kind: ClassVar[str] = "invitation"
    code: str = Field(default_factory=lambda: secrets.token_urlsafe(18))
    role: Role = "member"
    until: datetime | None = None
    maker: str = ""
    """It works only while they are an admin."""

    def key(self) -> str:
        return self.code

    def expires_at(self) -> datetime | None:
        return self.until


def code_in(text: str) -> str:
    found = _START.fullmatch(text.strip())
    return found[1] if found else ""


def redeem(
    directory: Directory, tenant: str, code: str, person: Owner | None, now: datetime
) -> Role | None:
    """Someone who is already in does not use up a link that would give them nothing."""
    store = store_of(directory, tenant)
    invitation = store.one(Invitation, code)
    if not invitation or (invitation.until and invitation.until < now):
        return None
    maker = invitation.maker and directory.get(invitation.maker, lock=False)
    if invitation.maker and not (maker and maker.role == "admin"):
        return None
    if person and person.role and person.profile.invited and invitation.role != "admin":
        return None
    store.remove(invitation)
    return invitation.role


def founding_code(directory: Directory, tenant: str) -> str | None:
    """The code that makes the first admin, for as long as there is none."""
    store = store_of(directory, tenant)
    if any(person.role == "admin" for person in directory.within(store.owner.id)):
        return None
    waiting = (invitation for invitation in store.all(Invitation) if not invitation.until)
    return (next(waiting, None) or store.put(Invitation(role="admin"))).code


def store_of(directory: Directory, tenant: str) -> ItemStore:
    known = directory.tenant(tenant)
    # Locked, so that two people cannot both use one code.
    return directory.items(directory.get(known.id) or known)
