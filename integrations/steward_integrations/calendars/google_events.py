"""Google's events as iCalendar, and back."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from hashlib import sha256
from zoneinfo import ZoneInfo

from icalendar import Component, Event

from steward.contracts.calendars import Resource
from steward_integrations.calendars import series
from steward_integrations.calendars.series import REPEAT_FIELDS, Attendee, Series
from steward_integrations.calendars.web import Json

# Google takes an id or a UID for a new event, not both, and only the id makes a retry safe.
UID_PROPERTY = "stewardUid"

_TEXTS = {"summary": "SUMMARY", "location": "LOCATION", "description": "DESCRIPTION"}
_ANSWERS = {"accepted": "ACCEPTED", "declined": "DECLINED", "tentative": "TENTATIVE"}


@dataclass(frozen=True)
class GoogleFamily:
    master: Json
    exceptions: tuple[Json, ...] = ()

    @property
    def etag(self) -> str:
        events = (self.master, *self.exceptions)
        return series.joint_etag(event.get("etag", event["id"]) for event in events)

    @property
    def resource(self) -> Resource:
        return series.resource_of(self.master["id"], self.etag, self._components())

    def exception(self, at: date) -> Json | None:
        found = (each for each in self.exceptions if time_of(each["originalStartTime"]) == at)
        return next(found, None)

    def _components(self) -> Iterator[Component]:
        uid = _uid(self.master)
        master = component(self.master, uid)
        for exception in filter(is_cancelled, self.exceptions):
            master.add("EXDATE", [time_of(exception["originalStartTime"])])
        yield master
        for exception in self.exceptions:
            if not is_cancelled(exception):
                override = component(exception, uid)
                override.add("RECURRENCE-ID", time_of(exception["originalStartTime"]))
                yield override


def id_for(uid: str) -> str:
    return sha256(uid.encode()).hexdigest()[:32]


def _uid(master: Json) -> str:
    """Splitting or duplicating an event in Google copies its UID and its properties."""
    ours = master.get("extendedProperties", {}).get("private", {}).get(UID_PROPERTY, "")
    if id_for(ours) == master["id"]:
        return str(ours)
    # Someone invited to single occurrences has each as an event of its own.
    is_part = "recurringEventId" in master or "_R" in master["id"]
    return str(master["id" if is_part else "iCalUID"])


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
    if link := _link(event):
        found.add("CONFERENCE", link, {"VALUE": "URI"})
    guests = [guest for guest in event.get("attendees") or [] if "email" in guest]
    for guest in guests:
        _attendee(guest).add_to(found)
    if guests and "email" in event.get("organizer", {}):
        _attendee(event["organizer"]).add_to(found, "ORGANIZER")
    declined = any(g.get("self") and g.get("responseStatus") == "declined" for g in guests)
    series.show_as(found, declined or event.get("transparency") == "transparent")
    return found


def new(wanted: Series) -> Json:
    marks = {"extendedProperties": {"private": {UID_PROPERTY: wanted.uid}}}
    return _fields(wanted.master, wanted.zone, set()) | marks


def patch(current: Json, wanted: Component, zone: ZoneInfo) -> Json:
    held, own_answer = {}, {}
    in_rules: set[date] = set()
    if "start" in current:  # A cancelled occurrence has nothing but its ids.
        was = component(current)
        in_rules = {series.original(skip, zone) for skip in series.exdates(was)}
        held, own_answer = _fields(was, zone, in_rules), _new_answer(current, wanted)
    fields = _fields(wanted, zone, in_rules)
    changed = {key: value for key, value in fields.items() if held.get(key) != value}
    if own_answer or "attendees" in changed:
        known = {guest.get("email", "").lower(): guest for guest in current.get("attendees") or []}
        guests = (known.get(guest["email"], guest) for guest in fields["attendees"])
        changed["attendees"] = [each | own_answer if each.get("self") else each for each in guests]
    for edge in changed.keys() & {"start", "end"}:
        # A patch merges, so an event that becomes all-day must be told to drop its time.
        changed[edge] = dict.fromkeys(("date", "dateTime", "timeZone")) | changed[edge]
    return changed


def _new_answer(current: Json, wanted: Component) -> Json:
    """Return the fields of the person's own entry, if they have answered differently here."""
    entries = (_attendee(guest) for guest in current.get("attendees") or [] if guest.get("self"))
    was = next(entries, None)
    for now in series.attendees(wanted):
        if was and now.address == was.address and (now.answer, now.note) != (was.answer, was.note):
            answer = now.answer.lower() if now.answer in _ANSWERS.values() else "needsAction"
            return {"responseStatus": answer, "comment": now.note}
    return {}


def _attendee(person: Json) -> Attendee:
    answer = _ANSWERS.get(person.get("responseStatus", ""), "NEEDS-ACTION")
    note = " ".join(person.get("comment", "").split()) if person.get("self") else ""
    return Attendee(person["email"].lower(), person.get("displayName", ""), answer, note)


def _link(event: Json) -> str:
    ways_in = event.get("conferenceData", {}).get("entryPoints", [])
    video = (way["uri"] for way in ways_in if way.get("entryPointType") == "video")
    return str(next(video, event.get("hangoutLink", "")))


def _fields(event: Component, zone: ZoneInfo, in_rules: set[date]) -> Json:
    """Of its EXDATEs, only those that Google has `in_rules` stay there. The rest are exceptions."""
    start, end = series.span(event)
    fields = {key: str(event.get(name, "")) for key, name in _TEXTS.items()} | {
        "start": _moment(start, zone),
        "end": _moment(end, zone),
        "status": str(event.get("STATUS", "confirmed")).lower(),
        "transparency": "transparent" if series.is_free(event) else "opaque",
        "attendees": [{"email": guest.address} for guest in series.attendees(event)],
    }
    if "RECURRENCE-ID" in event:
        return fields
    rules = Event({name: event[name] for name in REPEAT_FIELDS[:-1] if name in event})
    for skip in sorted(series.exdates(event), key=date.isoformat):
        if series.original(skip, zone) in in_rules:
            rules.add("EXDATE", [skip])
    lines = [str(line) for line in rules.content_lines() if line.startswith(REPEAT_FIELDS)]
    return fields | {"recurrence": lines}


def _moment(value: date, zone: ZoneInfo) -> Json:
    if not isinstance(value, datetime):
        return {"date": value.isoformat()}
    value = series.placed(value, zone)
    return {"dateTime": value.isoformat(), "timeZone": str(value.tzinfo)}
