"""Giving up access to Google and Microsoft accounts."""

import logging
from functools import partial

from steward.contracts.calendars import CalendarSources, Down, Grant, SourceError
from steward.skills.calendar_sync.models import Connection
from steward.store.directory import AsyncDirectory, Directory
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Result, TryAgain, call
from steward.tools.tool import tool

log = logging.getLogger(__name__)


@tool("End Steward's access to an account.", risk="read", for_model=False)
async def calendar_revoke(
    actx: AsyncToolContext, account: Grant, *, sources: CalendarSources
) -> Result:
    try:
        await _revoke(sources, account)
    except Down:
        raise TryAgain from None
    return Result()


def give_up(ctx: ToolContext, connection: Connection) -> None:
    """The job is the tenant's, since the person's key may be about to be destroyed."""
    if isinstance(connection.account, Grant):
        tenant = ctx.as_for(ctx.directory.tenant(ctx.here.tenant))
        tenant.later(call("calendar_revoke", account=connection.account.model_dump()))


async def drop_uninstalled(*, directory: AsyncDirectory, sources: CalendarSources) -> None:
    """A removed workspace's data waits a month for its return. Its grants do not."""
    for connection, grant in await directory.run(_of_uninstalled):
        try:
            await _revoke(sources, grant)
        except SourceError as error:
            log.warning("Cannot revoke a grant yet: %s", error)
        else:
            await directory.run(partial(_forget, connection))


async def _revoke(sources: CalendarSources, grant: Grant) -> None:
    if grant.refresh_token and (app := sources.apps.get(grant.kind)):
        await app.revoke(grant)


def _of_uninstalled(directory: Directory) -> list[tuple[Connection, Grant]]:
    return [
        (connection, connection.account)
        for tenant in directory.tenants()
        if tenant.profile.uninstalled_at
        for person in directory.within(tenant.id)
        for connection in directory.items(person).all(Connection)
        if isinstance(connection.account, Grant) and connection.account.refresh_token
    ]


def _forget(connection: Connection, directory: Directory) -> None:
    if person := directory.get(connection.owner):
        emptied = connection.account.model_copy(update={"refresh_token": ""})
        directory.items(person).put(connection.but(account=emptied))
