"""Sends each change on to its calendar. The receipt waits to hear what became of it."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.domain.calendar import booking
from steward.domain.calendar.events import Calendar, Event
from steward.domain.calendar.guests import DECLINED
from steward.skills.calendar_sync import grants, mirror, sync
from steward.skills.calendar_sync.models import Connection
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

PATIENCE = 12
"""Seconds. After that the receipt says that the change is still on its way."""


class Written(Frozen):
    """An event as a call left it. The source's version takes its place if the write fails."""

    calendar_id: str
    event_id: str
    revision: int
    """0 for a deletion."""
    declined: bool = False
    """Outlook drops a meeting once it is declined."""


def follow_changes(ctx: ToolContext) -> None:
    if ctx.erased:
        for connection in ctx.mine.all(Connection):
            grants.give_up(ctx, connection)
    changed = {each.item.id: each.item for each in ctx.changes if isinstance(each.item, Event)}
    calendars = ctx.mine.some(Calendar, {each.calendar_id for each in changed.values()})
    if ctx.checks is None:
        for account_id in {each.account_id for each in calendars}:
            ctx.later(call("calendar_keep_in_step", connection_id=account_id, prompted=True))
    elif calendars:
        revisions = {each.item.id: each.new_revision for each in ctx.changes}
        writes = [
            Written(
                calendar_id=home.id,
                event_id=event.id,
                revision=revisions[event.id],
                declined=_is_declined(event, home),
            ).model_dump()
            for home in calendars
            for event in changed.values()
            if event.calendar_id == home.id
        ]
        ctx.checks.append(call("calendar_verify", writes=writes))


@tool("Send changes, and say what became of them.", risk="read", for_model=False, timeout=60)
async def calendar_verify(
    actx: AsyncToolContext, writes: list[Written], *, accounts: sync.Accounts
) -> Result:
    ids = {each.calendar_id for each in writes}
    calendars = await actx.transact(lambda ctx: ctx.mine.some(Calendar, ids))
    before = await actx.transact(lambda ctx: ctx.mine.revisions(Event))
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            for account_id in {each.account_id for each in calendars}:
                await sync.sync(actx, accounts, account_id, only=ids)
    text, stands = await actx.transact(lambda ctx: _report(ctx, calendars, writes))
    if stands and (clashes := await actx.transact(lambda ctx: _new_clashes(ctx, writes, before))):
        return Result(text=Text.join("\n", [text, clashes]), audience="private", outside=True)
    # It tells no more than the receipt does, so it goes wherever that one would.
    result = Result(text=text, audience="here" if stands else "private", outside=not stands)
    if not stands:
        raise Refuse(result)
    return result


def _report(
    ctx: ToolContext, calendars: list[Calendar], writes: list[Written]
) -> tuple[Text, bool]:
    """Return what to say, and whether the receipt is still true."""
    homes = {each.id: each for each in calendars}
    fates: dict[str, set[str]] = defaultdict(set)
    for each in (each for each in writes if each.calendar_id in homes):
        fates[_fate(ctx, homes[each.calendar_id], each)].add(each.calendar_id)

    def say(key: str, fate: str) -> Text:
        names = ", ".join(sorted(homes[each].name for each in fates[fate]))
        return ctx.say(f"connections.{key}", name=names) if names else Text()

    for account_id in {homes[each].account_id for each in fates["waiting"]}:
        if (connection := ctx.mine.get(Connection, account_id)) and not connection.trouble:
            ctx.put(connection.but(trouble="unsent"))  # So that its arrival is told.
            ctx.later(call("calendar_keep_in_step", connection_id=account_id, prompted=True))
    told = Text.join("\n", (sync.notices(ctx, each.account_id) for each in calendars))
    waiting = Text() if told and not fates["lost"] else say("on_its_way", "waiting")
    if fates["lost"]:
        lines = [told or say("overtaken", "lost"), say("rest_saved", "saved"), waiting]
        return Text.join("\n", lines), False
    fates["saved"] -= fates["waiting"]  # Half of a split series is not a saved change.
    return Text.join("\n", [say("saved", "saved"), told, waiting]), True


def _new_clashes(ctx: ToolContext, writes: list[Written], before: dict[str, int]) -> Text:
    """The time was checked against the copy, and this sync may have brought more."""
    written = {each.event_id for each in writes}
    changed = {each for each, _ in ctx.mine.revisions(Event).items() - before.items()} - written
    if not (arrived := ctx.mine.some(Event, changed)):
        return Text()
    clashes = booking.clashing_ahead(ctx, ctx.mine.some(Event, written), arrived)
    return Text.join("\n", [ctx.say("calendar.overlaps"), clashes]) if clashes else Text()


def _fate(ctx: ToolContext, home: Calendar, write: Written) -> str:
    """Read from the copy, since a poll or an attempt before a crash may have done the sending."""
    if mirror.is_unsent(ctx.mine, mirror.link_of(ctx.mine, home, write.event_id)):
        return "waiting"
    if event := ctx.mine.get(Event, write.event_id):
        return "saved" if ctx.mine.revision(event) == write.revision else "lost"
    return "saved" if write.declined or not write.revision else "lost"


def _is_declined(event: Event, home: Calendar) -> bool:
    people = (guest for face in event.timetable.faces for guest in face.people)
    return any(each.answer == DECLINED and each.address in home.addresses for each in people)
