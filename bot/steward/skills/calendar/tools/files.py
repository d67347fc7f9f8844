""".ics files in and out."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from steward.contracts.messages import Attachment, File
from steward.contracts.text import Text
from steward.domain.calendar import events, ical, views
from steward.domain.calendar.batches import READS_AT_ONCE, WRITES_AT_ONCE, batches, step
from steward.domain.calendar.events import BUILT_IN, Calendar, Event
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.occurrence_cache import seconds
from steward.domain.calendar.parser import (
    MOST_BYTES,
    BadCalendar,
    ParsedCalendar,
    ParsedEvent,
    entry_of,
    read_calendar,
)
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool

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
async def calendar_import(actx: AsyncToolContext, file: Attachment) -> Finish:
    if file.name.lower().endswith(_ZIPPED):
        raise Refuse(await actx.say("calendar.file_zipped", name=file.name))
    data = await actx.download(file, MOST_BYTES)
    try:
        reading = await asyncio.to_thread(read_calendar, data, actx.clock.now())
    except BadCalendar as error:
        raise Refuse(await actx.say(f"calendar.file_{error.reason}", name=file.name)) from None
    task = _Import(file.name, reading)
    for batch in batches(reading.entries, READS_AT_ONCE):
        await step(actx, partial(task.compare, batch))
    rest: Sequence[ParsedEvent] = task.fresh
    if len(rest) > MOST_UNDONE:
        await actx.transact(task.confirm)
        *first, rest = batches(rest, WRITES_AT_ONCE)
        for batch in first:
            await step(actx, partial(_store, batch))
    return partial(task.finish, rest)


@tool("Send the calendar as an .ics file.", risk="read", for_model=False)
def calendar_export(ctx: ToolContext) -> Result:
    if not (file := next(iter(export(ctx)), None)):
        return Result(text=ctx.say("calendar.nothing_to_export"))
    return Result(text=ctx.say("calendar.exported"), file=file)


def export(ctx: ToolContext) -> Iterable[File]:
    if texts := {event.uid: event.ical for event in ctx.mine.all(Event)}.values():
        yield File(name="calendar.ics", content=ical.publish(texts).encode())


@dataclass
class _Import:
    name: str
    reading: ParsedCalendar
    fresh: list[ParsedEvent] = field(default_factory=list)
    """The entries that would change something."""
    replaced: list[Event] = field(default_factory=list)

    def compare(self, entries: Sequence[ParsedEvent], ctx: ToolContext) -> None:
        store = ctx.mine
        homes = [BUILT_IN, *(each.id for each in store.all(Calendar))]
        ids = [events.id_of(store, home, entry.uid) for home in homes for entry in entries]
        held = {event.uid: event for event in store.some(Event, ids)}
        for entry in entries:
            if not (old := held.get(entry.uid)):
                self.fresh.append(entry)
            elif old.calendar_id == BUILT_IN and old.fingerprint != entry.fingerprint:
                merged = _merged(ctx, old, entry)
                if merged.fingerprint != old.fingerprint:
                    self.fresh.append(merged)
                    self.replaced.append(old)

    def confirm(self, ctx: ToolContext) -> None:
        count, limit = len(self.fresh), ctx.settings.item_limit
        if ctx.mine.count(Event) + count - len(self.replaced) > limit:
            raise Refuse(ctx.say("tools.full", limit=f"{limit:,}"))
        now = ctx.now.timestamp()
        shown = sorted(self.fresh, key=lambda entry: (entry.last < now, entry.first))[:MOST_NAMED]
        lines = [ctx.say("calendar.shall_i_import", count=count, name=self.name)]
        lines += [Text.of("• ", events.unsaved(ctx.mine, BUILT_IN, e).line(ctx)) for e in shown]
        if count > MOST_NAMED:
            lines.append(ctx.say("tools.and_more", count=count - MOST_NAMED))
        if self.replaced:
            lines.append(ctx.say("calendar.will_replace", count=len(self.replaced)))
        ctx.confirm(Text.join("\n", [*lines, *self._notes(ctx)]), self.replaced)

    def finish(self, unstored: Sequence[ParsedEvent], ctx: ToolContext) -> Result:
        count, whole = len(self.fresh), len(unstored) == len(self.fresh)
        if not count:
            key = "calendar.nothing_new" if self.reading.entries else "calendar.file_empty"
        elif whole:
            self.confirm(ctx)
            key = "calendar.imported"
        else:
            key, ctx.approved = "calendar.imported", True
        _store(unstored, ctx)
        receipt = ctx.say(key, count=count, name=self.name)
        return Result(text=Text.join("\n", [receipt, *self._notes(ctx)]), undo=whole, outside=True)

    def _notes(self, ctx: ToolContext) -> list[Text]:
        skipped, zones = self.reading.skipped, self.reading.unknown_zones
        notes = [
            ctx.say(f"calendar.skipped_{each.reason}", title=views.title(ctx, each.title))
            for each in skipped[:MOST_NAMED]
        ]
        if len(skipped) > MOST_NAMED:
            notes.append(ctx.say("calendar.skipped_more", count=len(skipped) - MOST_NAMED))
        if self.fresh and (unchanged := len(self.reading.entries) - len(self.fresh)):
            notes.append(ctx.say("calendar.unchanged", count=unchanged))
        if zones:
            names = ", ".join(zone[:60] for zone in zones[:3])
            notes.append(ctx.say("calendar.unknown_zones", zones=names))
        return notes


def _store(entries: Sequence[ParsedEvent], ctx: ToolContext) -> None:
    for entry in entries:
        events.keep(ctx.mine, BUILT_IN, entry)


def _merged(ctx: ToolContext, old: Event, entry: ParsedEvent) -> ParsedEvent:
    """An update to single occurrences leaves the rest of their series in place."""
    new, held = EventResource.parse(entry.text), old.resource()
    if new.master:
        return entry
    overrides = {
        seconds(ical.original_of(each)): each for each in (*held.overrides, *new.overrides)
    }
    masters = [held.master] if held.master else []
    return entry_of(EventResource([*masters, *overrides.values()], held.zones | new.zones), ctx.now)
