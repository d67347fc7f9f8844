"""The copy of one connected calendar."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from steward.contracts.calendars import Resource
from steward.skills.calendar import events
from steward.skills.calendar.events import BUILT_IN, Calendar, Event
from steward.skills.calendar.reading import Entry, Reading, Skipped, Unreadable, read_calendar
from steward.skills.calendar.steps import READS_AT_ONCE, WRITES_AT_ONCE, batches, step
from steward.skills.connections.connection import Link, tell
from steward.store.items import Shelf
from steward.tools.errand import Errand
from steward.tools.work import Work


def read(resource: Resource, now: datetime) -> Reading:
    try:
        return read_calendar(resource.ical.encode(), now)
    except Unreadable:
        return Reading("", (), (Skipped("", "broken"),), ())


async def links_of(errand: Errand, calendar: Calendar) -> list[Link]:
    def some(ids: Sequence[str], work: Work) -> list[Link]:
        return work.mine.some(Link, ids)

    every = await step(errand, lambda work: work.mine.revisions(Link))
    ids = [each for each in every if each.startswith(Link.id_for(calendar.id, ""))]
    return [
        link
        for batch in batches(ids, READS_AT_ONCE)
        for link in await step(errand, partial(some, batch))
    ]


def link_of(shelf: Shelf, calendar: Calendar, event_id: str) -> Link:
    link_id = Link.id_for(calendar.id, event_id)
    return shelf.get(Link, link_id) or Link(id=link_id)


def is_unsent(shelf: Shelf, link: Link) -> bool:
    event = shelf.get(Event, link.event_id)
    return bool(link.sending) or (event.fingerprint if event else "") != link.fingerprint


def adopt(
    shelf: Shelf, calendar: Calendar, resource: Resource, entry: Entry | None, revision: int = 0
) -> None:
    """Takes the source's version. With the `revision` that the event has, Undo still works."""
    link = Link(href=resource.href, etag=resource.etag)
    if entry:
        event = events.unsaved(shelf, calendar.id, entry)
        if revision and (same := shelf.get(Event, event.id)):
            event = event.but(own=same.own)
        shelf.put(event, revision)
        revision = shelf.changes[-1].new_revision
        link = link.but(title=entry.title, revision=revision, fingerprint=entry.fingerprint)
    event_id = events.id_of(shelf, calendar.id, entry.uid if entry else resource.href)
    shelf.put(link.but(id=Link.id_for(calendar.id, event_id), owner=shelf.owner.id))


def forget(shelf: Shelf, link: Link) -> None:
    if event := shelf.get(Event, link.event_id):
        shelf.remove(event)
    shelf.remove(link)


def rescue(shelf: Shelf, event: Event) -> None:
    """Keeps an event that its calendar will never get."""
    shelf.put(event.but(id=events.id_of(shelf, BUILT_IN, event.uid), calendar_id=BUILT_IN))


async def drop(errand: Errand, calendar: Calendar) -> None:
    """Clears the copy away. Nothing is deleted at the source."""

    def clear(event_ids: Sequence[str], work: Work) -> None:
        for event_id in event_ids:
            link = link_of(work.mine, calendar, event_id)
            if is_unsent(work.mine, link) and (event := work.mine.get(Event, event_id)):
                rescue(work.mine, event)
                tell(work, calendar.account_id, "rescued", title=event.title, name=calendar.name)
            forget(work.mine, link)

    await errand.work(lambda work: work.put(calendar.but(chosen=False, writable=False)))
    linked = {link.event_id for link in await links_of(errand, calendar)}
    held = await errand.work(lambda work: events.ids_in(work.mine, calendar.id))
    for batch in batches(sorted({*linked, *held}), WRITES_AT_ONCE):
        await step(errand, partial(clear, batch))
    await errand.work(lambda work: work.remove(calendar))
