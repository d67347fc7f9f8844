"""What the approvals skill stores."""

from typing import ClassVar

from steward.contracts.messages import Address
from steward.store.items import Item


class Desk(Item):
    """Where a tenant's hand-offs go."""

    kind: ClassVar[str] = "desk"
    address: Address
    admin: str = ""
    """Whose private chat it is, if it is no channel."""
