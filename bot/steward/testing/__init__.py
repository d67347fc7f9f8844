"""For tests of Steward and of plug-ins: the whole core, with a chat that is a list."""

from steward.testing.chat import ListChat, Sent
from steward.testing.harness import Harness, Said, open_harness

__all__ = ["Harness", "ListChat", "Said", "Sent", "open_harness"]
