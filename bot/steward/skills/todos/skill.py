from steward.domain.todos import due
from steward.domain.todos.models import Todo
from steward.skills.todos import tools
from steward.tools.results import call
from steward.tools.skill import Skill, Verb

SKILL = Skill(
    "todos",
    tools=[
        tools.todo_add,
        tools.todo_list,
        tools.todo_show,
        tools.todo_change,
        tools.todo_step,
        tools.todo_step_done,
        tools.todo_tick,
        tools.todo_delete,
    ],
    verbs=[
        Verb("change", call("todo_change"), {"length": "effort"}),
        Verb("done", call("todo_change", done=True)),
        Verb("reopen", call("todo_change", done=False)),
        Verb("delete", call("todo_delete")),
        Verb("show", call("todo_show")),
        Verb("snooze", call("todo_change"), {"snooze": "when"}),
        Verb("pause", call("todo_change", paused=True)),
        Verb("resume", call("todo_change", paused=False)),
    ],
    commands=["todo", "todos"],
    when_due={Todo: due.tell},
    rezoned={Todo: due.follow_zone},
    exported=[Todo],
)
