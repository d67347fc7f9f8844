"""Reminders that are set relative to events, and follow them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from steward.language.time import DEFAULT_PARTS
from steward.skills.calendar import events
from steward.skills.calendar.events import Event
from steward.skills.calendar.occurrence import Occurrence
from steward.store.items import Item, Shelf

_LOOK_AHEAD = timedelta(days=7)
"""An alert with no event this near looks again after this long."""


class Alert(Item):
    kind = "event_alert"
    lead: timedelta
    event_id: str = ""
    """Empty for every meeting."""
    original: int | None = None
    """Set for one occurrence of a series."""
    note: str = ""
    nag_every: timedelta | None = None
    rung: tuple[tuple[str, datetime], ...] = ()
    """The UID and start of each occurrence that it has rung for lately."""
    since: datetime
    """Occurrences that started before this are no longer owed a ring."""
    next_ring: datetime | None = None

    def due_at(self) -> datetime:
        return self.next_ring or self.since + _LOOK_AHEAD


def begins(shelf: Shelf, each: Occurrence) -> datetime:
    """Alerts for an all-day event count from the morning, so that none rings at midnight."""
    morning = shelf.owner.profile.day_parts.get("date", DEFAULT_PARTS["date"])
    start = datetime.combine(each.start, morning, each.start.tzinfo) if each.all_day else each.start
    return start.astimezone(UTC)


def follow(shelf: Shelf, now: datetime) -> None:
    """Brings the owner's alerts in step with their events. Call it after any change to those."""
    for alert in shelf.all(Alert):
        aimed = aim(shelf, alert, now)
        if aimed.next_ring != alert.next_ring:
            shelf.put(aimed)


def aim(shelf: Shelf, alert: Alert, now: datetime) -> Alert:
    """The alert, set for its next ring. It outlives its event a while, in case that comes back."""
    overdue = alert.next_ring is not None and alert.next_ring <= now
    alert = alert.but(since=_owed_since(alert) if overdue else now)
    owed = _owed(shelf, alert, now + alert.lead + _LOOK_AHEAD)
    return alert.but(next_ring=begins(shelf, owed[0]) - alert.lead if owed else None)


def ring(shelf: Shelf, alert: Alert, now: datetime) -> list[Occurrence]:
    """Moves a due alert on, and returns the occurrences to announce."""
    owed = _owed(
        shelf, alert.but(since=_owed_since(alert)), now + alert.lead + timedelta(seconds=1)
    )
    rung = (*alert.rung, *((each.uid, begins(shelf, each)) for each in owed))
    lately = tuple((uid, start) for uid, start in rung if start >= now)
    event = shelf.get(Event, alert.event_id)
    if alert.event_id and not (event and event.last >= now.timestamp()):
        shelf.remove(alert)
    else:
        shelf.put(aim(shelf, alert.but(rung=lately, next_ring=None), now))
    return owed


def _owed_since(alert: Alert) -> datetime:
    return max(alert.since, alert.due_at())


def _owed(shelf: Shelf, alert: Alert, until: datetime) -> list[Occurrence]:
    zone = ZoneInfo(shelf.owner.profile.zone or "UTC")
    if alert.event_id:
        found = events.occurrences(shelf.some(Event, [alert.event_id]), alert.since, until, zone)
    else:
        found = [
            each for each in events.agenda(shelf, alert.since, until, zone) if not each.all_day
        ]
    return [
        each
        for each in found
        if alert.since <= (start := begins(shelf, each)) < until
        if (each.uid, start) not in alert.rung
        if alert.original in (None, each.original)
    ]
