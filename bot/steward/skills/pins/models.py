from datetime import datetime
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.store.items import Item


class PinnedList(Item):
    """Belongs to the list's owner, in whose chat its message stands."""

    kind: ClassVar[str] = "pinned_list"
    list_name: str
    topic: str = ""
    drawn_at: datetime | None = None
    redraw_at: datetime
    ticked: str = ""
    """The id of the todo that its buttons ticked last, which can be put back."""

    @property
    def message_name(self) -> str:
        return f"pinned:{self.id}"

    def due_at(self) -> datetime:
        return self.redraw_at

    def rewound(self, step: StepBack) -> Self:
        drawn_at = self.drawn_at and min(self.drawn_at, step.since)
        return self.but(drawn_at=drawn_at, redraw_at=step.since)
