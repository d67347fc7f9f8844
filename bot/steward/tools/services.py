"""Everything that is passed in from the wiring."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from steward.contracts.calendars import CalendarSources
from steward.contracts.chat import Chat
from steward.contracts.clock import Clock
from steward.contracts.documents import ReadDocument
from steward.contracts.embedder import Embedder
from steward.contracts.index import Index
from steward.contracts.model import Answer, Model, Progress, Request
from steward.contracts.transcriber import Transcriber
from steward.contracts.weather import Weather
from steward.settings import Settings
from steward.store.database import Database
from steward.store.directory import AsyncDirectory
from steward.tools.dependencies import supplied
from steward.tools.skill import Registry
from steward.tools.upkeep import Upkeep

T = TypeVar("T")


@dataclass
class Services:
    settings: Settings
    clock: Clock
    database: Database
    registry: Registry
    embedder: Embedder
    index: Index
    read_document: ReadDocument
    chats: dict[str, Chat] = field(default_factory=dict)
    """By platform."""
    model: Model | None = None
    calendars: CalendarSources | None = None
    weather: Weather | None = None
    transcriber: Transcriber | None = None
    tools_arriving: asyncio.Task[None] | None = None
    _shared: dict[object, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Build the skills, into a registry of this instance's own."""
        self._model_slots = asyncio.Semaphore(self.settings.model_calls)
        skills, self.registry = self.registry.skills, Registry((), self.registry.plugged_in)
        self._shared |= {
            Registry: self.registry,
            AsyncDirectory: AsyncDirectory(self.database),
            Embedder: self.embedder,
            Index: self.index,
            ReadDocument: self.read_document,
            CalendarSources: self.calendars,
            Weather: self.weather,
            Upkeep: Upkeep(self.database, self.registry),
        }
        self.registry.load(skill.built(self.provide) for skill in skills)

    def provide(self, kind: Callable[..., T]) -> T:
        """Return the one instance of a port, or of a skill's own class, built with its needs."""
        if kind not in self._shared:
            self._shared.setdefault(kind, supplied(kind, self.provide)())
        return self._shared[kind]  # type: ignore[no-any-return]

    async def ask_model(self, request: Request, progress: Progress | None = None) -> Answer:
        """Wait for a free slot, then call the model."""
        assert self.model
        async with self._model_slots:
            return await self.model.ask(request, progress)

    async def await_tools(self, wanted: str = "") -> None:
        """Just after the start, servers may not have listed theirs yet."""
        if self.tools_arriving and not (
            self.tools_arriving.done() or wanted in self.registry.tools
        ):
            await asyncio.wait([self.tools_arriving])

    def shared(self, make: Callable[["Services"], T]) -> T:
        """The one instance of one of the engine's helpers, made when it is first needed."""
        if make not in self._shared:
            self._shared.setdefault(make, make(self))
        return self._shared[make]  # type: ignore[no-any-return]
