"""What the model loop needs of a turn. `steward.agent.turn.Turn` provides it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from steward.contracts.messages import Event
from steward.contracts.text import Text
from steward.store.records import Cost
from steward.tools.executor import CallRequest
from steward.tools.results import Outcome, Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

T = TypeVar("T")


class ModelJournal(Protocol):
    """The fields of a turn's journal that the loop reads and writes."""

    person_id: str
    outcomes: dict[str, Outcome]
    notes: dict[str, Any]
    replaces: str
    farewell: Text | None
    said_here: list[str]
    source: str
    tier: str
    variant: str
    confidence: float
    cost: Cost


class ModelTurn(Protocol):
    @property
    def services(self) -> Services: ...

    @property
    def event(self) -> Event: ...

    @property
    def journal(self) -> ModelJournal: ...

    async def read(self, step: Callable[[TurnContext], T]) -> T: ...

    async def once(self, name: str, step: Callable[[TurnContext], T]) -> T: ...

    async def run(self, name: str, order: CallRequest, quiet: bool = False) -> Outcome: ...

    async def show(self, draft: str = "") -> None: ...

    def reply(self, ctx: TurnContext, result: Result, private: bool = False) -> None: ...
