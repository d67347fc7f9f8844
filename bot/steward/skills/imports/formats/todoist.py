"""Todoist's CSV, which has one project in each file."""

import re
from collections.abc import Iterator
from datetime import timedelta
from pathlib import PurePath

from steward.domain.todos.marks import WORKING_DAY
from steward.domain.todos.words import Priority
from steward.skills.imports.formats.table import Record, records
from steward.skills.imports.formats.values import whole_number
from steward.skills.imports.rows import Remark, Row, TaskRow

COLUMNS = ("type", "content")

_PRIORITIES: dict[int | None, Priority] = {1: "high"}
"""4 is what a task has by default, so it is not low."""
_UNITS = {"minute": timedelta(minutes=1), "day": WORKING_DAY}
_LABEL = re.compile(r"(?<!\S)@([^\s@]+)")
_FILE_NUMBER = re.compile(r"(?: ?(?:\[\w+\]|\(\d+\)))+$")
"""A backup adds the project's id to the name, and a browser the number of the download."""


def read(text: str, file_name: str) -> Iterator[Row]:
    project = _FILE_NUMBER.sub("", PurePath(file_name).stem)
    project = "" if project.lower() == "inbox" else project
    section = ""
    above: list[tuple[int, TaskRow]] = []
    for line, record in records(text, *COLUMNS):
        if record is None:
            yield Remark("extra_cells", line=line)
            continue
        kind, content = record.get("type", "").lower(), record.get("content", "")
        if kind == "task":
            task = _task(record, line)
            task.list_name, task.tags = project, [*task.tags, *filter(None, [section])]
            indent = whole_number(record.get("indent", "")) or 1
            above = [each for each in above if each[0] < indent]
            task.parent = above[-1][1].key if above else ""
            above.append((indent, task))
            yield task
        elif kind == "section":
            section, above = content, []
        elif kind == "note" and above:
            above[-1][1].notes.append(content)
        elif kind not in ("", "note", "meta") and content:
            yield Remark("odd_type", content, line, record["type"])
        elif kind != "meta":
            yield Remark("not_a_task", content or kind, line)


def _task(record: Record, line: int) -> TaskRow:
    content, when = record.get("content", ""), record.get("date", "")
    deadline = record.get("deadline", "")
    length = whole_number(record.get("duration", ""))
    unit = _UNITS.get(record.get("duration unit", "").lower().removesuffix("s"))
    level = whole_number(record.get("priority", "").lower().removeprefix("p") or "4")
    task = TaskRow(
        # A leading "* " marks a task that has no checkbox.
        title=_LABEL.sub("", content).removeprefix("* "),
        line=line,
        key=str(line),
        priority=_PRIORITIES.get(level, "normal"),
        due=when or deadline or None,
        deadline=deadline if when else "",
        zone=record.get("timezone", ""),
        effort=unit * min(length, 100_000) if length and unit else None,
        tags=_LABEL.findall(content),
        notes=[record.get("description", "")],
    )
    if level not in range(1, 5):
        task.unread["priority"] = record["priority"]
    if record.get("duration") and length != 0 and not task.effort:
        task.unread["length"] = f"{record['duration']} {record.get('duration unit', '')}".strip()
    return task
