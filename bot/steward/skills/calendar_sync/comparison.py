"""Whether a source holds what was sent to it, however differently it spells that."""

from collections.abc import Container
from datetime import datetime

from steward.contracts.calendars import Resource
from steward.domain.calendar import occurrence_cache
from steward.domain.calendar.guests import DECLINED
from steward.domain.calendar.parser import ParsedEvent
from steward.skills.calendar_sync import mirror


def compare(
    sent: str, stored: Resource | None, me: Container[str], now: datetime
) -> tuple[ParsedEvent | None, bool]:
    """Return the source's version, and whether it agrees. An empty `sent` is a deletion."""
    theirs = next(iter(mirror.read(stored.ical, now).entries), None) if stored else None
    ours = next(iter(mirror.read(sent, now).entries), None) if sent else None
    if not ours:
        return theirs, not stored
    if not theirs:  # Outlook drops a meeting once it is declined.
        return None, not stored and bool(ours.timetable.count) and not _meaning(ours, me)
    return theirs, theirs.uid == ours.uid and _meaning(theirs, me) == _meaning(ours, me)


def _meaning(entry: ParsedEvent, me: Container[str]) -> list[object]:
    """What Steward can change of each occurrence. Declining one is as good as removing it."""
    table = entry.timetable
    looks: dict[int, object] = {}
    for number, face in enumerate(table.faces):
        host = face.host.address if face.host else ""
        others = {each.address for each in face.people if each.address not in me} - {host}
        answers = {each.answer for each in face.people if each.address in me and host not in me}
        if DECLINED not in answers:
            # A server may show a meeting as free or busy by the person's answer.
            mine = answers if host and answers else face.busy
            looks[number] = (face.title, face.place, face.kind, others, mine)
    slots = occurrence_cache.touching(table.slots, table.longest, table.since, table.until)
    return [(start, end, looks[face]) for start, end, _, face in slots if face in looks]
