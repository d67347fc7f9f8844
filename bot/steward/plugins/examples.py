"""What plug-ins' example sentences are good for without a model."""

from steward.tools.context import ToolContext
from steward.tools.skill import Registry
from steward.tools.tool import Tool


def suggestions(ctx: ToolContext, registry: Registry) -> list[str]:
    """For each tool that the person may use, the first example that would work for them."""

    def works(tool: Tool, example: str) -> bool:
        if (ctx.has_model and ctx.profile.models) or _takes_nothing(tool):
            return True
        return any(m.intent.tool == tool.name for m in registry.phrases.matches(example))

    usable = (tool for tool in registry.plugged_in if ctx.owner.role in tool.roles)
    firsts = (next((e for e in tool.examples if works(tool, e)), "") for tool in usable)
    return [example for example in firsts if example]


def _takes_nothing(tool: Tool) -> bool:
    return not tool.arguments.model_fields
