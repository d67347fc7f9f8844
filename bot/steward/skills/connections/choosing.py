"""Which calendar new events go to."""

from collections.abc import Iterable

from steward.contracts.text import Text
from steward.language import common
from steward.language.script import fold
from steward.skills.calendar.events import Calendar
from steward.store.items import Shelf
from steward.tools.results import Ask, Choice, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_BUTTONS = 8


def chosen(shelf: Shelf) -> Calendar | None:
    return next((each for each in shelf.all(Calendar) if each.chosen and each.writable), None)


def destination(work: Work) -> Text:
    if calendar := chosen(work.mine):
        return work.say("connections.goes_to", name=calendar.label(work.mine.all(Calendar)))
    return work.say("connections.goes_to_built_in")


def buttons(work: Work, calendars: Iterable[Calendar]) -> tuple[Choice, ...]:
    others = [each for each in calendars if each.writable and not each.chosen]
    every = work.mine.all(Calendar)
    return tuple(
        work.button(
            "connections.use", call("calendar_choose", name=each.id), name=each.label(every)
        )
        for each in others[:MOST_BUTTONS]
    )


@tool("Choose the calendar for new events.", for_model=False)
def calendar_choose(work: Work, name: str = "", built_in: bool = False) -> Result:
    calendars, before = work.mine.all(Calendar), chosen(work.mine)
    wanted = None if built_in else _named(work, calendars, name)
    if wanted and not wanted.writable:
        raise Refuse(work.say("connections.read_only", name=wanted.name))
    for calendar in calendars:
        if calendar.chosen != (calendar is wanted):
            work.put(calendar.but(chosen=calendar is wanted))
    # Every sync touches a calendar, which would make the usual Undo too late.
    undo = call("calendar_choose", name=before.id if before else "", built_in=not before)
    return Result(text=destination(work), undo=undo)


def _named(work: Work, calendars: list[Calendar], name: str) -> Calendar:
    if not calendars:
        raise Refuse(work.say("connections.none"))
    said = set(common.naming_words(name))
    found = [each for each in calendars if name == each.id or fold(name) == fold(each.name)] or [
        each
        for each in calendars
        if said and said <= set(common.naming_words(f"{each.name} {each.source}"))
    ]
    if len(found) == 1:
        return found[0]
    text = Text.join(" ", [destination(work), work.say("connections.which")])
    built_in = work.button("connections.use_built_in", call("calendar_choose", built_in=True))
    choices = (*buttons(work, found or calendars), built_in)
    raise Ask(Result(text=text, choices=choices), "name")
