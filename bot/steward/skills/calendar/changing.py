"""Moving, renaming and cancelling events: one occurrence, or the whole series."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.language import common
from steward.skills.calendar import booking, editing, ical, showing, sittings, timing, words
from steward.skills.calendar.creating import Anyway, Guests, describe, other_reading
from steward.skills.calendar.editing import Edit
from steward.skills.calendar.events import Calendar
from steward.skills.calendar.sittings import Sitting
from steward.skills.calendar.timing import Timing
from steward.tools import named
from steward.tools.named import checked_title
from steward.tools.results import Ask, Call, Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

Which = Annotated[str, Field(description="e.g. standup, Friday's standup")]
Scope = Annotated[str, Field(description="of a series: `one` or `all`")]


@tool("Move or edit a calendar event. `guests` adds guests.", about=Sitting)
def calendar_change(
    work: Work,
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
    sitting = _scoped(named.pick(work, Sitting, which), scope)
    event, home = sitting.event, booking.home_of(work, sitting.event)
    booking.check_writable(work, event)
    asked = call("calendar_change", which=sitting.which, title=title, place=place, guests=guests)
    asked = asked.but(uninvite=uninvite)
    times = None
    if when or length or extend_by:
        times = _timing(work, sitting, when, length, extend_by)
        if event.repeats and not sitting.scope and not times.repeats:
            again = asked.but(when=when, length=length, extend_by=extend_by)
            raise _ask_scope(work, sitting, again)
    elif not (title or place or guests or uninvite):
        raise Ask(work.say("calendar.ask_new_time", line=sitting.line(work)), "when", "time")
    whole = sitting.scope != "one" or bool(times and times.repeats)
    if times and whole and event.repeats:
        # Today's may be too close for an earlier time to be still ahead.
        tomorrow = work.now.astimezone(times.start.tzinfo).replace(hour=23, minute=59)
        later = event.nearest(tomorrow, work.times.present.zone) or sitting.at
        sitting = Sitting.of(event, later if later.start > tomorrow else sitting.at, "all")
        times = _timing(work, sitting, when, length, extend_by)
    elif times and not (anyway or times.repeats):
        booking.ask_if_clashing(work, times, event.id, lambda slot: asked.but(when=slot), "when")

    invited = booking.guests_in(work, guests)
    leaving = booking.guests_in(work, uninvite, "uninvite")
    if strangers := sorted({*leaving} - {*editing.guests(event.resource())}):
        raise Refuse(work.say("calendar.not_invited", guests=showing.addresses(strangers)))
    edit = Edit(
        title=checked_title(work, title) or None,
        place=checked_title(work, place) or None,
        invite=invited,
        uninvite=leaving,
        organizer=home.address if home else "",
    )
    resource = _edited(work, sitting, edit, times, whole)
    everyone = list(dict.fromkeys([*editing.guests(resource), *leaving]))
    mailed = bool(home and everyone)
    saved = booking.save(work, event.calendar_id, resource, own=event.own, notify=mailed)
    changed = Sitting.with_id(work, work.mine, event.id if whole else sitting.id)
    assert changed
    line = describe(work, changed, times)
    if mailed or invited:
        preview = work.say("calendar.shall_i_change", line=line)
        work.confirm(
            Text.join("\n", [preview, booking.guest_warning(work, home, everyone)]), [event]
        )
    lines = [work.say("calendar.changed", line=line), booking.saving_to(work, home)]
    if clashes := times and booking.clashing(work, times, event.id):
        lines += [work.say("calendar.overlaps"), clashes]
    return Result(
        text=Text.join("\n", lines),
        choices=other_reading(work, changed, times) if times and not everyone else (),
        about=Ref.to(changed),
        schedule=times.schedule if times else None,
        file=booking.invitation(saved) if invited and not home else None,
        undo=not mailed,
        outside=not event.own or bool(clashes),
    )


@tool("Cancel calendar events. `which` may be `all`; `when` narrows it.", about=Sitting)
def calendar_delete(work: Work, which: str = "", when: str = "", scope: Scope = "") -> Result:
    found = [_scoped(each, scope) for each in sittings.pick_all(work, which, when)]
    homes = {each.id: each for each in work.mine.all(Calendar)}
    locked = {calendar_id for calendar_id, home in homes.items() if not home.writable}
    doomed = [each for each in found if each.event.calendar_id not in locked]
    if not doomed:
        booking.check_writable(work, found[0].event)
    if len(doomed) == 1 and not doomed[0].scope:
        raise _ask_scope(work, doomed[0], call("calendar_delete"))
    count, summary = len(doomed), named.summary(work, doomed)
    shown = doomed[0].line(work) if count == 1 else summary
    mailed = any(each.at.guests and each.event.calendar_id for each in doomed)
    notes = [work.say("calendar.guests_told")] * mailed
    notes += [work.say("calendar.read_only_stay")] * (count < len(found))
    preview = work.say("calendar.shall_i_cancel", count=count, events=shown)
    work.confirm(Text.join("\n", [preview, *notes]), [each.event for each in doomed])

    doomed.sort(key=lambda each: each.event.id)
    for _, group in groupby(doomed, lambda each: each.event.id):
        _cancel(work, list(group), notify=mailed)
    used = {each.event.calendar_id for each in doomed}
    saving = [booking.saving_to(work, home) for home in homes.values() if home.id in used]
    return Result(
        text=Text.join("\n", [work.say("calendar.cancelled", count=count, events=shown), *saving]),
        undo=not mailed,
        outside=not all(each.event.own for each in doomed),
    )


def _cancel(work: Work, of_one_event: list[Sitting], notify: bool) -> None:
    event = of_one_event[0].event
    if any(each.scope != "one" for each in of_one_event):
        work.mine.remove(event)
        return
    resource = event.resource()
    for each in of_one_event:
        editing.cancel_one(resource, each.at.original, work.now)
    if resource.events:
        booking.save(work, event.calendar_id, resource, own=event.own, notify=notify)
    else:
        work.mine.remove(event)


def _timing(work: Work, sitting: Sitting, when: str, length: str, extend_by: str) -> Timing:
    times = Timing.of(sitting.at)
    if rest := words.without(when, "all_day"):
        times = timing.corrected(work, times, rest)
    if words.has("all_day", when):
        times = timing.as_all_day(times)
    if length:
        times = times.lasting(timing.duration(work, length, "length"))
    if extend_by:
        times = times.lasting(times.length + timing.duration(work, extend_by, "extend_by"))
    return times


def _edited(
    work: Work, sitting: Sitting, edit: Edit, times: Timing | None, whole: bool
) -> ical.Resource:
    resource = sitting.event.resource()
    if times:
        start = ical.span(resource.master or resource.events[0])[0]
        floating = isinstance(start, datetime) and not start.tzinfo and not times.repeats
        alone = not (sitting.event.calendar_id or sitting.at.guests or edit.invite)
        floating |= times.follows_owner and alone
        edit = replace(edit, span=times.span(floating), repeat=times.repeat(floating))
    change = editing.change_all if whole and resource.repeats else editing.change_one
    try:
        change(resource, sitting.at.original, edit, work.now)
    except editing.TooIntricate:
        title = showing.title(work, sitting.title)
        raise Refuse(work.say("calendar.too_intricate", title=title)) from None
    return resource


def _scoped(sitting: Sitting, scope: str) -> Sitting:
    if words.has("just_one", scope):
        return sitting.within("one")
    whole = common.means("all", scope) or words.has("every", scope) or words.has("series", scope)
    return sitting.within("all") if whole else sitting


def _ask_scope(work: Work, sitting: Sitting, asked: Call) -> Ask:
    day = showing.day(work, sitting.at.start.date())
    question = Result(
        text=work.say("calendar.ask_scope", title=showing.title(work, sitting.title), day=day),
        choices=(
            work.button("calendar.just_one", asked.but(which=sitting.within("one").which)),
            work.button("calendar.every_one", asked.but(which=sitting.within("all").which)),
        ),
        about=Ref.to(sitting.within("one")),
        outside=not sitting.event.own,
    )
    return Ask(question, "scope")
