"""Turns one line, as someone typed it, into todos that are not yet saved."""

from steward.domain.todos import due, fields, marks, words
from steward.domain.todos.models import Todo
from steward.store.ids import new_id
from steward.tools.context import ToolContext
from steward.tools.named import checked_title


def drafts(
    ctx: ToolContext, blank: Todo, line: str, when: str = "", split: bool = False
) -> list[Todo]:
    """What the line says overrides `blank`. With `split`, a row of short things is several."""
    title, note = marks.cut_labelled(checked_title(ctx, line), "note_label")
    title, steps = marks.cut_labelled(title, "steps_label")
    title, link = marks.cut_link(title)
    title, tags = marks.cut_tags(title)
    todo = fields.edited(ctx, blank, tags=" ".join(tags), steps=steps, note=note, link=link)
    todo = _without_marks(todo.but(title=title))
    if not when:
        title, after_done = marks.cut_after_done(todo.title)
        title, said = words.cut_due(title)
        if said and due.is_readable(ctx, said):
            todo = _without_marks(todo.but(title=title, after_done=after_done or todo.after_done))
            when = said
    todo = due.dated(ctx, todo, when) if when else todo.but(after_done=False)
    one_task = not split or todo.steps or todo.effort
    titles = [todo.title] if one_task else words.tasks(todo.title, bool(todo.list_name))
    return [todo.but(title=each, id=new_id()) for each in titles]


def _without_marks(todo: Todo) -> Todo:
    """Moves a priority and an effort, in either order, from the title to their fields."""
    title, priority = words.cut_priority(todo.title)
    title, effort = marks.cut_effort(title)
    if effort and not priority:
        title, priority = words.cut_priority(title)
    return todo.but(title=title, priority=priority or todo.priority, effort=effort or todo.effort)
