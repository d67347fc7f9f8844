"""A checklist, in Markdown or as a notes app copies it. A heading names the list."""

import re
from collections.abc import Iterator

from steward.domain.todos import marks
from steward.skills.imports.formats.values import iso_time
from steward.skills.imports.rows import Remark, Row, TaskRow

LONGEST_HEADING = 40

_BULLET = r"(?:[-*+•–—]|\d{1,4}[.)])"
# Line by line, since a Markdown parser reads a pasted list that is indented as code.
_ITEM = re.compile(rf"(?:{_BULLET}\s*)?(?:\[([ xX✓✔/-]?)\](?!\()|([☐□⬜☑☒✅✔✓])\ufe0f?)\s*(.*)")
_PLAIN_ITEM = re.compile(rf"{_BULLET}\s+(.*)")
_DUE = re.compile(r"(?:📅 ?|\bdue:)(\d{4}-\d\d-\d\d)")
_EMPHASIS = re.compile(r"(\*\*|~~|`)([^*~`]+)\1")
_LINK = re.compile(r"\[([^\[\]]+)\]\((https?://[^\s()]+)\)")
_TICKS = set("xX✓✔☑☒✅")


def fits(text: str) -> bool:
    """Whether it is mostly checkboxes, and not a text that happens to hold a few."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    boxes = sum(bool(_ITEM.match(line)) for line in lines)
    return boxes > 0 and 2 * boxes >= sum(not line.startswith("#") for line in lines)


def read(text: str) -> Iterator[Row]:
    list_name = ""
    above: list[tuple[int, TaskRow]] = []
    for number, line in enumerate(text.replace("\xa0", " ").expandtabs(4).split("\n"), 1):
        words, indent = line.strip(), len(line) - len(line.lstrip())
        if not words.strip("-=*_`"):
            continue
        above = [each for each in above if each[0] < indent]
        if item := _ITEM.match(words):
            if item[1] == "-":
                yield Remark("cancelled", item[3], number)
                continue
            task = _task(item[3], number, done=(item[1] or item[2]) in _TICKS)
            task.list_name, task.parent = list_name, above[-1][1].key if above else ""
            above.append((indent, task))
            yield task
        elif above and not words.startswith("#"):
            plain = _PLAIN_ITEM.match(words)
            above[-1][1].notes.append(plain[1] if plain else words)
        elif heading := _heading(words):
            list_name = heading
        else:
            yield Remark("no_checkbox", words, number)


def _heading(words: str) -> str:
    name = words.strip("#*_:： ")
    sentence = _PLAIN_ITEM.match(words) or name.endswith((*".!?。！？",))
    return name if words[0] == "#" or (len(name) <= LONGEST_HEADING and not sentence) else ""


def _task(words: str, number: int, done: bool) -> TaskRow:
    due, link = _DUE.search(words), _LINK.search(words)
    title, tags = marks.cut_tags(_EMPHASIS.sub(r"\2", _LINK.sub(r"\1", _DUE.sub("", words))))
    return TaskRow(
        title=title,
        line=number,
        key=str(number),
        done=done,
        due=due and (iso_time(due[1]) or due[1]),
        tags=list(tags),
        link=link[2] if link else "",
    )
