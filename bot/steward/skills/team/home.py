"""Slack's Home tab: today, todos, reminders and settings."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from steward.contracts.messages import HOME
from steward.contracts.text import Text
from steward.skills.calendar import events, showing
from steward.skills.reminders.reminder import Reminder
from steward.skills.todos.skill import todo_change
from steward.skills.todos.todo import Todo
from steward.skills.todos.views import tick_label
from steward.tools.results import Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_LINES = 6
LONGEST_LINE = 120
"""Three sections of such lines fit the 3,000 characters that the tab takes."""


@tool("Draw the Home tab, after one of its buttons has done its work.", for_model=False)
def home_show(work: Work, done: str = "", back: str = "", models: bool | None = None) -> Result:
    note, undo = Text(), []
    if models is not None:
        work.update_profile(models=models)
    if (todo := work.mine.get(Todo, done or back)) and bool(todo.done_at) == bool(back):
        note = todo_change.function(work, todo.which, done=not back).text
        if done and not todo.repeats:
            undo = [work.button("tools.undo", call("home_show", back=done))]
    home = compose(work)
    text = Text.join("\n\n", [home.text, _short(note)])
    return Result(text=text, choices=(*home.choices, *undo), undo=False, audience="private")


def draw(work: Work) -> None:
    work.post(compose(work), work.owner.address, action="edit", message_id=HOME)


def compose(work: Work) -> Result:
    zone = work.times.present.zone
    start = datetime.combine(work.now.astimezone(zone), time(), zone)
    agenda = events.agenda(work.mine, start, start + timedelta(days=1), zone)
    todos = Todo.candidates(work, work.mine)
    reminders = Reminder.candidates(work, work.mine)
    models = "on" if work.profile.models else "off"
    sections = [
        _section(work, "today", [showing.line(work, each) for each in agenda]),
        _section(work, "todos", [todo.line(work) for todo in todos]),
        _section(work, "reminders", [reminder.line(work) for reminder in reminders]),
        work.say(f"team.home_settings_{models}", zone=zone.key),
    ]
    ticks = (
        work.button(
            "todos.tick_button", call("home_show", done=todo.id), number=n, title=tick_label(todo)
        )
        for n, todo in enumerate(todos[:MOST_LINES], 1)
    )
    lists = {
        "calendar": "calendar_list",
        "todos": "todo_list",
        "reminders": "reminder_list",
        "settings": "settings_list",
    }
    choices = (
        *ticks,
        *(
            work.button(f"team.home_open_{key}", call(name), keep=True)
            for key, name in lists.items()
        ),
        work.button(
            f"team.home_switch_{models}", call("home_show", models=not work.profile.models)
        ),
        work.button("team.home_refresh", call("home_show")),
    )
    return Result(text=Text.join("\n\n", sections), choices=choices)


def _section(work: Work, name: str, lines: Sequence[Text]) -> Text:
    shown = [Text.of(f"{n}. ", _short(line)) for n, line in enumerate(lines[:MOST_LINES], 1)]
    if len(lines) > MOST_LINES:
        shown.append(work.say("tools.and_more", count=len(lines) - MOST_LINES))
    return Text.join(
        "\n", [work.say(f"team.home_{name}"), *(shown or [work.say(f"team.home_no_{name}")])]
    )


def _short(line: Text) -> Text:
    head, *rest = line.split(LONGEST_LINE)
    return Text.of(head, "…" * bool(rest))
