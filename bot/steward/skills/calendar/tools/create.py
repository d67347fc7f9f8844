"""Putting an event on the calendar."""

from dataclasses import replace
from typing import Annotated
from uuid import uuid4

from pydantic import Field

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.calendar import booking, edits, event_times, events, views, words
from steward.domain.calendar.edits import Edit
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import BUILT_IN, Calendar
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.lookup import EventView
from steward.language import time
from steward.language.script import fold
from steward.tools.context import ToolContext
from steward.tools.forms import edit_button
from steward.tools.named import MOST_CHOICES, checked_title
from steward.tools.results import Ask, Call, Choice, Ref, Refuse, Result, call
from steward.tools.tool import tool

Guests = Annotated[str, Field(description="e-mail addresses")]
Ends = Annotated[str, Field(description="the end, if in another zone: Sat 22:00 Asia/Tokyo")]
Anyway = Annotated[bool, Field(description="the person accepts a clash")]


@tool("Add a calendar event. `when` may hold an end, a length, a repeat or 'all day'.")
def calendar_create(
    ctx: ToolContext,
    title: str = "",
    when: str = "",
    place: str = "",
    guests: Guests = "",
    calendar: Annotated[str, Field(description="`our` for the shared one")] = "",
    at: Annotated[str, Field(description="only if asked for")] = "",
    anyway: Anyway = False,
    ends: Ends = "",
) -> Result:
    asked = call("calendar_create", title=title, when=when, place=place, guests=guests)
    asked = asked.but(calendar=calendar, ends=ends)
    home = _home(ctx, asked.but(at=at), calendar)
    all_day = any(words.has("all_day", part) for part in (title, when, at))
    if all_day:
        title, when, at = (words.without(part, "all_day") for part in (title, when, at))
        when = when if time.is_time(when) else time.cut(when, event=True).when
    title, place = checked_title(ctx, words.without(title, "article")), checked_title(ctx, place)
    if not title:
        raise Ask(ctx.say("calendar.ask_title"), "title")
    if not when:
        raise Ask(ctx.say("calendar.ask_when", title=title), "when", "time")
    times = _timing(ctx, asked, title, when, at, all_day)
    times = event_times.ending(ctx, times, ends) if ends else times
    _refuse_double(ctx, title, times)

    def rebook(slot: str) -> Call:
        return asked.but(when=slot, ends="")

    clashes = Text()
    if not times.repeats:
        clashes = booking.ask_if_clashing(ctx, times, "", rebook, "at", anyway)
    invited = booking.guests_in(ctx, guests) or words.company_in(title)
    floating = times.follows_owner and not (home or invited or ctx.shares_own)
    organizer = home.address if home else ""
    edit = Edit(
        title, times.span(floating), times.repeat(floating), place or None, invited, organizer
    )
    if times.all_day and words.has("away", title):
        edit = replace(edit, busy=True)
    resource = edits.create(str(uuid4()), edit, ctx.now)
    mailed = bool(invited) and booking.mails(home)
    event = booking.save(ctx, home.id if home else BUILT_IN, resource, own=True, notify=mailed)
    made = EventView.with_id(ctx, ctx.mine, event.id)
    assert made
    if times.repeats:
        clashes = booking.series_clashing(ctx, event, times.start)
    line = describe(ctx, made, times)
    if invited:
        warning = booking.guest_warning(ctx, home, invited)
        ctx.confirm(Text.join("\n", [ctx.say("calendar.shall_i_add", line=line), warning]))
    lines = [ctx.say("calendar.added", line=line)]
    if ctx.space and ctx.shares_own:
        lines.append(ctx.say("spaces.on_calendar", space=spaces.called(ctx, ctx.space)))
    elif not home and (calendar or ctx.mine.count(Calendar)):
        lines.append(ctx.say("calendar.in_built_in"))
    if clashes:
        lines += [ctx.say("calendar.overlaps"), clashes]
    return Result(
        text=Text.join("\n", [*lines, *stale_copies(ctx)]),
        choices=() if invited else (*other_reading(ctx, made, times), *edit_of(ctx, made)),
        about=Ref.to(made),
        schedule=times.schedule,
        file=booking.invitation(event) if invited and not mailed else None,
        undo=not mailed,
        outside=bool(clashes),
    )


