"""Reminders that are set relative to events, and follow them."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import ClassVar, Self
from zoneinfo import ZoneInfo

from steward.contracts.clock import StepBack
from steward.contracts.text import Text
from steward.domain.calendar import events, views
from steward.domain.calendar.events import BUILT_IN, Event
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence import Occurrence
from steward.language.time import DEFAULT_PARTS
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext

_LOOK_AHEAD = timedelta(days=7)
"""An alert with no event this near looks again after this long."""
_LATE = timedelta(minutes=1)


class Alert(Item):
    kind: ClassVar[str] = "event_alert"
    lead: timedelta
    event_id: str = ""
    """Empty for every meeting."""
    original: int | None = None
    """Set for one occurrence of a series."""
    note: str = ""
    nag_every: timedelta | None = None
    person: str = ""
    """On a shared event: the member who asked in private, and who alone sees it."""
    rung: tuple[tuple[str, datetime], ...] = ()
    """The UID and start of each occurrence that it has rung for lately."""
    since: datetime
    """Occurrences that started before this are no longer owed a ring."""
    next_ring: datetime | None = None
    spent: bool = False
    """Its event is over, unless the clock has run ahead."""

    def due_at(self) -> datetime | None:
        return self.next_ring or (None if self.spent else self.since + _LOOK_AHEAD)

    def expires_at(self) -> datetime | None:
        return None if self.due_at() else self.since + _LOOK_AHEAD

    def rewound(self, step: StepBack) -> Self:
        if self.since <= step.since:
            return self
        rung = tuple(each for each in self.rung if each[1] - self.lead <= step.since)
        return self.but(since=step.since, next_ring=step.since, rung=rung, spent=False)


class OwnAlarms(Alert):
    """Rings the alarms inside the built-in calendar's events. `lead` is the longest of them.

    A connected calendar's own apps ring its alarms, so those would ring twice.
    """

    kind = "event_alarms"
    off: bool = False


def notice_alarms(store: ItemStore, changed: Iterable[Event], now: datetime) -> None:
    """Only someone who has had an event with an alarm pays for looking for them."""
    faces = (face for e in changed if e.calendar_id == BUILT_IN for face in e.timetable.faces)
    if leads := [timedelta(seconds=face.alarm) for face in faces if face.alarm is not None]:
        held = store.one(OwnAlarms)
        if not held or held.lead < max(leads):
            store.put((held or OwnAlarms(lead=max(leads), since=now)).but(lead=max(leads)))


def private_to(ctx: ToolContext) -> str:
    """Return the `person` of an alert that is set from here."""
    return ctx.owner.id if ctx.shares_own and not ctx.in_channel else ""


def visible(ctx: ToolContext) -> list[Alert]:
    return [alert for alert in ctx.mine.all(Alert) if alert.person == private_to(ctx)]


def begins(store: ItemStore, each: Occurrence) -> datetime:
    """Alerts for an all-day event count from the morning, so that none rings at midnight."""
    morning = store.owner.profile.day_parts.get("date", DEFAULT_PARTS["date"])
    start = datetime.combine(each.start, morning, each.start.tzinfo) if each.all_day else each.start
    return start.astimezone(UTC)


def follow(store: ItemStore, now: datetime) -> None:
    """Brings the owner's alerts in step with their events. Call it after any change to those."""
    for alert in (*store.all(Alert), *store.all(OwnAlarms)):
        aimed = aim(store, alert, now)
        if aimed.next_ring != alert.next_ring:
            store.put(aimed)


def aim(store: ItemStore, alert: Alert, now: datetime) -> Alert:
    """The alert, set for its next ring. It outlives its event a while, in case that comes back."""
    overdue = alert.next_ring is not None and alert.next_ring <= now
    alert = alert.but(since=_owed_since(alert) if overdue else now)
    owed = _owed(store, alert, now + _LOOK_AHEAD)
    return alert.but(next_ring=min((_rings_at(store, alert, e) for e in owed), default=None))


def ring(store: ItemStore, alert: Alert, now: datetime) -> list[Occurrence]:
    """Moves a due alert on, and returns the occurrences to announce."""
    owed = _owed(store, alert.but(since=_owed_since(alert)), now + timedelta(seconds=1))
    rung = (*alert.rung, *((each.uid, begins(store, each)) for each in owed))
    lately = tuple((uid, start) for uid, start in rung if start >= now)
    event = store.get(Event, alert.event_id)
    over = bool(event and event.last < now.timestamp())
    # Only a look that comes late can be due to a clock that ran ahead.
    if alert.event_id and (not event or (over and now - _owed_since(alert) < _LATE)):
        store.remove(alert)
    else:
        store.put(aim(store, alert.but(rung=lately, next_ring=None, spent=over), now))
    return owed


def _owed_since(alert: Alert) -> datetime:
    return max(alert.since, alert.due_at() or alert.since)


def _rings_at(store: ItemStore, alert: Alert, each: Occurrence) -> datetime:
    if not isinstance(alert, OwnAlarms):
        return begins(store, each) - alert.lead
    return min(each.start.astimezone(UTC) - timedelta(seconds=each.alarm or 0), begins(store, each))


def _with_alarms(
    store: ItemStore, since: datetime, until: datetime, zone: ZoneInfo
) -> list[Occurrence]:
    """A reminder that the person set for an event takes the place of its alarm."""
    taken = {(each.event_id, each.original) for each in store.all(Alert)}
    return [
        each
        for each in events.agenda(store, since, until, zone)
        if each.alarm is not None and each.calendar_id == BUILT_IN and each.attended
        if taken.isdisjoint({(each.event_id, None), (each.event_id, each.original)})
        if each.all_day or ("", None) not in taken
    ]


def _owed(store: ItemStore, alert: Alert, before: datetime) -> list[Occurrence]:
    """The occurrences that it has yet to ring for, and should ring for `before` then."""
    zone = ZoneInfo(store.owner.profile.zone or "UTC")
    until = before + max(alert.lead, timedelta())
    if isinstance(alert, OwnAlarms):
        found = [] if alert.off else _with_alarms(store, alert.since, until, zone)
    elif alert.event_id:
        found = events.occurrences(store.some(Event, [alert.event_id]), alert.since, until, zone)
    else:
        found = [
            each
            for each in events.agenda(store, alert.since, until, zone)
            if each.attended and not each.all_day
        ]
    return [
        each
        for each in found
        if alert.since <= (start := begins(store, each)) and _rings_at(store, alert, each) < before
        if (each.uid, start) not in alert.rung
        if alert.original in (None, each.original)
    ]


def lines(ctx: ToolContext) -> list[Text]:
    """Return a line for each alert that still has something to ring for."""
    found = []
    for alert in visible(ctx):
        lead = views.length(ctx, alert.lead)
        original = "" if alert.original is None else f"@{alert.original}"
        if not alert.event_id:
            found.append(ctx.say("calendar.alert_line_all", lead=lead))
        elif (of := EventView.with_id(ctx, ctx.mine, alert.event_id + original)) and (
            of.at.start > ctx.now or of.at.repeats
        ):
            found.append(ctx.say("calendar.alert_line", lead=lead, line=of.line(ctx)))
    return found
