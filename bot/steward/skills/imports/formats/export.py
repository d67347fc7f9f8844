"""The file that "export my data" gives."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from steward.skills.imports.formats import ics
from steward.skills.imports.rows import BadFile, ExportRow, Row

NEWEST_FORMAT = 1


def fits(data: dict[str, Any]) -> bool:
    return {"format", "exported_at"} <= data.keys()


def read(data: dict[str, Any], now: datetime) -> Iterator[Row]:
    if float(data["format"]) > NEWEST_FORMAT:
        raise BadFile("newer")
    yield ExportRow("profile", dict(data.get("profile") or {}))
    if calendar := (data.get("files") or {}).get("calendar.ics"):
        yield from ics.read(calendar.encode(), now)
    uids = dict(data.get("event_uids") or {})
    for kind, items in data.items():
        if isinstance(items, list):
            yield from (ExportRow(kind, dict(fields), uids) for fields in items)
