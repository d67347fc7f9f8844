"""An event or a todo that was found in a text, and the time that its words come to."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.domain.calendar import views
from steward.domain.calendar.event_times import USUAL_LENGTH
from steward.domain.pasted_text import pattern
from steward.language import time
from steward.language.script import fold
from steward.language.time import Frame

LONGEST_TITLE = 300
LATELY = timedelta(days=90)
"""A date with no year that was this recent is over, and not next year's."""


class PastedEntry(Frozen):
    kind: Literal["event", "todo"]
    title: Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)]
    when: Annotated[str, Field(max_length=200)] = ""
    place: Annotated[str, Field(max_length=300)] = ""
    was: Annotated[str, Field(max_length=200)] = ""
    """The date that an event has been moved from."""


def settled(entry: PastedEntry, written: Frame, now: datetime) -> PastedEntry:
    """With `when` in words that read the same on any day. Raises `Unclear`, also for the past.

    `written` is as of when the text was written.
    """
    if not entry.when and entry.kind == "todo":
        return entry
    that_day = replace(written, now=written.local.replace(hour=0, minute=0))
    if _was_lately(entry.when, written):
        raise time.Unclear("past")
    entry = _with_a_start(entry, that_day).model_copy(update={"was": _day(entry.was, that_day)})
    reading = time.read(entry.when, that_day)
    if reading.schedule.start:
        return entry
    if reading.schedule.repeats or not reading.has_date or reading.elapsed:
        raise time.Unclear("vague")
    start = reading.schedule.first.astimezone(written.zone)
    length = reading.duration or timedelta()
    if reading.has_clock:
        when = views.as_words(start, start + (length or USUAL_LENGTH) * (entry.kind == "event"))
        over = start <= now
    else:
        last = (start + max(length - timedelta(days=1), timedelta())).date()
        days = entry.kind == "event" and last > start.date()
        when = f"from {start:%Y-%m-%d} to {last}" if days else str(last)
        over = last < now.astimezone(written.zone).date()
    if over:
        raise time.Unclear("past")
    return entry.model_copy(update={"when": when})


def _with_a_start(entry: PastedEntry, written: Frame) -> PastedEntry:
    """What lasts "until 11:00" is put in the hour before, and its title says that it ends."""
    if not (end := pattern("ends_at").search(fold(entry.when))):
        return entry
    day = f"{entry.when[: end.start()]} {entry.when[end.end() :]}".strip(" ,")
    reading = time.read(day, written) if day else None
    if not reading or reading.has_clock or reading.schedule.repeats or reading.duration:
        return entry
    when = f"{day}, {end[end.lastindex or 0]}"
    if entry.kind == "todo":
        return entry.model_copy(update={"when": when})
    last = time.read(when, written).schedule.first.astimezone(written.zone)
    title = f"{entry.title} {end[0]}"[:LONGEST_TITLE]
    when = views.as_words(last - USUAL_LENGTH, last)
    return entry.model_copy(update={"title": title, "when": when})


def _day(words: str, written: Frame) -> str:
    with suppress(time.Unclear):
        if words:
            return str(time.read(words, written).schedule.first.astimezone(written.zone).date())
    return ""


def _was_lately(words: str, frame: Frame) -> bool:
    """A date reads the same from any earlier day, unlike "Friday"."""
    with suppress(time.Unclear):
        one, other = (
            time.read(words, replace(frame, now=frame.now - LATELY - timedelta(days))).schedule
            for days in (0, 32)
        )
        return one == other and not one.repeats and one.first.date() < frame.today
    return False
