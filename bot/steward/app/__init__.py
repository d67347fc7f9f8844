"""The only wiring: settings become integrations, and those a running Steward."""

from steward.app.steward import Steward
from steward.app.wiring import open_steward

__all__ = ["Steward", "open_steward"]
