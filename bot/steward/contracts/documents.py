"""The port that takes the text out of a file."""

from collections.abc import Callable
from typing import Literal

from steward.contracts.frozen import Frozen

MOST_BYTES = 20 * 1024 * 1024
MOST_CHARACTERS = 2_000_000
MOST_SECONDS = 120
TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")
SUFFIXES = (*TEXT_SUFFIXES, ".pdf", ".docx", ".doc")

Cause = Literal[
    "too_large", "too_long", "unsupported", "encrypted", "scanned", "not_text", "damaged", "empty",
    "old_word", "too_slow",
]  # fmt: skip


class Page(Frozen):
    number: int | None
    """From 1, or None in a file that has no pages."""
    text: str


class Unreadable(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


ReadDocument = Callable[[str, bytes], list[Page]]
"""Takes a file's name and content. Blocks, and raises `Unreadable`."""
