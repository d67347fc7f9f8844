"""Which calendar new events go to, and which calendars take the person's time."""

from collections.abc import Iterable

from steward.contracts.text import Text
from steward.domain.calendar.events import Calendar
from steward.domain.followers import follow_calendar
from steward.language import common
from steward.language.script import fold
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Choice, Refuse, Result, call
from steward.tools.tool import tool

MOST_BUTTONS = 8


def chosen(store: ItemStore) -> Calendar | None:
    return next((each for each in store.all(Calendar) if each.chosen and each.writable), None)


def destination(ctx: ToolContext) -> Text:
    if calendar := chosen(ctx.mine):
        return ctx.say("connections.goes_to", name=calendar.label(ctx.mine.all(Calendar)))
    return ctx.say("connections.goes_to_built_in")


def buttons(ctx: ToolContext, calendars: Iterable[Calendar]) -> tuple[Choice, ...]:
    others = [each for each in calendars if each.writable and each.counts and not each.chosen]
    every = ctx.mine.all(Calendar)
    return tuple(
        ctx.button("connections.use", call("calendar_choose", name=each.id), name=each.label(every))
        for each in others[:MOST_BUTTONS]
    )


@tool("Choose the calendar for new events.", for_model=False)
def calendar_choose(ctx: ToolContext, name: str = "", built_in: bool = False) -> Result:
    calendars, before = ctx.mine.all(Calendar), chosen(ctx.mine)
    wanted = None if built_in else _named(ctx, calendars, name)
    if wanted and not wanted.writable:
        raise Refuse(ctx.say("connections.read_only", name=wanted.name))
    for calendar in calendars:
        if calendar.chosen != (calendar is wanted):
            ctx.put(calendar.but(chosen=calendar is wanted))
    if wanted and not wanted.counts:  # Or what the person adds would leave them free.
        ctx.put(wanted.but(chosen=True, counted=True))
    # Every sync touches a calendar, which would make the usual Undo too late.
    undo = call("calendar_choose", name=before.id if before else "", built_in=not before)
    return Result(text=destination(ctx), undo=undo)


@tool("Choose whether a calendar's events make the person busy.", for_model=False)
def calendar_count(ctx: ToolContext, name: str = "", counts: bool = True) -> Result:
    calendars = ctx.mine.all(Calendar)
    if len(found := _called(ctx, calendars, name)) != 1:
        choices = tuple(count_button(ctx, each) for each in (found or calendars)[:MOST_BUTTONS])
        raise Ask(Result(text=ctx.say("connections.which_count"), choices=choices), "name")
    [calendar] = found
    ctx.put(calendar.but(counted=counts))
    follow_calendar(ctx)
    key = "connections.now_counts" if counts else "connections.now_aside"
    undo = call("calendar_count", name=calendar.id, counts=calendar.counts)
    return Result(text=ctx.say(key, name=calendar.name), undo=undo, outside=True)


def count_button(ctx: ToolContext, calendar: Calendar) -> Choice:
    key = "connections.uncount_button" if calendar.counts else "connections.count_button"
    switch = call("calendar_count", name=calendar.id, counts=not calendar.counts)
    return ctx.button(key, switch, name=calendar.label(ctx.mine.all(Calendar)))


def left_aside(ctx: ToolContext, calendars: Iterable[Calendar]) -> Text:
    names = ", ".join(each.name for each in calendars if not each.counts)
    return ctx.say("connections.left_aside", names=names) if names else Text()


def _called(ctx: ToolContext, calendars: list[Calendar], name: str) -> list[Calendar]:
    if not calendars:
        raise Refuse(ctx.say("connections.none"))
    said = set(common.naming_words(name))
    return [each for each in calendars if name == each.id or fold(name) == fold(each.name)] or [
        each
        for each in calendars
        if said and said <= set(common.naming_words(f"{each.name} {each.source}"))
    ]


def _named(ctx: ToolContext, calendars: list[Calendar], name: str) -> Calendar:
    if len(found := _called(ctx, calendars, name)) == 1:
        return found[0]
    text = Text.join(" ", [destination(ctx), ctx.say("connections.which")])
    built_in = ctx.button("connections.use_built_in", call("calendar_choose", built_in=True))
    choices = (*buttons(ctx, found or calendars), built_in)
    raise Ask(Result(text=text, choices=choices), "name")
