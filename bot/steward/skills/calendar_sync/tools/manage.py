from datetime import timedelta

from steward.contracts.text import Text
from steward.domain.calendar.events import Calendar
from steward.language.time import describe_duration
from steward.skills.calendar_sync import sync
from steward.skills.calendar_sync.models import Connection
from steward.skills.calendar_sync.tools import default_calendar
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import Named, find, pick_all
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

_MINUTE = timedelta(minutes=1)


@tool("List the connected calendars.", risk="read", for_model=False)
def calendar_connections(ctx: ToolContext) -> Result:
    if not (connections := Connection.candidates(ctx, ctx.mine)):
        return Result(text=ctx.say("connections.none"))
    calendars = [(one, each) for one in connections for each in one.calendars(ctx.mine)]
    lines = [_line(ctx, connection, calendar) for connection, calendar in calendars]
    text = Text.join(
        "\n", [ctx.say("connections.heading"), *lines, default_calendar.destination(ctx)]
    )
    choices = (
        *default_calendar.buttons(ctx, (calendar for _, calendar in calendars)),
        ctx.button("connections.which_count_button", call("calendar_count")),
        ctx.button("connections.sync_button", call("calendar_sync")),
        ctx.button("connections.disconnect_button", call("calendar_disconnect")),
    )
    return Result(text=text, choices=choices, outside=True)


@tool("Sync every calendar now.", risk="read", for_model=False, timeout=sync.LONGEST_SYNC + 60)
async def calendar_sync(actx: AsyncToolContext, *, accounts: sync.Accounts) -> Finish:
    connections = await actx.transact(lambda ctx: Connection.candidates(ctx, ctx.mine))
    await actx.show_progress("")
    for connection in connections:
        await sync.sync(actx, accounts, connection.id, relist=True)

    def finish(ctx: ToolContext) -> Result:
        notices = [sync.notices(ctx, connection.id) for connection in connections]
        listing: Result = calendar_connections.function(ctx)
        return listing.model_copy(update={"text": Text.join("\n", [*notices, listing.text])})

    return finish


@tool("Disconnect a calendar's account.", about=Connection, for_model=False)
def calendar_disconnect(ctx: ToolContext, which: str = "") -> Result:
    if not (every := find(ctx, Connection, "all")):
        raise Refuse(ctx.say("connections.none"))
    of_kind = [each for each in every if each.account.kind == which.lower()]
    connections = of_kind or pick_all(ctx, Connection, which or ("" if every[1:] else "all"))
    name = ", ".join(each.title for each in connections)
    # Syncing changes a connection all the time, so what is confirmed is only which ones.
    named = [Named(id=each.id, title=each.title) for each in connections]
    ctx.confirm(ctx.say("connections.confirm_disconnect", name=name), named)
    for connection in connections:
        ctx.put(connection.but(leaving=True, notices=()))
        for calendar in connection.calendars(ctx.mine):
            ctx.put(calendar.but(chosen=False))
        ctx.later(call("calendar_keep_in_step", connection_id=connection.id, prompted=True))
    lines = [ctx.say("connections.disconnected", name=name), default_calendar.destination(ctx)]
    if any(each.account.kind == "outlook" for each in connections):
        lines.append(ctx.say("connections.outlook_consent"))
    return Result(text=Text.join(" ", lines), undo=False)


def _line(ctx: ToolContext, connection: Connection, calendar: Calendar) -> Text:
    minutes = (ctx.now - (calendar.synced_at or ctx.now)) // _MINUTE
    age = describe_duration(minutes * _MINUTE, ctx.profile.language)
    if connection.trouble == "signed_out":
        state = "state_signed_out"
    elif not calendar.synced_at:
        state = "state_unread"
    elif calendar.failing:
        state = "state_down"
    else:
        state = "state_synced" if minutes > 0 else "state_fresh"
    line = ctx.say(
        "connections.line" if calendar.writable else "connections.line_read_only",
        name=calendar.name,
        source=ctx.say(f"connections.source_{connection.account.kind}"),
        state=ctx.say(f"connections.{state}", age=age),
    )
    return line if calendar.counts else Text.join(" · ", [line, ctx.say("connections.aside")])
