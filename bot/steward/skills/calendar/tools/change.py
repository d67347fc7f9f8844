"""Moving and editing events: one occurrence, this and following, or the whole series."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import Field

from steward.contracts.text import Text
from steward.domain import followers
from steward.domain.calendar import booking, edits, event_times, events, ical, splits, views, words
from steward.domain.calendar.edits import Edit
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import Event, Viewer
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.lookup import LONGEST_PERIOD, EventView
from steward.domain.calendar.occurrence_cache import seconds
from steward.skills.calendar.tools import invitations
from steward.skills.calendar.tools.create import (
    Anyway,
    Ends,
    Guests,
    describe,
    edit_of,
    other_reading,
)
from steward.skills.calendar.tools.scope import (
    Scope,
    Since,
    Which,
    ask_scope,
    from_day,
    scoped,
    too_intricate,
)
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool


@tool(
    "Move or edit events. `when`: a day, a time, both, or a shift such as 1 hour earlier; the "
    "rest stays. `guests` adds guests.",
    about=EventView,
)
def calendar_change(
    ctx: ToolContext,
    which: Which = "",
    when: str = "",
    ends: Ends = "",
    length: str = "",
    extend_by: str = "",
    title: str = "",
    place: str = "",
    guests: Guests = "",
    uninvite: Guests = "",
    show_as: Literal["", "busy", "free"] = "",
    scope: Scope = "",
    since: Since = "",
    anyway: Anyway = False,
    my_copy: Annotated[
        bool, Field(description="only the user's copy of another's meeting")
    ] = False,
) -> Result:
    chosen = from_day(ctx, which, since) if since else named.select(ctx, EventView, which)
    view = scoped(ctx, named.only(chosen), scope, since)
    event, home = view.event, booking.home_of(ctx, view.event)
    booking.check_writable(ctx, event)
    asked = call("calendar_change", which=view.which, title=title, place=place, guests=guests)
    asked = asked.but(uninvite=uninvite, show_as=show_as, my_copy=my_copy)
    timed = {"when": when, "ends": ends, "length": length, "extend_by": extend_by}
    times = _timing(ctx, view, **timed) if any(timed.values()) else None
    as_guest = Viewer(ctx.mine).is_anothers(view.at)
    if as_guest and (booking.mails(home) or not my_copy):
        raise invitations.not_theirs(ctx, view, times, asked.but(**timed, my_copy=True))
    if not (times or title or place or guests or uninvite or show_as):
        raise Ask(ctx.say("calendar.ask_new_time", line=view.line(ctx)), "when", "time")
    if times and not view.scope and not times.repeats:
        raise ask_scope(ctx, view, asked.but(**timed))
    if not view.scope or (view.scope == "one" and times and times.repeats):
        view = view.within("all")
    clashes, of_series = Text(), view.scope != "one" and event.repeats
    if times and of_series:
        view = _ahead(ctx, view)
        times = _timing(ctx, view, **timed)
    elif times and not times.repeats:
        clashes = booking.ask_if_clashing(
            ctx, times, event.id, lambda slot: asked.but(when=slot), "when", anyway
        )

    invited = booking.guests_in(ctx, guests)
    leaving = booking.guests_in(ctx, uninvite, "uninvite")
    held = edits.guests(event.resource())
    if strangers := sorted({*leaving} - {*held}):
        raise Refuse(ctx.say("calendar.not_invited", guests=views.addresses(strangers)))
    edit = Edit(
        title=checked_title(ctx, title) or None,
        place=checked_title(ctx, place) or None,
        invite=invited,
        uninvite=leaving,
        organizer=home.address if home else "",
        busy=show_as == "busy" if show_as else None,
        as_guest=as_guest,
    )
    me = home.addresses if home and not as_guest else set()
    everyone = [each for each in dict.fromkeys([*held, *invited]) if each not in me]
    mailed = bool(everyone) and booking.mails(home)
    saved = _save(ctx, view, edit, times, mailed)
    changed = _after(ctx, view, saved)
    line = describe(ctx, changed.as_target(), times)
    if invited or (home and everyone and not as_guest):
        preview = ctx.say("calendar.shall_i_change", line=line)
        ctx.confirm(Text.join("\n", [preview, booking.guest_warning(ctx, home, everyone)]), [event])
    lines = [ctx.say("calendar.changed", line=line)]
    lines += [ctx.say(f"calendar.shown_{show_as}")] if show_as else []
    forward = bool(everyone and not (mailed or as_guest) and (home or invited))
    if everyone and not (mailed or forward):
        lines.append(ctx.say("calendar.only_your_copy" if as_guest else "calendar.guests_not_told"))
    if times and (of_series or times.repeats):
        clashes = booking.series_clashing(ctx, saved, changed.at.start)
    if clashes:
        lines += [ctx.say("calendar.overlaps"), clashes]
    return Result(
        text=Text.join("\n", [*lines, *(stale_copies(ctx) if times else ())]),
        choices=(*other_reading(ctx, changed, times), *edit_of(ctx, changed))
        if times and not everyone
        else (),
        about=Ref.to(changed),
        schedule=times.schedule if times else None,
        file=booking.invitation(saved) if forward else None,
        undo=not mailed,
        outside=not event.own or bool(clashes),
    )


def _timing(
    ctx: ToolContext, view: EventView, when: str, ends: str, length: str, extend_by: str
) -> Timing:
    times = Timing.of(view.at)
    if rest := words.without(when, "all_day"):
        times = event_times.corrected(ctx, times, rest, onward=view.scope == "following")
        if view.scope == "all" and view.event.repeats:
            times = event_times.in_the_same_week(ctx, Timing.of(view.at), times, rest)
    if words.has("all_day", when):
        times = event_times.as_all_day(times)
    if ends:
        times = event_times.ending(ctx, times, ends)
    if length:
        times = times.lasting(event_times.duration(ctx, length, "length"))
    if extend_by:
        times = times.lasting(times.length + event_times.duration(ctx, extend_by, "extend_by"))
    return times


def _ahead(ctx: ToolContext, view: EventView) -> EventView:
    """The occurrence to read a series' new time against.

    Today's may be too close for an earlier time to be still ahead, and one that was moved by
    itself says nothing of the others.
    """
    zone = ctx.times.present.zone
    tomorrow = ctx.now.astimezone(zone).replace(hour=23, minute=59)
    since = max(tomorrow, view.at.start) if view.scope == "following" else tomorrow
    coming = events.occurrences([view.event], since, since + LONGEST_PERIOD, zone)
    usual = (each for each in coming if each.start >= since and not each.is_moved)
    return view.but(at=next(usual, view.at))


def _save(
    ctx: ToolContext, view: EventView, edit: Edit, times: Timing | None, notify: bool
) -> Event:
    event, resource = view.event, view.event.resource()
    if times:
        start = ical.span(resource.master or resource.events[0])[0]
        floating = isinstance(start, datetime) and not start.tzinfo and not times.repeats
        alone = not (event.calendar_id or view.at.guests or edit.invite or ctx.shares_own)
        floating |= times.follows_owner and alone
        edit = replace(edit, span=times.span(floating), repeat=times.repeat(floating))
    save = partial(booking.save, ctx, event.calendar_id, own=event.own, notify=notify)
    change = edits.change_all if view.scope != "one" and resource.repeats else edits.change_one
    cut = view.cut
    earlier = splits.before(resource, cut, ctx.now, edit.as_guest) if cut is not None else None
    try:
        if earlier and cut is not None:
            resource = splits.onward(resource, cut, str(uuid4()))
            save(earlier)
        change(resource, view.at.original, edit, ctx.now)
    except edits.TooIntricate:
        raise too_intricate(ctx, view) from None
    saved = save(resource, split_from=event.id if earlier else "")
    if event.repeats and view.scope != "one":
        shift = seconds(edit.span[0]) - view.at.original if edit.span else 0
        followers.carry_over(ctx, event.id, saved.id, cut if earlier else None, shift)
    return saved


def _after(ctx: ToolContext, view: EventView, saved: Event) -> EventView:
    """What was changed, as it is now."""
    changed = EventView.with_id(ctx, ctx.mine, view.id if view.scope == "one" else saved.id)
    assert changed
    return changed.within("following") if saved.id != view.event.id else changed
