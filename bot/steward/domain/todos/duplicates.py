"""Keeps what is already on a list from being added to it again."""

from collections import defaultdict

from steward.domain.todos import fields, words
from steward.domain.todos.models import Todo
from steward.store.items import ItemStore

_DATE = ("due", "day", "repeats", "tell_at", "after_done")


def separate(store: ItemStore, added: list[Todo]) -> tuple[list[Todo], list[tuple[Todo, Todo]]]:
    """Return the new todos, and each of the others after the todo that it repeats.

    The same words with another due date are another todo: "call Mum" on Monday and on Friday.
    """
    by_title = defaultdict(list)
    said = {words.identity(todo.title) for todo in added}
    for todo in store.catalog(Todo).having(_identity, [said]):
        by_title[words.identity(todo.title)].append(todo)
    new: list[Todo] = []
    known: dict[str, tuple[Todo, Todo]] = {}
    for todo in added:
        namesakes = by_title[words.identity(todo.title)]
        old = next((each for each in namesakes if _is_repeat(each, todo)), None)
        if not old:
            new.append(todo)
            namesakes.append(todo)
        elif old.owner:
            known[old.id] = (old, todo)
    return new, list(known.values())


def merged(old: Todo, again: Todo) -> Todo:
    """The old todo, with whatever was newly said about it."""
    if again.due and not old.due:
        old = old.but(**{name: getattr(again, name) for name in _DATE})
    steps = {step.title for step in old.steps}
    return old.but(
        priority=old.priority if again.priority == "normal" else again.priority,
        effort=again.effort or old.effort,
        tags=fields.distinct([*old.tags, *again.tags]),
        steps=(*old.steps, *(step for step in again.steps if step.title not in steps)),
        note=old.note if again.note in old.note else f"{old.note}\n{again.note}".strip(),
        link=again.link or old.link,
    )


def _identity(todo: Todo) -> list[tuple[str, ...]]:
    return [] if todo.done_at or todo.assignee else [words.identity(todo.title)]


def _is_repeat(old: Todo, new: Todo) -> bool:
    if not old.is_on(new.list_name) or (old.link and new.link and old.link != new.link):
        return False
    if old.repeats and new.repeats:
        same_clock = old.repeats.first.time() == new.repeats.first.time()
        return same_clock and old.repeats.rules == new.repeats.rules
    return not (old.due and new.due) or (old.due == new.due and not new.repeats)
