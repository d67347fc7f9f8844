"""What a turn keeps, sealed, in its inbox entry, so that it can go on after a crash."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from steward.contracts.messages import Event
from steward.contracts.text import Text
from steward.store.records import Cost
from steward.tools.executor import CallRequest
from steward.tools.results import Call, Outcome

LONGEST_KEPT = 4000
"""Characters of a message that the history holds."""
LONGEST_ANSWER_KEPT = 40_000
"""More than a model can write in one answer."""


class Journal(BaseModel):
    event: Event

    # How far the turn has got.
    person_id: str = ""
    """Set once the sender has been admitted and the rules have had their go."""
    space_id: str = ""
    asked_at: datetime | None = None
    orders: list[CallRequest] = Field(default_factory=list)
    outcomes: dict[str, Outcome] = Field(default_factory=dict)
    held: dict[str, Outcome] = Field(default_factory=dict)
    """The latest step's outcome, while its receipt waits for `checks`."""
    checks: list[Call] = Field(default_factory=list)
    notes: dict[str, Any] = Field(default_factory=dict)
    instead: list[Call] = Field(default_factory=list)
    """What a jotting can be turned into, by a button on its receipt."""
    goal: str = ""
    """With the three fields below: what was made of a message that gave no orders."""
    hints: list[Call] = Field(default_factory=list)
    offer: Call | None = None
    """What to ask if no model answers."""
    offer_first: bool = False
    """It is likely, so only a memory that fits the question closely goes ahead of it."""
    missing: str = ""
    replaces: str = ""
    """The message that the next reply takes the place of: a pressed button's, or a preview."""
    diverted: bool = False
    """The channel has been told that the answer goes privately."""
    farewell: Text | None = None
    """Set if the turn ends by erasing its person."""

    # For the history: see `Exchange`.
    secret: bool = False
    said_here: list[str] = Field(default_factory=list)
    outside: bool = False
    source: str = ""
    recalled: tuple[str, ...] = ()
    spaces: tuple[str, ...] = ()
    """Those whose items were in a model's prompt."""
    corrects: str = ""
    """The edited message that this turn's calls now answer."""
    afterwards: list[Call] = Field(default_factory=list)
    """Background jobs that need this turn's `Exchange`, whose id is the turn's."""

    # For the turn's record, and the metrics.
    tier: str = "rules"
    variant: str = "usual"
    confidence: float = 1
    cost: Cost = Cost()
    steps: list[tuple[str, float]] = Field(default_factory=list)
