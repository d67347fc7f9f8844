"""Small .ics files, and what they hold."""

from datetime import UTC, date, datetime

from steward.skills.calendar import timetable
from steward.skills.calendar.ical import Resource

NOW = datetime(2027, 3, 10, 14, tzinfo=UTC)


def event(*lines, uid="one", title="Standup"):
    return "\r\n".join(["BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY:{title}", *lines, "END:VEVENT"])


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""]).encode()


def sittings(text, since="2027-03-01", until="2027-04-01", zone=UTC):
    """Each occurrence of a stored event, as "03-10 14:00 Standup"."""
    edges = [timetable.seconds(date.fromisoformat(day)) for day in (since, until)]
    table = timetable.between(Resource.parse(text), *edges)
    slots = timetable.touching(table.slots, table.longest, *edges)
    faces = ((start, table.faces[face]) for start, _, _, face in slots)
    return [
        f"{timetable.moment(start, face.kind, zone):%m-%d %H:%M} {face.title}"
        for start, face in faces
    ]
