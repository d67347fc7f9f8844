"""The rows of a CSV file, by column name."""

import csv
from collections.abc import Iterator
from io import StringIO

from steward.skills.imports.rows import BadFile

_PREAMBLE = 20
"""Lines that may come before the header."""

Record = dict[str, str]


def has_columns(text: str, *columns: str) -> bool:
    return _header(text, columns) is not None


def records(text: str, *columns: str) -> Iterator[tuple[int, Record | None]]:
    """Each row under the header that has `columns`, with its line. Names are lower-case words.

    A row with more cells than the header is None, since its values may be in the wrong columns.
    """
    found = _header(text, columns)
    assert found
    skipped, delimiter = found
    lines = StringIO(text).readlines()[skipped:]
    # Without `strict`, an unclosed quote would swallow the rest of the file.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        names = [_name(cell) for cell in next(reader)]
        line += 1
        for cells in ([cell.strip() for cell in row] for row in reader):
            if any(cells[len(names) :]):
                yield line, None
            elif any(cells) and list(map(_name, cells)) != names:
                yield line, dict(zip(names, cells, strict=False))
            line = skipped + reader.line_num + 1
    except csv.Error:
        raise BadFile("broken_line", line=line) from None


def _header(text: str, columns: tuple[str, ...]) -> tuple[int, str] | None:
    """How many lines precede the header, and its delimiter."""
    for number, line in enumerate(text.split("\n", _PREAMBLE)[:_PREAMBLE]):
        for delimiter in ",;\t|":
            if set(columns) <= set(map(_name, line.split(delimiter))):
                return number, delimiter
    return None


def _name(cell: str) -> str:
    return " ".join(cell.replace("_", " ").replace('"', "").lower().split())
