"""Tenants, people and spaces. Each has a data key, and every other row belongs to one of them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, time
from typing import Any, Literal

from cryptography.exceptions import InvalidTag
from pydantic import Field
from sqlalchemy import Row, bindparam, select

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Role
from steward.store.database import DamagedRow, Tx, insert_new
from steward.store.ids import new_id
from steward.store.keys import UNREADABLE, Key
from steward.store.tables import audit, entries, items, owners, tombstones, turns

Kind = Literal["tenant", "person", "space"]
PROFILE = "profile"
"""The kind of a `DamagedRow` that is an owner's."""


class Profile(Frozen):
    address: Address
    """A person's private chat, or a space's channel. A tenant's has no chat."""
    name: str = ""
    username: str = ""
    invited: bool = False
    locale: str = ""
    zone: str = ""
    platform_zone: str = ""
    """What the platform last reported. A chosen zone stands until that changes."""
    language: str = "en"
    language_chosen: bool = False
    day_first: bool | None = None
    twelve_hour: bool | None = None
    day_parts: dict[str, time] = Field(default_factory=dict)
    quiet_hours: tuple[time, time] | None = None
    models: bool = True
    taught: bool = False
    """Whether they have ever corrected a sentence, so that others are spared the look-up."""
    told_of_key: bool = False
    """They have been told, once, what a model's key would add."""
    deactivated_at: datetime | None = None
    """Access was taken away by the platform, which can give it back, and not by an admin."""
    uninstalled_at: datetime | None = None
    """A tenant's."""
    linked: str = ""
    """The id of the same person in another tenant."""
    rings_there: bool = False


@dataclass(frozen=True)
class Owner:
    id: str
    kind: Kind
    tenant_id: str
    role: Role | None
    """None once access has been taken away."""
    key: Key
    profile: Profile

    @property
    def address(self) -> Address:
        return self.profile.address


_BY_ID = select(owners).where(owners.c.id == bindparam("id"))
_TENANTS = select(owners).where(owners.c.kind == "tenant")
_BY_LOOKUP = select(owners).where(owners.c.lookup == bindparam("lookup"))
_WITHIN = (
    select(owners)
    .where(owners.c.tenant_id == bindparam("tenant"), owners.c.kind == bindparam("kind"))
    .where(owners.c.id > bindparam("after"))
    .order_by(owners.c.id)
)
# Locking the owner's row puts all work on one owner's items in order, across replicas.
_LOCKED_BY_ID, _LOCKED_BY_LOOKUP = _BY_ID.with_for_update(), _BY_LOOKUP.with_for_update()


def get(tx: Tx, owner_id: str, lock: bool = True) -> Owner | None:
    row = tx.db.execute(_LOCKED_BY_ID if lock else _BY_ID, {"id": owner_id}).first()
    return _open(tx, row) if row else None


def find(tx: Tx, address: Address, lock: bool = True) -> Owner | None:
    query = _LOCKED_BY_LOOKUP if lock else _BY_LOOKUP
    row = tx.db.execute(query, {"lookup": chat_digest(tx, address)}).first()
    try:
        return _open(tx, row) if row else None
    except InvalidTag:
        return _with_new_profile(tx, row, address)


def tenant(tx: Tx, name: str) -> Owner:
    address = Address(tenant=name, chat="")
    return find(tx, address, lock=False) or create(tx, "tenant", Profile(address=address))


def tenants(tx: Tx) -> list[Owner]:
    return list(_readable(tx, tx.db.execute(_TENANTS)))


def within(tx: Tx, tenant_id: str, kind: Kind = "person", after: str = "") -> list[Owner]:
    """Return the tenant's owners of a kind, the oldest first. `after` is an owner's id."""
    rows = tx.db.execute(_WITHIN, {"tenant": tenant_id, "kind": kind, "after": after})
    return list(_readable(tx, rows))


def admins(tx: Tx, platforms: Iterable[str]) -> list[Owner]:
    query = select(owners).where(owners.c.kind == "person", owners.c.role == "admin")
    return list(_readable(tx, tx.db.execute(query.where(owners.c.platform.in_(platforms)))))


def create(tx: Tx, kind: Kind, profile: Profile, role: Role = "member") -> Owner:
    owner_id = new_id()
    tenant_id = owner_id if kind == "tenant" else tenant(tx, profile.address.tenant).id
    owner = Owner(owner_id, kind, tenant_id, role, Key.generate(), profile)
    fixed = {"id": owner_id, "kind": kind, "tenant_id": tenant_id}
    fixed["platform"] = profile.address.platform
    data_key = tx.master.wrap(owner.key, owner_id)
    if insert_new(tx, owners, {**fixed, "data_key": data_key, **_columns(tx, owner)}):
        return owner
    # Another transaction made the same owner a moment ago.
    return find(tx, profile.address) or create(tx, kind, profile, role)


def update(tx: Tx, owner: Owner, **profile: Any) -> Owner:
    """Stores the owner's role and profile, with these fields of the profile replaced."""
    owner = replace(owner, profile=owner.profile.model_copy(update=profile))
    tx.db.execute(owners.update().where(owners.c.id == owner.id), _columns(tx, owner))
    return owner


def move(tx: Tx, old: Address, chat: str) -> None:
    """A group goes on under another id, unless Steward has already met it there."""
    new = Address(tenant=old.tenant, chat=chat)
    if (space := find(tx, old)) and not find(tx, new):
        update(tx, space, address=new)


def erase(tx: Tx, owner_id: str) -> None:
    """Destroys the owner's key and everything that it sealed."""
    for table in (items, entries, turns, audit):
        tx.db.execute(table.delete().where(table.c.owner_id == owner_id))
    tx.db.execute(owners.delete().where(owners.c.id == owner_id))
    tx.db.execute(tombstones.insert(), {"owner_id": owner_id})
    tx.catalogs.forget(owner_id)


def erased(tx: Tx) -> list[str]:
    return list(tx.db.scalars(select(tombstones.c.owner_id)))


def chat_digest(tx: Tx, address: Address) -> str:
    return tx.lookup.digest(address.tenant, address.chat)


def _columns(tx: Tx, owner: Owner) -> dict[str, Any]:
    sealed = owner.key.seal_model(owner.profile, f"owner:{owner.id}")
    return {"lookup": chat_digest(tx, owner.address), "role": owner.role, "sealed": sealed}


def _with_new_profile(tx: Tx, row: Any, address: Address) -> Owner:
    """The items outlive damaged settings. No model is called until the person allows it again."""
    key = tx.master.unwrap(row.data_key, row.id)
    home = address.model_copy(update={"thread": ""})
    profile = Profile(address=home, models=False, invited=row.role == "admin")
    tx.damaged.add(DamagedRow(row.id, PROFILE, new_id()))
    return update(tx, Owner(row.id, row.kind, row.tenant_id, row.role, key, profile))


def _readable(tx: Tx, rows: Iterable[Row[Any]]) -> Iterator[Owner]:
    for row in rows:
        with suppress(*UNREADABLE):
            yield _open(tx, row)


def _open(tx: Tx, row: Row[Any]) -> Owner:
    tx.catalogs.doubt(row.id)
    key = tx.master.unwrap(row.data_key, row.id)
    profile = Profile.model_validate_json(key.unseal(row.sealed, f"owner:{row.id}"))
    return Owner(row.id, row.kind, row.tenant_id, row.role, key, profile)
