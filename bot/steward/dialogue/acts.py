"""What a recogniser makes of a message, before anything is known about the conversation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from steward.contracts.calls import Call

Rank = tuple[int, ...]


@dataclass(frozen=True)
class Request:
    """`remind me at 5 to call Jo`. With `after` it is a follow-up, such as `and Saturday?`."""

    call: Call
    item: str | None = None
    """Words that have to name one of the tool's items."""
    after: tuple[str, ...] = ()
    """Holds only straight after one of these tools."""
    inherit: bool = False
    """Starts from the arguments of the call that it comes after."""
    corrects: bool = False
    """It opens with "no," or "sorry,"."""
    rank: Rank = ()


@dataclass(frozen=True)
class Operate:
    """`delete 1 and 2`, `when is it`, or the verb `change` with its slots: `what about 6pm`."""

    verb: str
    which: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    just_changed: bool = False
    """Holds only straight after a change, as a bare `6pm` does."""
    rank: Rank = ()


@dataclass(frozen=True)
class OneOf:
    """Readings of the same words, the best first. Which one holds depends on the items."""

    acts: tuple[Request | Operate, ...]


@dataclass(frozen=True)
class Reword:
    """`it's Rob, not Bob`. With no `wrong`, the title's one number or name."""

    wrong: str
    right: str


@dataclass(frozen=True)
class Inform:
    """Words that may answer a draft: a time, a zone, an item or, if `free`, any text."""

    words: str
    free: bool = False
    about: str = ""
    """Names the draft that they are for."""


@dataclass(frozen=True)
class Select:
    """Words that may stand for a button."""

    words: str


@dataclass(frozen=True)
class Trim:
    """`not the fair` or, with `keep`, `only the first two`, said to a preview."""

    which: str
    keep: bool


@dataclass(frozen=True)
class Signal:
    means: Literal["yes", "no", "confirm", "nod"]


@dataclass(frozen=True)
class Unserved:
    """It asks for nothing, or for something that no tool does."""

    goal: str


Act = Request | Operate | OneOf | Reword | Inform | Select | Trim | Signal | Unserved


@dataclass(frozen=True)
class Candidate:
    acts: tuple[Act, ...]
    """One for each request in the message."""
    confidence: float = 1
    unexplained: str = ""
    source: str = "rules"
    """The tier that the turn is recorded under: `rules` for exact words, `local` for guesses."""
    language: str = ""
    open_ended: bool = False
    """Its exact words take in any text, such as a title, so a guess may dispute it."""
    loose: bool = False
    """It is made of small words, which could as well be meant for a model's prose."""
    tentative: bool = False
    """However likely, it is only offered."""
    jotted: bool = False
    """A thing with no word of what to do with it: `dentist friday 3pm`."""
    instead: tuple[Call, ...] = ()
    """The same thing as the other kinds of item, each one tap away."""
    label: str = ""
    """For its button, if it is only offered. By default the tool's own."""
    because: Mapping[str, str] = field(default_factory=dict)
    """Arguments of the `offer` tool that say why it is offered."""
