"""The port that CalDAV, Google Calendar, Outlook and subscribed addresses fill."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Annotated, Literal, Protocol

from pydantic import Field

from steward.contracts.frozen import Frozen

CALLBACK_PATH = "/oauth/{service}"
"""Where a sign-in sends the browser back, under the public address."""

NOTE_PARAMETER = "X-RESPONSE-COMMENT"
"""On the person's own ATTENDEE: words for the organiser, sent with their answer."""
PROPOSAL_PARAMETER = "X-PROPOSED-TIME"
"""On the same: the time that they would prefer, as two ISO instants with a slash between."""

Service = Literal["google", "outlook"]
"""Those that people sign in to."""
SetupFault = Literal["bad_client", "wrong_redirect", "api_disabled", "testing", "needs_admin"]
Refusal = Literal[
    "bad_address", "private_address", "too_large", "not_calendar", "read_only", "rejected", "repeat"
]


class CalDavAccount(Frozen):
    kind: Literal["caldav"] = "caldav"
    url: str = Field(repr=False)
    username: str = Field(repr=False)
    password: str = Field(repr=False)


class GoogleAccount(Frozen):
    kind: Literal["google"] = "google"
    refresh_token: str = Field(repr=False)


class OutlookAccount(Frozen):
    kind: Literal["outlook"] = "outlook"
    refresh_token: str = Field(repr=False)


class FeedAccount(Frozen):
    kind: Literal["feed"] = "feed"
    url: str = Field(repr=False)
    """As secret as a password: whoever has it can read the calendar."""


Grant = GoogleAccount | OutlookAccount
Account = Annotated[CalDavAccount | Grant | FeedAccount, Field(discriminator="kind")]

KeepGrant = Callable[[Grant], Awaitable[None]]
"""Stores a grant whose refresh token was replaced. Nothing is asked with it until this returns."""


class SignedIn(Frozen):
    grant: Grant
    testing: bool = False
    """The operator's app is unpublished, so the grant ends within days."""


class RemoteCalendar(Frozen):
    id: str
    name: str
    writable: bool
    address: str = ""
    """The e-mail address that the account's invitations come from, if the source says."""
    aliases: tuple[str, ...] = ()
    """Further addresses that mean the account's owner."""
    shared: bool = False
    """It is someone else's, so its events take none of the person's time."""
    mails: bool = False
    """The server sends invitations and answers."""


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

    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait
        """Seconds for which the source has asked to be left alone."""


class Misconfigured(Down):
    """The operator's app is not set up as it has to be."""

    def __init__(self, fault: SetupFault) -> None:
        super().__init__(fault)
        self.fault = fault


class OutcomeUnknown(Down):
    """A write was sent and no clear answer came. It may have happened."""


class SignedOut(SourceError):
    """The password is wrong, or the grant was revoked."""


class Conflict(SourceError):
    """The event was changed or deleted elsewhere, and was left as it is there."""


class Refused(SourceError):
    """Asking again will not help."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class CalendarSource(Protocol):
    """One account. Every call may raise `SourceError`.

    A write may be repeated after `OutcomeUnknown`: `create` makes no second event, `delete`
    succeeds, and `update` either finishes it or raises `Conflict`. `notify` asks for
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

    async def update(
        self, calendar: str, edited: Resource, notify: bool = False
    ) -> Resource | None:
        """Stores `edited` only if the event still has its etag.

        None means that the source then dropped the event, as Outlook does with a declined one.
        """

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None: ...


class OAuthApp(Protocol):
    """The operator's app at one service: OAuth's authorization-code flow, with PKCE."""

    @property
    def has_callback(self) -> bool:
        """Whether the browser can be sent back to Steward. If not, people paste the address."""

    @property
    def redirect(self) -> str:
        """The address that has to be registered with the app."""

    def link(self, state: str, verifier: str) -> str: ...

    async def finish(self, code: str, verifier: str) -> SignedIn:
        """Raises `SignedOut` for a used or lapsed code, or a grant without the calendar."""

    async def revoke(self, grant: Grant) -> None: ...

    async def check(self) -> None:
        """Raises `Misconfigured` for a fault that shows with nobody signing in."""


class CalendarSources(Protocol):
    @property
    def apps(self) -> Mapping[Service, OAuthApp]:
        """Those that the operator has registered."""

    def open(
        self, account: Account, keep: KeepGrant = ...
    ) -> AbstractAsyncContextManager[CalendarSource]: ...
