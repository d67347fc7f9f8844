from steward.contracts.text import Text
from steward.skills.spaces import lookup
from steward.tools.context import ToolContext
from steward.tools.results import Result
from steward.tools.tool import tool


@tool(
    "List the channels and groups that the person shares things in.", risk="read", for_model=False
)
def space_list(ctx: ToolContext) -> Result:
    names = [ctx.space_label(space) for space in ctx.spaces if ctx.is_member(space)]
    lines = Text.join("\n", (f"• {name}" for name in names))
    text = ctx.say("spaces.list", spaces=lines, first=names[0]) if names else ctx.say("spaces.none")
    return Result(text=text, audience="private")


@tool("Set which space 'our' means for a list, or for the calendar.", for_model=False)
def space_choose(ctx: ToolContext, space: str, name: str = "", calendar: bool = False) -> Result:
    chosen = lookup.named(ctx, space)
    lookup.remember(ctx, lookup.CALENDAR if calendar else lookup.list_subject(name), chosen)
    key = "calendar" if calendar else "named_list" if name else "list"
    return Result(text=ctx.say(f"spaces.chosen_{key}", name=name, space=ctx.space_label(chosen)))
