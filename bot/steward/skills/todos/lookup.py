"""Which todos some words mean."""

from copy import copy

from steward.domain.todos import views, words
from steward.domain.todos.models import Todo
from steward.language import common
from steward.tools.context import ToolContext
from steward.tools.named import find, pick, pick_all
from steward.tools.results import Refuse


def chosen(ctx: ToolContext, which: str, list_name: str = "", whose: str = "") -> list[Todo]:
    """With no `whose`, a channel's own todos come first, but "all" never means the channel's."""
    if common.means("all", which):
        store = views.store_for(ctx, whose)
        todos = [t for t in Todo.candidates(ctx, store) if not list_name or t.is_on(list_name)]
        if not todos:
            raise Refuse(ctx.say("todos.already_empty", place=views.place(ctx, store, list_name)))
        return todos
    scope = copy(ctx)
    scope.space = None if whose == "me" else ctx.space
    found = find(scope, Todo, which) if which else []
    if list_name and len(listed := [todo for todo in found if todo.is_on(list_name)]) == 1:
        return listed
    parts = words.parts(which)
    if len(found) > 1 and len(parts) > 1 and not any(_holds_all(t, which) for t in found):
        picked = [pick(scope, Todo, part) for part in parts]
        return list({todo.id: todo for todo in picked}.values())
    return pick_all(scope, Todo, which)


def finished(ctx: ToolContext, which: str) -> Todo | None:
    """The newest finished todo that the words name."""
    for store in filter(None, (ctx.ours, ctx.mine)):
        for todo in Todo.finished(store):
            if _holds_all(todo, which):
                return todo
    return None


def _holds_all(todo: Todo, which: str) -> bool:
    return set(common.naming_words(which)) <= set(common.naming_words(todo.title))
