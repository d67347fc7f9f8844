"""One round of keeping an account in step, and telling its owner what they need to know."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

from steward.contracts.calendars import (
    CalendarSource,
    CalendarSources,
    Down,
    Grant,
    Misconfigured,
    OutcomeUnknown,
    Refused,
    RemoteCalendar,
    Service,
    SetupFault,
    SignedOut,
    SourceError,
)
from steward.contracts.text import Text
from steward.domain.calendar.events import Calendar
from steward.domain.followers import follow_calendar
from steward.skills.calendar_sync import grants, mirror, push, setup_faults
from steward.skills.calendar_sync.models import FORMAT, Connection, Trouble, tell
from steward.skills.calendar_sync.pull import Pull
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Result, call
from steward.tools.tool import tool

log = logging.getLogger(__name__)

LONGEST_SYNC = 600
LIST_EVERY = timedelta(hours=1)
MOST_CALENDARS = 50


class Accounts:
    """The calendar services, and a lock for each connection that is syncing."""

    def __init__(self, *, sources: CalendarSources) -> None:
        self.sources = sources
        self.locks = WeakValueDictionary[str, asyncio.Lock]()
        """Jobs run in order by themselves, but /connect and /sync do not wait among them."""


def wake(ctx: ToolContext, connection: Connection) -> None:
    ctx.put(connection.resting(ctx))
    ctx.later(call("calendar_keep_in_step", connection_id=connection.id))


@tool("Sync one connected account.", risk="read", for_model=False, timeout=LONGEST_SYNC + 60)
async def calendar_keep_in_step(
    actx: AsyncToolContext, connection_id: str, prompted: bool = False, *, accounts: Accounts
) -> Finish:
    """`prompted` by something that the person just did, so quiet hours hold nothing back."""
    await sync(actx, accounts, connection_id)

    def finish(ctx: ToolContext) -> Result:
        if prompted or not (until := ctx.times.quiet_until()):
            return Result(text=notices(ctx, connection_id), outside=True)
        if (connection := ctx.mine.get(Connection, connection_id)) and connection.notices:
            ctx.put(connection.but(wake_at=min(connection.wake_at, until)))
        return Result()

    return finish


def notices(ctx: ToolContext, connection_id: str) -> Text:
    """Takes what is waiting to be said, which is the last use of a connection that is leaving."""
    if not (connection := ctx.mine.get(Connection, connection_id)):
        return Text()
    if connection.leaving and not connection.calendars(ctx.mine):
        ctx.remove(connection)
    elif connection.notices:
        ctx.put(connection.but(notices=()))
    return Text.join("\n", connection.notices)


async def sync(
    actx: AsyncToolContext,
    accounts: Accounts,
    connection_id: str,
    relist: bool = False,
    only: Collection[str] = (),
) -> None:
    """`only` names the calendars that matter. An account in trouble is synced whole."""
    async with accounts.locks.setdefault(connection_id, asyncio.Lock()):
        connection = await actx.transact(lambda ctx: ctx.mine.get(Connection, connection_id))
        if connection and connection.leaving:
            await _leave(actx, connection)
        elif connection:
            whole = connection.trouble or connection.format < FORMAT
            await _Round(actx, connection, () if whole else only).run(accounts.sources, relist)


def keep_calendars(
    ctx: ToolContext, connection: Connection, listed: Sequence[RemoteCalendar]
) -> None:
    for remote in listed:
        calendar_id = ctx.owner.key.digest("remote", connection.id, remote.id)
        about = remote.model_dump(exclude={"id"})
        held = ctx.mine.get(Calendar, calendar_id) or Calendar(
            id=calendar_id, account_id=connection.id, remote_id=remote.id, name=remote.name
        )
        ctx.put(held.but(**about, source=connection.account.kind))


def title_of(listed: Sequence[RemoteCalendar]) -> str:
    return ", ".join(each.name for each in listed)


async def _leave(actx: AsyncToolContext, connection: Connection) -> None:
    for calendar in await actx.transact(lambda ctx: connection.calendars(ctx.mine)):
        await mirror.drop(actx, calendar)
    await actx.transact(follow_calendar)
    await actx.transact(lambda ctx: grants.give_up(ctx, connection))


class _Round:
    def __init__(
        self, actx: AsyncToolContext, connection: Connection, only: Collection[str]
    ) -> None:
        self._actx, self._connection, self._only = actx, connection, only
        self._tokens: dict[str, str] = {}
        """Of the calendars that are in step."""
        self._trouble: Trouble = ""
        self._fault: SetupFault | None = None
        self._not_before = connection.not_before
        self._afresh = connection.format < FORMAT

    async def run(self, sources: CalendarSources, relist: bool) -> None:
        actx, connection, now = self._actx, self._connection, self._actx.clock.now()
        old = self._afresh or now - connection.listed_at >= LIST_EVERY
        try:
            if now < (self._not_before or now):
                raise Down("asked to wait")
            async with (
                asyncio.timeout(LONGEST_SYNC),
                sources.open(connection.account, self._keep_grant) as source,
            ):
                if (relist or (old and not self._only)) and connection.account.kind != "feed":
                    await self._relist(source)
                for calendar in await actx.transact(self._calendars):
                    try:
                        await self._sync(source, calendar)
                    except Refused as error:  # It is about this calendar alone.
                        self._note(error)
        except (SourceError, TimeoutError) as error:
            self._note(error)
        except (ValueError, LookupError, TypeError) as error:
            # An answer that makes no sense counts as an outage, or each round would apologise.
            log.error("Cannot read a calendar's answer", exc_info=error)
            self._trouble = "down"
        if self._trouble == "down" and await self._has_unsent():
            self._trouble = "unsent"
        await actx.transact(self._close)

    def _calendars(self, ctx: ToolContext) -> list[Calendar]:
        every = self._connection.calendars(ctx.mine)
        return [each for each in every if each.id in self._only or not self._only]

    async def _keep_grant(self, grant: Grant) -> None:
        def keep(ctx: ToolContext) -> None:
            if current := ctx.mine.get(Connection, self._connection.id):
                ctx.put(current.but(account=grant))

        await self._actx.transact(keep)

    async def _relist(self, source: CalendarSource) -> None:
        def keep(ctx: ToolContext) -> list[Calendar]:
            keep_calendars(ctx, connection, listed)
            if current := ctx.mine.get(Connection, connection.id):
                ctx.put(current.but(listed_at=ctx.now, title=title_of(listed)))
            still = {each.id for each in listed}
            return [each for each in connection.calendars(ctx.mine) if each.remote_id not in still]

        connection = self._connection
        if not (listed := (await source.calendars())[:MOST_CALENDARS]):
            raise Refused("not_calendar")
        for gone in await self._actx.transact(keep):
            await mirror.drop(self._actx, gone)
            await self._actx.transact(partial(self._say_gone, gone))

    def _say_gone(self, calendar: Calendar, ctx: ToolContext) -> None:
        key = "chosen_gone" if calendar.chosen else "gone"
        tell(ctx, calendar.account_id, key, name=calendar.name)

    async def _sync(self, source: CalendarSource, calendar: Calendar) -> None:
        actx = self._actx
        links = await mirror.links_of(actx, calendar)
        if unsent := await push.unsent(actx, calendar, links):
            for event_id in unsent:
                await push.Push(actx, source, calendar).run(event_id)
            links = await mirror.links_of(actx, calendar)
        afresh = self._afresh and calendar.id in self._connection.tokens
        token = "" if afresh else self._connection.tokens.get(calendar.id, "")
        self._tokens[calendar.id] = await Pull(actx, source, calendar).run(links, token, afresh)

    async def _has_unsent(self) -> bool:
        actx = self._actx
        for calendar in await actx.transact(self._calendars):
            if calendar.writable and calendar.id not in self._tokens:
                links = await mirror.links_of(actx, calendar)
                if await push.unsent(actx, calendar, links):
                    return True
        return False

    def _note(self, error: Exception) -> None:
        kind = self._connection.account.kind
        log.warning("Cannot sync a %s calendar: %s %s", kind, type(error).__name__, error)
        if isinstance(error, Down) and error.wait:
            self._not_before = self._actx.clock.now() + timedelta(seconds=error.wait)
        if isinstance(error, Misconfigured):
            self._trouble, self._fault = "misconfigured", error.fault
        elif isinstance(error, SignedOut):
            self._trouble = "signed_out"
        elif isinstance(error, OutcomeUnknown):
            self._trouble = "unknown"
        else:
            self._trouble = "down"

    def _close(self, ctx: ToolContext) -> None:
        if not (connection := ctx.mine.get(Connection, self._connection.id)):
            return
        # Trouble is the account's, so it also ages the calendars that this round left out.
        for calendar in connection.calendars(ctx.mine) if self._trouble else self._calendars(ctx):
            fresh = calendar.id in self._tokens
            ctx.put(
                calendar.but(failing=not fresh, synced_at=ctx.now if fresh else calendar.synced_at)
            )
        follow_calendar(ctx)
        before, trouble = connection.trouble, self._trouble
        if before in ("unknown", "signed_out") and trouble in ("down", "unsent"):
            trouble = before  # An outage settles neither.
        connection = connection.but(
            tokens=connection.tokens | self._tokens,
            format=FORMAT if self._tokens else connection.format,
            trouble=trouble,
            not_before=self._not_before,
        )
        # The other calendars are still owed their poll.
        ctx.put(connection if self._only and not trouble else connection.resting(ctx))
        if isinstance(connection.account, Grant):
            self._report_setup(ctx, connection.account.kind, before)
        # A mere outage is not worth a message: agendas give the copy's age.
        if trouble == "signed_out" != before:
            tell(ctx, connection.id, f"signed_out_{connection.account.kind}", name=connection.title)
        elif trouble != before and trouble in ("unsent", "unknown"):
            tell(ctx, connection.id, trouble, name=connection.title)
        elif not trouble and before in ("unsent", "unknown"):
            key = "caught_up" if connection.notices else "arrived"
            tell(ctx, connection.id, key, name=connection.title)

    def _report_setup(self, ctx: ToolContext, service: Service, before: Trouble) -> None:
        if self._fault and before != "misconfigured":
            setup_faults.note(ctx, service, self._fault)
            cause, name = setup_faults.explain(ctx, service, self._fault), self._connection.title
            tell(ctx, self._connection.id, "misconfigured", name=name, cause=cause)
        elif before == "misconfigured" and not self._trouble:
            setup_faults.clear(ctx, service)