def describe(ctx: ToolContext, sitting: EventView, times: Timing | None) -> Text:
    """Its line, with the repeat spelled out if the words just gave one."""
    if not (times and times.schedule and times.repeats) or times.all_day:
        return Text.join("\n", [sitting.line(ctx), sitting.local_times(ctx)])
    repeat = ctx.say("calendar.repeating", repeat=ctx.times.describe(times.schedule))
    return Text.join("\n", [views.line(ctx, sitting.at), repeat])


def edit_of(ctx: ToolContext, view: EventView) -> tuple[Choice, ...]:
    if view.event.repeats:
        return ()
    at = view.at.start.date() if view.at.all_day else view.at.start
    return edit_button(ctx, call("calendar_change", which=view.which), view.title, at)


def other_reading(ctx: ToolContext, sitting: EventView, times: Timing) -> tuple[Choice, ...]:
    series = sitting.event.repeats and sitting.scope != "one"
    if not times.alternative or series or times.alternative.repeats:
        return ()
    other = times.alternative.first.astimezone(ctx.times.present.zone)
    when = f"{other:%Y-%m-%d}" if times.all_day else f"{other:%Y-%m-%d %H:%M}"
    label = views.day(ctx, other.date()) if times.all_day else ctx.times.describe(other)
    move = call("calendar_change", which=sitting.which, when=when)
    return (ctx.button("calendar.i_meant", move, when=label),)


def _timing(ctx: ToolContext, asked: Call, title: str, when: str, at: str, all_day: bool) -> Timing:
    times = event_times.for_new(ctx, when, title)
    if at and times.repeats:
        times = event_times.for_new(ctx, f"{when}, {at}")
    elif at:
        short = times.length if times.length < event_times.ONE_DAY else None
        times = event_times.corrected(ctx, times, at, "at")
        times = (
            replace(times, length=short)
            if short and times.length == event_times.USUAL_LENGTH
            else times
        )
    if all_day:
        return event_times.as_all_day(times)
    needs_clock = times.length < event_times.ONE_DAY or words.has("timed", title)
    if times.all_day and needs_clock:
        whole = ctx.button("calendar.all_day_button", asked.but(at="all day"))
        question = ctx.say("calendar.ask_clock", title=title)
        raise Ask(Result(text=question, choices=(whole,), schedule=times.schedule), "at", "time")
    return times


def _home(ctx: ToolContext, asked: Call, name: str) -> Calendar | None:
    writable = [each for each in ctx.mine.all(Calendar) if each.writable]
    if not name:
        return next((each for each in writable if each.chosen), None)
    if not writable or words.has("built_in", name):
        return None
    said = fold(name)
    named = [each for each in writable if name == each.id or said in fold(each.name)]
    if named := named or [each for each in writable if said == each.source]:
        return min(named, key=lambda each: (fold(each.name) != said, not each.chosen))
    choices = [
        ctx.button("calendar.calendar", asked.but(calendar=each.id), name=each.label(writable))
        for each in writable[:MOST_CHOICES]
    ]
    choices.append(ctx.button("calendar.built_in", asked.but(calendar="built-in")))
    question = ctx.say("calendar.ask_calendar", name=name)
    raise Ask(Result(text=question, choices=tuple(choices), outside=True), "calendar")


def _refuse_double(ctx: ToolContext, title: str, times: Timing) -> None:
    for each in events.agenda(ctx.mine, times.start, times.end, ctx.times.present.zone):
        same = (fold(each.title), each.start, each.end) == (fold(title), times.start, times.end)
        if same and each.attended and each.repeats >= times.repeats:
            raise Refuse(ctx.say("calendar.already_there", line=views.line(ctx, each)))
