"""Puts the real numbers back into a model's arguments."""

from typing import Any

from steward.language.masking import Veil


def revealed(veil: Veil, value: Any) -> Any:
    match value:
        case str():
            return veil.reveal(value)
        case list():
            return [revealed(veil, part) for part in value]
        case dict():
            return {key: revealed(veil, part) for key, part in value.items()}
    return value
