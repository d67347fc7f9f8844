"""The recent turns of each conversation."""

from datetime import datetime
from typing import ClassVar

from steward.store.items import Item
from steward.tools.results import Call, Ref


class Exchange(Item):
    """One person's message in one chat, and what Steward said to it in that chat."""

    kind: ClassVar[str] = "exchange"
    chat: str
    message_id: str
    at: datetime
    until: datetime
    said: str
    answered: str
    tier: str
    outside: bool = False
    """`answered` holds outside text."""
    source: str = ""
    """The plug-in or server that all of that text came from, if there is just one."""
    for_models: bool = True
    """False if models were switched off, or it may be a mistyped command with a password."""
    drew_on: tuple[str, ...] = ()
    """The ids of the items that `answered` may repeat, in any words."""
    spaces: tuple[str, ...] = ()
    """The ids of the other spaces whose items `answered` may repeat."""
    made: tuple[Ref, ...] = ()
    undo: tuple[Call, ...] = ()

    @property
    def by_model(self) -> bool:
        return self.tier in ("light", "deep")

    def key(self) -> str:
        return self.chat

    def expires_at(self) -> datetime:
        return self.until
