"""Brings a source's changes into the copy."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from steward.contracts.calendars import CalendarSource, Resource
from steward.domain.calendar import batches, events
from steward.domain.calendar.events import Calendar
from steward.domain.calendar.parser import ParsedCalendar
from steward.skills.calendar_sync import mirror
from steward.skills.calendar_sync.models import Link, tell
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext

SLICE_SECONDS = 0.005
"""Parsing holds the interpreter, so it stops this often to let other people's turns through."""
MOST_NAMED = 5


@dataclass
class Pull:
    actx: AsyncToolContext
    source: CalendarSource
    calendar: Calendar
    _links: dict[str, Link] = field(default_factory=dict)
    _skipped: list[str] = field(default_factory=list)
    _complete: bool = True

    async def run(self, links: list[Link], token: str, afresh: bool = False) -> str:
        """Returns the token for the next pull. `afresh` also reads what has not changed."""
        self._links = {link.href: link for link in links if link.href}
        known = {href: "" if afresh else link.etag for href, link in self._links.items()}
        changes = await self.source.changes(self.calendar.remote_id, token, known)
        for hrefs in batches.batches(changes.removed, batches.WRITES_AT_ONCE):
            await batches.step(self.actx, partial(self._remove, hrefs))
        rest, now = iter(changes.changed), self.actx.clock.now()
        while changes.changed and (found := await asyncio.to_thread(_read_slice, rest, now)):
            await batches.step(self.actx, partial(self._store, found))
        if self._skipped:
            await self.actx.transact(self._name_skipped)
        return changes.token if self._complete else token

    def _remove(self, hrefs: Sequence[str], ctx: ToolContext) -> None:
        for link in (self._links[href] for href in hrefs):
            if self._may_replace(ctx, link):
                mirror.forget(ctx.mine, link)

    def _store(self, found: list[tuple[Resource, ParsedCalendar]], ctx: ToolContext) -> None:
        store, calendar = ctx.mine, self.calendar
        for resource, reading in found:
            entry = next(iter(reading.entries), None)
            event_id = events.id_of(store, calendar.id, entry.uid if entry else resource.href)
            link = self._links.get(resource.href) or mirror.link_of(store, calendar, event_id)
            if not self._may_replace(ctx, link):
                continue
            if link.event_id != event_id:
                mirror.forget(store, link)
            unchanged = entry and entry.fingerprint == link.fingerprint
            mirror.adopt(store, calendar, resource, entry, link.revision if unchanged else 0)
            if link.revision or not link.href:  # Or it was named the last time.
                self._skipped += [each.title or "?" for each in reading.skipped]

    def _may_replace(self, ctx: ToolContext, link: Link) -> bool:
        """An edit made here since the push is left for the next one, which finds the conflict."""
        unsent = mirror.is_unsent(ctx.mine, link)
        self._complete &= not unsent
        return not unsent

    def _name_skipped(self, ctx: ToolContext) -> None:
        count = len(self._skipped)
        titles = ", ".join(self._skipped[:MOST_NAMED]) + ", …" * (count > MOST_NAMED)
        calendar = self.calendar
        tell(ctx, calendar.account_id, "skipped", count=count, titles=titles, name=calendar.name)


def _read_slice(
    resources: Iterator[Resource], now: datetime
) -> list[tuple[Resource, ParsedCalendar]]:
    found, until = [], time.perf_counter() + SLICE_SECONDS
    for resource in resources:
        found.append((resource, mirror.read(resource.ical, now)))
        if time.perf_counter() > until:
            break
    return found
