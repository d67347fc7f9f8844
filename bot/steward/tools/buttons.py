"""The stored meaning of a message's buttons. A button carries only its card's id and a number."""

from datetime import datetime, timedelta
from itertools import islice
from typing import ClassVar

from steward.contracts.messages import Address, Button
from steward.store.items import Item
from steward.tools.results import Choice

KEPT = timedelta(days=30)
CONFIRM_WITHIN = timedelta(minutes=15)
ROW_WIDTH = 36
"""Characters of labels that fit side by side on a phone."""


class ButtonSet(Item):
    """Its owner is who may press: one person, or every member of a space."""

    kind: ClassVar[str] = "card"
    address: Address
    choices: tuple[Choice, ...]
    made_at: datetime
    asked_at: datetime
    """Confirm reads the words of its call as of then."""
    spent: tuple[str, ...] = ()

    def expires_at(self) -> datetime:
        return self.made_at + KEPT

    def buttons(self) -> tuple[tuple[Button, ...], ...]:
        widest = max(len(choice.label) for choice in self.choices)
        across = min(max(ROW_WIDTH // (widest + 1), 1), 5)
        buttons = (
            Button(label=choice.label, id=f"{self.id}.{number}", form=choice.form)
            for number, choice in enumerate(self.choices)
        )
        return tuple(iter(lambda: tuple(islice(buttons, across)), ()))

    def choice(self, button: str) -> Choice | None:
        if button in self.spent:
            return None
        return {f"{self.id}.{n}": choice for n, choice in enumerate(self.choices)}.get(button)


def button_set_id(button: str) -> str:
    return button.partition(".")[0].replace("\0", "")
