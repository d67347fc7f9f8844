from typing import Literal

Reason = Literal["unreadable", "past", "impossible", "contradictory", "too_often", "vague"]


class Unclear(ValueError):
    """The words name no usable time. It holds the reason and never the words."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
