"""The tools as a model sees them: a few for each message, and the rest on request."""

import json
from asyncio import to_thread
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from pydantic import BaseModel

from steward.contracts.embedder import EmbedderUnavailable
from steward.contracts.messages import Role
from steward.contracts.model import ToolSpec
from steward.language.terms import mostly_latin, words
from steward.model import schemas
from steward.tools.services import Services
from steward.tools.tool import Tool

MOST_CHARACTERS = 8000
"""Of the system prompt and the tools together, as JSON, until the model asks for more."""
ENVELOPE = 160
"""What the request's own JSON adds around them."""
LEAST_ROOM = 3000
"""For tools, however long a trial's prompt is."""
CORE = ("reminder_create", "todo_add", "calendar_create")
"""Always sent, and first, so that the provider can cache them."""
EVERYDAY = ("calendar_list", "todo_list", "memory_search", "reminder_list", "memory_save")
"""These come after the most relevant, and before the rest of the relevant."""
RELEVANT = 0.4
MOST_RELEVANT = 2
MOST_FOUND = 4
SHARED_WORD = 0.15
LONGEST_DESCRIPTION = 600
LONGEST_INDEX = 1100
MOST_KEPT = 4096
"""Schemas and vectors. Those of a server's tools come and go."""


@dataclass(frozen=True)
class _Entry:
    schema: dict[str, Any]
    spec: ToolSpec
    size: int


class Catalogue:
    def __init__(self, services: Services) -> None:
        self._services = services

    def allows(self, name: str) -> bool:
        tool = self._services.registry.tools.get(name)
        return bool(tool and tool.for_model and not tool.secret)

    def arguments(self, name: str, written: dict[str, Any]) -> dict[str, Any]:
        """Return what a model wrote for this tool, as the tool takes it."""
        known = self.allows(name)
        return schemas.restore_keys(self._entry(name).schema, written) if known else written

    def specs(self, names: Sequence[str]) -> list[ToolSpec]:
        return [self._entry(name).spec for name in names if self.allows(name)]

    def index(self, role: Role | None) -> str:
        """Name every tool briefly, as in `todo_{add,list}`. A long family is only counted."""
        families: dict[str, list[str]] = {}
        for name in self._names(role):
            head, mark, tail = name.partition("__" if "__" in name else "_")
            families.setdefault(head + mark, []).append(tail)
        index = ""
        for head, tails in families.items():
            family = head + (f"{{{','.join(tails)}}}" if tails[1:] else tails[0])
            fits = len(index) + len(family) <= LONGEST_INDEX
            index += f" {family}" if fits else f" {head}*({len(tails)})"
        return index.strip()

    async def choose(
        self, role: Role | None, room: int, about: str, likely: Sequence[str] = ()
    ) -> list[str]:
        """Return the core, then as many as fit of the `likely`, the relevant and the everyday."""
        names, relevant = self._names(role), await self._ranked(role, about, RELEVANT)
        chosen = []
        for name in dict.fromkeys(
            [*CORE, *likely, *relevant[:MOST_RELEVANT], *EVERYDAY, *relevant]
        ):
            if name in names and (self._entry(name).size <= room or name in CORE):
                chosen.append(name)
                room -= self._entry(name).size
        return [*(n for n in CORE if n in chosen), *sorted(set(chosen) - set(CORE))]

    async def find(self, role: Role | None, needs: str, loaded: Collection[str]) -> list[str]:
        """Return the tools that `needs` names or, failing that, describes."""
        named = [name for name in self._names(role) if name in needs.replace(",", " ").split()]
        found = named or await self._ranked(role, needs, SHARED_WORD)
        return [name for name in found if name not in loaded][: None if named else MOST_FOUND]

    def _names(self, role: Role | None) -> list[str]:
        tools = self._services.registry.tools
        return [name for name, tool in tools.items() if self.allows(name) and role in tool.roles]

    async def _ranked(self, role: Role | None, about: str, least: float) -> list[str]:
        if not about.strip():
            return []
        tools = [self._services.registry.tools[name] for name in self._names(role)]
        scores = await to_thread(self._relevance, tools, about)
        return sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n])

    def _entry(self, name: str) -> _Entry:
        tool = self._services.registry.tools[name]
        return _entry_for(name, tool.description, tool.arguments)

    def _relevance(self, tools: list[Tool], about: str) -> dict[str, float]:
        asked, embedder = set(words(about)), self._services.embedder
        labels = {tool.name: _label(tool) for tool in tools}
        scores = {n: SHARED_WORD * len(asked & set(words(each))) for n, each in labels.items()}
        try:
            [meaning] = embedder.embed([about])
        except EmbedderUnavailable:
            return {name: 2 * score for name, score in scores.items()}
        for name, label in labels.items() if mostly_latin(about) else ():
            scores[name] += float(np.dot(meaning, _vector(embedder.embed, label)))
        return scores


@lru_cache(MOST_KEPT)
def _entry_for(name: str, description: str, arguments: type[BaseModel]) -> _Entry:
    schema = arguments.model_json_schema()
    spec = spec_of(name, description, schema)
    return _Entry(schema, spec, size(spec))


@lru_cache(MOST_KEPT)
def _vector(embed: Callable[[Sequence[str]], Any], label: str) -> Any:
    return embed([label])[0]


def spec_of(name: str, description: str, schema: dict[str, Any]) -> ToolSpec:
    parameters = schemas.for_model(schema)
    return ToolSpec(name=name, description=description[:LONGEST_DESCRIPTION], parameters=parameters)


def room_beside(system: str, steering: Sequence[ToolSpec]) -> int:
    taken = len(json.dumps(system)) + sum(map(size, steering))
    return max(MOST_CHARACTERS - ENVELOPE - taken, LEAST_ROOM)


def size(spec: ToolSpec) -> int:
    sent = {"name": spec.name, "description": spec.description, "input_schema": spec.parameters}
    return len(json.dumps(sent)) + len(", ")


def _label(tool: Tool) -> str:
    return f"{tool.name.replace('_', ' ')}: {tool.description[:LONGEST_DESCRIPTION]}"
