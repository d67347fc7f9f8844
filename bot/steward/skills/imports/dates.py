"""Another app's due date and repeat, as a todo's."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from steward.domain.calendar import ical, recurrence
from steward.domain.todos import marks
from steward.domain.todos.models import Todo
from steward.language import time
from steward.language.time import Frame, Schedule
from steward.language.time.schedule import rule_fields

LONGEST_WORDS = 100
_OVERDUE_AT_MOST = timedelta(days=180)
_LONG_AGO = datetime(1990, 1, 1, tzinfo=UTC)
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_PARTS = {"FREQ", "INTERVAL", "BYDAY", "BYMONTHDAY", "BYMONTH", "BYSETPOS", "WKST"}


def in_zone(frame: Frame, name: str) -> Frame:
    return replace(frame, zone=ical.known_zone(name) or frame.zone)


def dated(todo: Todo, due: date | datetime | str, frame: Frame, zone: str = "") -> Todo:
    """A date in the past stays, as overdue, and does not ring. Raises ValueError."""
    if isinstance(due, str):
        return _from_words(todo, due, frame, zone)
    if isinstance(due, datetime):
        at, day = due.replace(tzinfo=due.tzinfo or frame.zone), None
    else:
        at, day = datetime.combine(due, frame.parts["date"], frame.zone), due
    if not 1900 < at.year < 2200:
        raise ValueError("not a due date")
    at = at.astimezone(UTC)
    return todo.but(due=at, day=day, tell_at=at if at > frame.now else None)


def repeating(todo: Todo, rule: str, frame: Frame, zone: str = "") -> Todo:
    """Raises ValueError for a rule that a todo cannot follow."""
    from icalendar import vRecur

    todo = todo if todo.due else dated(todo, frame.today, frame)
    assert todo.due
    home = frame.zone if todo.day else in_zone(frame, zone).zone
    start = todo.due.astimezone(home).replace(tzinfo=None)
    parsed = vRecur.from_ical(rule.upper().removeprefix("RRULE:").strip("; "))
    # TickTick adds parts of its own, and one of them skips holidays.
    known = parsed.keys() <= {*_PARTS, "COUNT", "UNTIL"} and "FREQ" in parsed
    if not (known and parsed["FREQ"][0] in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")):
        raise ValueError("not a todo's repeat")
    if not recurrence.check(parsed, start):
        raise ValueError("it never recurs")
    fields = {k: v for k, v in rule_fields(parsed.to_ical().decode()).items() if k in _PARTS}
    schedule = Schedule(
        zone=home.key,
        start=start,
        rules=(";".join(f"{k}={v}" for k, v in _in_full(fields, start).items()),),
        until=_end(parsed, start, frame),
        pinned=home != frame.zone,
    )
    return _following(todo, schedule, frame)


def _end(rule: dict[str, list[object]], start: datetime, frame: Frame) -> datetime | None:
    until = rule.get("UNTIL", [None])[0]
    if isinstance(until, datetime):
        return until.astimezone(frame.zone).replace(tzinfo=None) if until.tzinfo else until
    if isinstance(until, date):
        return datetime.combine(until, datetime.max.time())
    return recurrence.last_start(rule, start)


def _in_full(fields: dict[str, str], start: datetime) -> dict[str, str]:
    """A `Schedule` does not take its days from its start."""
    frequency = fields["FREQ"]
    if frequency == "DAILY" or fields.keys() & {"BYDAY", "BYMONTHDAY"}:
        return fields
    if frequency == "WEEKLY":
        return fields | {"BYDAY": _WEEKDAYS[start.weekday()]}
    month = {"BYMONTH": fields.get("BYMONTH", str(start.month))} if frequency == "YEARLY" else {}
    return fields | month | {"BYMONTHDAY": str(start.day)}


def _following(todo: Todo, schedule: Schedule, frame: Frame) -> Todo:
    upcoming = None if todo.after_done else schedule.after(frame.now)
    return todo.but(
        repeats=schedule, tell_at=todo.tell_at or (upcoming and upcoming.astimezone(UTC))
    )


def _from_words(todo: Todo, words: str, frame: Frame, zone: str) -> Todo:
    if len(words) > LONGEST_WORDS:
        raise ValueError("not a due date")
    words, after_done = marks.cut_after_done(words)
    there = in_zone(frame, zone)
    try:
        reading = _reading(words, there)
    except time.Unclear as unclear:
        with suppress(time.Unclear):
            if unclear.reason in ("past", "vague"):
                last = time.read_period(words, frame)[1] - timedelta(seconds=1)
                return dated(todo, last.date(), frame)
        raise ValueError("not a due date") from None
    schedule, timed = reading.schedule, reading.has_clock or reading.elapsed
    first = (schedule.repeats and schedule.after(frame.now)) or schedule.first
    todo = dated(todo, first if timed else first.date(), frame)
    if not schedule.repeats:
        return todo
    elsewhere = timed and there.zone != frame.zone
    schedule = schedule.but(pinned=True) if elsewhere else schedule.following(frame.zone.key)
    return _following(todo.but(after_done=after_done), schedule, frame)


def _reading(words: str, frame: Frame) -> time.Reading:
    """Unlike a request, an export names days that are past: "Mar 5" is not next year's."""
    if re.search(r"\b(?:19|20)\d\d(?!\d)", words):
        with suppress(time.Unclear):
            if not (dated_once := time.read(words, replace(frame, now=_LONG_AGO))).schedule.repeats:
                return dated_once
    with suppress(time.Unclear):
        earlier = time.read(words, replace(frame, now=frame.now - _OVERDUE_AT_MOST))
        # Words such as "Friday" name another day when they are read a month later.
        again = time.read(words, replace(frame, now=frame.now - _OVERDUE_AT_MOST + timedelta(32)))
        if not earlier.schedule.repeats and earlier.schedule == again.schedule:
            return earlier
    return time.read(words, frame)
