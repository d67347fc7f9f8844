"""Cuts a series in two, which is how every calendar app keeps "this and following"."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from steward.domain.calendar import edits, ical, occurrence_cache, recurrence
from steward.domain.calendar.edits import TooIntricate
from steward.domain.calendar.ical import EventResource, put, span, values
from steward.domain.calendar.occurrence_cache import DAY, DAYS_AHEAD, kind_of, seconds

if TYPE_CHECKING:
    from icalendar import Component


def before(
    resource: EventResource, original: int, now: datetime, as_guest: bool = False
) -> EventResource | None:
    """Return the series up to the occurrence at `original`, or None if nothing of it is left."""
    part = _keeping(resource, lambda at: at < original)
    if master := part.master:
        start = span(master)[0]
        if seconds(start) >= original:
            return None
        cut = edits.like(start, original)
        last = cut - (timedelta(seconds=1) if isinstance(cut, datetime) else timedelta(days=1))
        for rule in values(master, "RRULE"):
            if "COUNT" in rule:
                rule["COUNT"] = [min(rule["COUNT"][0], _count_before(rule, start, cut))]
            elif "UNTIL" not in rule or seconds(rule["UNTIL"][0]) > seconds(last):
                rule["UNTIL"] = [last.astimezone(UTC) if kind_of(last) == "instant" else last]
        if not as_guest:
            edits.stamp(master, now, moved=True)
    return part if part.events else None


def onward(resource: EventResource, original: int, uid: str) -> EventResource:
    """Return the rest as a series of its own, with its exceptions."""
    part = _keeping(resource, lambda at: at >= original)
    if master := part.master:
        start, end = span(master)
        first = edits.like(start, original)
        for rule in values(master, "RRULE"):
            if "COUNT" in rule:
                rule["COUNT"] = [rule["COUNT"][0] - _count_before(rule, start, first)]
        ical.put_span(master, first, first + (end - start))
    for event in part.events:
        put(event, "UID", uid)
    # A rule takes from its start whatever it leaves unsaid, so a new start can change it.
    if _from(part, original) != _from(resource, original):
        raise TooIntricate
    return part


def _keeping(resource: EventResource, keeps: Callable[[int], bool]) -> EventResource:
    """A copy with only the exceptions whose original time passes."""
    events = [
        deepcopy(event)
        for event in resource.events
        if "RECURRENCE-ID" not in event or keeps(seconds(ical.original_of(event)))
    ]
    part = EventResource(events, resource.zones)
    if master := part.master:
        for name in ("EXDATE", "RDATE"):
            _thin(master, name, keeps)
    return part


def _thin(master: Component, name: str, keeps: Callable[[int], bool]) -> None:
    listed = [item.dt for each in values(master, name) for item in each.dts]
    master.pop(name, None)
    for value in listed:
        if keeps(_original(master, value[0] if isinstance(value, tuple) else value)):
            master.add(name, [value])


def _original(master: Component, at: date) -> int:
    """Some exporters name an occurrence of a timed series by its day alone."""
    start = span(master)[0]
    if isinstance(start, datetime) and not isinstance(at, datetime):
        at = datetime.combine(at, start.timetz())
    return seconds(at)


def _count_before(rule: Any, start: date, cut: date) -> int:
    ruled = recurrence.unending(rule, recurrence.wall(start))
    return sum(1 for _ in takewhile(recurrence.wall(cut).__gt__, ruled))


def _from(resource: EventResource, original: int) -> list[tuple[int, ...]]:
    table = occurrence_cache.between(resource, original - 31 * DAY, original + DAYS_AHEAD * DAY)
    slots = occurrence_cache.touching(table.slots, table.longest, table.since, table.until)
    return [slot[:3] for slot in slots if slot[2] >= original]
