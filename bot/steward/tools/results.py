"""What goes into a tool and what comes out of it."""

from typing import Any, Literal

from steward.contracts.calls import Call as Call
from steward.contracts.calls import Choice as Choice
from steward.contracts.calls import Expects as Expects
from steward.contracts.calls import Question as Question
from steward.contracts.calls import Ref as Ref
from steward.contracts.calls import call as call
from steward.contracts.frozen import Frozen
from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.language.time import Schedule

Audience = Literal["auto", "private", "here"]
"""With `auto`, an answer in a channel goes to the asker alone if it drew on anything of theirs."""


class Result(Frozen):
    text: Text = Text()
    """The receipt or the answer. With none, nothing is sent."""
    choices: tuple[Choice, ...] = ()
    about: tuple[Ref, ...] = ()
    """What "it" means from now on."""
    listed: tuple[Ref, ...] = ()
    """What "the second one" counts in from now on."""
    schedule: Schedule | None = None
    """The time that the call's words came to."""
    file: File | None = None
    ask_location: bool = False
    asks: bool = False
    """It waits for a typed answer, which in a channel need not mention Steward."""
    pin: bool | None = None
    """True pins a new message, and False unpins the one that it replaces."""
    audience: Audience = "auto"
    anyone: bool = False
    """In a channel, every member may press the buttons."""
    undo: Call | bool = True
    """By default, Undo puts back every item that the call changed."""
    outside: bool = False
    """The text holds words that neither the person nor Steward wrote."""


class Ask(Exception):
    """Ends a call with a question and no change. The answer makes the call again."""

    def __init__(
        self, question: Text | Result, slot: str, expects: Expects = "text", unread: bool = False
    ) -> None:
        self.result = question if isinstance(question, Result) else Result(text=question)
        self.slot, self.expects, self.unread = slot, expects, unread


class Refuse(Exception):
    """Ends a call with no change, saying why and what to do instead."""

    def __init__(self, reason: Text | Result, unread: bool = False) -> None:
        self.result = reason if isinstance(reason, Result) else Result(text=reason)
        self.unread = unread


class Failed(Exception):
    """Ends a call that went wrong. If `unsure`, it may have changed something outside Steward."""

    def __init__(self, reason: Text | Result, unsure: bool = False) -> None:
        self.result = reason if isinstance(reason, Result) else Result(text=reason)
        self.unsure = unsure


class TryAgain(Exception):
    """Puts a background job off, for as often as it takes."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Unconfirmed(Exception):
    def __init__(
        self,
        preview: Text | Result,
        fingerprint: str,
        settled: dict[str, Any] | None = None,
        outside: bool = False,
    ) -> None:
        shown = preview if isinstance(preview, Result) else Result(text=preview, outside=outside)
        self.preview, self.fingerprint, self.settled = shown, fingerprint, settled or {}


Status = Literal["answered", "changed", "asked", "confirming", "refused", "invalid", "failed"]


class Outcome(Frozen):
    call: Call
    status: Status
    result: Result
    private: bool = False
    question: Question | None = None
    picked: tuple[Ref, ...] = ()
    """The items that the call named."""
    spaces: tuple[str, ...] = ()
    """The ids of the spaces, other than this chat, that the result may quote."""
    unsure: bool = False
    """It failed, but nobody may say that nothing was changed, or repeat it unasked."""
    unread: bool = False
    """It stopped at words that it could not read: a name that fits nothing, or no known time."""
    problem: str = ""
    """For a model: what was wrong with the arguments."""
