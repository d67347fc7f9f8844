"""The copy of one connected calendar."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from steward.contracts.calendars import Resource
from steward.domain.calendar import events
from steward.domain.calendar.batches import READS_AT_ONCE, WRITES_AT_ONCE, batches, step
from steward.domain.calendar.events import BUILT_IN, Calendar, Event
from steward.domain.calendar.parser import (
    BadCalendar,
    ParsedCalendar,
    ParsedEvent,
    Skipped,
    read_calendar,
)
from steward.skills.calendar_sync.models import Link, tell
from steward.store.items import ItemStore
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext


def read(ical: str, now: datetime) -> ParsedCalendar:
    try:
        return read_calendar(ical.encode(), now)
    except BadCalendar:
        return ParsedCalendar("", (), (Skipped("", "broken"),), ())


async def links_of(actx: AsyncToolContext, calendar: Calendar) -> list[Link]:
    def some(ids: Sequence[str], ctx: ToolContext) -> list[Link]:
        return ctx.mine.some(Link, ids)

    every = await step(actx, lambda ctx: ctx.mine.revisions(Link))
    ids = [each for each in every if each.startswith(Link.id_for(calendar.id, ""))]
    return [
        link
        for batch in batches(ids, READS_AT_ONCE)
        for link in await step(actx, partial(some, batch))
    ]


def link_of(store: ItemStore, calendar: Calendar, event_id: str) -> Link:
    link_id = Link.id_for(calendar.id, event_id)
    return store.get(Link, link_id) or Link(id=link_id)


def is_unsent(store: ItemStore, link: Link) -> bool:
    event = store.get(Event, link.event_id)
    return bool(link.sending) or (event.fingerprint if event else "") != link.fingerprint


def adopt(
    store: ItemStore,
    calendar: Calendar,
    resource: Resource,
    entry: ParsedEvent | None,
    revision: int = 0,
) -> None:
    """Takes the source's version. With the `revision` that the event has, Undo still works."""
    link = Link(href=resource.href, etag=resource.etag)
    if entry:
        event = events.unsaved(store, calendar.id, entry)
        if revision and (same := store.get(Event, event.id)):
            event = event.but(own=same.own)
        store.put(event, revision)
        revision = store.changes[-1].new_revision
        link = link.but(title=entry.title, revision=revision, fingerprint=entry.fingerprint)
    event_id = events.id_of(store, calendar.id, entry.uid if entry else resource.href)
    store.put(link.but(id=Link.id_for(calendar.id, event_id), owner=store.owner.id))


def forget(store: ItemStore, link: Link) -> None:
    if event := store.get(Event, link.event_id):
        store.remove(event)
    store.remove(link)


def rescue(store: ItemStore, event: Event) -> None:
    """Keeps an event that its calendar will never get."""
    store.put(event.but(id=events.id_of(store, BUILT_IN, event.uid), calendar_id=BUILT_IN))


async def drop(actx: AsyncToolContext, calendar: Calendar) -> None:
    """Clears the copy away. Nothing is deleted at the source."""

    def clear(event_ids: Sequence[str], ctx: ToolContext) -> None:
        for event_id in event_ids:
            link = link_of(ctx.mine, calendar, event_id)
            if is_unsent(ctx.mine, link) and (event := ctx.mine.get(Event, event_id)):
                rescue(ctx.mine, event)
                tell(ctx, calendar.account_id, "rescued", title=event.title, name=calendar.name)
            forget(ctx.mine, link)

    await actx.transact(lambda ctx: ctx.put(calendar.but(chosen=False, writable=False)))
    linked = {link.event_id for link in await links_of(actx, calendar)}
    held = await actx.transact(lambda ctx: events.ids_in(ctx.mine, calendar.id))
    for batch in batches(sorted({*linked, *held}), WRITES_AT_ONCE):
        await step(actx, partial(clear, batch))
    await actx.transact(lambda ctx: ctx.remove(calendar))
