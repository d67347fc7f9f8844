"""A tenant that removes Steward falls silent at once, and is erased after a grace period."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import select

from steward.contracts.messages import Address
from steward.store import owners, tables
from steward.store.database import Tx
from steward.store.owners import Owner

GRACE = timedelta(days=30)


def suspend(tx: Tx, name: str, now: datetime) -> None:
    if (tenant := owners.tenant(tx, name)).role:
        owners.update(tx, replace(tenant, role=None), uninstalled_at=now)


def resume(tx: Tx, name: str) -> None:
    tenant = owners.find(tx, Address(tenant=name, chat=""), lock=False)
    if tenant and not tenant.role:
        owners.update(tx, replace(tenant, role="member"), uninstalled_at=None)


def is_served(tx: Tx, owner: Owner) -> bool:
    tenant = owners.get(tx, owner.tenant_id, lock=False)
    return bool(owner.role and tenant and tenant.role)


def erase_lapsed(tx: Tx, now: datetime) -> None:
    rows = tables.owners.c
    suspended = select(rows.id).where(rows.kind == "tenant", rows.role.is_(None))
    for tenant_id in tx.db.scalars(suspended).all():
        tenant = owners.get(tx, tenant_id)
        if tenant and (since := tenant.profile.uninstalled_at) and now - since >= GRACE:
            for owner_id in tx.db.scalars(select(rows.id).where(rows.tenant_id == tenant_id)).all():
                owners.erase(tx, owner_id)


def partner(tx: Tx, person: Owner) -> Owner | None:
    """The same person in another tenant, while both sides agree and that one is served."""
    other = owners.get(tx, person.profile.linked, lock=False) if person.profile.linked else None
    return other if other and other.profile.linked == person.id and is_served(tx, other) else None
