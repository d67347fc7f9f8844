"""Google's events as iCalendar, and back."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import Any
from zoneinfo import ZoneInfo

from icalendar import Calendar, Component, Event

from steward.contracts.calendars import Resource

Json = dict[str, Any]

# Google takes an id or a UID for a new event, not both, and only the id makes a retry safe.
UID_PROPERTY = "stewardUid"

_TEXTS = {"summary": "SUMMARY", "location": "LOCATION", "description": "DESCRIPTION"}
_REPLIES = {"accepted": "ACCEPTED", "declined": "DECLINED", "tentative": "TENTATIVE"}
_RECURRENCE = ("RRULE", "EXRULE", "RDATE", "EXDATE")


@dataclass(frozen=True)
class Family:
    """An event, with the occurrences of it that were changed or cancelled."""

    master: Json
    exceptions: tuple[Json, ...] = ()

    @property
    def etag(self) -> str:
        etags = sorted(event.get("etag", event["id"]) for event in (self.master, *self.exceptions))
        return sha256(" ".join(etags).encode()).hexdigest()[:32]

    @property
    def resource(self) -> Resource:
        head = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Steward//Google//EN\r\n"
        events = "".join(event.to_ical().decode() for event in self._components())
        return Resource(
            href=self.master["id"], etag=self.etag, ical=f"{head}{events}END:VCALENDAR\r\n"
        )

    def _components(self) -> Iterator[Component]:
        private = self.master.get("extendedProperties", {}).get("private", {})
        # Someone invited to single occurrences has each as an event of its own.
        uid = self.master["id" if "recurringEventId" in self.master else "iCalUID"]
        uid = private.get(UID_PROPERTY, uid)
        master = component(self.master, uid)
        for exception in filter(is_cancelled, self.exceptions):
            master.add("EXDATE", [time_of(exception["originalStartTime"])])
        yield master
        for exception in self.exceptions:
            if not is_cancelled(exception):
                override = component(exception, uid)
                override.add("RECURRENCE-ID", time_of(exception["originalStartTime"]))
                yield override


def is_cancelled(event: Json) -> bool:
    return event.get("status") == "cancelled"


def time_of(value: Json) -> date:
    if value.get("date"):
        return date.fromisoformat(value["date"])
    instant = datetime.fromisoformat(value["dateTime"])
    try:
        return instant.astimezone(ZoneInfo(value["timeZone"]))
    except (KeyError, ValueError):  # None is given, or one such as GMT+02:00.
        return instant.astimezone(UTC)


def component(event: Json, uid: str = "") -> Component:
    rules = "".join(f"{line}\r\n" for line in event.get("recurrence") or [])
    found = Event.from_ical(f"BEGIN:VEVENT\r\n{rules}END:VEVENT\r\n") if rules else Event()
    found.add("UID", uid)
    found.add("DTSTART", time_of(event["start"]))
    found.add("DTEND", time_of(event["end"]))
    found.add("STATUS", event.get("status", "confirmed").upper())
    for key, name in _TEXTS.items():
        if event.get(key):
            found.add(name, event[key])
    guests = [guest for guest in event.get("attendees") or [] if "email" in guest]
    for guest in guests:
        parameters = {"PARTSTAT": _REPLIES.get(guest.get("responseStatus", ""), "NEEDS-ACTION")}
        if name := guest.get("displayName", ""):
            parameters["CN"] = name
        found.add("ATTENDEE", f"mailto:{guest['email']}", parameters)
    if guests and (organizer := event.get("organizer", {}).get("email")):
        found.add("ORGANIZER", f"mailto:{organizer}")
    declined = any(g.get("self") and g.get("responseStatus") == "declined" for g in guests)
    if declined or event.get("transparency") == "transparent":
        found.add("TRANSP", "TRANSPARENT")
    return found


@dataclass(frozen=True)
class Wanted:
    """What an iCalendar resource asks Google to hold. Occurrences go by `stamp`."""

    uid: str
    master: Component
    overrides: dict[str, Component]
    skipped: dict[str, date]
    zone: ZoneInfo
    """The calendar's, for floating times."""

    @classmethod
    def parse(cls, ical: str, zone: ZoneInfo) -> "Wanted":
        events = Calendar.from_ical(ical).walk("VEVENT")
        master = next((event for event in events if "RECURRENCE-ID" not in event), events[0])
        overrides = {
            stamp(event.decoded("RECURRENCE-ID"), zone): event
            for event in events
            if event is not master
        }
        skipped = {stamp(skip, zone): skip for skip in exdates(master)}
        return cls(str(master["UID"]), master, overrides, skipped, zone)

    def series(self, current: Json) -> Json:
        """The master's fields. Its EXDATEs stay only where `current` has them in its rules."""
        kept = {stamp(skip, self.zone) for skip in exdates(component(current))} if current else ()
        rules = Event()
        for name in _RECURRENCE[:-1]:
            if name in self.master:
                rules[name] = self.master[name]
        for key in sorted(self.skipped.keys() & kept):
            rules.add("EXDATE", [self.skipped[key]])
        lines = [str(line) for line in rules.content_lines() if line.startswith(_RECURRENCE)]
        return fields(self.master, self.zone) | {"recurrence": lines}

    def occurrence(self, key: str, original: date) -> Json:
        if key in self.overrides:
            return fields(self.overrides[key], self.zone)
        start, end = _span(self.master)
        return fields(self.master, self.zone) | {
            "start": _moment(original, self.zone),
            "end": _moment(original + (end - start), self.zone),
        }


