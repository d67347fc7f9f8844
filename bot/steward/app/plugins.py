"""Finds the installed plug-ins. One that is broken is reported and left out."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from importlib.metadata import entry_points

from steward.plugins.loader import BadPlugin, tools_in
from steward.tools.tool import Tool

log = logging.getLogger(__name__)

GROUP = "steward.plugins"


@dataclass
class Installed:
    tools: list[Tool] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """For `steward doctor`. They quote the plug-ins' own errors, which logs never do."""


def installed(taken: Collection[str]) -> Installed:
    found = Installed()
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            names = {*taken, *(tool.name for tool in found.tools)}
            found.tools += tools_in(entry.name, entry.load(), names)
        except (Exception, SystemExit) as error:
            why = str(error) if isinstance(error, BadPlugin) else repr(error)
            found.faults.append(f"{entry.name} was left out: {why}.")
            log.error("plug-in %s was left out; `steward doctor` says why", entry.name)
    return found
