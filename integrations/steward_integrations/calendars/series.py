"""An iCalendar resource taken apart, for services that keep each exception as its own event."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar, Component

from steward.contracts.calendars import NOTE_PARAMETER, Resource

REPEAT_FIELDS = ("RRULE", "EXRULE", "RDATE", "EXDATE")


@dataclass(frozen=True)
class Series:
    """A single event is a series with no rule. Occurrences go by their `original` start."""

    master: Component
    overrides: dict[date, Component]
    skipped: frozenset[date]
    zone: ZoneInfo
    """The calendar's, for floating times."""

    @classmethod
    def parse(cls, ical: str, zone: ZoneInfo) -> "Series":
        events = Calendar.from_ical(ical).walk("VEVENT")
        master = next((event for event in events if "RECURRENCE-ID" not in event), events[0])
        overrides = {
            original(event.decoded("RECURRENCE-ID"), zone): event
            for event in events
            if event is not master
        }
        skipped = frozenset(original(skip, zone) for skip in exdates(master))
        return cls(master, overrides, skipped, zone)

    @property
    def uid(self) -> str:
        return str(self.master["UID"])

    @property
    def exceptions(self) -> set[date]:
        return {*self.overrides, *self.skipped}

    def occurrence(self, at: date) -> Component | None:
        """Return what is on in place of that occurrence, or None if nothing is."""
        if at in self.overrides:
            return self.overrides[at]
        rule = Calendar()
        rule.add_component(deepcopy(self.master))
        for found in recurring_ical_events.of(rule).between(at, at + timedelta(days=1)):
            if original(found.decoded("DTSTART"), self.zone) == at:
                return found  # type: ignore[no-any-return]
        return None


@dataclass(frozen=True)
class Attendee:
    address: str
    name: str = ""
    answer: str = "NEEDS-ACTION"
    note: str = ""

    def add_to(self, event: Component, role: str = "ATTENDEE") -> None:
        answer = self.answer if role == "ATTENDEE" else ""
        given = {"CN": self.name, "PARTSTAT": answer, NOTE_PARAMETER: self.note}
        parameters = {name: " ".join(value.split()) for name, value in given.items() if value}
        event.add(role, f"mailto:{self.address}", parameters)


def attendees(event: Component) -> list[Attendee]:
    return [
        Attendee(
            str(each).split(":", 1)[-1].lower(),
            each.params.get("CN", ""),
            each.params.get("PARTSTAT", "NEEDS-ACTION").upper(),
            each.params.get(NOTE_PARAMETER, ""),
        )
        for each in values(event, "ATTENDEE")
    ]


def resource_of(href: str, etag: str, events: Iterable[Component]) -> Resource:
    head = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Steward//Calendar//EN\r\n"
    body = "".join(event.to_ical().decode() for event in events)
    return Resource(href=href, etag=etag, ical=f"{head}{body}END:VCALENDAR\r\n")


def joint_etag(versions: Iterable[str]) -> str:
    """Return one etag for a master and its exceptions."""
    return sha256(" ".join(sorted(versions)).encode()).hexdigest()[:32]


def original(start: date, zone: ZoneInfo) -> date:
    """Return an occurrence's start in the one form that it is looked up by."""
    return placed(start, zone).astimezone(UTC) if isinstance(start, datetime) else start


def placed(value: datetime, zone: ZoneInfo) -> datetime:
    """Return the time in a zone that has a name: its own, or else the calendar's."""
    if not value.tzinfo:
        return value.replace(tzinfo=zone)
    if value.tzinfo is UTC:
        return value.astimezone(ZoneInfo("UTC"))
    return value if isinstance(value.tzinfo, ZoneInfo) else value.astimezone(zone)


def span(event: Component) -> tuple[date, date]:
    start: date = event.decoded("DTSTART")
    if "DTEND" in event:
        return start, event.decoded("DTEND")
    usual = timedelta(days=0 if isinstance(start, datetime) else 1)
    return start, start + (event.decoded("DURATION") if "DURATION" in event else usual)


def is_free(event: Component) -> bool:
    """An all-day event that does not say leaves the day free, as it does in Steward's agenda."""
    showing = str(event.get("TRANSP", "")).upper()
    return showing == "TRANSPARENT" if showing else not isinstance(span(event)[0], datetime)


def show_as(event: Component, free: bool) -> None:
    if free != is_free(event):
        event.add("TRANSP", "TRANSPARENT" if free else "OPAQUE")


def exdates(event: Component) -> list[date]:
    return [skip.dt for listed in values(event, "EXDATE") for skip in listed.dts]


def values(event: Component, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]
