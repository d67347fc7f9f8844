from steward.domain.todos import due
from steward.domain.todos.models import Todo
from steward.skills.todos import tools
from steward.tools.skill import Skill

SKILL = Skill(
    "todos",
    tools=[
        tools.todo_add,
        tools.todo_list,
        tools.todo_show,
        tools.todo_change,
        tools.todo_step,
        tools.todo_tick,
        tools.todo_delete,
    ],
    commands=["todo", "todos"],
    when_due={Todo: due.tell},
    zone_changed=due.follow_zone,
    exported=[Todo],
)
