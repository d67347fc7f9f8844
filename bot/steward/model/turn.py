"""What the model loop needs of a turn. `steward.agent.turn.Turn` provides it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from steward.contracts.messages import Event
from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.store.records import Cost
from steward.tools.executor import CallRequest
from steward.tools.results import Outcome, Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

T = TypeVar("T")

RECEIPT_MARK = "✓"


def is_held(outcome: Outcome, private_chat: bool) -> bool:
    """Whether a quiet call's outcome goes to the model alone, and not yet to the person."""
    if outcome.status == "invalid":
        return True
    elsewhere = outcome.private and not private_chat
    open_ended = outcome.status in ("answered", "asked", "refused")
    return open_ended and not elsewhere and not outcome.result.file


def marked(receipt: Result) -> Result:
    """Tell a receipt from the model's words around it."""
    if not receipt.text or receipt.text.plain.startswith(RECEIPT_MARK):
        return receipt
    return receipt.model_copy(update={"text": Text.of(f"{RECEIPT_MARK} ", receipt.text)})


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

    def reply(self, ctx: TurnContext, result: Result, private: bool = False) -> Shown | None: ...

    def deliver(self, ctx: TurnContext, outcome: Outcome) -> None: ...
