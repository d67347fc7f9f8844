"""todo.txt, with the common extensions `due:`, `rec:` and `pri:`."""

import re
from collections.abc import Iterator

from steward.domain.todos.words import Priority
from steward.skills.imports.formats.values import iso_time
from steward.skills.imports.rows import Remark, Row, TaskRow

_NAME = re.compile(r"(?:.*[. _-])?(?:todo|done)(?: ?\(\d+\))?\.txt", re.IGNORECASE)
_MARKED = re.compile(r"^\([A-Z]\) |^x \d{4}-\d\d-\d\d |\s\+[^\W\d]|\sdue:\d")
_OWN = re.compile(r"(?<!\S)(?:due|rec|pri):\S+")
_REPEAT = re.compile(r"(\+?)(\d{0,3})([dwmy])")
_FREQUENCIES = {"d": "DAILY", "w": "WEEKLY", "m": "MONTHLY", "y": "YEARLY"}
_PRIORITIES: dict[str, Priority] = {"A": "high", "B": "normal", "": "normal"}


def fits(text: str, file_name: str) -> bool:
    """Lettered clauses also start with "(A)", so that alone is not enough."""
    lines = [line for line in text.split("\n", 200)[:200] if line.strip()]
    mostly_marked = 2 * sum(bool(_MARKED.search(line)) for line in lines) > len(lines)
    tagged = any(re.search(r"\s[+@][^\W\d]|\sdue:\d", line) for line in lines)
    return bool(_NAME.fullmatch(file_name)) or (mostly_marked and tagged)


def read(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield _task(" ".join(line.split()), number)
            except ValueError:
                yield Remark("damaged", line, number)


def _task(line: str, number: int) -> TaskRow:
    from pytodotxt import Task

    task = Task(line)
    due, repeat, priority = (task.attributes.get(key, [""])[0] for key in ("due", "rec", "pri"))
    # "+1" and "+44…" are no projects. The library's bare description would also drop "10:30".
    projects = [each for each in task.projects if not each[0].isdigit()]
    marks = {*(f"+{each}" for each in projects), *(f"@{each}" for each in task.contexts)}
    words = _OWN.sub("", task.description or "").split()
    row = TaskRow(
        title=" ".join(word for word in words if word not in marks),
        line=number,
        list_name=next(iter(projects), ""),
        priority=_PRIORITIES.get(task.priority or priority, "low"),
        due=iso_time(due) or due or None,
        rule=repeat,
        done=task.is_completed,
        done_at=task.completion_date,
        tags=[*projects[1:], *task.contexts],
    )
    if found := _REPEAT.fullmatch(repeat):
        row.rule = f"FREQ={_FREQUENCIES[found[3]]};INTERVAL={found[2] or 1}"
        row.after_done = not found[1]
    return row
