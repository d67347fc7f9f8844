"""A skill names its tools and hooks. The registry holds those of all skills."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Concatenate

from steward.contracts.messages import Attachment, File, Notice
from steward.dialogue.situation import Verb as Verb
from steward.language.phrases import PhraseBook
from steward.language.wording import Wording
from steward.store.items import Item
from steward.tools.context import ToolContext
from steward.tools.dependencies import Provide, supplied
from steward.tools.results import Call
from steward.tools.tool import Tool

Hook = Callable[Concatenate[ToolContext, ...], None]

_HOOKS = (
    "after_change",
    "zone_changed",
    "attachment",
    "pasted",
    "rewrite",
    "upkeep",
    "noticed",
    "export",
    "locate",
)


@dataclass(frozen=True)
class Skill:
    """Tools and hooks may name what they need as keyword-only parameters: see `dependencies`."""

    name: str
    tools: Sequence[Tool] = ()
    verbs: Sequence[Verb] = ()
    """What follow-ups such as "delete it" and "move 1 and 2" call for its items."""
    commands: Sequence[str] = ()
    """For the platforms' menus. Each is described by the wording `command_<name>`."""
    when_due: Mapping[type[Item], Hook] = field(default_factory=dict)
    """A handler has to move its item's due time on, or remove the item."""
    locate: Callable[[ToolContext, Tool, Call], Call] | None = None
    """Runs before a built-in tool. It may enter a space, and returns the call to make there."""
    after_change: Hook | None = None
    """Sees `ToolContext.changes` of every call, Undo included, before they commit."""
    zone_changed: Hook | None = None
    rezoned: Mapping[type[Item], Hook] = field(default_factory=dict)
    """In place of `zone_changed`, for kinds that can grow to thousands: moves one item to the
    owner's zone. It may see an item that is there already."""
    attachment: Callable[[Attachment, str], Call | None] | None = None
    """The call that deals with a file and its caption, if it is this skill's kind of file."""
    pasted: Callable[Concatenate[ToolContext, str, bool, ...], Call | None] | None = None
    """Likewise for text that was written elsewhere, which then reaches no recogniser and no model
    with tools. It also takes whether the text was forwarded."""
    rewrite: Callable[Concatenate[ToolContext, str, ...], str] | None = None
    """Changes a message's text before any tier reads it."""
    upkeep: Callable[..., Awaitable[None]] | None = None
    """Runs with the scheduler's upkeep, and after an account is erased."""
    noticed: Callable[Concatenate[ToolContext, Notice, ...], None] | None = None
    """Runs as its sender for each notice from a known person, before it is acknowledged."""
    exported: Sequence[type[Item]] = ()
    """The kinds of item that "export my data" holds as they are."""
    export: Callable[[ToolContext], Iterable[File]] | None = None

    def built(self, provide: Provide) -> Skill:
        """Return the skill with the needs of its tools and hooks filled in."""
        hooks: dict[str, Any] = {
            name: supplied(hook, provide) for name in _HOOKS if (hook := getattr(self, name))
        }
        when_due = {kind: supplied(handler, provide) for kind, handler in self.when_due.items()}
        tools = [tool.built(provide) for tool in self.tools]
        return replace(self, tools=tools, when_due=when_due, **hooks)


class Registry:
    """All skills' tools by name, and their hooks by kind."""

    def __init__(self, skills: Iterable[Skill], plugged_in: Iterable[Tool] = ()) -> None:
        self.plugged_in = list(plugged_in)
        self.load(skills)

    def load(self, skills: Iterable[Skill]) -> None:
        self.skills = list(skills)
        own = (tool for skill in self.skills for tool in skill.tools)
        self.tools = {tool.name: tool for tool in (*own, *self.plugged_in)}
        self.verbs = [verb for skill in self.skills for verb in skill.verbs]
        self.when_due = {
            kind.kind: handler for skill in self.skills for kind, handler in skill.when_due.items()
        }
        self.locate = [skill.locate for skill in self.skills if skill.locate]
        self.after_change = [skill.after_change for skill in self.skills if skill.after_change]
        self.zone_changed = [skill.zone_changed for skill in self.skills if skill.zone_changed]
        self.rezoned = {
            kind.kind: move for skill in self.skills for kind, move in skill.rezoned.items()
        }
        self.attachment = [skill.attachment for skill in self.skills if skill.attachment]
        self.pasted = [skill.pasted for skill in self.skills if skill.pasted]
        self.rewrite = [skill.rewrite for skill in self.skills if skill.rewrite]
        self.noticed = [skill.noticed for skill in self.skills if skill.noticed]

    @cached_property
    def wording(self) -> Wording:
        return Wording()

    @cached_property
    def phrases(self) -> PhraseBook:
        more = tuple((tool.name, phrase) for tool in self.plugged_in for phrase in tool.phrases)
        return _phrase_book(more)


_phrase_book = cache(PhraseBook)
