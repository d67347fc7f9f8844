"""Speech to text."""

from typing import Literal, Protocol


class Inaudible(Exception):
    def __init__(self, why: Literal["not_installed", "no_model", "unreadable", "too_long"]) -> None:
        super().__init__(why)
        self.why = why


class Transcriber(Protocol):
    def transcribe(self, audio: bytes, most_seconds: int) -> str:
        """Blocks. The text is empty if nobody spoke."""
