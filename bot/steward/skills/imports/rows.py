"""What the readers find in a file, before it is anyone's item."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, Literal

from steward.domain.calendar.parser import Cancellation, ParsedEvent
from steward.domain.todos.models import Step
from steward.domain.todos.words import Priority


class BadFile(Exception):
    """`reason` ends the wording key `imports.file_…`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason, self.values = reason, values


@dataclass
class TaskRow:
    title: str
    line: int = 0
    list_name: str = ""
    priority: Priority = "normal"
    due: date | datetime | str | None = None
    """A day, a time (local if naive), or words for the time grammar."""
    zone: str = ""
    """The zone of those words and of the repeat, if not the person's own."""
    rule: str = ""
    """An RRULE value."""
    after_done: bool = False
    done: bool = False
    done_at: date | datetime | None = None
    effort: timedelta | None = None
    tags: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    link: str = ""
    deadline: str = ""
    """A second date, beside `due`."""
    unread: dict[Literal["priority", "length"], str] = field(default_factory=dict)
    """Values that make no sense, as they were written."""
    key: str = ""
    parent: str = ""
    """The `key` of the task that this one is part of."""
    file: str = ""
    """Within an archive, since keys are unique only in their own file."""


@dataclass(frozen=True)
class BirthdayRow:
    name: str
    month: int
    day: int


@dataclass(frozen=True)
class ExportRow:
    """An item of Steward's own export, or with the kind "profile" its settings."""

    kind: str
    fields: dict[str, Any]
    event_uids: dict[str, str] = field(default_factory=dict)
    """By the id that the event had."""


@dataclass(frozen=True)
class Remark:
    """A row that was left out or changed. `reason` ends the wording key `imports.row_…`."""

    reason: str
    title: str = ""
    line: int = 0
    value: str = ""


Row = TaskRow | ParsedEvent | Cancellation | BirthdayRow | ExportRow | Remark
