"""Makes todos of a file's tasks, and knows those that the person has already."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from steward.domain.outside_text import cleaned
from steward.domain.todos import fields, words
from steward.domain.todos.models import DONE_KEPT, Todo
from steward.skills.imports import dates
from steward.skills.imports.rows import Remark, TaskRow
from steward.tools.context import ToolContext
from steward.tools.named import LONGEST_TITLE

LONGEST_LIST_NAME = 100


class HeldTodos:
    """The person's todos from before the import."""

    def __init__(self) -> None:
        self._sources: set[str] = set()
        self._by_title: dict[tuple[str, ...], list[Todo]] = defaultdict(list)

    def add(self, todo: Todo) -> None:
        self._sources.add(todo.source)
        self._by_title[words.identity(todo.title)].append(todo)

    def has(self, new: Todo, again_when_done: bool = False) -> bool:
        """With `again_when_done`, as for a shopping list, what was done may be added afresh."""
        if new.source and new.source in self._sources and not again_when_done:
            return True
        return any(
            old.is_on(new.list_name)
            and (old.due == new.due or not new.due or bool(old.repeats and new.repeats))
            and (new.done_at or not old.done_at or (old.source and not again_when_done))
            for old in self._by_title.get(words.identity(new.title), ())
        )


def likely_held(ctx: ToolContext, tasks: list[TaskRow], digest: str) -> list[str]:
    """The ids of the only todos that `HeldTodos` needs, for these rows of the file."""
    marks = {digest, *(words.identity(_title(task)) for task in tasks)}
    return [todo.id for todo in ctx.mine.catalog(Todo).having(_marks, [marks])]


def _marks(todo: Todo) -> list[Sequence[str]]:
    return [todo.source.partition(":")[0], words.identity(todo.title)]


def _title(task: TaskRow) -> str:
    return cleaned(" ".join(task.title.split()))


def todo_of(ctx: ToolContext, task: TaskRow, source: str) -> tuple[Todo | None, list[Remark]]:
    """The todo, unless the row is left out, and what to tell the person about the row."""
    title = _title(task)
    done_at = _done_at(ctx, task)
    if reason := _why_not(ctx, task, title, done_at):
        return None, [Remark(reason, title, task.line)]
    tags = (re.sub(r"[\s#]+", "-", tag.strip("# "))[: fields.LONGEST_TAG] for tag in task.tags)
    effort = task.effort if task.effort and task.effort > timedelta() else None
    todo = Todo(
        title=title,
        maker=ctx.owner.id,
        source=source,
        list_name=words.list_name(cleaned(task.list_name[:LONGEST_LIST_NAME])),
        priority=task.priority,
        done_at=done_at,
        done_unknown=task.done and not task.done_at,
        effort=effort and min(effort, fields.MOST_EFFORT),
        tags=fields.distinct([tag for tag in tags if tag]),
        steps=tuple(task.steps),
        link=task.link[:LONGEST_TITLE],
        after_done=task.after_done,
    )
    todo, unread = _scheduled(ctx, todo, task)
    unread += [Remark(f"odd_{name}", title, task.line, each) for name, each in task.unread.items()]
    kept = [ctx.say(f"imports.note_{each.reason}", value=each.value).plain for each in unread]
    if task.deadline:
        kept.append(ctx.say("imports.note_deadline", value=task.deadline).plain)
    note = "\n".join(filter(None, (each.strip() for each in (*kept, *task.notes))))
    if len(note) > fields.LONGEST_NOTE:
        unread.append(Remark("long_note", title, task.line, f"{fields.LONGEST_NOTE:,}"))
    return todo.but(note=note[: fields.LONGEST_NOTE]), unread


def _why_not(ctx: ToolContext, task: TaskRow, title: str, done_at: datetime | None) -> str:
    if not title:
        return "no_title"
    if max(len(title), *(len(step.title) for step in task.steps), 0) > LONGEST_TITLE:
        return "long_title"
    return "done_long_ago" if done_at and done_at + DONE_KEPT <= ctx.now else ""


def _done_at(ctx: ToolContext, task: TaskRow) -> datetime | None:
    if not (task.done and (at := task.done_at)):
        return ctx.now if task.done else None
    at = at if isinstance(at, datetime) else datetime(at.year, at.month, at.day, 12)
    return min(at.replace(tzinfo=at.tzinfo or ctx.times.present.zone), ctx.now).astimezone(UTC)


def _scheduled(ctx: ToolContext, todo: Todo, task: TaskRow) -> tuple[Todo, list[Remark]]:
    """A date or a repeat that cannot be read costs only itself, and not the todo."""
    unread = []
    if task.due:
        try:
            todo = dates.dated(todo, task.due, ctx.times.frame, task.zone)
        except (ValueError, OverflowError):
            unread.append(Remark("odd_date", todo.title, task.line, str(task.due)))
    if task.rule and not task.done:
        try:
            todo = dates.repeating(todo, task.rule, ctx.times.frame, task.zone)
        except (ValueError, OverflowError):
            unread.append(Remark("odd_repeat", todo.title, task.line, task.rule))
    return todo.but(after_done=todo.after_done and bool(todo.repeats)), unread
