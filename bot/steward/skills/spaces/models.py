from typing import ClassVar

from steward.store.items import Item


class SpaceChoice(Item):
    """Which space a person means by "our" for one list, or for the calendar."""

    kind: ClassVar[str] = "space_choice"
    subject: str
    space: str

    def key(self) -> str:
        return self.subject
