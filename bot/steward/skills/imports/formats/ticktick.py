"""TickTick's backup, a CSV file whose columns vary by version."""

from collections.abc import Iterator
from datetime import UTC, date, datetime

from steward.domain.calendar.ical import known_zone
from steward.domain.todos.models import Step
from steward.domain.todos.words import Priority
from steward.skills.imports.formats.table import Record, records
from steward.skills.imports.formats.values import iso_time, whole_number
from steward.skills.imports.rows import Remark, Row, TaskRow

COLUMNS = ("list name", "title")

_PRIORITIES: dict[int | None, Priority] = {5: "high", 1: "low"}
_OPEN, _TICKED = "▫", "▪"
_ABANDONED = -1


def read(text: str) -> Iterator[Row]:
    for line, record in records(text, *COLUMNS):
        if record is None:
            yield Remark("extra_cells", line=line)
            continue
        title, status = record.get("title", ""), whole_number(record.get("status") or "0")
        if status is None:
            yield Remark("odd_status", title, line, record["status"])
        elif status == _ABANDONED:
            yield Remark("cancelled", title, line)
        else:
            yield _task(record, line, done=status > 0)


def _task(record: Record, line: int, done: bool) -> TaskRow:
    content = [each.strip() for each in record.get("content", "").splitlines()]
    listed = record.get("list name", "")
    level = whole_number(record.get("priority") or "0")
    return TaskRow(
        title=record.get("title", ""),
        line=line,
        key=record.get("taskid", ""),
        parent=record.get("parentid", ""),
        list_name="" if listed.lower() == "inbox" else listed,
        priority=_PRIORITIES.get(level, "normal"),
        unread={} if level in range(6) else {"priority": record["priority"]},
        due=_due(record),
        zone="" if _is_true(record, "is floating") else record.get("timezone", ""),
        rule=record.get("repeat", ""),
        done=done,
        done_at=iso_time(record.get("completed time", "")),
        tags=record.get("tags", "").split(","),
        steps=[
            Step(title=each[1:].strip(), done=each[0] == _TICKED)
            for each in content
            if each[1:] and each[0] in (_OPEN, _TICKED)
        ],
        notes=["\n".join(each for each in content if not each.startswith((_OPEN, _TICKED)))],
    )


def _due(record: Record) -> date | datetime | str | None:
    """Times are in UTC. A whole day is its midnight in the task's own zone."""
    written = record.get("due date") or record.get("start date", "")
    if not isinstance(at := iso_time(written), datetime):
        return at or written or None
    at = at.replace(tzinfo=at.tzinfo or UTC)
    local = at.astimezone(known_zone(record.get("timezone", "")) or UTC)
    if _is_true(record, "is all day"):
        return local.date()
    return local.replace(tzinfo=None) if _is_true(record, "is floating") else local


def _is_true(record: Record, column: str) -> bool:
    return record.get(column, "").lower() in ("true", "y", "yes", "1")
