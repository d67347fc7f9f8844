"""Tells what kind of file it is from its content, and reads it."""

import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from pathlib import PurePath
from zipfile import BadZipFile, ZipFile

from steward.contracts.encoding import decode
from steward.domain.outside_text import storable
from steward.skills.imports.formats import (
    checklist,
    export,
    google_tasks,
    ics,
    table,
    ticktick,
    todo_txt,
    todoist,
    vcards,
)
from steward.skills.imports.rows import BadFile, Remark, Row, TaskRow

MOST_BYTES = 20 * 1024 * 1024
"""Of a file, and of what is read from an archive."""
MOST_MEMBERS = 500

CALENDARS = (".ics", ".ical", ".icalendar")
EXPORTS = (*CALENDARS, ".csv", ".tsv", ".json", ".vcf", ".vcard")
TEXTS = (".txt", ".text", ".md", ".markdown")
"""These may be lists of todos, or documents."""


class NotAList(BadFile):
    """A text file that is better kept as a document."""


def rows_of(name: str, content: bytes, now: datetime, any_list: bool = False) -> Iterator[Row]:
    """Lazy, so that a long file can be read in slices. Raises `BadFile`.

    With `any_list`, a text file is read for its checkboxes however few they are.
    """
    suffix = PurePath(name).suffix.lower()
    if not content.strip():
        raise BadFile("empty")
    if suffix == ".zip":
        yield from _archive(content, now)
    elif suffix in CALENDARS:
        yield from ics.read(content, now)
    else:
        try:
            text = decode(content).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeError:
            raise (NotAList if suffix in TEXTS else BadFile)("not_text") from None
        yield from _json(text, now) if suffix == ".json" else _text(name, text, any_list)


def _text(name: str, text: str, any_list: bool) -> Iterator[Row]:
    if table.has_columns(text, *ticktick.COLUMNS):
        return ticktick.read(text)
    if table.has_columns(text, *todoist.COLUMNS):
        return todoist.read(text, name)
    if not name.lower().endswith(TEXTS):
        if vcards.fits(text):
            return vcards.read(text)
        raise BadFile("unknown")
    if checklist.fits(text):
        return checklist.read(text)
    if todo_txt.fits(text, name):
        return todo_txt.read(text)
    if any_list:
        return checklist.read(text)
    raise NotAList("unknown")


def _json(text: str, now: datetime) -> Iterator[Row]:
    try:
        data = json.loads(text, object_hook=_storable_values)
        if isinstance(data, dict) and export.fits(data):
            yield from export.read(data, now)
        elif isinstance(data, dict) and google_tasks.fits(data):
            yield from google_tasks.read(data)
        else:
            raise BadFile("unknown")
    except json.JSONDecodeError as error:
        raise BadFile("broken_line", line=error.lineno) from None
    except (TypeError, ValueError, AttributeError, RecursionError):
        raise BadFile("damaged") from None


def _storable_values(fields: dict[str, object]) -> dict[str, object]:
    return {name: storable(v) if isinstance(v, str) else v for name, v in fields.items()}


def _archive(content: bytes, now: datetime) -> Iterator[Row]:
    for path, data in _members(content):
        if data is None:
            yield Remark("other_file", path)
            continue
        try:
            for row in rows_of(PurePath(path).name, data, now):
                if isinstance(row, TaskRow):
                    row.file = path
                yield row
        except BadFile as error:
            yield Remark("other_file" if error.reason == "unknown" else "bad_file", path)


def _members(content: bytes) -> Iterator[tuple[str, bytes | None]]:
    """None for a file of a kind that is not imported."""
    try:
        archive = ZipFile(BytesIO(content))
        members = [
            each
            for each in archive.infolist()
            if not (each.is_dir() or PurePath(each.filename).name.startswith("."))
        ]
        wanted = [each for each in members if each.filename.lower().endswith((*EXPORTS, *TEXTS))]
        if len(wanted) > MOST_MEMBERS or sum(each.file_size for each in wanted) > MOST_BYTES:
            raise BadFile("archive_too_large", files=MOST_MEMBERS, limit=MOST_BYTES // 2**20)
        if any(each.flag_bits & 1 for each in wanted):
            raise BadFile("encrypted")
        for each in members:
            yield each.filename, archive.read(each) if each in wanted else None
    except (BadZipFile, zlib.error, NotImplementedError, EOFError, OSError):
        raise BadFile("damaged") from None
