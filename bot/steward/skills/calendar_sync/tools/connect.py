"""/connect. What was typed is kept nowhere but in the sealed connection."""

from urllib.parse import parse_qsl

from steward.contracts.calendars import (
    Account,
    CalDavAccount,
    FeedAccount,
    Grant,
    Refused,
    RemoteCalendar,
    SignedOut,
    SourceError,
)
from steward.contracts.messages import Form, FormField
from steward.contracts.text import Text
from steward.domain.calendar import events
from steward.domain.calendar.events import Calendar
from steward.skills.calendar_sync import command, setup_faults, sign_in, sync
from steward.skills.calendar_sync.command import Kind
from steward.skills.calendar_sync.models import FORMAT, Connection, tell
from steward.skills.calendar_sync.sync import Accounts
from steward.skills.calendar_sync.tools import default_calendar
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Refuse, Result, call
from steward.tools.tool import tool

MOST_CONNECTIONS = 10
_FIELDS = {"caldav": ("url", "username", "password"), "feed": ("url",)}

_secret_tool = tool(
    "Connect a calendar.", for_model=False, secret=True, timeout=sync.LONGEST_SYNC + 120
)


@_secret_tool
async def calendar_connect(
    actx: AsyncToolContext, words: str = "", *, accounts: Accounts
) -> Finish:
    said = command.read(words)
    if said.revealing and await actx.transact(_seen_by_others):
        raise Refuse(Result(text=await actx.say("connections.not_here"), audience="here"))
    if said.kind == "google" and said.url:
        query = said.url.partition("?")[2].partition("#")[0]
        return await _finish_sign_in(actx, accounts, dict(parse_qsl(query)))
    if said.kind == "feed" and said.url:
        return await _connect(actx, accounts, FeedAccount(url=said.url))
    if said.password:
        account = CalDavAccount(url=said.url, username=said.username, password=said.password)
        return await _connect(actx, accounts, account)
    return lambda ctx: _how_to(ctx, accounts, said.kind)


@_secret_tool
async def calendar_connect_form(
    actx: AsyncToolContext,
    url: str,
    username: str | None = None,
    password: str = "",
    *,
    accounts: Accounts,
) -> Finish:
    if username is None:
        return await _connect(actx, accounts, FeedAccount(url=url.strip()))
    account = CalDavAccount(url=url.strip(), username=username.strip(), password=password.strip())
    return await _connect(actx, accounts, account)


@_secret_tool
async def calendar_connect_google(
    actx: AsyncToolContext, answer: dict[str, str], *, accounts: Accounts
) -> Finish:
    """Ends a sign-in at either service. Queued jobs hold this name."""
    return await _finish_sign_in(actx, accounts, answer)


@tool("Explain how to connect a calendar.", risk="read", for_model=False)
def calendar_connect_how(ctx: ToolContext, words: str = "", *, accounts: Accounts) -> Result:
    """For words that hold no secret, so that their message is not deleted."""
    return _how_to(ctx, accounts, command.read(words).kind)


def _seen_by_others(ctx: ToolContext) -> bool:
    return bool(ctx.space and ctx.message and not ctx.message.unseen)


def _how_to(ctx: ToolContext, accounts: Accounts, kind: Kind) -> Result:
    if kind == "google" or kind == "outlook":
        return sign_in.begin(ctx, accounts.sources, kind)
    kinds = [kind] if kind else ["caldav", "feed"]
    if ctx.traits.forms:
        lines = [ctx.say(f"connections.form_{each}_intro") for each in kinds]
        choices = [_form_button(ctx, each) for each in kinds]
    else:
        lines, choices = [ctx.say(f"connections.how_{each}") for each in kinds], []
    for service in () if kind else accounts.sources.apps:
        lines.append(ctx.say(f"connections.how_{service}"))
        begin = call("calendar_connect", words=service)
        choices.append(ctx.button(f"connections.{service}_button", begin, keep=True))
    return Result(text=Text.join("\n\n", lines), choices=tuple(choices), audience="private")


