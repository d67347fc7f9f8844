"""Tasks.json from Google Takeout."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ValidationError

from steward.skills.imports.formats.values import iso_time
from steward.skills.imports.rows import Remark, Row, TaskRow

_MAIN_LISTS = ("my tasks", "我的任务")


class _Link(BaseModel):
    link: str = ""


class _GoogleTask(BaseModel, coerce_numbers_to_str=True):
    id: str = ""
    parent: str = ""
    title: str = ""
    notes: str = ""
    status: str = ""
    due: str = ""
    completed: str = ""
    deleted: bool = False
    starred: bool = False
    links: list[_Link] = []


def fits(data: dict[str, Any]) -> bool:
    return str(data.get("kind")).startswith("tasks#") or any(
        isinstance(each, dict) and "items" in each for each in data.get("items") or ()
    )


def read(data: dict[str, Any]) -> Iterator[Row]:
    for listed in [data] if data.get("kind") == "tasks#tasks" else data.get("items") or ():
        name = " ".join(str(listed.get("title") or "").split())
        for fields in listed.get("items") or ():
            yield _row(fields, "" if name.lower() in _MAIN_LISTS else name)


def _row(fields: dict[str, Any], list_name: str) -> Row:
    try:
        task = _GoogleTask.model_validate({k: v for k, v in fields.items() if v is not None})
    except ValidationError:
        return Remark("damaged", str(fields.get("title", "")))
    if task.deleted:
        return Remark("deleted", task.title)
    return TaskRow(
        title=task.title,
        key=task.id,
        parent=task.parent,
        list_name=list_name,
        priority="high" if task.starred else "normal",
        # It is written as midnight in UTC, and means that day everywhere.
        due=iso_time(task.due[:10]) or task.due or None,
        done=task.status.strip().lower() == "completed",
        done_at=iso_time(task.completed),
        notes=[task.notes],
        link=next((each.link for each in task.links), ""),
    )
