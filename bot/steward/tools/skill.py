"""A skill names its tools and hooks. The registry holds those of all skills."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from steward.contracts.messages import Attachment, File, Notice
from steward.language.phrases import PhraseBook
from steward.language.wording import Wording
from steward.store.database import Tx
from steward.store.items import Item
from steward.tools.tool import Tool

if TYPE_CHECKING:
    from steward.tools.context import ToolContext
    from steward.tools.results import Call
    from steward.tools.services import Services


@dataclass(frozen=True)
class Skill:
    name: str
    tools: Sequence[Tool] = ()
    commands: Sequence[str] = ()
    """For the platforms' menus. Each is described by the wording `command_<name>`."""
    when_due: Mapping[type[Item], Callable[[ToolContext, Any], None]] = field(default_factory=dict)
    """A handler has to move its item's due time on, or remove the item."""
    after_change: Callable[[ToolContext], None] | None = None
    """Sees `ToolContext.changes` of every call, Undo included, before they commit."""
    zone_changed: Callable[[ToolContext], None] | None = None
    attachment: Callable[[Attachment, str], Call | None] | None = None
    """The call that deals with a file and its caption, if it is this skill's kind of file."""
    rewrite: Callable[[ToolContext, str], str] | None = None
    """Changes a message's text before any tier reads it."""
    upkeep: Callable[[Services], Awaitable[None]] | None = None
    """Runs with the scheduler's upkeep, and after an account is erased."""
    noticed: Callable[[Services, Tx, Notice], None] | None = None
    """Runs once for each notice, before the platform is told that it has arrived."""
    exported: Sequence[type[Item]] = ()
    """The kinds of item that "export my data" holds as they are."""
    export: Callable[[ToolContext], Iterable[File]] | None = None


class Registry:
    """All skills' tools by name, and their hooks by kind."""

    def __init__(self, skills: Iterable[Skill], plugged_in: Iterable[Tool] = ()) -> None:
        self.skills, self.plugged_in = list(skills), list(plugged_in)
        own = (tool for skill in self.skills for tool in skill.tools)
        self.tools = {tool.name: tool for tool in (*own, *self.plugged_in)}
        self.when_due = {
            kind.kind: handler for skill in self.skills for kind, handler in skill.when_due.items()
        }
        self.after_change = [skill.after_change for skill in self.skills if skill.after_change]
        self.zone_changed = [skill.zone_changed for skill in self.skills if skill.zone_changed]
        self.attachment = [skill.attachment for skill in self.skills if skill.attachment]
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
