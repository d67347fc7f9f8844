"""What waits in the outbox."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Press, Reply
from steward.contracts.text import Text


class Outgoing(Frozen):
    action: Literal["send", "edit", "delete", "acknowledge"] = "send"
    to: Address
    reply: Reply = Reply(text=Text())
    message_id: str = ""
    press: Press | None = None
    otherwise: Outgoing | None = None
    """Sent instead, if the chat turns out to be closed to the bot."""
    due_at: datetime | None = None
    trace: str = ""
    """The id of the turn that caused it."""
