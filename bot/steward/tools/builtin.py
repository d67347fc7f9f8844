"""The tools behind Undo and Cancel, and the executor's own wording."""

from steward.tools.results import Result
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.undo import undo
from steward.tools.work import Work


@tool("Drop the open question or preview.", risk="read", for_model=False)
def cancel(work: Work) -> Result:
    return Result(text=work.say("tools.cancelled"))


SKILL = Skill("steward.tools", tools=[undo, cancel])
