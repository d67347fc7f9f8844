"""The port that Slack, Telegram and the terminal fill."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Attachment, Event, Notice, Press, Quote, Reply, User

Accept = Callable[[Event | Notice], Awaitable[None]]
"""Stores an event. Acknowledge it to the platform only after this has returned."""


class Traits(Frozen):
    platform: str
    text_limit: int
    """UTF-16 units in one message. Longer text is split before it reaches the adapter."""
    private_gap: float = 0
    """Seconds between two sends to one private chat."""
    group_gap: float = 0
    command_prefix: str = "/"
    """What a person types before a command's name."""
    forms: bool = False
    topics: bool = False
    """A thread is a lasting part of its group, and not just the replies to one message."""
    unique_usernames: bool = False
    """People mention each other by username, so one outranks a name that anyone could take."""
    allowed: frozenset[str] = frozenset()
    """Ids and lower-case usernames that need no invitation, or `*` for everyone."""

    def allows(self, user: User) -> bool:
        return not self.allowed.isdisjoint({"*", user.id, user.username.lower()})


class Command(Frozen):
    name: str
    description: str


class Installation(Frozen):
    """What a workspace granted when it installed Steward."""

    tenant: str
    token: str = Field(repr=False)
    bot_user: str


class Installations(Protocol):
    async def find(self, tenant: str) -> Installation | None: ...

    async def save(self, installation: Installation) -> None: ...


class ChatError(Exception):
    """The message is a short reason that is safe to log: no token, no user text."""


class RetryLater(ChatError):
    """An outage or a rate limit."""

    def __init__(self, reason: str, after: float | None = None) -> None:
        super().__init__(reason)
        self.after = after


class Unreachable(ChatError):
    """The chat is closed to the bot: blocked, archived, left or never opened."""


class Rejected(ChatError):
    """The platform will never take this request."""


class Moved(ChatError):
    """The chat lives on under another id."""

    def __init__(self, chat: str) -> None:
        super().__init__("chat moved")
        self.chat = chat


class PartialThread(ChatError):
    """The platform gave only the start of a thread."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__("thread cut short")
        self.lines = lines


class Chat(Protocol):
    """One platform. Calls that reach it raise `ChatError` and never retry by themselves."""

    traits: Traits

    async def open(self) -> str:
        """Checks the credentials and returns the tenant. Raises `SetupError` for bad ones."""

    async def listen(self, accept: Accept) -> None:
        """Passes on events until cancelled, and rides out outages."""

    async def close(self) -> None: ...

    async def send(self, to: Address, reply: Reply) -> str:
        """Returns the new message's id."""

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        """Replaces a message's text and buttons. An edit that changes nothing succeeds."""

    async def delete(self, to: Address, message_id: str) -> None: ...

    async def acknowledge(self, press: Press, note: str = "") -> None:
        """Ends a press's spinner, and shows `note` to the presser alone."""

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        """Shows an answer in the making, or just activity when `text` is empty.

        Calls with one `draft` update one preview. If that is a lasting message, its id is
        returned, and the finished answer replaces it through `edit`.
        """

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """Raises `Rejected` rather than read more than `limit` bytes."""

    async def thread(self, at: Address) -> list[str]:
        """A thread's messages as `Name: words`, oldest first. Empty where bots cannot read back."""

    async def quote(self, at: Address, message_id: str, user_id: str) -> Quote:
        """Reads back the message that this person reacted to."""

    async def channel_name(self, at: Address) -> str:
        """Without a `#`. Empty if the platform will not tell."""

    async def is_member(self, at: Address, user_id: str) -> bool | None:
        """Asks the platform now. None if it does not say; an outage raises `RetryLater`."""

    def invite_link(self, code: str) -> str | None:
        """A link that sends `/start <code>`, on platforms where people need inviting."""
