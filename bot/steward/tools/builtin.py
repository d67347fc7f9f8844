"""The tools behind Undo, Cancel and Edit, and the executor's own wording."""

from steward.tools.context import ToolContext
from steward.tools.forms import form_edit
from steward.tools.results import Result
from steward.tools.skill import Skill
from steward.tools.sliced_changes import slice_apply, slice_undo
from steward.tools.tool import tool
from steward.tools.undo import undo
from steward.tools.zone_change import zone_follow


@tool("Drop the open question or preview.", risk="read", for_model=False)
def cancel(ctx: ToolContext) -> Result:
    return Result(text=ctx.say("tools.cancelled"))


SKILL = Skill("tools", tools=[undo, cancel, form_edit, zone_follow, slice_apply, slice_undo])
