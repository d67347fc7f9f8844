"""Moving, renaming and cancelling events: one occurrence, or the whole series."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.domain.calendar import booking, edits, event_times, ical, lookup, views, words
from steward.domain.calendar.edits import Edit
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import Calendar
from steward.domain.calendar.lookup import EventView
from steward.language import common
from steward.skills.calendar.tools.create import Anyway, Guests, describe, edit_of, other_reading
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Call, Ref, Refuse, Result, call
from steward.tools.tool import tool

Which = Annotated[str, Field(description="e.g. standup, Friday's standup")]
Scope = Annotated[str, Field(description="of a series: `one` or `all`")]


@tool("Move or edit a calendar event. `guests` adds guests.", about=EventView)
def calendar_change(
    ctx: ToolContext,
    which: Which = "",
    when: str = "",
    length: str = "",
    extend_by: str = "",
    title: str = "",
    place: str = "",
    guests: Guests = "",
    uninvite: Guests = "",
    scope: Scope = "",
    anyway: Anyway = False,
) -> Result:
    sitting = _scoped(named.pick(ctx, EventView, which), scope)
    event, home = sitting.event, booking.home_of(ctx, sitting.event)
    booking.check_writable(ctx, event)
    asked = call("calendar_change", which=sitting.which, title=title, place=place, guests=guests)
    asked = asked.but(uninvite=uninvite)
    times = None
    if when or length or extend_by:
        times = _timing(ctx, sitting, when, length, extend_by)
        if event.repeats and not sitting.scope and not times.repeats:
            again = asked.but(when=when, length=length, extend_by=extend_by)
            raise _ask_scope(ctx, sitting, again)
    elif not (title or place or guests or uninvite):
        raise Ask(ctx.say("calendar.ask_new_time", line=sitting.line(ctx)), "when", "time")
    whole = sitting.scope != "one" or bool(times and times.repeats)
    if times and whole and event.repeats:
        # Today's may be too close for an earlier time to be still ahead.
        tomorrow = ctx.now.astimezone(times.start.tzinfo).replace(hour=23, minute=59)
        later = event.nearest(tomorrow, ctx.times.present.zone) or sitting.at
        sitting = EventView.of(event, later if later.start > tomorrow else sitting.at, "all")
        times = _timing(ctx, sitting, when, length, extend_by)
    elif times and not (anyway or times.repeats):
        booking.ask_if_clashing(ctx, times, event.id, lambda slot: asked.but(when=slot), "when")

    invited = booking.guests_in(ctx, guests)
    leaving = booking.guests_in(ctx, uninvite, "uninvite")
    if strangers := sorted({*leaving} - {*edits.guests(event.resource())}):
        raise Refuse(ctx.say("calendar.not_invited", guests=views.addresses(strangers)))
    edit = Edit(
        title=checked_title(ctx, title) or None,
        place=checked_title(ctx, place) or None,
        invite=invited,
        uninvite=leaving,
        organizer=home.address if home else "",
    )
    resource = _edited(ctx, sitting, edit, times, whole)
    everyone = list(dict.fromkeys([*edits.guests(resource), *leaving]))
    mailed = bool(home and everyone)
    saved = booking.save(ctx, event.calendar_id, resource, own=event.own, notify=mailed)
    changed = EventView.with_id(ctx, ctx.mine, event.id if whole else sitting.id)
    assert changed
    line = describe(ctx, changed, times)
    if mailed or invited:
        preview = ctx.say("calendar.shall_i_change", line=line)
        ctx.confirm(Text.join("\n", [preview, booking.guest_warning(ctx, home, everyone)]), [event])
    lines = [ctx.say("calendar.changed", line=line)]
    if clashes := times and booking.clashing(ctx, times, event.id):
        lines += [ctx.say("calendar.overlaps"), clashes]
    return Result(
        text=Text.join("\n", lines),
        choices=(*other_reading(ctx, changed, times), *edit_of(ctx, changed))
        if times and not everyone
        else (),
        about=Ref.to(changed),
        schedule=times.schedule if times else None,
        file=booking.invitation(saved) if invited and not home else None,
        undo=not mailed,
        outside=not event.own or bool(clashes),
    )


@tool("Cancel calendar events. `which` may be `all`; `when` narrows it.", about=EventView)
def calendar_delete(ctx: ToolContext, which: str = "", when: str = "", scope: Scope = "") -> Result:
    found = [_scoped(each, scope) for each in lookup.pick_all(ctx, which, when)]
    homes = {each.id: each for each in ctx.mine.all(Calendar)}
    locked = {calendar_id for calendar_id, home in homes.items() if not home.writable}
    doomed = [each for each in found if each.event.calendar_id not in locked]
    if not doomed:
        booking.check_writable(ctx, found[0].event)
    if len(doomed) == 1 and not doomed[0].scope:
        raise _ask_scope(ctx, doomed[0], call("calendar_delete"))
    count, summary = len(doomed), named.summary(ctx, doomed)
    shown = doomed[0].line(ctx) if count == 1 else summary
    mailed = any(each.at.guests and each.event.calendar_id for each in doomed)
    notes = [ctx.say("calendar.guests_told")] * mailed
    notes += [ctx.say("calendar.read_only_stay")] * (count < len(found))
    preview = ctx.say("calendar.shall_i_cancel", count=count, events=shown)
    ctx.confirm(Text.join("\n", [preview, *notes]), [each.event for each in doomed])

    doomed.sort(key=lambda each: each.event.id)
    for _, group in groupby(doomed, lambda each: each.event.id):
        _cancel(ctx, list(group), notify=mailed)
    return Result(
        text=ctx.say("calendar.cancelled", count=count, events=shown),
        undo=not mailed,
        outside=not all(each.event.own for each in doomed),
    )


def _cancel(ctx: ToolContext, of_one_event: list[EventView], notify: bool) -> None:
    event = of_one_event[0].event
    if any(each.scope != "one" for each in of_one_event):
        ctx.mine.remove(event)
        return
    resource = event.resource()
    for each in of_one_event:
        edits.cancel_one(resource, each.at.original, ctx.now)
    if resource.events:
        booking.save(ctx, event.calendar_id, resource, own=event.own, notify=notify)
    else:
        ctx.mine.remove(event)


def _timing(ctx: ToolContext, sitting: EventView, when: str, length: str, extend_by: str) -> Timing:
    times = Timing.of(sitting.at)
    if rest := words.without(when, "all_day"):
        times = event_times.corrected(ctx, times, rest)
    if words.has("all_day", when):
        times = event_times.as_all_day(times)
    if length:
        times = times.lasting(event_times.duration(ctx, length, "length"))
    if extend_by:
        times = times.lasting(times.length + event_times.duration(ctx, extend_by, "extend_by"))
    return times


def _edited(
    ctx: ToolContext, sitting: EventView, edit: Edit, times: Timing | None, whole: bool
) -> ical.EventResource:
    resource = sitting.event.resource()
    if times:
        start = ical.span(resource.master or resource.events[0])[0]
        floating = isinstance(start, datetime) and not start.tzinfo and not times.repeats
        alone = not (sitting.event.calendar_id or sitting.at.guests or edit.invite)
        floating |= times.follows_owner and alone
        edit = replace(edit, span=times.span(floating), repeat=times.repeat(floating))
    change = edits.change_all if whole and resource.repeats else edits.change_one
    try:
        change(resource, sitting.at.original, edit, ctx.now)
    except edits.TooIntricate:
        title = views.title(ctx, sitting.title)
        raise Refuse(ctx.say("calendar.too_intricate", title=title)) from None
    return resource


def _scoped(sitting: EventView, scope: str) -> EventView:
    if words.has("just_one", scope):
        return sitting.within("one")
    whole = common.means("all", scope) or words.has("every", scope) or words.has("series", scope)
    return sitting.within("all") if whole else sitting


def _ask_scope(ctx: ToolContext, sitting: EventView, asked: Call) -> Ask:
    day = views.day(ctx, sitting.at.start.date())
    question = Result(
        text=ctx.say("calendar.ask_scope", title=views.title(ctx, sitting.title), day=day),
        choices=(
            ctx.button("calendar.just_one", asked.but(which=sitting.within("one").which)),
            ctx.button("calendar.every_one", asked.but(which=sitting.within("all").which)),
        ),
        about=Ref.to(sitting.within("one")),
        outside=not sitting.event.own,
    )
    return Ask(question, "scope")
