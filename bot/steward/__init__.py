"""Steward: a personal assistant that a whole team can trust.

These names and `steward.testing` are the interface for plug-ins: see docs/add-a-tool.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Context", "Failure", "Refuse", "tool"]

if TYPE_CHECKING:
    from steward.contracts.plugins import Context, Failure, Refuse, tool
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'steward' has no attribute {name!r}")
        return getattr(import_module("steward.contracts.plugins"), name)
