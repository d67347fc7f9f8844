"""For tests of Steward and of plug-ins: the whole core, with a chat that is a list."""

from steward.testing.chat import ListChat, Sent
from steward.testing.harness import Harness, Said, open_harness
from steward.testing.scripted import ScriptedModel, calls

__all__ = ["Harness", "ListChat", "Said", "ScriptedModel", "Sent", "calls", "open_harness"]
