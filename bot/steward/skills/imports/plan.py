"""What an import would add, worked out row by row against what the person has."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from steward.contracts.text import Text
from steward.domain.calendar import events as stored_events
from steward.domain.calendar.events import Calendar, Event
from steward.domain.calendar.parser import Cancellation, ParsedEvent
from steward.domain.calendar.versions import NotApplied
from steward.domain.todos.models import Todo
from steward.skills.imports import events, restore
from steward.skills.imports.rows import BirthdayRow, ExportRow, Remark, Row, TaskRow
from steward.skills.imports.todos import HeldTodos, todo_of
from steward.store.items import KINDS, Item
from steward.tools.context import ToolContext

NOT_MOVED = ("exchange", "spending")
"""The old server's own records, which nobody expects to move."""


@dataclass
class ImportPlan:
    name: str
    """The file's. Empty for pasted text."""
    digest: str
    items: list[Item] = field(default_factory=list)
    replaced: list[Item] = field(default_factory=list)
    cancelled: dict[str, Text] = field(default_factory=dict)
    """By the id of each item that is a cancellation, a line for what it takes away."""
    settings: dict[str, Any] = field(default_factory=dict)
    known: list[Remark] = field(default_factory=list)
    """The rows that the person has already. Each has its item's kind as its value."""
    remarks: list[Remark] = field(default_factory=list)
    _todos: HeldTodos = field(default_factory=HeldTodos)
    _held: set[object] = field(default_factory=set)
    _added: set[object] = field(default_factory=set)
    _rows: int = 0

    @staticmethod
    def kinds_to_compare(rows: list[Row]) -> list[type[Item]]:
        kinds = {row.kind for row in rows if isinstance(row, ExportRow)} & restore.RESTORABLE.keys()
        kinds |= {Todo.kind for row in rows if isinstance(row, TaskRow)}
        return [KINDS[kind] for kind in kinds]

    @property
    def counts(self) -> Counter[str]:
        return Counter(item.kind for item in self.items)

    @property
    def only_cancels(self) -> bool:
        return 0 < len(self.cancelled) == len(self.items)

    def hold(self, item: Item) -> None:
        """Notes an item that the person has."""
        self._held |= {item.id, restore.identity(item)}
        if isinstance(item, Todo):
            self._todos.add(item)

    def add(self, ctx: ToolContext, row: Row) -> None:
        self._rows += 1
        match row:
            case TaskRow():
                self._add_task(ctx, row)
            case ParsedEvent():
                self._add_event(ctx, row)
            case Cancellation():
                self._cancel_event(ctx, row)
            case BirthdayRow():
                self._add_birthday(ctx, row)
            case ExportRow():
                self._add_exported(ctx, row)
            case Remark():
                self.remarks.append(row)

    def _add_task(self, ctx: ToolContext, task: TaskRow) -> None:
        todo, remarks = todo_of(ctx, task, f"{self.digest}:{self._rows}")
        if todo and self._todos.has(todo, again_when_done=not self.name):
            self.known.append(Remark("known", todo.title, task.line, todo.kind))
        elif todo and not self._is_first(todo.model_dump_json(exclude={"id", "source"})):
            self.remarks.append(Remark("twice", todo.title, task.line))
        else:
            self.items += [todo] if todo else []
            self.remarks += remarks

    def _add_event(self, ctx: ToolContext, entry: ParsedEvent) -> None:
        old = events.held(ctx, entry.uid)
        try:
            new = events.update_of(ctx, old, entry) if old else entry
        except NotApplied as error:
            self.remarks.append(Remark(f"event_{error.reason}", entry.title))
        else:
            if new:
                self._put_event(ctx, old, new)
            else:
                self.known.append(Remark("known", entry.title, value="event"))

    def _cancel_event(self, ctx: ToolContext, row: Cancellation) -> None:
        old = events.held(ctx, row.uid)
        title = old.title if old else row.title
        try:
            found = events.cancellation_of(ctx, old, row) if old else None
        except NotApplied as error:
            self.remarks.append(Remark(f"event_{error.reason}", title))
        else:
            if not found:
                self.remarks.append(Remark("event_not_held", title))
            elif self._put_event(ctx, old, found[0]):
                self.cancelled[self.items[-1].id] = found[1]

    def _put_event(self, ctx: ToolContext, old: Event | None, new: ParsedEvent) -> bool:
        if old and (home := ctx.mine.get(Calendar, old.calendar_id)):
            self.remarks.append(Remark("event_connected", old.title, value=home.name))
        elif not self._is_first(new.uid):
            self.remarks.append(Remark("twice", new.title))
        else:
            self.items.append(stored_events.unsaved(ctx.mine, stored_events.BUILT_IN, new))
            self.replaced += [old] if old else []
            return True
        return False

    def _add_birthday(self, ctx: ToolContext, row: BirthdayRow) -> None:
        if old := events.held(ctx, events.birthday_uid(row)):
            self.known.append(Remark("known", old.title, value="event"))
        else:
            self._add_event(ctx, events.birthday(ctx, row))

    def _add_exported(self, ctx: ToolContext, row: ExportRow) -> None:
        title = str(row.fields.get("title") or row.fields.get("said") or row.kind)
        try:
            if row.kind == "profile":
                self.settings = restore.settings_of(ctx, row)
            elif row.kind in restore.RESTORABLE:
                self._add_restored(restore.item_of(ctx, row), row, title)
            elif row.kind not in NOT_MOVED:
                self.remarks.append(Remark("stays_behind", title))
        except (ValueError, TypeError, LookupError, OverflowError):
            self.remarks.append(Remark("damaged", title))

    def _add_restored(self, item: Item, row: ExportRow, title: str) -> None:
        held = not self._held.isdisjoint({row.fields["id"], item.id, restore.identity(item)})
        if held or (isinstance(item, Todo) and self._todos.has(item)):
            self.known.append(Remark("known", title, value=item.kind))
        elif self._is_first(item.id):
            self.items.append(item)

    def _is_first(self, key: object) -> bool:
        first = key not in self._added
        self._added.add(key)
        return first
