"""Sends the changes made here to their source. Where both sides changed, the source wins."""

import asyncio
from dataclasses import dataclass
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
from steward.domain.calendar import batches, events, ical
from steward.domain.calendar.events import Calendar, Event
from steward.domain.calendar.parser import ParsedEvent, fingerprint
from steward.skills.calendar_sync import mirror
from steward.skills.calendar_sync.comparison import compare
from steward.skills.calendar_sync.models import Link, Write, tell
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext

Verdict = Literal["taken", "conflict", "refused", "repeat"]


async def unsent(actx: AsyncToolContext, calendar: Calendar, links: list[Link]) -> list[str]:
    """The ids of the events that may differ from their source."""
    held = await batches.step(actx, lambda ctx: events.ids_in(ctx.mine, calendar.id))
    agreed = {link.event_id: None if link.sending else link.revision for link in links}
    differing = (each for each in {*held, *agreed} if held.get(each, 0) != agreed.get(each))
    # New events go last: the second half of a split series depends on the first.
    sent_before = {link.event_id for link in links if link.href}
    return sorted(differing, key=lambda each: (each not in sent_before, each))


@dataclass
class Push:
    actx: AsyncToolContext
    source: CalendarSource
    calendar: Calendar

    async def run(self, event_id: str) -> None:
        """Finishes a write whose outcome is unknown, then sends what has changed since."""
        while begun := await self.actx.transact(partial(self._begin, event_id)):
            before, write = begun
            try:
                verdict, stored = await self._send(before, write)
            except OutcomeUnknown:
                raise
            except SourceError as error:
                if before.sending:
                    raise OutcomeUnknown(str(error)) from None
                await self.actx.transact(partial(self._take_back, before))
                raise
            me, now = self.calendar.addresses, self.actx.clock.now()
            entry, arrived = await asyncio.to_thread(compare, write.ical, stored, me, now)
            settle = self._agree if arrived else partial(self._give_way, verdict)
            await self.actx.transact(partial(settle, before, write, stored, entry))

    def _begin(self, event_id: str, ctx: ToolContext) -> tuple[Link, Write] | None:
        link = mirror.link_of(ctx.mine, self.calendar, event_id)
        if link.sending:
            return link, link.sending
        event = ctx.mine.get(Event, event_id)
        revision = ctx.mine.revision(event) if event else 0
        if not mirror.is_unsent(ctx.mine, link):
            if revision != link.revision:
                ctx.put(link.but(revision=revision))
            return None
        write = Write()
        if event:
            write = Write(ical=event.ical, revision=revision, notify=event.notify)
            link = link.but(title=event.title)
        ctx.put(link.but(sending=write))
        return link, write

    def _take_back(self, before: Link, ctx: ToolContext) -> None:
        """Nothing was sent, so a later edit or Undo can still take this write's place."""
        if before.href:
            ctx.put(before)
        else:
            ctx.remove(before)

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
                return "taken", await self._left_of(link)
            text = await asyncio.to_thread(ical.publish, [write.ical])
            if not link.href:
                return "taken", await source.create(where, text, write.notify)
            edited = Resource(href=link.href, etag=link.etag, ical=text)
            return "taken", await source.update(where, edited, write.notify)
        except Conflict:
            verdict = "conflict"
        except Refused as refused:
            if refused.reason not in ("read_only", "rejected", "repeat"):
                raise
            verdict = "repeat" if refused.reason == "repeat" else "refused"
        return verdict, await source.get(where, link.href) if link.href else None

    async def _left_of(self, link: Link) -> Resource | None:
        """A deletion is read back, as any other write is."""
        try:
            return await self.source.get(self.calendar.remote_id, link.href)
        except SourceError as error:
            raise OutcomeUnknown(str(error)) from None

    def _agree(
        self,
        link: Link,
        write: Write,
        stored: Resource | None,
        entry: ParsedEvent | None,
        ctx: ToolContext,
    ) -> None:
        if not stored and write.ical:
            mirror.forget(ctx.mine, link)
        elif not stored:
            ctx.remove(link)
        elif _revision(ctx, link) == write.revision:
            mirror.adopt(ctx.mine, self.calendar, stored, entry, write.revision)
        else:
            sent = link.but(revision=write.revision, fingerprint=fingerprint(write.ical))
            sent = sent.but(href=stored.href, etag=stored.etag)
            ctx.put(sent.but(sending=None, owner=ctx.owner.id))

    def _give_way(
        self,
        verdict: Verdict,
        link: Link,
        write: Write,
        stored: Resource | None,
        entry: ParsedEvent | None,
        ctx: ToolContext,
    ) -> None:
        calendar, event = self.calendar, ctx.mine.get(Event, link.event_id)
        if not link.href and not stored:
            key = "" if not event else "repeat_rescued" if verdict == "repeat" else "rescued"
            if event:
                mirror.rescue(ctx.mine, event)
        elif verdict == "taken":
            key = "not_applied" if write.ical else "not_deleted"
        else:
            key = verdict if stored else "conflict_deleted"
        mirror.forget(ctx.mine, link)
        if stored:
            mirror.adopt(ctx.mine, calendar, stored, entry)
        self._drop_continuation(ctx, link.event_id)
        if key:
            tell(ctx, calendar.account_id, key, title=link.title, name=calendar.name)

    def _drop_continuation(self, ctx: ToolContext, event_id: str) -> None:
        """A series that was not cut short must not get a second half beside it."""
        store = ctx.mine
        linked = {each.partition(".")[2] for each in store.revisions(Link)}
        for new in store.some(Event, events.ids_in(store, self.calendar.id).keys() - linked):
            if new.split_from == event_id:
                store.remove(new)


def _revision(ctx: ToolContext, link: Link) -> int:
    event = ctx.mine.get(Event, link.event_id)
    return ctx.mine.revision(event) if event else 0
