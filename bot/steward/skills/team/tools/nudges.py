"""What a person has assigned to others, and a polite word about it."""

from datetime import timedelta
from functools import partial

from steward.contracts.text import Text
from steward.domain.team import assignments, notifications, people
from steward.domain.team_words import pattern
from steward.domain.todos.models import Todo
from steward.language.script import fold
from steward.skills.team.models import Nudge
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import MOST_CHOICES, PAGE, find, listing
from steward.tools.results import Ask, Choice, Ref, Refuse, Result, call
from steward.tools.tool import tool

NUDGE_EVERY = timedelta(hours=20)
"""A little under a day, so that one nudge each morning is always possible."""


@tool("List the open todos that the person has assigned to others.", risk="read")
def todo_waiting(ctx: ToolContext, who: str = "", page: int = 1) -> Result:
    person = people.one(ctx, who)[0] if who else None
    if not (todos := _assigned(ctx, person)):
        return Result(text=ctx.say("team.waiting_none"))
    heading = ctx.say("team.waiting", count=len(todos))
    shown = listing(ctx, heading, todos, call("todo_waiting", who=who), page)
    return shown.model_copy(update={"choices": (*_nudge_buttons(ctx, todos), *shown.choices)})


@tool("Politely ask someone how an assigned todo stands.", roles=people.STAFF, about=Todo)
def todo_nudge(ctx: ToolContext, who: str = "", which: str = "") -> Result:
    person, todos = _meant(ctx, who, which)
    people.check_willing(ctx, person)
    name, own = people.name_of(person), ctx.directory.items(ctx.owner)
    last = own.one(Nudge, person.id)
    if last and last.until > ctx.now:
        again = ctx.times.describe(last.until)
        raise Refuse(
            Result(text=ctx.say("team.nudged_lately", name=name, when=again), audience="here")
        )
    own.put((last or Nudge(person=person.id, until=ctx.now)).but(until=ctx.now + NUDGE_EVERY))
    ctx.changed_more = True
    notifications.ask(ctx, person, partial(_nudge, ctx, todos[:PAGE]))
    text = ctx.say("team.nudged", name=name, count=len(todos), title=todos[0].title)
    text = Text.join("\n", [text, notifications.delays(ctx, [person])])
    return Result(text=text, about=Ref.to(*todos[:1]), undo=False)


def _assigned(ctx: ToolContext, person: Owner | None = None) -> list[Todo]:
    """In a channel, only the channel's, so that the answer can be given there."""
    return [
        todo
        for store in ctx.stores("us" if ctx.space else "")
        for todo in Todo.candidates(ctx, store)
        if todo.assignee and todo.assigned_by == ctx.owner.id != todo.assignee.person
        if not person or todo.assignee.person == person.id
    ]


def _meant(ctx: ToolContext, who: str, which: str) -> tuple[Owner, list[Todo]]:
    """A pronoun means whoever has the todo that was just spoken of, or the only one who has any."""
    named = who and not pattern("<pronoun>").fullmatch(fold(who))
    todos = _assigned(ctx, people.one(ctx, who)[0] if named else None)
    if which or not named:
        pointed = {todo.id for todo in find(ctx.untracked(), Todo, which or "it")}
        todos = [todo for todo in todos if todo.id in pointed] or ([] if which else todos)
    assignees = {todo.assignee.person for todo in todos if todo.assignee}
    if len(assignees) > 1:
        question = Result(text=ctx.say("team.nudge_ask_who"), choices=_nudge_buttons(ctx, todos))
        raise Ask(question, "who", "choice")
    if not (person := assignees and ctx.directory.get(assignees.pop(), lock=False)):
        raise Refuse(ctx.say("team.nothing_to_nudge"))
    return person, todos


def _nudge_buttons(ctx: ToolContext, todos: list[Todo]) -> tuple[Choice, ...]:
    names = {todo.assignee.person: todo.assignee.name for todo in todos if todo.assignee}
    return tuple(
        ctx.button(
            "team.nudge_button", call("todo_nudge", who=people.BY_ID + each), True, name=name
        )
        for each, name in list(names.items())[:MOST_CHOICES]
    )


def _nudge(ctx: ToolContext, todos: list[Todo], theirs: ToolContext) -> Result:
    lines = [Text.of("• ", t.title, t.but(assignee=None).details(theirs)) for t in todos]
    opening = theirs.say("team.nudge", name=people.name_of(ctx.owner), count=len(todos))
    copies = theirs.mine.some(Todo, [todo.assignee.todo for todo in todos if todo.assignee])
    return Result(
        text=Text.join("\n", [opening, *lines]),
        choices=assignments.answer_buttons(theirs, copies[0]) if len(copies) == 1 else (),
        about=Ref.to(*copies) if len(copies) == 1 else (),
    )
