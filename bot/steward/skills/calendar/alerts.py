"""Reminders that are set relative to events, and follow them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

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
    rung: tuple[tuple[str, datetime], ...] = ()
    """The UID and start of each occurrence that it has rung for lately."""
    since: datetime
    """Occurrences that started before this are no longer owed a ring."""
    wake_at: datetime | None = None

    def due_at(self) -> datetime | None:
        return self.wake_at


def follow(shelf: Shelf, now: datetime) -> None:
    """Brings the owner's alerts in step with their events. Call it after any change to those."""
    for alert in shelf.all(Alert):
        aimed = aim(shelf, alert, now)
        if aimed is None:
            shelf.remove(alert)
        elif aimed.wake_at != alert.wake_at:
            shelf.put(aimed)


def aim(shelf: Shelf, alert: Alert, now: datetime) -> Alert | None:
    """The alert, set for its next ring. None once its event is over or gone."""
    if alert.wake_at is None or alert.wake_at > now:
        alert = alert.but(since=now)
    if owed := _owed(shelf, alert, now + alert.lead + _LOOK_AHEAD):
        return alert.but(wake_at=owed[0].start.astimezone(UTC) - alert.lead)
    if not alert.event_id:
        return alert.but(wake_at=now + _LOOK_AHEAD)
    event = shelf.get(Event, alert.event_id)
    if event is None or event.last < now.timestamp():
        return None
    return alert.but(wake_at=now + _LOOK_AHEAD)


def ring(shelf: Shelf, alert: Alert, now: datetime) -> list[Occurrence]:
    """Moves a due alert on, and returns the occurrences to announce."""
    owed = _owed(shelf, alert, now + alert.lead + timedelta(seconds=1))
    rung = (*alert.rung, *((each.uid, each.start.astimezone(UTC)) for each in owed))
    lately = tuple((uid, start) for uid, start in rung if start >= now - timedelta(seconds=1))
    if aimed := aim(shelf, alert.but(rung=lately, wake_at=None), now):
        shelf.put(aimed)
    else:
        shelf.remove(alert)
    return owed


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
        if each.start >= alert.since and (each.uid, each.start.astimezone(UTC)) not in alert.rung
    ]
