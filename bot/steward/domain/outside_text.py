"""Makes text from a plug-in or a server safe to show."""

import re

from steward.contracts.text import Text

LONGEST = 3000

_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""These steer a terminal, or turn the text after them round."""


def trimmed(words: str) -> Text:
    """Drop control characters, and cut long text with "…" and the count left out."""
    left = len(words) - LONGEST
    return Text.of(cleaned(words[:LONGEST]), f"… (+{left:,})" if left > 0 else "")


def cleaned(words: str) -> str:
    """Drop control characters."""
    return storable(_UNSAFE.sub("", words))


def storable(words: str) -> str:
    """A lone surrogate, such as half an emoji, can be neither stored nor sent."""
    return words.encode(errors="replace").decode()
