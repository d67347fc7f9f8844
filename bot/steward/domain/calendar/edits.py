"""Makes and changes events. Fields that Steward does not know are left as they are."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Any

from steward.domain.calendar import ical
from steward.domain.calendar.guests import address_of
from steward.domain.calendar.ical import EventResource, Time, put, span, values
from steward.domain.calendar.occurrence_cache import kind_of, moment, seconds
from steward.domain.calendar.recurrence import wall

if TYPE_CHECKING:
    from icalendar import Component

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_REPEAT_FIELDS = ("RRULE", "RDATE", "EXDATE")


class TooIntricate(Exception):
    """The series has no one obvious form after this change."""


@dataclass(frozen=True)
class Repeat:
    rules: tuple[str, ...] = ()
    """RRULE values."""
    dates: tuple[Time, ...] = ()
    skipped: tuple[Time, ...] = ()


@dataclass(frozen=True)
class Edit:
    """What is None or empty stays as it is."""

    title: str | None = None
    span: tuple[Time, Time] | None = None
    repeat: Repeat | None = None
    place: str | None = None
    invite: tuple[str, ...] = ()
    organizer: str = ""
    uninvite: tuple[str, ...] = ()
    busy: bool | None = None
    as_guest: bool = False
    """It changes only the person's own copy. The organiser alone counts a meeting's versions."""

    @property
    def is_new_version(self) -> bool:
        return self.span is not None and not self.as_guest


def create(uid: str, edit: Edit, now: datetime) -> EventResource:
    from icalendar import Event

    event = Event()
    event.add("UID", uid)
    _apply(event, edit)
    stamp(event, now, moved=False)
    return EventResource([event], {})


def change_one(resource: EventResource, original: int, edit: Edit, now: datetime) -> None:
    """Changes an event that does not repeat, or one occurrence of one that does."""
    event = override_for(resource, original) if resource.repeats else resource.events[-1]
    _apply(event, edit)
    stamp(event, now, moved=edit.is_new_version)


def change_all(resource: EventResource, original: int, edit: Edit, now: datetime) -> None:
    """Changes a series. `edit.span` is where the occurrence at `original` goes; all follow it."""
    master = resource.master
    if edit.span and (master is None or any(map(ical.is_onward, resource.overrides))):
        raise TooIntricate
    if master and edit.span and edit.repeat:
        resource.events = [master]
        _apply(master, Edit(span=edit.span, repeat=edit.repeat))
    elif master and edit.span:
        _move_series(resource, master, original, *edit.span)
    rest = replace(edit, span=None, repeat=None)
    for event in resource.events:
        _apply(event, rest)
        stamp(event, now, moved=edit.is_new_version)


def cancel_one(
    resource: EventResource, original: int, now: datetime, as_guest: bool = False
) -> None:
    """Takes one occurrence out of a series."""
    override = _override(resource, original)
    if override and not ical.is_onward(override):
        resource.events = [event for event in resource.events if event is not override]
    if master := resource.master:
        master.add("EXDATE", [like(span(master)[0], original)])
        if not as_guest:
            stamp(master, now, moved=True)


def guests(resource: EventResource) -> list[str]:
    given = (guest for event in resource.events for guest in values(event, "ATTENDEE"))
    return list(dict.fromkeys(map(address_of, given)))


def _apply(event: Component, edit: Edit) -> None:
    if edit.title is not None:
        put(event, "SUMMARY", edit.title)
    if edit.span:
        ical.put_span(event, *_in_its_zones(event, *edit.span))
    if edit.repeat:
        _set_repeat(event, edit.repeat)
    if edit.place is not None:
        put(event, "LOCATION", edit.place)
    if edit.busy is not None:
        put(event, "TRANSP", "OPAQUE" if edit.busy else "TRANSPARENT")
        event.pop("X-MICROSOFT-CDO-BUSYSTATUS", None)
    if edit.uninvite:
        staying = [
            each for each in values(event, "ATTENDEE") if address_of(each) not in edit.uninvite
        ]
        event.pop("ATTENDEE", None)
        for each in staying:
            event.add("ATTENDEE", each)
    invited = guests(EventResource([event], {}))
    for guest in (guest for guest in edit.invite if guest.lower() not in invited):
        event.add("ATTENDEE", f"mailto:{guest}", {"PARTSTAT": "NEEDS-ACTION", "RSVP": "TRUE"})
    if edit.invite and edit.organizer and "ORGANIZER" not in event:
        event.add("ORGANIZER", f"mailto:{edit.organizer}")


def _in_its_zones(event: Component, start: Time, end: Time) -> tuple[Time, Time]:
    """A flight that is moved still leaves in one zone and lands in another."""
    zones = ical.two_zones(*span(event)) if "DTSTART" in event else None
    timed = kind_of(start) == kind_of(end) == "instant"
    if zones and timed and not ical.two_zones(start, end):
        return moment(seconds(start), "instant", zones[0]), moment(
            seconds(end), "instant", zones[1]
        )
    return start, end


def _set_repeat(event: Component, repeat: Repeat) -> None:
    from icalendar import vRecur

    _drop(event, _REPEAT_FIELDS)
    for rule in repeat.rules:
        event.add("RRULE", vRecur.from_ical(rule))
    if repeat.dates:
        event.add("RDATE", list(repeat.dates))
    if repeat.skipped:
        event.add("EXDATE", list(repeat.skipped))


def _drop(event: Component, names: Iterable[str]) -> None:
    for name in names:
        event.pop(name, None)


def stamp(event: Component, now: datetime, *, moved: bool) -> None:
    put(event, "DTSTAMP", now.astimezone(UTC).replace(microsecond=0))
    if moved:
        put(event, "SEQUENCE", int(event.get("SEQUENCE", 0)) + 1)


def like(model: Time, count: int) -> Any:
    """The time at `count` seconds, of the same kind and in the same zone as `model`."""
    zone = model.tzinfo if isinstance(model, datetime) else None
    found = moment(count, kind_of(model), zone or UTC).replace(tzinfo=zone)
    return found if isinstance(model, datetime) else found.date()


def _override(resource: EventResource, original: int) -> Component | None:
    found = (each for each in resource.overrides if seconds(ical.original_of(each)) == original)
    return max(found, key=lambda event: int(event.get("SEQUENCE", 0)), default=None)


def override_for(resource: EventResource, original: int) -> Component:
    """The override for one occurrence, added if there is none."""
    override, master = _override(resource, original), resource.master
    if override and not ical.is_onward(override):
        return override
    if master is None or any(map(ical.is_onward, resource.overrides)):
        raise TooIntricate
    start, end = span(master)
    override, begin = deepcopy(master), like(start, original)
    _drop(override, _REPEAT_FIELDS)
    override.add("RECURRENCE-ID", begin)
    ical.put_span(override, begin, begin + (end - start))
    resource.events.append(override)
    return override


def _move_series(
    resource: EventResource, master: Component, original: int, start: Any, end: Any
) -> None:
    first = span(master)[0]
    old = like(first, original)
    zone = first.tzinfo if isinstance(first, datetime) else None
    if zone and isinstance(start, datetime):
        start, end = start.astimezone(zone), end.astimezone(zone)
    shift = wall(start) - wall(old)

    def moved(value: Time, _zone_name: str = "") -> Any:
        if not isinstance(value, datetime):
            value = datetime.combine(value, wall(first).time())
        later = wall(value.astimezone(zone) if zone and value.tzinfo else value) + shift
        return later.replace(tzinfo=start.tzinfo) if isinstance(start, datetime) else later.date()

    days = (wall(start).date() - wall(old).date()).days
    begin = moved(first)
    for rule in values(master, "RRULE"):
        if any(part in rule for part in ("BYHOUR", "BYMINUTE")) and shift % timedelta(days=1):
            raise TooIntricate
        if days:
            begin = _move_days(rule, begin, wall(start).date())
        if "UNTIL" in rule:
            last = moved(rule["UNTIL"][0])
            rule["UNTIL"] = [last.astimezone(UTC) if kind_of(last) == "instant" else last]
    for override in resource.overrides:
        was = seconds(ical.original_of(override))
        ical.map_times(override, moved, ["RECURRENCE-ID"])
        if was in (original, seconds(span(override)[0])):
            follows = ical.original_of(override)
            ical.put_span(override, follows, follows + (end - start))
    ical.map_times(master, moved, ["EXDATE", "RDATE"])
    ical.put_span(master, begin, begin + (end - start))


def _move_days(rule: Any, begin: Any, day: date) -> Any:
    """Rewrites the rule's days so that it includes `day`, and returns the series' new start."""
    parts = {part for part in rule if part.startswith("BY")} - {"BYHOUR", "BYMINUTE"}
    weekly = rule["FREQ"][0] in ("DAILY", "WEEKLY")
    if weekly and parts <= {"BYDAY"} and len(rule.get("BYDAY", ())) <= 1:
        if parts:
            rule["BYDAY"] = [_WEEKDAYS[day.weekday()]]
        return begin
    # Months differ in length, so a shift by days says nothing of the other months.
    if (
        weekly
        or parts - {"BYDAY", "BYMONTHDAY", "BYMONTH"}
        or any(len(rule[part]) > 1 for part in parts)
    ):
        raise TooIntricate
    if "COUNT" in rule:
        raise TooIntricate
    if "BYDAY" in parts:
        rule["BYDAY"] = [f"{(day.day + 6) // 7 if day.day < 29 else -1}{_WEEKDAYS[day.weekday()]}"]
    rule.pop("BYMONTHDAY", None)
    if "BYMONTH" in parts:
        rule["BYMONTH"] = [day.month]
    return datetime.combine(day, begin.timetz()) if isinstance(begin, datetime) else day
