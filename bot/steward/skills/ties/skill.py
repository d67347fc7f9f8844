from steward.domain import ties
from steward.domain.calendar.events import Event
from steward.domain.todos.models import Todo
from steward.skills.ties import tools
from steward.tools.context import ToolContext
from steward.tools.skill import Skill


def _follow_changes(ctx: ToolContext) -> None:
    moved = (change.item for change in ctx.changes if isinstance(change.item, Todo | Event))
    for item in {item.owner: item for item in moved}.values():
        ties.follow(ctx, ctx.store_of(item))


SKILL = Skill(
    "ties",
    tools=[
        tools.todo_remind,
        tools.calendar_remind_after,
        tools.todo_remind_part,
        tools.calendar_remind_part,
    ],
    when_due={ties.Tie: ties.pass_ring},
    after_change=_follow_changes,
    exported=[ties.Tie],
)
