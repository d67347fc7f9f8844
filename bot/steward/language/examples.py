"""A sentence with the call that it means, for a model to go by."""

from typing import Any

from steward.contracts.frozen import Frozen


class Example(Frozen):
    text: str
    tool: str
    arguments: dict[str, Any]
