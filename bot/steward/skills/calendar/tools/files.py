"""The calendar as an .ics file."""

from collections.abc import Iterable

from steward.contracts.messages import File
from steward.domain.calendar import ical
from steward.domain.calendar.events import Event
from steward.tools.context import ToolContext
from steward.tools.results import Result
from steward.tools.tool import tool


@tool("Send the calendar as an .ics file.", risk="read", for_model=False)
def calendar_export(ctx: ToolContext) -> Result:
    if not (file := next(iter(export(ctx)), None)):
        return Result(text=ctx.say("calendar.nothing_to_export"))
    return Result(text=ctx.say("calendar.exported"), file=file)


def export(ctx: ToolContext) -> Iterable[File]:
    if texts := {event.uid: event.ical for event in ctx.mine.all(Event)}.values():
        yield File(name="calendar.ics", content=ical.publish(texts).encode())
