"""Turns subtasks into steps of their task."""

from collections.abc import Sequence

from steward.domain.todos.fields import MOST_STEPS
from steward.domain.todos.models import Step
from steward.skills.imports.rows import Row, TaskRow

_DEEPEST = 10
"""Levels. This also ends a circle of parents."""


def folded(rows: Sequence[Row]) -> list[Row]:
    """A subtask stays a todo of its own where a step would lose its date or hide it."""
    by_key = {(row.file, row.key): row for row in rows if isinstance(row, TaskRow) and row.key}
    kept = []
    for row in rows:
        if isinstance(row, TaskRow) and (top := _top(row, by_key)) and _fits(row, top):
            top.steps += [Step(title=" ".join(row.title.split()), done=row.done), *row.steps]
            top.notes += [f"{row.title}: {note}" for note in (*row.notes, row.link) if note]
            top.tags += row.tags
        else:
            kept.append(row)
    return kept


def _top(task: TaskRow, by_key: dict[tuple[str, str], TaskRow]) -> TaskRow | None:
    top = task
    for _ in range(_DEEPEST):
        if (top.file, top.parent) not in by_key:
            return None if top is task else top
        top = by_key[top.file, top.parent]
    return None


def _fits(task: TaskRow, top: TaskRow) -> bool:
    own_date = not task.done and (task.rule or task.due not in (None, top.due))
    hidden = top.done and not task.done
    room = len(top.steps) + len(task.steps) < MOST_STEPS
    return bool(task.title.strip() and top.title.strip() and room and not (own_date or hidden))
