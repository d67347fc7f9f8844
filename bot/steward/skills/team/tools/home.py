"""Slack's Home tab: today, todos, reminders and settings."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from steward.contracts.messages import HOME
from steward.contracts.text import Text
from steward.domain.calendar import events, views
from steward.domain.calendar.freshness import stale_copies
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.domain.todos.views import tick_label
from steward.tools.context import ToolContext
from steward.tools.results import Result, call
from steward.tools.tool import tool

MOST_LINES = 6
LONGEST_LINE = 120
"""Three sections of such lines fit the 3,000 characters that the tab takes."""


@tool("Draw the Home tab, after one of its buttons has done its work.", for_model=False)
def home_show(
    ctx: ToolContext, done: str = "", back: str = "", models: bool | None = None
) -> Result:
    note, undo = Text(), []
    if models is not None:
        ctx.update_profile(models=models)
    if (todo := ctx.mine.get(Todo, done or back)) and bool(todo.done_at) == bool(back):
        note = ctx.run(call("todo_change", which=todo.which, done=not back)).text
        if done and not todo.repeats:
            undo = [ctx.button("tools.undo", call("home_show", back=done))]
    home = compose(ctx)
    text = Text.join("\n\n", [home.text, _short(note)])
    return Result(text=text, choices=(*home.choices, *undo), undo=False, audience="private")


@tool("Draw the Home tab when it is opened.", risk="read", for_model=False)
def home_draw(ctx: ToolContext) -> Result:
    """A job, since a notice cannot wait for the platform to say who is in a channel."""
    ctx.post(compose(ctx), ctx.owner.address, action="edit", message_id=HOME)
    return Result()


def compose(ctx: ToolContext) -> Result:
    zone = ctx.times.present.zone
    start = datetime.combine(ctx.now.astimezone(zone), time(), zone)
    agenda = events.agenda_with_spaces(ctx, start, start + timedelta(days=1))
    todos = Todo.candidates(ctx, ctx.mine)
    reminders = Reminder.candidates(ctx, ctx.mine)
    models = "on" if ctx.profile.models else "off"
    sections = [
        _section(ctx, "today", [views.line(ctx, e) for e in agenda[:MOST_LINES]], len(agenda)),
        *stale_copies(ctx),
        _section(ctx, "todos", [todo.line(ctx) for todo in todos[:MOST_LINES]], len(todos)),
        _section(ctx, "reminders", [r.line(ctx) for r in reminders[:MOST_LINES]], len(reminders)),
        ctx.say(f"team.home_settings_{models}", zone=zone.key),
    ]
    ticks = (
        ctx.button(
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
            ctx.button(f"team.home_open_{key}", call(name), keep=True)
            for key, name in lists.items()
        ),
        ctx.button(f"team.home_switch_{models}", call("home_show", models=not ctx.profile.models)),
        ctx.button("team.home_refresh", call("home_show")),
    )
    return Result(text=Text.join("\n\n", sections), choices=choices)


def _section(ctx: ToolContext, name: str, lines: Sequence[Text], count: int) -> Text:
    shown = [Text.of(f"{n}. ", _short(line)) for n, line in enumerate(lines, 1)]
    if count > len(lines):
        shown.append(ctx.say("tools.and_more", count=count - len(lines)))
    return Text.join(
        "\n", [ctx.say(f"team.home_{name}"), *(shown or [ctx.say(f"team.home_no_{name}")])]
    )


def _short(line: Text) -> Text:
    head, *rest = line.split(LONGEST_LINE)
    return Text.of(head, "…" * bool(rest))
