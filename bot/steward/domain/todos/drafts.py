"""Turns a typed line into todos that are not stored yet."""

from steward.domain.todos import due, words
from steward.domain.todos.models import Todo
from steward.store.ids import new_id
from steward.tools.context import ToolContext
from steward.tools.named import checked_title


def drafts(
    ctx: ToolContext, blank: Todo, line: str, when: str = "", split: bool = False
) -> list[Todo]:
    """Return the todos that one line describes."""
    title, priority = words.cut_priority(checked_title(ctx, line))
    if not when:
        shorter, said = words.cut_due(title)
        if said and due.is_readable(ctx, said):
            title, when = shorter, said
    if not priority:
        title, priority = words.cut_priority(title)
    blank = blank.but(priority=priority or blank.priority)
    blank = due.dated(ctx, blank, when) if when else blank
    titles = words.tasks(title, bool(blank.list_name)) if split else [title]
    return [blank.but(title=each, id=new_id()) for each in titles]
