"""A meeting goes on its organiser's calendar at once, and on anyone else's when they accept."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from uuid import uuid4

from steward.contracts.text import Text
from steward.domain.calendar import booking, edits, event_times, views, words
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.edits import Edit
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import Event
from steward.domain.team import notifications, people
from steward.domain.team.meetings import Meeting
from steward.domain.team.people import Colleague
from steward.domain.team_words import pattern
from steward.language import time
from steward.skills.team import series
from steward.skills.team.tools import slots
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.tool import Tool, tool


@tool("Book a slot and invite people to it.", roles=people.STAFF, for_model=False)
def meeting_propose(
    ctx: ToolContext, who: str, start: datetime, end: datetime, title: str = ""
) -> Result:
    guests, _ = people.leading(ctx, who)
    everyone = [ctx.owner, *guests]
    for person in guests:
        people.check_willing(ctx, person)
    if start < ctx.now or not all(
        slots.is_free(ctx, each, Stretch(start, end)) for each in everyone
    ):
        again = call("meeting_find", who=who, title=title, length=views.length(ctx, end - start))
        choices = (ctx.button("team.look_again", again),)
        raise Refuse(Result(text=ctx.say("team.slot_gone"), choices=choices, audience="here"))
    title = title or ctx.say("team.meeting_title", names=people.names_of(ctx, everyone)).plain
    meeting = Meeting(title=title, start=start, end=end, organiser=ctx.owner.id, origin="")
    meeting = meeting.but(origin=_book(ctx, meeting), guests=tuple(each.id for each in guests))
    return _send(ctx, meeting, guests)


@tool("Book a repeating meeting and invite colleagues to it.", roles=people.STAFF, about=Colleague)
def meeting_repeat(ctx: ToolContext, who: str, title: str = "", when: str = "") -> Result:
    """Words after the names in `who` give the time."""
    named, rest = people.everyone(ctx, who)
    if not (guests := [person for person in named if person.id != ctx.owner.id]):
        raise Refuse(ctx.say("team.meet_whom"))
    for person in guests:
        people.check_willing(ctx, person)
    cut = time.cut(people.in_their_zone(ctx, guests, rest), event=True)
    said = rest if cut.unexplained else cut.when
    when = time.answered(said, when, ctx.times.present) if said and when else when or said
    timing = event_times.for_new(ctx, when) if when else None
    if not (timing and timing.schedule and timing.repeats) or timing.all_day:
        raise Ask(Result(text=ctx.say("team.ask_series_time"), audience="here"), "when", "time")
    names = people.names_of(ctx, [ctx.owner, *guests])
    title = checked_title(ctx, words.without(f"{title} {cut.title}".strip(), "article"))
    meeting = Meeting(
        title=title or ctx.say("team.meeting_title", names=names).plain,
        start=timing.start,
        end=timing.end,
        organiser=ctx.owner.id,
        origin="",
        guests=tuple(each.id for each in guests),
        repeats=timing.schedule.but(pinned=True),
    )
    values = {
        "title": meeting.title,
        "when": meeting.when(ctx),
        "names": people.names_of(ctx, guests),
    }
    ctx.confirm(Result(text=ctx.say("team.confirm_series", **values), audience="here"))
    edit = Edit(meeting.title, timing.span(floating=False), timing.repeat(floating=False))
    event = series.save(ctx, edits.create(str(uuid4()), edit, ctx.now))
    return _send(ctx, meeting.but(origin=event.id, series=series.times_of(event)), guests)


def as_invitation(ctx: ToolContext, tool: Tool, asked: Call) -> Call:
    """Turn a repeating event "with @Ben", however it was worded, into a meeting that invites."""
    title, when = (str(asked.arguments.get(name) or "") for name in ("title", "when"))
    subject, at, names = title.partition("@")
    if asked.tool != "calendar_create" or ctx.entered or ctx.owner.role not in people.STAFF:
        return asked
    joint = pattern("(?i)<company>").search(f" {subject}")
    if not (at and joint and people.is_named(ctx, at + names)):
        return asked
    with suppress(time.Unclear):
        if time.read(when, ctx.times.frame).schedule.repeats:
            title = subject[: joint.start()].strip()
            return call("meeting_repeat", who=at + names, title=title, when=when)
    return asked


def _send(ctx: ToolContext, meeting: Meeting, guests: list[Owner]) -> Result:
    ctx.put(meeting)
    for person in guests:
        _invite(ctx, people.acting_for(ctx, person), meeting, "team.invited")
    names = people.names_of(ctx, guests)
    text = ctx.say("team.proposed", title=meeting.title, when=meeting.when(ctx), names=names)
    text = Text.join("\n", [text, notifications.delays(ctx, guests, meeting.start)])
    return Result(text=text, audience="here")


@tool("Accept or decline an invitation.", for_model=False)
def meeting_answer(ctx: ToolContext, meeting: str, start: datetime, accept: bool) -> Result:
    found = ctx.mine.get(Meeting, meeting)
    organiser = found and ctx.directory.with_access(found.organiser, ctx.owner)
    if (
        not (found and organiser)
        or found.start != start
        or (found.end <= ctx.now and not found.series)
    ):
        raise Refuse(ctx.say("team.invitation_moot"))
    own = ctx.mine.get(Event, found.event) if found.event else None
    if accept and found.series:
        ctx.put(found.but(event=series.book(ctx, found, own).id))
    elif accept and own:
        ctx.run(call("calendar_change", which=own.which, when=found.as_words(ctx), anyway=True))
    elif accept:
        ctx.put(found.but(event=_book(ctx, found)))
    else:
        ctx.remove(found, *filter(None, [own]))
    news = "accepted" if accept else "turned_down"
    notifications.tell(
        ctx, organiser, partial(_worded, ctx, f"team.news_{news}", found), found.start
    )
    text = ctx.say(f"team.you_{news}", title=found.title, when=found.when(ctx))
    return Result(text=text, undo=False, outside=True)


def follow_changes(ctx: ToolContext) -> None:
    """Guests hear when the organiser moves or cancels. Their own calendars are theirs to change."""
    changed = {c.item.id: c.after for c in ctx.changes if c.before and isinstance(c.item, Event)}
    removed = [c.before for c in ctx.changes if isinstance(c.before, Meeting) and not c.after]
    store = ctx.directory.items(ctx.owner)
    for meeting in [*store.all(Meeting), *removed] if changed else ():
        if meeting.organiser != ctx.owner.id or meeting.origin not in changed:
            continue
        event = changed[meeting.origin]
        at = event.nearest(ctx.now, ctx.times.present.zone) if isinstance(event, Event) else None
        if not at:
            store.remove(meeting)
            for theirs in _guests(ctx, meeting):
                _call_off(ctx, theirs, meeting)
            continue
        assert isinstance(event, Event)
        times = series.times_of(event) if event.repeats else ""
        if times != meeting.series or (
            not times and Stretch.of(at.start, at.end) != (meeting.start, meeting.end)
        ):
            moved = store.put(meeting.but(start=at.start, end=at.end, series=times, repeats=None))
            for theirs in _guests(ctx, meeting):
                _invite(
                    ctx, theirs, moved, "team.series_changed" if times else "team.invited_again"
                )


def _guests(ctx: ToolContext, meeting: Meeting) -> list[ToolContext]:
    """Those who have accepted, or still might."""
    found = (ctx.directory.with_access(guest, ctx.owner) for guest in meeting.guests)
    each = (people.acting_for(ctx, person) for person in found if person)
    return [
        theirs
        for theirs in each
        if (own := theirs.mine.one(Meeting, meeting.origin))
        and (own.event or not people.has_muted(ctx, theirs.owner))
    ]


def _book(ctx: ToolContext, meeting: Meeting) -> str:
    ctx.run(call("calendar_create", title=meeting.title, when=meeting.as_words(ctx), anyway=True))
    return next(c.item.id for c in reversed(ctx.changes) if isinstance(c.item, Event))


def _invite(ctx: ToolContext, theirs: ToolContext, meeting: Meeting, key: str) -> None:
    earlier = theirs.mine.one(Meeting, meeting.origin)
    blank = Meeting(**meeting.model_dump(exclude={"id", "owner", "guests"}))
    times = {name: getattr(meeting, name) for name in ("start", "end", "series", "repeats")}
    kept = theirs.mine.put((earlier or blank).but(**times))
    soonest = min(kept.start, (earlier or kept).start)
    notifications.ask(ctx, theirs.owner, partial(_invitation, ctx, key, kept), soonest)


def _invitation(ctx: ToolContext, key: str, kept: Meeting, theirs: ToolContext) -> Result:
    answer = call("meeting_answer", meeting=kept.id, start=kept.start)
    choices = (
        theirs.button("team.accept_button", answer.but(accept=True)),
        theirs.button("team.decline_button", answer.but(accept=False)),
    )
    lines = [_worded(ctx, key, kept, theirs).text]
    if clashes := booking.clashing(
        theirs, Timing(kept.start, kept.end - kept.start, False), kept.event
    ):
        lines += [theirs.say("calendar.overlaps"), clashes]
    return Result(text=Text.join("\n", lines), choices=choices)


def _call_off(ctx: ToolContext, theirs: ToolContext, meeting: Meeting) -> None:
    own = theirs.mine.one(Meeting, meeting.origin)
    assert own
    theirs.remove(own)
    notifications.tell(ctx, theirs.owner, partial(_cancellation, ctx, own), own.start)


def _cancellation(ctx: ToolContext, own: Meeting, theirs: ToolContext) -> Result:
    told = _worded(ctx, "team.called_off", own, theirs)
    if not (event := theirs.mine.get(Event, own.event)):
        return told
    remove = theirs.button("team.remove_button", call("calendar_delete", which=event.which))
    return Result(text=told.text, choices=(remove,))


def _worded(ctx: ToolContext, key: str, meeting: Meeting, theirs: ToolContext) -> Result:
    name = people.name_of(ctx.owner)
    return Result(text=theirs.say(key, name=name, title=meeting.title, when=meeting.when(theirs)))
