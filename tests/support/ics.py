"""Small .ics files, and what they hold."""

from datetime import UTC, date, datetime

from steward.domain.calendar import occurrence_cache
from steward.domain.calendar.ical import EventResource

NOW = datetime(2027, 3, 10, 14, tzinfo=UTC)


def event(*lines, uid="one", title="Standup"):
    return "\r\n".join(["BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY:{title}", *lines, "END:VEVENT"])


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""]).encode()


def sittings(text, since="2027-03-01", until="2027-04-01", zone=UTC):
    """Each occurrence of a stored event, as "03-10 14:00 Standup"."""
    edges = [occurrence_cache.seconds(date.fromisoformat(day)) for day in (since, until)]
    table = occurrence_cache.between(EventResource.parse(text), *edges)
    slots = occurrence_cache.touching(table.slots, table.longest, *edges)
    faces = ((start, table.faces[face]) for start, _, _, face in slots)
    return [
        f"{occurrence_cache.moment(start, face.kind, zone):%m-%d %H:%M} {face.title}"
        for start, face in faces
    ]
