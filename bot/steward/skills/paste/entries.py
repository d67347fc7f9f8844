"""An event or a todo that was found in a text, and the time that its words come to."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.domain.calendar import views
from steward.domain.calendar.event_times import USUAL_LENGTH
from steward.language import time
from steward.language.time import Frame

LATELY = timedelta(days=90)
"""A date with no year that was this recent is over, and not next year's."""


class Entry(Frozen):
    kind: Literal["event", "todo"]
    title: Annotated[str, Field(min_length=1, max_length=300)]
    when: Annotated[str, Field(max_length=200)] = ""
    place: Annotated[str, Field(max_length=300)] = ""


def settled(entry: Entry, written: Frame, now: datetime) -> Entry:
    """With `when` in words that read the same on any day. Raises `Unclear`, also for the past.

    `written` is as of when the text was written.
    """
    if not entry.when and entry.kind == "todo":
        return entry
    if _was_lately(entry.when, written):
        raise time.Unclear("past")
    reading = time.read(entry.when, replace(written, now=written.local.replace(hour=0, minute=0)))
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


def _was_lately(words: str, frame: Frame) -> bool:
    """A date reads the same from any earlier day, unlike "Friday"."""
    with suppress(time.Unclear):
        one, other = (
            time.read(words, replace(frame, now=frame.now - LATELY - timedelta(days))).schedule
            for days in (0, 32)
        )
        return one == other and not one.repeats and one.first.date() < frame.today
    return False
