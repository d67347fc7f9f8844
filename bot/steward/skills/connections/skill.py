from datetime import timedelta

from steward.contracts.text import Text
from steward.language.time import describe_duration
from steward.skills.calendar.events import Calendar
from steward.skills.connections import checking, choosing, connecting, syncing
from steward.skills.connections.connection import Connection
from steward.tools.errand import Errand, Finish
from steward.tools.named import Named, find, pick_all
from steward.tools.results import Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

_MINUTE = timedelta(minutes=1)


@tool("List the connected calendars.", risk="read", for_model=False)
def calendar_connections(work: Work) -> Result:
    if not (connections := Connection.candidates(work, work.mine)):
        return Result(text=work.say("connections.none"))
    calendars = [(one, each) for one in connections for each in one.calendars(work.mine)]
    lines = [_line(work, connection, calendar) for connection, calendar in calendars]
    text = Text.join("\n", [work.say("connections.heading"), *lines, choosing.destination(work)])
    choices = (
        *choosing.buttons(work, (calendar for _, calendar in calendars)),
        work.button("connections.sync_button", call("calendar_sync")),
        work.button("connections.disconnect_button", call("calendar_disconnect")),
    )
    return Result(text=text, choices=choices, outside=True)


@tool("Sync every calendar now.", risk="read", for_model=False, timeout=syncing.LONGEST_SYNC + 60)
async def calendar_sync(errand: Errand) -> Finish:
    connections = await errand.work(lambda work: Connection.candidates(work, work.mine))
    await errand.show_progress("")
    for connection in connections:
        await syncing.sync(errand, connection.id, relist=True)

    def finish(work: Work) -> Result:
        notices = [syncing.notices(work, connection.id) for connection in connections]
        listing: Result = calendar_connections.function(work)
        return listing.model_copy(update={"text": Text.join("\n", [*notices, listing.text])})

    return finish


@tool("Disconnect a calendar's account.", about=Connection, for_model=False)
def calendar_disconnect(work: Work, which: str = "") -> Result:
    if not (every := find(work, Connection, "all")):
        raise Refuse(work.say("connections.none"))
    of_kind = [each for each in every if each.account.kind == which.lower()]
    connections = of_kind or pick_all(work, Connection, which or ("" if every[1:] else "all"))
    name = ", ".join(each.title for each in connections)
    # Syncing changes a connection all the time, so what is confirmed is only which ones.
    named = [Named(id=each.id, title=each.title) for each in connections]
    work.confirm(work.say("connections.confirm_disconnect", name=name), named)
    for connection in connections:
        work.put(connection.but(leaving=True, notices=()))
        for calendar in connection.calendars(work.mine):
            work.put(calendar.but(chosen=False))
        work.later(call("calendar_keep_in_step", connection_id=connection.id, prompted=True))
    lines = [work.say("connections.disconnected", name=name), choosing.destination(work)]
    return Result(text=Text.join(" ", lines), undo=False)


def _line(work: Work, connection: Connection, calendar: Calendar) -> Text:
    minutes = (work.now - (calendar.synced_at or work.now)) // _MINUTE
    age = describe_duration(minutes * _MINUTE, work.profile.language)
    if connection.trouble == "signed_out":
        state = "state_signed_out"
    elif not calendar.synced_at:
        state = "state_unread"
    elif calendar.failing:
        state = "state_down"
    else:
        state = "state_synced" if minutes > 0 else "state_fresh"
    return work.say(
        "connections.line" if calendar.writable else "connections.line_read_only",
        name=calendar.name,
        source=work.say(f"connections.source_{connection.account.kind}"),
        state=work.say(f"connections.{state}", age=age),
    )


SKILL = Skill(
    "steward.skills.connections",
    tools=[
        connecting.calendar_connect,
        connecting.calendar_connect_how,
        connecting.calendar_connect_form,
        connecting.calendar_connect_google,
        choosing.calendar_choose,
        syncing.calendar_keep_in_step,
        syncing.calendar_revoke,
        checking.calendar_check,
        calendar_connections,
        calendar_sync,
        calendar_disconnect,
    ],
    commands=["connect", "calendars"],
    when_due={Connection: syncing.wake},
    after_change=syncing.follow_changes,
)
