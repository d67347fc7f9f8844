"""The tools as a model sees them, within the prompt's budget."""

import json
from asyncio import to_thread
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import Any

import numpy as np

from steward.contracts.embedder import EmbedderUnavailable
from steward.contracts.messages import Role
from steward.contracts.model import ToolSpec
from steward.language.terms import mostly_latin, words
from steward.model import schemas
from steward.tools.services import Services
from steward.tools.tool import Tool

MOST_CHARACTERS = 16_000
"""Of the system prompt and the tools together, as JSON."""
ENVELOPE = 200
"""What the request's own JSON adds around them."""
ESSENTIAL = frozenset(
    {"reminder_create", "todo_add", "calendar_create", "memory_save", "memory_search"}
    | {f"{kind}_{verb}" for kind in ("reminder", "todo", "calendar") for verb in ("list", "change")}
    | {"reminder_delete", "todo_delete", "calendar_delete", "memory_forget"}
)
RELEVANT = 0.2
MOST_PROMOTED = 10
SHARED_WORD = 0.2
LONGEST_DESCRIPTION = 600


@dataclass
class _Entry:
    tool: Tool
    spec: ToolSpec
    size: int
    words: frozenset[str]
    meaning: Any = None


class Catalogue:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._entries: dict[str, _Entry] = {}

    def allows(self, name: str) -> bool:
        tool = self._services.registry.tools.get(name)
        return bool(tool and tool.for_model and not tool.secret)

    def arguments(self, name: str, written: dict[str, Any]) -> dict[str, Any]:
        """Return what a model wrote for this tool, as the tool takes it."""
        if not self.allows(name):
            return written
        return schemas.restore_keys(self._entry(name).tool.arguments.model_json_schema(), written)

    def specs(self, names: Sequence[str]) -> list[ToolSpec]:
        return [self._entry(name).spec for name in names if self.allows(name)]

    async def choose(
        self, role: Role | None, room: int, about: str, likely: Collection[str] = ()
    ) -> list[str]:
        """Every tool, if they fit. The choice only varies, and so only misses the provider's
        cache, when the request is `about` a tool that would otherwise be left out."""
        await self._services.await_tools()
        tools = self._services.registry.tools
        entries = [self._entry(n) for n in list(tools) if self.allows(n) and role in tools[n].roles]
        if sum(entry.size for entry in entries) <= room:
            return [entry.tool.name for entry in entries]
        scores = await to_thread(self._relevance, entries, about)
        rivals = (name for name in scores if name not in ESSENTIAL and scores[name] >= RELEVANT)
        promoted = {
            name: scores[name] for name in nlargest(MOST_PROMOTED, rivals, scores.__getitem__)
        }

        def rank(entry: _Entry) -> tuple[bool, bool, float]:
            name = entry.tool.name
            return name in ESSENTIAL, name in likely, promoted.get(name, 0)

        chosen = set()
        for entry in sorted(entries, key=rank, reverse=True):
            if entry.size <= room:
                chosen.add(entry.tool.name)
                room -= entry.size
        return [entry.tool.name for entry in entries if entry.tool.name in chosen]

    def _entry(self, name: str) -> _Entry:
        tool, known = self._services.registry.tools[name], self._entries.get(name)
        if known and known.tool is tool:
            return known
        spec = spec_of(name, tool.description, tool.arguments.model_json_schema())
        self._entries[name] = _Entry(tool, spec, size(spec), frozenset(words(_label(tool))))
        return self._entries[name]

    def _relevance(self, entries: list[_Entry], about: str) -> dict[str, float]:
        asked = set(words(about))
        scores = {e.tool.name: SHARED_WORD * len(asked & e.words) for e in entries}
        new = [entry for entry in entries if entry.meaning is None]
        try:
            meaning, *rest = self._services.embedder.embed([about, *(_label(e.tool) for e in new)])
        except EmbedderUnavailable:
            return {name: 2 * score for name, score in scores.items()}
        for entry, vector in zip(new, rest, strict=True):
            entry.meaning = vector
        for entry in entries if mostly_latin(about) else ():
            scores[entry.tool.name] += float(np.dot(meaning, entry.meaning))
        return scores


def spec_of(name: str, description: str, schema: dict[str, Any]) -> ToolSpec:
    parameters = schemas.for_model(schema)
    return ToolSpec(name=name, description=description[:LONGEST_DESCRIPTION], parameters=parameters)


def room_beside(system: str, steering: Sequence[ToolSpec]) -> int:
    taken = len(json.dumps(system, ensure_ascii=False)) + sum(map(size, steering))
    return MOST_CHARACTERS - ENVELOPE - taken


def size(spec: ToolSpec) -> int:
    sent = {"name": spec.name, "description": spec.description, "input_schema": spec.parameters}
    return len(json.dumps(sent)) + len(", ")


def _label(tool: Tool) -> str:
    return f"{tool.name.replace('_', ' ')}: {tool.description[:LONGEST_DESCRIPTION]}"
