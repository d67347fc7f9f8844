""".ics files in and out."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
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
from steward.skills.calendar.steps import READS_AT_ONCE, WRITES_AT_ONCE, batches, step
from steward.skills.calendar.timetable import seconds
from steward.tools.errand import Errand, Finish
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_NAMED = 10
MOST_UNDONE = 1000
"""A larger import gets no Undo, and is stored in steps."""
_ZIPPED = (".ical.zip", ".ics.zip")
"""As Google exports calendars."""


def claim_file(attachment: Attachment, _caption: str) -> Call | None:
    named = attachment.name.lower().endswith((".ics", ".ical", ".icalendar", *_ZIPPED))
    if named or attachment.media_type.startswith("text/calendar"):
        return call("calendar_import", file=attachment.model_dump())
    return None


@tool("Import an .ics file.", for_model=False, timeout=300)
async def calendar_import(errand: Errand, file: Attachment) -> Finish:
    if file.name.lower().endswith(_ZIPPED):
        raise Refuse(await errand.say("calendar.file_zipped", name=file.name))
    data = await errand.download(file, MOST_BYTES)
    try:
        reading = await asyncio.to_thread(read_calendar, data, errand.services.clock.now())
    except Unreadable as error:
        raise Refuse(await errand.say(f"calendar.file_{error.reason}", name=file.name)) from None
    task = _Import(file.name, reading)
    for batch in batches(reading.entries, READS_AT_ONCE):
        await step(errand, partial(task.compare, batch))
    rest: Sequence[Entry] = task.fresh
    if len(rest) > MOST_UNDONE:
        await errand.work(task.confirm)
        *first, rest = batches(rest, WRITES_AT_ONCE)
        for batch in first:
            await step(errand, partial(_store, batch))
    return partial(task.finish, rest)


@tool("Send the calendar as an .ics file.", risk="read", for_model=False)
def calendar_export(work: Work) -> Result:
    if not (file := next(iter(export(work)), None)):
        return Result(text=work.say("calendar.nothing_to_export"))
    return Result(text=work.say("calendar.exported"), file=file)


def export(work: Work) -> Iterable[File]:
    if texts := {event.uid: event.ical for event in work.mine.all(Event)}.values():
        yield File(name="calendar.ics", content=ical.publish(texts).encode())


@dataclass
class _Import:
    name: str
    reading: Reading
    fresh: list[Entry] = field(default_factory=list)
    """The entries that would change something."""
    replaced: list[Event] = field(default_factory=list)

    def compare(self, entries: Sequence[Entry], work: Work) -> None:
        shelf = work.mine
        homes = [BUILT_IN, *(each.id for each in shelf.all(Calendar))]
        ids = [events.id_of(shelf, home, entry.uid) for home in homes for entry in entries]
        held = {event.uid: event for event in shelf.some(Event, ids)}
        for entry in entries:
            if not (old := held.get(entry.uid)):
                self.fresh.append(entry)
            elif old.calendar_id == BUILT_IN and old.fingerprint != entry.fingerprint:
                merged = _merged(work, old, entry)
                if merged.fingerprint != old.fingerprint:
                    self.fresh.append(merged)
                    self.replaced.append(old)

    def confirm(self, work: Work) -> None:
        count, limit = len(self.fresh), work.services.settings.item_limit
        if work.mine.count(Event) + count - len(self.replaced) > limit:
            raise Refuse(work.say("tools.full", limit=f"{limit:,}"))
        now = work.now.timestamp()
        shown = sorted(self.fresh, key=lambda entry: (entry.last < now, entry.first))[:MOST_NAMED]
        lines = [work.say("calendar.shall_i_import", count=count, name=self.name)]
        lines += [Text.of("• ", events.unsaved(work.mine, BUILT_IN, e).line(work)) for e in shown]
        if count > MOST_NAMED:
            lines.append(work.say("tools.and_more", count=count - MOST_NAMED))
        if self.replaced:
            lines.append(work.say("calendar.will_replace", count=len(self.replaced)))
        work.confirm(Text.join("\n", [*lines, *self._notes(work)]), self.replaced)

    def finish(self, unstored: Sequence[Entry], work: Work) -> Result:
        count, whole = len(self.fresh), len(unstored) == len(self.fresh)
        if not count:
            key = "calendar.nothing_new" if self.reading.entries else "calendar.file_empty"
        elif whole:
            self.confirm(work)
            key = "calendar.imported"
        else:
            key, work.approved = "calendar.imported", True
        _store(unstored, work)
        receipt = work.say(key, count=count, name=self.name)
        return Result(text=Text.join("\n", [receipt, *self._notes(work)]), undo=whole, outside=True)

    def _notes(self, work: Work) -> list[Text]:
        skipped, zones = self.reading.skipped, self.reading.unknown_zones
        notes = [
            work.say(f"calendar.skipped_{each.reason}", title=showing.title(work, each.title))
            for each in skipped[:MOST_NAMED]
        ]
        if len(skipped) > MOST_NAMED:
            notes.append(work.say("calendar.skipped_more", count=len(skipped) - MOST_NAMED))
        if self.fresh and (unchanged := len(self.reading.entries) - len(self.fresh)):
            notes.append(work.say("calendar.unchanged", count=unchanged))
        if zones:
            names = ", ".join(zone[:60] for zone in zones[:3])
            notes.append(work.say("calendar.unknown_zones", zones=names))
        return notes


def _store(entries: Sequence[Entry], work: Work) -> None:
    for entry in entries:
        events.keep(work.mine, BUILT_IN, entry)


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
