"""Giving a todo to someone, and handing it back."""

from steward.contracts.text import Text
from steward.domain.team import notifications, people
from steward.domain.todos import due
from steward.domain.todos.drafts import drafts
from steward.domain.todos.models import Party, Todo
from steward.language import common
from steward.store.ids import new_id
from steward.tools.context import ToolContext
from steward.tools.named import find, pick
from steward.tools.results import Ask, Ref, Refuse, Result
from steward.tools.tool import tool


@tool(
    "Give a todo to `who`, a name. `which`: its name, or a new task.",
    roles=people.STAFF,
    about=Todo,
)
def todo_assign(ctx: ToolContext, who: str, which: str = "", when: str = "") -> Result:
    """Words after the name in `who` are the due date or, with no `which`, the task."""
    person, rest = people.one(ctx, who)
    people.check_willing(ctx, person)
    which, when = (which, when or rest) if which else (rest.removeprefix("to "), when)
    if not which:
        raise Ask(ctx.say("team.ask_task", name=people.name_of(person)), "which")
    todo = _existing(ctx, which) or _new(ctx, which)
    if todo.assigner:
        raise Refuse(ctx.say("team.not_yours_to_give", name=todo.assigner.name))
    if todo.assignee and todo.assignee.person == person.id and not when:
        raise Refuse(ctx.say("team.already_theirs", title=todo.title, name=todo.assignee.name))
    store = ctx.adopt_space() if ctx.space else ctx.mine
    if person.id == store.owner.id:
        raise Refuse(ctx.say("team.assign_self"))
    todo = due.dated(ctx, todo, when) if when else todo
    party = Party(person=person.id, name=people.name_of(person), shelf=person.id, todo=new_id())
    party = todo.assignee if todo.assignee and todo.assignee.person == person.id else party
    kept = store.put(todo.but(assignee=party, assigned_by=ctx.owner.id))
    details = kept.but(assignee=None).details(ctx)
    text = ctx.say("team.assigned", title=kept.title, details=details, name=party.name)
    text = Text.join("\n", [text, notifications.delays(ctx, [person], kept.due)])
    return Result(text=text, about=Ref.to(kept), audience="here")


@tool("Hand an assignment back.", about=Todo, for_model=False)
def todo_decline(ctx: ToolContext, which: str) -> Result:
    todo = pick(ctx, Todo, which)
    if todo.assignee and todo.assignee.person == ctx.owner.id:
        ctx.put(todo.but(assignee=None))
    elif todo.assigner and not todo.done_at:
        ctx.remove(todo)
    else:
        raise Refuse(ctx.say("team.not_assigned_to_you", title=todo.title))
    return Result(text=ctx.say("team.declined", title=todo.title), undo=False)


@tool("Take an assignment back.", roles=people.STAFF, about=Todo, for_model=False)
def todo_unassign(ctx: ToolContext, which: str) -> Result:
    todo = pick(ctx, Todo, which)
    if not todo.assignee:
        raise Refuse(ctx.say("team.not_assigned", title=todo.title))
    ctx.put(todo.but(assignee=None))
    return Result(text=ctx.say("team.unassigned", title=todo.title), about=Ref.to(todo))


def _existing(ctx: ToolContext, which: str) -> Todo | None:
    """What is assigned in a channel is the channel's, and never one of the asker's own."""
    store = ctx.ours or ctx.mine
    pointed = common.means("it", which) or which.startswith("id:")
    # Looked up apart, since a glance at the asker's own would send any question to them privately.
    found = find(ctx.untracked(), Todo, which)
    if any(todo.owner == store.owner.id for todo in found):
        return pick(ctx, Todo, which)
    if pointed or common.position(which) is not None:
        raise Refuse(ctx.say("team.name_the_task"))
    return None


def _new(ctx: ToolContext, words: str) -> Todo:
    return drafts(ctx, Todo(title="", maker=ctx.owner.id, topic=ctx.topic), words)[0]
