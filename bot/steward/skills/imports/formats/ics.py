"""The events and todos of an iCalendar file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from steward.domain.calendar import ical, parser
from steward.domain.calendar.parser import BadCalendar, decode_calendar, read_calendar
from steward.skills.imports.formats.values import whole_number
from steward.skills.imports.rows import BadFile, Remark, Row, TaskRow

_BEGIN, _END = (re.compile(rf"^{edge}:VTODO\r?$", re.I | re.M) for edge in ("BEGIN", "END"))
_FROM_GUESTS = ("REPLY", "COUNTER", "REFRESH")
"""These hold a fragment of the event, which must not replace it."""


def read(content: bytes, now: datetime) -> Iterator[Row]:
    try:
        method = parser.method_of(content)
        if method == "CANCEL":
            for each in parser.read_cancellations(content):
                yield Remark("damaged", each.title) if isinstance(each, parser.Skipped) else each
            return
        calendar = read_calendar(content, now)
    except BadCalendar as error:
        raise BadFile(f"calendar_{error.reason}") from None
    if method in _FROM_GUESTS:
        yield from (Remark("event_answer", each.title) for each in calendar.entries)
        return
    yield from (replace(each, mailed=method == "REQUEST") for each in calendar.entries)
    yield from (Remark(f"event_{each.reason}", each.title) for each in calendar.skipped)
    yield from (Remark("unknown_zone", value=zone) for zone in calendar.unknown_zones)
    # Each by itself, so that a broken one spoils no other.
    for block in _BEGIN.split(decode_calendar(content))[1:]:
        try:
            body, _ = _END.split(block, maxsplit=1)
            yield _todo(f"BEGIN:VEVENT{body}END:VEVENT\r\n", calendar.name)
        except (ValueError, TypeError, AttributeError):
            yield Remark("damaged", ical.field(block, "SUMMARY"))


def _todo(text: str, list_name: str) -> Row:
    from icalendar import Event

    # Read as an event, since the library then notes a bad field and keeps the others.
    todo = Event.from_ical(text)
    title, status = str(todo.get("SUMMARY", "")), str(todo.get("STATUS", "")).upper()
    if status == "CANCELLED":
        return Remark("cancelled", title)
    priority = ical.field(text, "PRIORITY")
    level = whole_number(priority) or 0
    related = ical.values(todo, "RELATED-TO")
    parents = (each for each in related if each.params.get("RELTYPE", "PARENT") == "PARENT")
    timed = "DUE" if ical.field(text, "DUE") else "DTSTART"
    due = _time(todo, timed) or ical.field(text, timed) or None
    length = getattr(todo.get("DURATION"), "dt", None)
    if timed == "DTSTART" and isinstance(due, date) and isinstance(length, timedelta):
        due += length
    return TaskRow(
        title=title,
        key=str(todo.get("UID", "")),
        parent=str(next(parents, "")),
        list_name=list_name,
        priority="high" if 1 <= level <= 4 else "low" if level > 5 else "normal",
        unread={"priority": priority} if whole_number(priority or "0") is None else {},
        due=due,
        zone=getattr(getattr(due, "tzinfo", None), "key", ""),
        rule=ical.field(text, "RRULE"),
        done=status == "COMPLETED" or (not status and "COMPLETED" in todo),
        done_at=_time(todo, "COMPLETED"),
        tags=[str(tag) for each in ical.values(todo, "CATEGORIES") for tag in each.cats],
        notes=[str(todo.get("DESCRIPTION", ""))],
        link=str(todo.get("URL", "")),
    )


def _time(todo: Any, name: str) -> date | datetime | None:
    if name not in todo or name in dict(todo.errors):
        return None
    value, zone = todo[name].dt, todo[name].params.get("TZID")
    if zone and isinstance(value, datetime):
        return value.replace(tzinfo=ical.known_zone(zone))
    return value if isinstance(value, date) else None
