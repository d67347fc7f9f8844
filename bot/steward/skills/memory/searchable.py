"""What recall can find."""

from datetime import datetime
from typing import ClassVar

from steward.store.items import Item


class Searchable(Item):
    """Every kind of item that derives from this one is indexed."""

    speaks_for_owner: ClassVar[bool] = False
    """Whether "I" in it is its owner."""
    text: str
    at: datetime

    def keywords(self) -> str:
        """The words that find it. Its meaning is taken from `text` alone."""
        return self.text
