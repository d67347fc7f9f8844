"""What waits in the outbox."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import ClassVar, Literal

from steward.contracts.calls import Choice, Ref
from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Press, Reply
from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.store.items import Item

ANSWER_WITHIN = timedelta(hours=1)
MOST_COUNTED = 1000
"""Of the repeats that a late ring says were missed."""


class Placed(Item):
    """Where a message with a name stands."""

    kind: ClassVar[str] = "placed"
    name: str
    message_id: str
    until: datetime

    def key(self) -> str:
        return self.name

    def expires_at(self) -> datetime:
        return self.until


class Awaited(Item):
    """A question to its owner stands in this thread, so their next message there is for Steward."""

    kind: ClassVar[str] = "awaited"
    place: str
    until: datetime

    @staticmethod
    def place_of(address: Address) -> str:
        return f"{address.chat} {address.thread}"

    def key(self) -> str:
        return self.place

    def expires_at(self) -> datetime:
        return self.until


class Ring(Frozen):
    """One item's part of a message."""

    item: Ref
    text: Text
    choices: tuple[Choice, ...] = ()
    due_at: datetime
    count: int = 1
    """The occurrences that it stands for, which for a nag is none."""
    otherwise: Outgoing | None = None

    def then(self, later: Ring) -> Ring:
        """Return one ring that stands for both."""
        kept = later if later.count or not self.count else self
        both = {"due_at": min(self.due_at, later.due_at), "count": self.count + later.count}
        return kept.model_copy(update=both)


class Outgoing(Frozen):
    action: Literal["send", "edit", "delete", "acknowledge"] = "send"
    to: Address
    reply: Reply = Reply(text=Text())
    message_id: str = ""
    name: str = ""
    """A later message with the same name takes this one's place."""
    shown: Shown | None = None
    """Kept under the message's id once that is known."""
    press: Press | None = None
    otherwise: Outgoing | None = None
    """Sent instead, if the platform refuses this one for good."""
    due_at: datetime | None = None
    rings: tuple[Ring, ...] = ()
    """The outbox words these as `reply` at each try, with any that have fallen due since."""
    worded: bool = False
    """The `reply` for its rings has been cut or made plain, and has to stay so."""
    trace: str = ""
    """The id of the turn that caused it."""
