"""Sends the changes made here to their source. Where both sides changed, the source wins."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Literal

from steward.contracts.calendars import (
    CalendarSource,
    Conflict,
    OutcomeUnknown,
    Refused,
    Resource,
    SourceError,
)
from steward.skills.calendar import events, ical, steps, timetable
from steward.skills.calendar.events import Calendar, Event
from steward.skills.calendar.reading import Entry, fingerprint
from steward.skills.connections import mirror
from steward.skills.connections.connection import Link, Write, tell
from steward.tools.errand import Errand
from steward.tools.work import Work

Verdict = Literal["taken", "conflict", "refused"]


async def unsent(errand: Errand, calendar: Calendar, links: list[Link]) -> list[str]:
    """The ids of the events that may differ from their source."""
    held = await steps.step(errand, lambda work: events.ids_in(work.mine, calendar.id))
    agreed = {link.event_id: None if link.sending else link.revision for link in links}
    return sorted(each for each in {*held, *agreed} if held.get(each, 0) != agreed.get(each))


@dataclass
class Push:
    errand: Errand
    source: CalendarSource
    calendar: Calendar

    async def run(self, event_id: str) -> None:
        """Finishes a write whose outcome is unknown, then sends what has changed since."""
        while begun := await self.errand.work(partial(self._begin, event_id)):
            before, write = begun
            try:
                verdict, stored = await self._send(before, write)
            except OutcomeUnknown:
                raise
            except SourceError as error:
                if before.sending:
                    raise OutcomeUnknown(str(error)) from None
                await self.errand.work(partial(self._take_back, before))
                raise
            now = self.errand.services.clock.now()
            entry, arrived = await asyncio.to_thread(_compare, write, stored, now)
            settle = self._agree if arrived else partial(self._give_way, verdict)
            await self.errand.work(partial(settle, before, write, stored, entry))

    def _begin(self, event_id: str, work: Work) -> tuple[Link, Write] | None:
        link = mirror.link_of(work.mine, self.calendar, event_id)
        if link.sending:
            return link, link.sending
        event = work.mine.get(Event, event_id)
        revision = work.mine.revision(event) if event else 0
        if not mirror.is_unsent(work.mine, link):
            if revision != link.revision:
                work.put(link.but(revision=revision))
            return None
        write = Write()
        if event:
            write = Write(ical=event.ical, revision=revision, notify=event.notify)
            link = link.but(title=event.title)
        work.put(link.but(sending=write))
        return link, write

    def _take_back(self, before: Link, work: Work) -> None:
        """Nothing was sent, so a later edit or Undo can still take this write's place."""
        if before.href:
            work.put(before)
        else:
            work.remove(before)

    async def _send(self, link: Link, write: Write) -> tuple[Verdict, Resource | None]:
        try:
            return await self._attempt(link, write)
        except OutcomeUnknown:
            try:
                return await self._attempt(link, write)
            except SourceError as error:
                raise OutcomeUnknown(str(error)) from None

    async def _attempt(self, link: Link, write: Write) -> tuple[Verdict, Resource | None]:
        """What the source made of the write, and the event as it is there now."""
        source, where = self.source, self.calendar.remote_id
        verdict: Verdict
        try:
            if not write.ical:
                await source.delete(where, link.href, link.etag, write.notify)
                return "taken", None
            text = await asyncio.to_thread(ical.publish, [write.ical])
            if not link.href:
                return "taken", await source.create(where, text, write.notify)
            edited = Resource(href=link.href, etag=link.etag, ical=text)
            return "taken", await source.update(where, edited, write.notify)
        except Conflict:
            verdict = "conflict"
        except Refused as refused:
            if refused.reason not in ("read_only", "rejected"):
                raise
            verdict = "refused"
        return verdict, await source.get(where, link.href) if link.href else None

    def _agree(
        self, link: Link, write: Write, stored: Resource | None, entry: Entry | None, work: Work
    ) -> None:
        if not stored:
            work.remove(link)
        elif _revision(work, link) == write.revision:
            mirror.adopt(work.mine, self.calendar, stored, entry, write.revision)
        else:
            sent = link.but(revision=write.revision, fingerprint=fingerprint(write.ical))
            sent = sent.but(href=stored.href, etag=stored.etag)
            work.put(sent.but(sending=None, owner=work.owner.id))

    def _give_way(
        self,
        verdict: Verdict,
        link: Link,
        write: Write,
        stored: Resource | None,
        entry: Entry | None,
        work: Work,
    ) -> None:
        calendar, event = self.calendar, work.mine.get(Event, link.event_id)
        if not link.href and not stored:
            key = "rescued" if event else ""
            if event:
                mirror.rescue(work.mine, event)
        elif verdict == "taken":
            key = "" if _revision(work, link) == write.revision else "conflict"
        else:
            key = verdict if stored else "conflict_deleted"
        mirror.forget(work.mine, link)
        if stored:
            mirror.adopt(work.mine, calendar, stored, entry)
        if key:
            tell(work, calendar.account_id, key, title=link.title, name=calendar.name)


def _revision(work: Work, link: Link) -> int:
    event = work.mine.get(Event, link.event_id)
    return work.mine.revision(event) if event else 0


def _compare(write: Write, stored: Resource | None, now: datetime) -> tuple[Entry | None, bool]:
    """The source's version, and whether it says what was sent, however it is spelled."""
    if not stored:
        return None, not write.ical
    theirs = next(iter(mirror.read(stored, now).entries), None)
    ours = mirror.read(stored.model_copy(update={"ical": write.ical}), now).entries
    return theirs, bool(theirs and ours and _meaning(theirs) == _meaning(ours[0]))


def _meaning(entry: Entry) -> object:
    table, parts = entry.timetable, ical.Resource.parse(entry.text).events
    slots = timetable.touching(table.slots, table.longest, table.since, table.until)
    faces = [(face.title, face.place, face.kind) for face in table.faces]
    people = {
        str(person).lower()
        for part in parts
        for role in ("ATTENDEE", "ORGANIZER")
        for person in ical.values(part, role)
    }
    notes = {timetable.text_of(part, "DESCRIPTION") for part in parts}
    sittings = [(start, end, faces[face]) for start, end, _, face in slots]
    return entry.uid, sittings, people, notes
