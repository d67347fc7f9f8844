"""All that the policy knows besides the candidates."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

from steward.contracts.calls import Call, Choice
from steward.dialogue.resolver import Resolved
from steward.dialogue.state import Dialogue
from steward.language.time import Frame


@dataclass(frozen=True)
class Verb:
    """How a skill's items do a verb. Their fields are the tool's arguments."""

    name: str
    call: Call
    renamed: Mapping[str, str] = field(default_factory=dict)
    """Slots that this tool knows by another name."""
    sweeps: bool = True
    """Whether "everything", with no kind named, takes in these items."""


class World(Protocol):
    """The tools, and the items that selections come to. It only reads."""

    @property
    def verbs(self) -> Sequence[Verb]: ...

    def arguments(self, tool: str) -> Collection[str]: ...
    def only_reads(self, tool: str) -> bool: ...
    def noun(self, tool: str) -> str: ...
    def resolve(self, tools: Sequence[str], words: str) -> Resolved[Any]: ...
    def is_about(self, tool: str, item: Any) -> bool: ...


@dataclass(frozen=True)
class Situation:
    dialogue: Dialogue
    world: World
    frame: Frame
    language: str
    buttons: Sequence[Choice] = ()
    """Those of the message that is being answered."""
    quoted: bool = False
    """The message quotes someone, so "it" in a title means their words."""
    replying: bool = False
    """It is a reply to one message, whose items are now the focus."""
    points: bool = False
    """It holds an "it" or a "those", which may mean a model's prose."""
    hedged: bool = False
    """It depends on something, or changes its mind."""
    asks_too: bool = False
    """A question follows its first clause."""
    in_channel: bool = False
    has_model: bool = False
    act_above: float = 0.85
    offer_from: float = 0.5

    @property
    def now(self) -> datetime:
        return self.frame.now

    def follows(self, verb: str) -> bool:
        """Whether a bare "6pm" can be about the focus: it snoozes a ring, and amends a change."""
        state, fresh = self.dialogue, self.dialogue.is_fresh(self.now)
        if verb == "snooze":
            return state.rang and fresh and not state.rivals
        return self.replying or bool(state.changed_at and fresh)
