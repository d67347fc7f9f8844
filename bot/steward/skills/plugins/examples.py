"""What plug-ins' example sentences are good for without a model."""

from steward.language.examples import Group
from steward.language.script import language_of
from steward.language.wording import FALLBACK
from steward.tools.skill import Toolbox
from steward.tools.tool import Tool
from steward.tools.work import Work


def groups_of(toolbox: Toolbox, language: str) -> list[Group]:
    """For the local tier. An example does not mark its arguments, so only tools with none count."""
    return [
        Group(tool=tool.name, label=said[0], say="\n".join(said))
        for tool in toolbox.plugged_in
        if _takes_nothing(tool)
        if (said := [e for e in tool.examples if (language_of(e) or FALLBACK) == language])
    ]


def suggestions(work: Work) -> list[str]:
    """For each tool that the person may use, the first example that would work for them."""
    services = work.services

    def works(tool: Tool, example: str) -> bool:
        if (services.model and work.profile.models) or _takes_nothing(tool):
            return True
        return any(m.intent.tool == tool.name for m in services.toolbox.phrases.matches(example))

    usable = (tool for tool in services.toolbox.plugged_in if work.owner.role in tool.roles)
    firsts = (next((e for e in tool.examples if works(tool, e)), "") for tool in usable)
    return [example for example in firsts if example]


def _takes_nothing(tool: Tool) -> bool:
    return not tool.arguments.model_fields
