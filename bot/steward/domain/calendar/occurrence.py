"""One sitting of an event, as its owner sees it."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from steward.domain.calendar.guests import DECLINED, Guest

BLOCK_UID = "steward-block-"
"""How the UID of a planned block starts, in any calendar."""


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
    people: tuple[Guest, ...] = ()
    host: Guest | None = None
    link: str = ""
    alarm: int | None = None
    """Seconds before the start."""
    # The rest is filled in by `Viewer`.
    answer: str = ""
    """The person's own, if this is someone else's meeting and they are on its list."""
    aside: str = ""
    """The name of its calendar, if that one takes none of the person's time."""

    @property
    def attended(self) -> bool:
        return not self.aside and self.answer != DECLINED

    @property
    def is_moved(self) -> bool:
        """Whether it is away from where its series put it. Floating times count as if in UTC."""
        starts = (self.start, self.start.replace(tzinfo=UTC))
        return all(each.timestamp() != self.original for each in starts)

    @property
    def is_block(self) -> bool:
        """Time that the planner keeps for a todo or a habit. It is no meeting."""
        return self.uid.startswith(BLOCK_UID)

    @property
    def length(self) -> timedelta:
        """On the wall clock for an all-day event, and otherwise elapsed."""
        if self.all_day:
            return self.end - self.start
        return timedelta(seconds=self.end.timestamp() - self.start.timestamp())


def each_once(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """In order of time, without the copies that other calendars hold. The first given is kept."""
    found = list(occurrences)
    if len({each.calendar_id for each in found}) > 1:
        found = list(_without_copies(found))
    return sorted(found, key=lambda each: (each.start, not each.all_day, each.end, each.title))


def _without_copies(occurrences: Iterable[Occurrence]) -> Iterator[Occurrence]:
    homes: dict[object, str] = {}
    for each in occurrences:
        # Of two copies at different times either may be the old one, so both take their time.
        identity = (each.uid, each.start, each.end)
        looks = (each.title.casefold(), each.start, each.end, each.busy)
        home = each.calendar_id
        if homes.setdefault(identity, home) == home and homes.setdefault(looks, home) == home:
            yield each
