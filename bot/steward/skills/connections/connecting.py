"""/connect. What was typed is kept nowhere but in the sealed connection."""

from urllib.parse import parse_qsl

from steward.contracts.calendars import (
    Account,
    CalDavAccount,
    FeedAccount,
    Refused,
    RemoteCalendar,
    SignedOut,
    SourceError,
)
from steward.contracts.messages import Form, FormField
from steward.contracts.text import Text
from steward.skills.calendar import events
from steward.skills.calendar.events import Calendar
from steward.skills.connections import choosing, command, google, syncing
from steward.skills.connections.command import Kind
from steward.skills.connections.connection import Connection
from steward.tools.errand import Errand, Finish
from steward.tools.results import Choice, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_CONNECTIONS = 10
_FIELDS = {"caldav": ("url", "username", "password"), "feed": ("url",)}

_secret_tool = tool(
    "Connect a calendar.", for_model=False, secret=True, timeout=syncing.LONGEST_SYNC + 120
)


@_secret_tool
async def calendar_connect(errand: Errand, words: str = "") -> Finish:
    said = command.read(words)
    if said.revealing and await errand.work(_seen_by_others):
        raise Refuse(Result(text=await errand.say("connections.not_here"), audience="here"))
    if said.kind == "google" and said.url:
        return await _connect_google(errand, dict(parse_qsl(said.url.partition("?")[2])))
    if said.kind == "feed" and said.url:
        return await _connect(errand, FeedAccount(url=said.url))
    if said.password:
        account = CalDavAccount(url=said.url, username=said.username, password=said.password)
        return await _connect(errand, account)
    return lambda work: _how_to(work, said.kind)


@_secret_tool
async def calendar_connect_form(
    errand: Errand, url: str, username: str | None = None, password: str = ""
) -> Finish:
    if username is None:
        return await _connect(errand, FeedAccount(url=url.strip()))
    account = CalDavAccount(url=url.strip(), username=username.strip(), password=password.strip())
    return await _connect(errand, account)


@_secret_tool
async def calendar_connect_google(errand: Errand, answer: dict[str, str]) -> Finish:
    return await _connect_google(errand, answer)


@tool("Explain how to connect a calendar.", risk="read", for_model=False)
def calendar_connect_how(work: Work, words: str = "") -> Result:
    """For words that hold no secret, so that their message is not deleted."""
    return _how_to(work, command.read(words).kind)


def _seen_by_others(work: Work) -> bool:
    return bool(work.space and work.message and not work.message.unseen)


def _how_to(work: Work, kind: Kind) -> Result:
    if kind == "google":
        return google.begin(work)
    kinds = [kind] if kind else ["caldav", "feed"]
    if work.services.chats[work.here.platform].traits.forms:
        lines = [work.say(f"connections.form_{each}_intro") for each in kinds]
        choices = [_form_button(work, each) for each in kinds]
    else:
        lines, choices = [work.say(f"connections.how_{each}") for each in kinds], []
    if not kind and syncing.sources(work.services).google:
        lines.append(work.say("connections.how_google"))
        sign_in = call("calendar_connect", words="google")
        choices.append(work.button("connections.google_button", sign_in, keep=True))
    return Result(text=Text.join("\n\n", lines), choices=tuple(choices), audience="private")


def _form_button(work: Work, kind: str) -> Choice:
    def label(key: str) -> str:
        return work.say(f"connections.form_{key}").plain

    fields = tuple(FormField(name=name, label=label(name)) for name in _FIELDS[kind])
    form = Form(title=label("title"), submit=label("submit"), fields=fields)
    return Choice(label=label(kind), call=call("calendar_connect_form"), form=form, keep=True)


async def _connect_google(errand: Errand, query: dict[str, str]) -> Finish:
    try:
        account = await google.finish(errand, query)
    except SourceError:
        raise Refuse(await errand.say("connections.google_down")) from None
    return await _connect(errand, account)


async def _connect(errand: Errand, account: Account) -> Finish:
    await errand.show_progress("")
    try:
        async with syncing.sources(errand.services).open(account) as source:
            listed = (await source.calendars())[: syncing.MOST_CALENDARS]
        if not listed:
            raise Refused("not_calendar")
    except SourceError as error:
        why = await errand.say(f"connections.{_why_not(error, account)}")
        raise Refuse(Result(text=why, audience="private")) from None
    connection_id = await errand.work(lambda work: _keep(work, account, listed))
    await syncing.sync(errand, connection_id)
    return lambda work: _receipt(work, connection_id)


def _why_not(error: SourceError, account: Account) -> str:
    if account.kind == "google":
        return "google_down"
    if isinstance(error, SignedOut):
        return f"wrong_login_{account.kind}"
    if not isinstance(error, Refused):
        return "unreachable"
    about_address = error.reason in ("bad_address", "private_address", "too_large")
    return error.reason if about_address else f"no_calendar_{account.kind}"


def _keep(work: Work, account: Account, listed: list[RemoteCalendar]) -> str:
    """Connecting an account again only renews its credentials."""
    shelf = work.mine
    if account.kind == "feed":
        same = [each.id for each in shelf.all(Connection) if each.account == account]
    else:
        identity = (listed[0].id, listed[0].address)
        same = [c.account_id for c in shelf.all(Calendar) if (c.remote_id, c.address) == identity]
    held = shelf.get(Connection, same[0]) if same else None
    if not held and len(shelf.all(Connection)) >= MOST_CONNECTIONS:
        raise Refuse(work.say("connections.too_many", limit=MOST_CONNECTIONS))
    title = syncing.title_of(listed)
    held = held or Connection(title=title, account=account, listed_at=work.now, wake_at=work.now)
    renewed = held.but(title=title, account=account, trouble="", leaving=False, notices=())
    connection = work.put(renewed.resting(work))
    syncing.keep_calendars(work, connection, listed)
    main = next((each.id for each in listed if each.writable), None)
    if not choosing.chosen(shelf):
        for calendar in connection.calendars(shelf):
            work.put(calendar.but(chosen=calendar.remote_id == main))
    return connection.id


def _receipt(work: Work, connection_id: str) -> Result:
    connection = work.mine.get(Connection, connection_id)
    assert connection, "its owner's turns run in order"
    calendars = connection.calendars(work.mine)
    count = sum(len(events.ids_in(work.mine, each.id)) for each in calendars)
    key = "connections.connected_unread" if connection.trouble else "connections.connected"
    writable = any(each.writable for each in calendars)
    lines = [
        work.say(key, name=connection.title, count=count),
        choosing.destination(work) if writable else work.say("connections.only_read"),
        syncing.notices(work, connection_id),
    ]
    if work.message and work.message.message_id and not work.message.unseen:
        lines.append(work.say("connections.delete_it"))
    return Result(
        text=Text.join("\n", lines),
        choices=choosing.buttons(work, calendars),
        audience="private",
        undo=False,
        outside=True,
    )
