"""One sitting of an event, as its owner sees it."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple


class Occurrence(NamedTuple):
    event_id: str
    calendar_id: str
    uid: str
    original: int
    """Where the series put it before any move, which names it within its event."""
    start: datetime
    end: datetime
    """Exclusive: an all-day event ends at the next midnight."""
    title: str
    place: str = ""
    guests: int = 0
    all_day: bool = False
    busy: bool = True
    repeats: bool = False
    own: bool = False

    @property
    def length(self) -> timedelta:
        """On the wall clock for an all-day event, and otherwise elapsed."""
        if self.all_day:
            return self.end - self.start
        return timedelta(seconds=self.end.timestamp() - self.start.timestamp())


def each_once(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """In order of time, without the copies that other calendars hold. The first given is kept."""
    homes: dict[object, str] = {}
    kept = []
    for occurrence in occurrences:
        identity = (occurrence.uid, occurrence.original if occurrence.repeats else None)
        looks = (occurrence.title.casefold(), occurrence.start, occurrence.end)
        home = occurrence.calendar_id
        if homes.setdefault(identity, home) == home and homes.setdefault(looks, home) == home:
            kept.append(occurrence)
    return sorted(kept, key=lambda each: (each.start, not each.all_day, each.end, each.title))
