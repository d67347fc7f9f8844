"""One round of keeping an account in step, and telling its owner what they need to know."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

from steward.contracts.calendars import (
    CalendarSource,
    CalendarSources,
    Down,
    GoogleAccount,
    OutcomeUnknown,
    Refused,
    RemoteCalendar,
    SignedOut,
    SourceError,
)
from steward.contracts.text import Text
from steward.skills.calendar import alerts
from steward.skills.calendar.events import Calendar, Event
from steward.skills.connections import mirror, pushing
from steward.skills.connections.connection import Connection, Trouble, tell
from steward.skills.connections.pulling import Pull
from steward.store import owners
from steward.tools.errand import Errand, Finish
from steward.tools.results import Result, TryAgain, call
from steward.tools.services import Services
from steward.tools.tool import tool
from steward.tools.work import Work

log = logging.getLogger(__name__)

LONGEST_SYNC = 600
LIST_EVERY = timedelta(hours=1)
MOST_CALENDARS = 50


def sources(services: Services) -> CalendarSources:
    assert services.calendars, "the wiring passes them in"
    return services.calendars


def wake(work: Work, connection: Connection) -> None:
    work.put(connection.resting(work))
    work.later(call("calendar_keep_in_step", connection_id=connection.id))


def follow_changes(work: Work) -> None:
    if work.erased:
        _give_up_grants(work)
    changed = (change.item for change in work.changes)
    calendar_ids = {item.calendar_id for item in changed if isinstance(item, Event)}
    for account_id in {each.account_id for each in work.mine.some(Calendar, calendar_ids)}:
        work.later(call("calendar_keep_in_step", connection_id=account_id, prompted=True))


@tool("Sync one connected account.", risk="read", for_model=False, timeout=LONGEST_SYNC + 60)
async def calendar_keep_in_step(
    errand: Errand, connection_id: str, prompted: bool = False
) -> Finish:
    """`prompted` by something that the person just did, so quiet hours hold nothing back."""
    await sync(errand, connection_id)

    def finish(work: Work) -> Result:
        if prompted or not (until := work.times.quiet_until()):
            return Result(text=notices(work, connection_id), outside=True)
        if (connection := work.mine.get(Connection, connection_id)) and connection.notices:
            work.put(connection.but(wake_at=min(connection.wake_at, until)))
        return Result()

    return finish


def notices(work: Work, connection_id: str) -> Text:
    """Takes what is waiting to be said, which is the last use of a connection that is leaving."""
    if not (connection := work.mine.get(Connection, connection_id)):
        return Text()
    if connection.leaving and not connection.calendars(work.mine):
        work.remove(connection)
    elif connection.notices:
        work.put(connection.but(notices=()))
    return Text.join("\n", connection.notices)


async def sync(errand: Errand, connection_id: str, relist: bool = False) -> None:
    async with errand.services.shared(_locks).setdefault(connection_id, asyncio.Lock()):
        connection = await errand.work(lambda work: work.mine.get(Connection, connection_id))
        if connection and connection.leaving:
            await _leave(errand, connection)
        elif connection:
            await _Round(errand, connection).run(relist)


def keep_calendars(work: Work, connection: Connection, listed: Sequence[RemoteCalendar]) -> None:
    for remote in listed:
        calendar_id = work.owner.key.digest("remote", connection.id, remote.id)
        about = {"name": remote.name, "writable": remote.writable, "address": remote.address}
        held = work.mine.get(Calendar, calendar_id) or Calendar(
            id=calendar_id, account_id=connection.id, remote_id=remote.id, name=remote.name
        )
        work.put(held.but(**about, source=connection.account.kind))


def title_of(listed: Sequence[RemoteCalendar]) -> str:
    return ", ".join(each.name for each in listed)


@tool("End Steward's access to a Google account.", risk="read", for_model=False)
async def calendar_revoke(errand: Errand, account: GoogleAccount) -> Result:
    if google := sources(errand.services).google:
        try:
            await google.revoke(account)
        except Down:
            raise TryAgain from None
    return Result()


def _give_up_grants(work: Work) -> None:
    """The jobs are the tenant's, since the person's key is about to be destroyed."""
    tenant = work.as_for(owners.tenant(work.tx, work.here.tenant))
    for connection in work.mine.all(Connection):
        if connection.account.kind == "google":
            tenant.later(call("calendar_revoke", account=connection.account.model_dump()))


def _locks(_: Services) -> WeakValueDictionary[str, asyncio.Lock]:
    """Jobs run in order by themselves, but /connect and /sync do not wait among them."""
    return WeakValueDictionary()


async def _leave(errand: Errand, connection: Connection) -> None:
    for calendar in await errand.work(lambda work: connection.calendars(work.mine)):
        await mirror.drop(errand, calendar)
    await errand.work(lambda work: alerts.follow(work.mine, work.now))
    if connection.account.kind == "google" and (google := sources(errand.services).google):
        try:
            await google.revoke(connection.account)
        except SourceError as error:
            log.warning("Cannot revoke a Google grant: %s", error)


class _Round:
    def __init__(self, errand: Errand, connection: Connection) -> None:
        self._errand, self._connection = errand, connection
        self._tokens: dict[str, str] = {}
        """Of the calendars that are in step."""
        self._trouble: Trouble = ""

    async def run(self, relist: bool) -> None:
        errand, connection = self._errand, self._connection
        old = errand.services.clock.now() - connection.listed_at >= LIST_EVERY
        try:
            async with (
                asyncio.timeout(LONGEST_SYNC),
                sources(errand.services).open(connection.account) as source,
            ):
                if (relist or old) and connection.account.kind != "feed":
                    await self._relist(source)
                for calendar in await errand.work(lambda work: connection.calendars(work.mine)):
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
        await errand.work(self._close)

    async def _relist(self, source: CalendarSource) -> None:
        def keep(work: Work) -> list[Calendar]:
            keep_calendars(work, connection, listed)
            if current := work.mine.get(Connection, connection.id):
                work.put(current.but(listed_at=work.now, title=title_of(listed)))
            still = {each.id for each in listed}
            return [each for each in connection.calendars(work.mine) if each.remote_id not in still]

        connection = self._connection
        if not (listed := (await source.calendars())[:MOST_CALENDARS]):
            raise Refused("not_calendar")
        for gone in await self._errand.work(keep):
            await mirror.drop(self._errand, gone)
            await self._errand.work(partial(self._say_gone, gone))

    def _say_gone(self, calendar: Calendar, work: Work) -> None:
        key = "chosen_gone" if calendar.chosen else "gone"
        tell(work, calendar.account_id, key, name=calendar.name)

    async def _sync(self, source: CalendarSource, calendar: Calendar) -> None:
        errand = self._errand
        links = await mirror.links_of(errand, calendar)
        if unsent := await pushing.unsent(errand, calendar, links):
            for event_id in unsent:
                await pushing.Push(errand, source, calendar).run(event_id)
            links = await mirror.links_of(errand, calendar)
        token = self._connection.tokens.get(calendar.id, "")
        self._tokens[calendar.id] = await Pull(errand, source, calendar).run(links, token)

    async def _has_unsent(self) -> bool:
        errand = self._errand
        for calendar in await errand.work(lambda work: self._connection.calendars(work.mine)):
            if calendar.writable and calendar.id not in self._tokens:
                links = await mirror.links_of(errand, calendar)
                if await pushing.unsent(errand, calendar, links):
                    return True
        return False

    def _note(self, error: Exception) -> None:
        kind = self._connection.account.kind
        log.warning("Cannot sync a %s calendar: %s %s", kind, type(error).__name__, error)
        if isinstance(error, SignedOut):
            self._trouble = "signed_out"
        elif isinstance(error, OutcomeUnknown):
            self._trouble = "unknown"
        else:
            self._trouble = "down"

    def _close(self, work: Work) -> None:
        if not (connection := work.mine.get(Connection, self._connection.id)):
            return
        for calendar in connection.calendars(work.mine):
            fresh = calendar.id in self._tokens
            work.put(
                calendar.but(failing=not fresh, synced_at=work.now if fresh else calendar.synced_at)
            )
        alerts.follow(work.mine, work.now)
        before, trouble = connection.trouble, self._trouble
        if before in ("unknown", "signed_out") and trouble in ("down", "unsent"):
            trouble = before  # An outage settles neither.
        connection = connection.but(tokens=connection.tokens | self._tokens, trouble=trouble)
        work.put(connection.resting(work))
        # A mere outage is not worth a message: agendas give the copy's age.
        if trouble == "signed_out" != before:
            tell(
                work, connection.id, f"signed_out_{connection.account.kind}", name=connection.title
            )
        elif trouble != before and trouble in ("unsent", "unknown"):
            tell(work, connection.id, trouble, name=connection.title)
        elif not trouble and before in ("unsent", "unknown"):
            key = "caught_up" if connection.notices else "arrived"
            tell(work, connection.id, key, name=connection.title)
