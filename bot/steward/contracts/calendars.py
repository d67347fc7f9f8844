"""The port that CalDAV, Google Calendar and subscribed addresses fill."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Annotated, Literal, Protocol

from pydantic import Field

from steward.contracts.frozen import Frozen

CALLBACK_PATH = "/oauth/google"
"""Where Google sends the browser back, under the public address."""


class CalDavAccount(Frozen):
    kind: Literal["caldav"] = "caldav"
    url: str = Field(repr=False)
    username: str = Field(repr=False)
    password: str = Field(repr=False)


class GoogleAccount(Frozen):
    kind: Literal["google"] = "google"
    refresh_token: str = Field(repr=False)


class FeedAccount(Frozen):
    kind: Literal["feed"] = "feed"
    url: str = Field(repr=False)
    """As secret as a password: whoever has it can read the calendar."""


Account = Annotated[CalDavAccount | GoogleAccount | FeedAccount, Field(discriminator="kind")]


class RemoteCalendar(Frozen):
    id: str
    name: str
    writable: bool
    address: str = ""
    """The e-mail address that the account's invitations come from, if the source says."""


class Resource(Frozen):
    """One event as iCalendar text: its master, its overrides and the zones that they use."""

    href: str
    """Opaque, and unique within its calendar."""
    etag: str
    """Opaque. It changes whenever the event does."""
    ical: str


class Changes(Frozen):
    changed: tuple[Resource, ...] = ()
    removed: tuple[str, ...] = ()
    token: str = ""
    """Makes the next call to `changes` cheap."""


class SourceError(Exception):
    """The message is a short reason that is safe to log: no address, token or user text."""


class Down(SourceError):
    """An outage or a rate limit. Nothing was changed."""


class OutcomeUnknown(Down):
    """A write was sent and no clear answer came. It may have happened."""


class SignedOut(SourceError):
    """The password is wrong, or the grant was revoked."""


class Conflict(SourceError):
    """The event was changed or deleted elsewhere, and was left as it is there."""


class Refused(SourceError):
    """Asking again will not help."""

    def __init__(
        self,
        reason: Literal[
            "bad_address", "private_address", "too_large", "not_calendar", "read_only", "rejected"
        ],
    ) -> None:
        super().__init__(reason)
        self.reason = reason


class CalendarSource(Protocol):
    """One account. Every call may raise `SourceError`.

    A write may be repeated after `OutcomeUnknown`: `create` makes no second event, `delete`
    succeeds, and `update` raises `Conflict` if the first attempt arrived. `notify` asks for
    guests to be mailed.
    """

    async def calendars(self) -> list[RemoteCalendar]:
        """The account's event calendars, its main one first."""

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        """How the calendar differs from `known`, the etags by href held when `token` was given.

        With an empty or expired token, the whole calendar is compared.
        """

    async def get(self, calendar: str, href: str) -> Resource | None: ...

    async def create(self, calendar: str, ical: str, notify: bool = False) -> Resource:
        """Returns the event as stored, or the one that an earlier call with its UID made."""

    async def update(self, calendar: str, edited: Resource, notify: bool = False) -> Resource:
        """Stores `edited` only if the event still has its etag."""

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None: ...


class GoogleSignIn(Protocol):
    """OAuth's authorization-code flow, with PKCE."""

    @property
    def has_callback(self) -> bool:
        """Whether Google can send the browser back to Steward. If not, people paste the address."""

    def link(self, state: str, verifier: str) -> str: ...

    async def finish(self, code: str, verifier: str) -> GoogleAccount:
        """Raises `SignedOut` for a used or lapsed code, or a grant without the calendar."""

    async def revoke(self, account: GoogleAccount) -> None: ...


class CalendarSources(Protocol):
    @property
    def google(self) -> GoogleSignIn | None:
        """None unless the operator has registered an app with Google."""

    def open(self, account: Account) -> AbstractAsyncContextManager[CalendarSource]: ...
