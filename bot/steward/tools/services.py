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
from steward.contracts.model import Model
from steward.contracts.transcriber import Transcriber
from steward.contracts.weather import Weather
from steward.settings import Settings
from steward.store.database import Database
from steward.tools.skill import Registry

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

    async def await_tools(self, wanted: str = "") -> None:
        """Just after the start, servers may not have listed theirs yet."""
        if self.tools_arriving and not (
            self.tools_arriving.done() or wanted in self.registry.tools
        ):
            await asyncio.wait([self.tools_arriving])

    def shared(self, make: Callable[["Services"], T]) -> T:
        """The one instance of a skill's cache or helper, made when it is first needed."""
        if make not in self._shared:
            self._shared.setdefault(make, make(self))
        return self._shared[make]  # type: ignore[no-any-return]