def _form_button(ctx: ToolContext, kind: str) -> Choice:
    def label(key: str) -> str:
        return ctx.say(f"connections.form_{key}").plain

    fields = tuple(FormField(name=name, label=label(name)) for name in _FIELDS[kind])
    form = Form(title=label("title"), submit=label("submit"), fields=fields)
    return Choice(label=label(kind), call=call("calendar_connect_form"), form=form, keep=True)


async def _finish_sign_in(
    actx: AsyncToolContext, accounts: Accounts, query: dict[str, str]
) -> Finish:
    signed_in = await sign_in.finish(actx, accounts.sources, query)
    return await _connect(actx, accounts, signed_in.grant, signed_in.testing)


async def _connect(
    actx: AsyncToolContext, accounts: Accounts, account: Account, testing: bool = False
) -> Finish:
    async def renewed(grant: Grant) -> None:
        nonlocal account
        account = grant

    await actx.show_progress("")
    try:
        async with accounts.sources.open(account, renewed) as source:
            listed = (await source.calendars())[: sync.MOST_CALENDARS]
        if not listed:
            raise Refused("not_calendar")
    except SourceError as error:
        if isinstance(account, Grant):
            raise await sign_in.refusal(actx, account.kind, error) from None
        why = await actx.say(f"connections.{_why_not(error, account)}")
        raise Refuse(Result(text=why, audience="private")) from None
    connection_id = await actx.transact(lambda ctx: _keep(ctx, account, listed, testing))
    await sync.sync(actx, accounts, connection_id)
    return lambda ctx: _receipt(ctx, connection_id)


def _why_not(error: SourceError, account: Account) -> str:
    if isinstance(error, SignedOut):
        return f"wrong_login_{account.kind}"
    if not isinstance(error, Refused):
        return "unreachable"
    about_address = error.reason in ("bad_address", "private_address", "too_large")
    return error.reason if about_address else f"no_calendar_{account.kind}"


def _keep(ctx: ToolContext, account: Account, listed: list[RemoteCalendar], testing: bool) -> str:
    """Connecting an account again only renews its credentials."""
    store = ctx.mine
    if account.kind == "feed":
        same = [each.id for each in store.all(Connection) if each.account == account]
    else:
        identity = (listed[0].id, listed[0].address)
        same = [c.account_id for c in store.all(Calendar) if (c.remote_id, c.address) == identity]
    held = store.get(Connection, same[0]) if same else None
    if not held and len(store.all(Connection)) >= MOST_CONNECTIONS:
        raise Refuse(ctx.say("connections.too_many", limit=MOST_CONNECTIONS))
    title = sync.title_of(listed)
    held = held or Connection(
        title=title, account=account, format=FORMAT, listed_at=ctx.now, wake_at=ctx.now
    )
    renewed = held.but(title=title, account=account, trouble="", leaving=False, notices=())
    connection = ctx.put(renewed.resting(ctx))
    sync.keep_calendars(ctx, connection, listed)
    main = next((each.id for each in listed if each.writable and not each.shared), None)
    if not default_calendar.chosen(store):
        for calendar in connection.calendars(store):
            ctx.put(calendar.but(chosen=calendar.remote_id == main))
    if isinstance(account, Grant):
        setup_faults.clear(ctx, account.kind)
        if testing:
            setup_faults.note(ctx, account.kind, "testing")
            tell(ctx, connection.id, "fault_testing")
    return connection.id


def _receipt(ctx: ToolContext, connection_id: str) -> Result:
    connection = ctx.mine.get(Connection, connection_id)
    assert connection, "its owner's turns run in order"
    calendars = connection.calendars(ctx.mine)
    count = sum(len(events.ids_in(ctx.mine, each.id)) for each in calendars)
    key = "connections.connected_unread" if connection.trouble else "connections.connected"
    writable = any(each.writable for each in calendars)
    lines = [
        ctx.say(key, name=connection.title, count=count),
        default_calendar.destination(ctx) if writable else ctx.say("connections.only_read"),
        default_calendar.left_aside(ctx, calendars),
        sync.notices(ctx, connection_id),
    ]
    if ctx.message and ctx.message.message_id and not ctx.message.unseen:
        lines.append(ctx.say("connections.delete_it"))
    return Result(
        text=Text.join("\n", lines),
        choices=default_calendar.buttons(ctx, calendars),
        audience="private",
        undo=False,
        outside=True,
    )