def stamp(original: date, zone: ZoneInfo) -> str:
    """How an occurrence's id ends."""
    if not isinstance(original, datetime):
        return f"{original:%Y%m%d}"
    return f"{original.replace(tzinfo=original.tzinfo or zone).astimezone(UTC):%Y%m%dT%H%M%SZ}"


def exdates(event: Component) -> list[date]:
    return [skip.dt for listed in _values(event, "EXDATE") for skip in listed.dts]


def fields(event: Component, zone: ZoneInfo) -> Json:
    start, end = _span(event)
    free = str(event.get("TRANSP", "")).upper() == "TRANSPARENT"
    guests = (str(guest).split(":", 1)[-1] for guest in _values(event, "ATTENDEE"))
    return {key: str(event.get(name, "")) for key, name in _TEXTS.items()} | {
        "start": _moment(start, zone),
        "end": _moment(end, zone),
        "status": str(event.get("STATUS", "confirmed")).lower(),
        "transparency": "transparent" if free else "opaque",
        "attendees": [{"email": email} for email in guests],
    }


def patch(current: Json, wanted: Json, zone: ZoneInfo) -> Json:
    """Only what differs, so that Google keeps all that iCalendar did not carry."""
    held = {}
    if "start" in current:
        held = Wanted.parse(Family(current).resource.ical, zone).series(current)
    changed = {key: value for key, value in wanted.items() if held.get(key) != value}
    if "attendees" in changed:
        known = {guest.get("email", "").lower(): guest for guest in current.get("attendees") or []}
        changed["attendees"] = [
            known.get(guest["email"].lower(), guest) for guest in changed["attendees"]
        ]
    for edge in changed.keys() & {"start", "end"}:
        # A patch merges, so an event that becomes all-day must be told to drop its time.
        changed[edge] = dict.fromkeys(("date", "dateTime", "timeZone")) | changed[edge]
    return changed


def _span(event: Component) -> tuple[date, date]:
    start: date = event.decoded("DTSTART")
    if "DTEND" in event:
        return start, event.decoded("DTEND")
    usual = timedelta(days=0 if isinstance(start, datetime) else 1)
    return start, start + (event.decoded("DURATION") if "DURATION" in event else usual)


def _moment(value: date, zone: ZoneInfo) -> Json:
    if not isinstance(value, datetime):
        return {"date": value.isoformat()}
    placed = value if value.tzinfo else value.replace(tzinfo=zone)
    if placed.tzinfo is not UTC and not isinstance(placed.tzinfo, ZoneInfo):
        placed = placed.astimezone(zone)
    return {"dateTime": placed.isoformat(), "timeZone": str(placed.tzinfo)}


def _values(event: Component, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]
