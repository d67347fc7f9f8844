"""A connected account, and what Steward knows of each event's state at its source."""

from datetime import datetime, timedelta
from typing import ClassVar, Literal, Self

from pydantic import Field

from steward.contracts.calendars import Account
from steward.contracts.clock import StepBack
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.domain.calendar.events import Calendar
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

Trouble = Literal["", "down", "signed_out", "unsent", "unknown", "misconfigured"]

FORMAT = 1
"""Of what is read from a source. A connection of an older one reads everything again."""


class Connection(Named):
    """Its title names its calendars."""

    kind: ClassVar[str] = "connection"
    account: Account
    tokens: dict[str, str] = Field(default_factory=dict)
    """Where the last sync left off, by calendar."""
    format: int = 0
    listed_at: datetime
    """When the account was last asked which calendars it has."""
    wake_at: datetime
    not_before: datetime | None = None
    """The source has asked to be left alone until then."""
    trouble: Trouble = ""
    notices: tuple[Text, ...] = ()
    """Not yet sent: quiet hours hold them."""
    leaving: bool = False
    """Disconnected, with its copy still to be cleared away."""

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return [each for each in store.all(cls) if not each.leaving]

    def due_at(self) -> datetime:
        return self.wake_at

    def rewound(self, step: StepBack) -> Self:
        listed_at = min(self.listed_at, step.since)
        return self.but(wake_at=step.since, listed_at=listed_at, not_before=None)

    @property
    def interval(self) -> timedelta:
        if self.trouble == "signed_out":  # Servers lock an account after many wrong passwords.
            return timedelta(hours=6)
        if self.trouble in ("unsent", "unknown"):
            return timedelta(minutes=1)
        return timedelta(minutes=15 if self.account.kind == "feed" else 5)

    def resting(self, ctx: ToolContext) -> Self:
        """Set for its next poll."""
        poll = ctx.clock.next_poll(self.interval)
        return self.but(wake_at=max(poll, self.not_before or poll))

    def calendars(self, store: ItemStore) -> list[Calendar]:
        return [each for each in store.all(Calendar) if each.account_id == self.id]


class Write(Frozen):
    """An event as it was when it was sent. With no text, its deletion."""

    ical: str = ""
    revision: int = 0
    notify: bool = True


class Link(Item):
    """An event as it was when its copy and its source last agreed.

    An event with no link is new, one with another revision was edited, and a link with no event
    is a deletion. So nothing that changes events has to know about syncing, not even Undo.
    """

    kind: ClassVar[str] = "calendar_link"
    href: str = ""
    etag: str = ""
    title: str = ""
    revision: int = 0
    """0 for a resource that holds no readable event."""
    fingerprint: str = ""
    sending: Write | None = None
    """Stored before it is sent, so that a crash or a lost answer is found out about."""

    @staticmethod
    def id_for(calendar_id: str, event_id: str) -> str:
        return f"{calendar_id}.{event_id}"

    @property
    def event_id(self) -> str:
        return self.id.partition(".")[2]


def tell(ctx: ToolContext, connection_id: str, key: str, /, **values: object) -> None:
    """Adds a notice, which the end of the sync sends."""
    if connection := ctx.mine.get(Connection, connection_id):
        notice = ctx.say(f"connections.{key}", **values)
        ctx.put(connection.but(notices=(*connection.notices, notice)))
