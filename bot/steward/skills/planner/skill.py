from steward.domain.calendar.events import Event
from steward.domain.planner import upkeep
from steward.domain.planner.models import Habit, PlanBlock
from steward.domain.todos.models import Todo
from steward.skills.planner import due, habits, tools
from steward.tools.context import ToolContext
from steward.tools.skill import Skill


def _follow_changes(ctx: ToolContext) -> None:
    if any(isinstance(change.item, Event | Todo | Habit) for change in ctx.changes):
        upkeep.follow(ctx)


SKILL = Skill(
    "planner",
    tools=[
        tools.plan_day,
        tools.plan_todo,
        tools.plan_clear,
        tools.plan_change,
        tools.plan_move,
        habits.habit_set,
        habits.habit_list,
        habits.habit_delete,
    ],
    commands=["plan"],
    when_due={PlanBlock: due.offer_again, Habit: habits.renew},
    after_change=_follow_changes,
    exported=[Habit, PlanBlock],
)
