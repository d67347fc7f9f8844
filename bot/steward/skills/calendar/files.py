""".ics files in and out."""

import asyncio
from collections.abc import Iterable
from functools import partial

from steward.contracts.messages import Attachment, File
from steward.contracts.text import Text
from steward.skills.calendar import events, ical, showing
from steward.skills.calendar.events import BUILT_IN, Calendar, Event
from steward.skills.calendar.ical import Resource
from steward.skills.calendar.reading import (
    MOST_BYTES,
    Entry,
    Reading,
    Unreadable,
    entry_of,
    read_calendar,
)
from steward.skills.calendar.timetable import seconds
from steward.tools.errand import Errand, Finish
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_NAMED = 10
MOST_UNDONE = 1000
"""A larger import gets no Undo."""


def claim_file(attachment: Attachment, _caption: str) -> Call | None:
    named = attachment.name.lower().endswith((".ics", ".ical", ".icalendar"))
    if named or attachment.media_type.startswith("text/calendar"):
        return call("calendar_import", file=attachment.model_dump())
    return None


@tool("Import an .ics file.", for_model=False, timeout=300)
async def calendar_import(errand: Errand, file: Attachment) -> Finish:
    data = await errand.download(file, MOST_BYTES)
    try:
        reading = await asyncio.to_thread(read_calendar, data, errand.services.clock.now())
    except Unreadable as error:
        raise Refuse(await errand.say(f"calendar.file_{error.reason}", name=file.name)) from None
    return partial(_import, name=file.name, reading=reading)


@tool("Send the calendar as an .ics file.", risk="read", for_model=False)
def calendar_export(work: Work) -> Result:
    if not (file := next(iter(export(work)), None)):
        return Result(text=work.say("calendar.nothing_to_export"))
    return Result(text=work.say("calendar.exported"), file=file)


def export(work: Work) -> Iterable[File]:
    if texts := {event.uid: event.ical for event in work.mine.all(Event)}.values():
        yield File(name="calendar.ics", content=ical.publish(texts).encode())


def _import(work: Work, name: str, reading: Reading) -> Result:
    fresh, replaced = _news(work, reading)
    notes = _notes(work, reading, unchanged=len(reading.entries) - len(fresh))
    if not fresh:
        key = "calendar.nothing_new" if reading.entries else "calendar.file_empty"
        return Result(text=Text.join("\n", [work.say(key, name=name), *notes]), outside=True)
    shown = sorted(fresh, key=lambda entry: (entry.last < work.now.timestamp(), entry.first))
    lines = [work.say("calendar.shall_i_import", count=len(fresh), name=name)]
    for entry in shown[:MOST_NAMED]:
        lines.append(Text.of("• ", events.unsaved(work.mine, BUILT_IN, entry).line(work)))
    if len(fresh) > MOST_NAMED:
        lines.append(work.say("tools.and_more", count=len(fresh) - MOST_NAMED))
    if replaced:
        lines.append(work.say("calendar.will_replace", count=len(replaced)))
    work.confirm(Text.join("\n", [*lines, *notes]), replaced)
    for entry in fresh:
        events.keep(work.mine, BUILT_IN, entry)
    receipt = work.say("calendar.imported", count=len(fresh), name=name)
    return Result(
        text=Text.join("\n", [receipt, *notes]), undo=len(fresh) <= MOST_UNDONE, outside=True
    )


def _news(work: Work, reading: Reading) -> tuple[list[Entry], list[Event]]:
    """The entries that would change something, and the events that they would replace."""
    shelf, uids = work.mine, [entry.uid for entry in reading.entries]
    homes = [BUILT_IN, *(each.id for each in shelf.all(Calendar))]
    ids = [events.id_of(shelf, home, uid) for home in homes for uid in uids]
    held = {event.uid: event for event in shelf.some(Event, ids)}
    fresh, replaced = [], []
    for entry in reading.entries:
        old = held.get(entry.uid)
        if old and not old.calendar_id and old.fingerprint != entry.fingerprint:
            entry = _merged(work, old, entry)
        if not old:
            fresh.append(entry)
        elif not old.calendar_id and old.fingerprint != entry.fingerprint:
            fresh.append(entry)
            replaced.append(old)
    return fresh, replaced


def _merged(work: Work, old: Event, entry: Entry) -> Entry:
    """An update to single occurrences leaves the rest of their series in place."""
    new, held = Resource.parse(entry.text), old.resource()
    if new.master:
        return entry
    overrides = {
        seconds(ical.original_of(each)): each for each in (*held.overrides, *new.overrides)
    }
    masters = [held.master] if held.master else []
    return entry_of(Resource([*masters, *overrides.values()], held.zones | new.zones), work.now)


def _notes(work: Work, reading: Reading, unchanged: int) -> list[Text]:
    notes = [
        work.say(f"calendar.skipped_{each.reason}", title=showing.title(work, each.title))
        for each in reading.skipped[:MOST_NAMED]
    ]
    if len(reading.skipped) > MOST_NAMED:
        notes.append(work.say("calendar.skipped_more", count=len(reading.skipped) - MOST_NAMED))
    if 0 < unchanged < len(reading.entries):
        notes.append(work.say("calendar.unchanged", count=unchanged))
    if reading.unknown_zones:
        zones = ", ".join(zone[:60] for zone in reading.unknown_zones[:3])
        notes.append(work.say("calendar.unknown_zones", zones=zones))
    return notes
