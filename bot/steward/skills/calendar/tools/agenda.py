"""The agenda."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.calendar import events, views, words
from steward.domain.calendar.events import Calendar
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.lookup import LONGEST_PERIOD, EventView, period
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.results import Call, Ref, Result, call
from steward.tools.tool import tool

PAGE = 40
CHECK_EVERY = timedelta(minutes=1)


@tool("Show events in a period (default: 7 days), or find by name.", risk="read", about=EventView)
def calendar_list(ctx: ToolContext, when: str = "", which: str = "", page: int = 1) -> Result:
    when = when and ctx.times.lasting(when)
    check_sources(ctx, call("calendar_list", when=when, which=which, page=page))
    if which and (when or words.without(which, "determiner", "every", "generic")):
        return _by_name(ctx, which, when, page)
    zone, besides = ctx.times.frame.zone, Text()
    if when:
        start, end = period(ctx, when)
        found = events.agenda_with_spaces(ctx, start, end)
        days = views.period(ctx, start, end)
        heading = ctx.say("calendar.agenda" if found else "calendar.nothing_on", period=days)
        if found and end - start == timedelta(days=1):
            heading = Text()
        besides = _besides(ctx, start, end)
    else:
        start = ctx.now.astimezone(zone)
        reaches = (timedelta(days=days) for days in (7, 60, LONGEST_PERIOD.days))
        agendas = (events.agenda_with_spaces(ctx, start, start + reach) for reach in reaches)
        found = _with_some(agendas)
        heading = ctx.say("calendar.coming_up" if found else "calendar.nothing_coming")
    shown = _page(ctx, heading, found, start, call("calendar_list", when=when), page)
    return shown.model_copy(update={"text": Text.join("\n\n", [shown.text, besides])})


@tool("Say who is in a meeting.", risk="read", about=EventView, for_model=False)
def calendar_guests(ctx: ToolContext, which: str = "") -> Result:
    view = named.pick(ctx, EventView, which)
    people = views.people(ctx, view.at) or ctx.say("calendar.no_guests")
    line = views.line(ctx, view.at._replace(guests=0))
    return Result(text=Text.join("\n", [line, people, *stale_copies(ctx)]), about=Ref.to(view))


def check_sources(ctx: ToolContext, asked: Call) -> None:
    """Has the answer to a message checked against the connected calendars, once it is sent."""
    checked = ctx.cache(_LastChecked).by_owner
    last = checked.get(ctx.owner.id)
    if ctx.message and not (last and ctx.now - last < CHECK_EVERY) and ctx.mine.count(Calendar):
        checked[ctx.owner.id] = ctx.now
        ctx.later(call("calendar_check", asked=asked))


def _besides(ctx: ToolContext, start: datetime, end: datetime) -> Text:
    """Whoever asks about a day wants its reminders and due todos too, but not in a channel."""
    if ctx.space or end - start > timedelta(days=1):
        return Text()
    lines: list[Text] = []
    more = 0
    kinds: dict[str, type[named.Named]] = {"⏰ ": Reminder, "☐ ": Todo}
    for mark, kind in kinds.items():
        own = kind.during(ctx, ctx.mine, start, end)
        shared = spaces.shared_lines(ctx, kind, start, end)
        shown = [*(each.line(ctx) for each in own[: named.PAGE]), *shared[: named.PAGE]]
        lines += [Text.of(mark, line) for line in shown]
        more += len(own) + len(shared) - len(shown)
    if more:
        lines.append(ctx.say("tools.and_more", count=more))
    return Text.join("\n", lines)


class _LastChecked:
    def __init__(self) -> None:
        self.by_owner: dict[str, datetime] = {}


def _with_some(agendas: Iterable[list[Occurrence]]) -> list[Occurrence]:
    """The first agenda with a few events in it, or else the last."""
    found: list[Occurrence] = []
    for found in agendas:
        if len(found) >= 5:
            break
    return found


def _by_name(ctx: ToolContext, which: str, when: str, page: int) -> Result:
    found = named.find(ctx, EventView, f"{which} {when}".strip())
    if not found:
        vague = words.has("next", which) and not words.without(
            which, "next", "determiner", "generic"
        )
        key = "calendar.nothing_coming" if vague else "calendar.nothing_named"
        text = ctx.say(key, which=f"{which} {when}".strip())
        return Result(text=Text.join("\n", [text, *stale_copies(ctx)]))
    if len(found) == 1:
        [one] = found
        text = Text.join("\n", [one.line(ctx), one.local_times(ctx), views.people(ctx, one.at)])
        result = Result(text=text, about=Ref.to(*found), listed=Ref.to(*found))
    else:
        again = call("calendar_list", which=which, when=when)
        result = named.listing(ctx, ctx.say("calendar.found"), found, again, page)
    text = Text.join("\n", [result.text, *stale_copies(ctx)])
    outside = not all(each.event.own for each in found)
    return result.model_copy(update={"text": text, "outside": outside})


def _page(
    ctx: ToolContext,
    heading: Text,
    found: Sequence[Occurrence],
    start: datetime,
    again: Call,
    page: int,
) -> Result:
    page = max(1, min(page, -(-len(found) // PAGE)))
    first, last = (page - 1) * PAGE, page * PAGE
    turns = [("tools.back", page - 1)] * (page > 1) + [("tools.more", page + 1)] * (
        last < len(found)
    )
    days = views.by_day(ctx, found[first:last], start.date(), first + 1)
    return Result(
        text=Text.join("\n", [heading, days, *stale_copies(ctx)]),
        choices=tuple(ctx.button(key, again.but(page=number)) for key, number in turns),
        listed=tuple(EventView.ref(each) for each in found[:last]),
        outside=not all(each.own for each in found[first:last]),
    )
