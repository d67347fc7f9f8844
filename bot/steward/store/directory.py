"""What a skill may ask about tenants, people and spaces, without seeing the transaction."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, TypeVar

from steward.contracts.messages import Address
from steward.store import items, memberships, owners, records, tenants
from steward.store.database import Database, Tx
from steward.store.items import ItemStore
from steward.store.owners import Kind, Owner

T = TypeVar("T")


class Directory:
    """Finds owners. Lock an owner before changing their profile or items."""

    def __init__(self, tx: Tx) -> None:
        self._tx = tx

    def get(self, owner_id: str, lock: bool = True) -> Owner | None:
        return owners.get(self._tx, owner_id, lock)

    def find(self, address: Address, lock: bool = True) -> Owner | None:
        return owners.find(self._tx, address, lock)

    def tenant(self, name: str) -> Owner:
        return owners.tenant(self._tx, name)

    def tenants(self) -> list[Owner]:
        return owners.tenants(self._tx)

    def within(self, tenant_id: str, kind: Kind = "person") -> list[Owner]:
        return owners.within(self._tx, tenant_id, kind)

    def owner_of(self, item_id: str) -> Owner | None:
        """Return the item's owner, locked."""
        owner_id = items.owner_of(self._tx, item_id)
        return self.get(owner_id) if owner_id else None

    def erased(self) -> list[str]:
        """Return the ids of the owners who have been erased."""
        return owners.erased(self._tx)

    def update(self, owner: Owner, **profile: Any) -> Owner:
        """Store the owner's role and profile, with these fields of the profile replaced."""
        return owners.update(self._tx, owner, **profile)

    def items(self, owner: Owner) -> ItemStore:
        """Return a store for bookkeeping: its writes get no Undo, and its reads do not make the
        answer private. `ToolContext.store` tracks both."""
        return ItemStore(self._tx, owner)

    def id_for(self, purpose: str, secret: str) -> str:
        """Return an item id that can be found again from a code, and does not reveal the code."""
        return self._tx.lookup.digest(purpose, secret)

    def is_served(self, owner: Owner) -> bool:
        return tenants.is_served(self._tx, owner)

    def partner(self, person: Owner) -> Owner | None:
        """Return the person's linked account in another tenant."""
        return tenants.partner(self._tx, person)

    def spaces_left(self, person: Owner) -> list[Owner]:
        return memberships.spaces_left(self._tx, person)

    def with_access(self, person_id: str, place: Owner) -> Owner | None:
        """Return the person, unless they lost access or, where `place` is a space, left it."""
        return memberships.with_access(self._tx, person_id, place)

    def members(self, space: Owner) -> list[Owner]:
        """Return those whom Steward knows to be in the space."""
        return memberships.members(self._tx, space)

    def share_a_channel(self, *people: Owner) -> bool:
        return memberships.share_a_channel(self._tx, *people)


class AsyncDirectory:
    """The directory, for background work that is done for nobody in particular."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def run(self, step: Callable[[Directory], T]) -> T:
        """Run `step` in a transaction of its own."""
        return await self._database.run(lambda tx: step(Directory(tx)))


class AuditLog:
    """One tenant's record of turns and tool calls. It holds no message text."""

    def __init__(self, tx: Tx, tenant_id: str) -> None:
        self._tx, self._tenant_id = tx, tenant_id

    def calls(self, owner_id: str, skip: int, most: int) -> list[records.Audited]:
        """Return one person's calls or, with no id, everyone's. Newest first."""
        return records.trail(self._tx, self._tenant_id, owner_id, skip, most)

    def turns_since(self, since: datetime) -> dict[str, int]:
        """Return the number of turns, by owner."""
        return records.turns_since(self._tx, self._tenant_id, since)
