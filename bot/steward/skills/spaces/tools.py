from steward.contracts.text import Text
from steward.domain.todos import views, words
from steward.domain.todos.models import Todo, TodoList
from steward.skills.spaces import lookup
from steward.store.ids import new_id
from steward.tools.context import ToolContext
from steward.tools.named import pick
from steward.tools.results import Ref, Refuse, Result
from steward.tools.tool import tool


@tool(
    "List the channels and groups that the person shares things in.", risk="read", for_model=False
)
def space_list(ctx: ToolContext) -> Result:
    names = [ctx.space_label(space) for space in ctx.spaces if ctx.is_member(space)]
    lines = Text.join("\n", (f"• {name}" for name in names))
    text = ctx.say("spaces.list", spaces=lines, first=names[0]) if names else ctx.say("spaces.none")
    return Result(text=text, audience="private")


@tool("Set which space 'our' means for a list, or for the calendar.", for_model=False)
def space_choose(ctx: ToolContext, space: str, name: str = "", calendar: bool = False) -> Result:
    chosen = lookup.named(ctx, space)
    lookup.remember(ctx, lookup.CALENDAR if calendar else lookup.list_subject(name), chosen)
    key = "calendar" if calendar else "named_list" if name else "list"
    return Result(text=ctx.say(f"spaces.chosen_{key}", name=name, space=ctx.space_label(chosen)))


@tool("Move a todo to a space's list, or to the person's `own`.", about=Todo, for_model=False)
def todo_move(ctx: ToolContext, which: str, list: str = "", own: bool = False) -> Result:
    todo = pick(ctx, Todo, which)
    if not (own or ctx.space):
        raise Refuse(ctx.say("spaces.none"))
    source, target = ctx.store_of(todo), ctx.mine if own else ctx.adopt_space()
    if source is not target:
        if todo.assignee or todo.assigner:
            raise Refuse(ctx.say("spaces.assigned_stays", title=todo.title))
        if ctx.owner.role == "guest" and ctx.owner.id not in (todo.maker, todo.owner):
            raise Refuse(ctx.say("tools.guest"))
        source.remove(todo)
        todo = todo.but(id=new_id(), owner="", topic="" if own else ctx.topic)
    name = words.list_name(list)
    name = name and next((each.title for each in TodoList.search(ctx, target, name)), name)
    kept = target.put(todo.but(list_name=name))
    values = {"title": kept.title, "details": kept.details(ctx)}
    text = ctx.say("todos.moved", place=views.place(ctx, target, name), **values)
    return Result(text=text, about=Ref.to(kept), outside=kept.maker != ctx.owner.id)
