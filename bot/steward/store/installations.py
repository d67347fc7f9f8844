"""The token that a workspace granted, sealed with its tenant's key."""

from dataclasses import dataclass
from typing import ClassVar

from steward.contracts.chat import Installation
from steward.contracts.messages import Address
from steward.store import owners
from steward.store.database import Database, Tx
from steward.store.items import Item, ItemStore


class Grant(Item):
    kind: ClassVar[str] = "installation"
    installation: Installation


def find(tx: Tx, tenant: str) -> Installation | None:
    owner = owners.find(tx, Address(tenant=tenant, chat=""), lock=False)
    grant = ItemStore(tx, owner).one(Grant) if owner else None
    return grant.installation if grant else None


def revoke(tx: Tx, tenant: str) -> None:
    store = ItemStore(tx, owners.tenant(tx, tenant))
    for grant in store.all(Grant):
        store.remove(grant)


@dataclass(frozen=True)
class StoredInstallations:
    database: Database

    async def find(self, tenant: str) -> Installation | None:
        return await self.database.run(lambda tx: find(tx, tenant))

    async def save(self, installation: Installation) -> None:
        def replace(tx: Tx) -> None:
            revoke(tx, installation.tenant)
            ItemStore(tx, owners.tenant(tx, installation.tenant)).put(
                Grant(installation=installation)
            )

        await self.database.run(replace)
