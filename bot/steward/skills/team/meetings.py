"""A meeting goes on its organiser's calendar at once, and on anyone else's when they accept."""

from datetime import datetime, timedelta
from functools import partial
from typing import ClassVar

from steward.contracts.text import Text
from steward.skills.calendar import booking, showing
from steward.skills.calendar.availability import Stretch
from steward.skills.calendar.changing import calendar_change
from steward.skills.calendar.creating import calendar_create
from steward.skills.calendar.events import Event
from steward.skills.calendar.timing import Timing
from steward.skills.team import people, slots, telling
from steward.store import seats
from steward.store.items import Item, Shelf
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

KEPT_AFTER = timedelta(days=1)


class Meeting(Item):
    """The organiser has one, and so has each guest."""

    kind: ClassVar[str] = "meeting"
    title: str
    start: datetime
    end: datetime
    organiser: str
    origin: str
    """The id of the organiser's event."""
    guests: tuple[str, ...] = ()
    """On the organiser's."""
    event: str = ""
    """On a guest's: their own event, once they have accepted."""

    def key(self) -> str:
        return self.origin

    def expires_at(self) -> datetime:
        return self.end + KEPT_AFTER

    def when(self, work: Work) -> Text:
        return showing.period(work, self.start, self.end)

    def as_words(self, work: Work) -> str:
        zone = work.times.frame.zone
        return showing.as_words(self.start.astimezone(zone), self.end.astimezone(zone))


@tool("Book a slot and invite people to it.", roles=people.STAFF, for_model=False)
def meeting_propose(
    work: Work, who: str, start: datetime, end: datetime, title: str = ""
) -> Result:
    guests, _ = people.leading(work, who)
    everyone = [work.owner, *guests]
    for person in guests:
        people.check_willing(work, person)
    if start < work.now or not all(
        slots.is_free(work, each, Stretch(start, end)) for each in everyone
    ):
        again = call("meeting_find", who=who, title=title, length=showing.length(work, end - start))
        choices = (work.button("team.look_again", again),)
        raise Refuse(Result(text=work.say("team.slot_gone"), choices=choices, audience="here"))
    title = title or work.say("team.meeting_title", names=people.names_of(work, everyone)).plain
    meeting = Meeting(title=title, start=start, end=end, organiser=work.owner.id, origin="")
    meeting = meeting.but(origin=_book(work, meeting), guests=tuple(each.id for each in guests))
    work.put(meeting)
    for person in guests:
        _invite(work, people.acting_for(work, person), meeting, "team.invited")
    names = people.names_of(work, guests)
    text = work.say("team.proposed", title=title, when=meeting.when(work), names=names)
    text = Text.join("\n", [text, telling.delays(work, guests, start)])
    return Result(text=text, audience="here")


@tool("Accept or decline an invitation.", for_model=False)
def meeting_answer(work: Work, meeting: str, start: datetime, accept: bool) -> Result:
    found = work.mine.get(Meeting, meeting)
    organiser = found and seats.with_access(work.tx, found.organiser, work.owner)
    if not (found and organiser) or found.start != start or found.end <= work.now:
        raise Refuse(work.say("team.invitation_moot"))
    own = work.mine.get(Event, found.event) if found.event else None
    if accept and own:
        calendar_change.function(work, own.which, found.as_words(work), anyway=True)
    elif accept:
        work.put(found.but(event=_book(work, found)))
    else:
        work.remove(found, *filter(None, [own]))
    news = "accepted" if accept else "turned_down"
    telling.tell(work, organiser, partial(_worded, work, f"team.news_{news}", found), found.start)
    text = work.say(f"team.you_{news}", title=found.title, when=found.when(work))
    return Result(text=text, undo=False, outside=True)


def follow_changes(work: Work) -> None:
    """Guests hear when the organiser moves or cancels. Their own calendars are theirs to change."""
    changed = {c.item.id: c.after for c in work.changes if c.before and isinstance(c.item, Event)}
    removed = [c.before for c in work.changes if isinstance(c.before, Meeting) and not c.after]
    shelf = Shelf(work.tx, work.owner)
    for meeting in [*shelf.all(Meeting), *removed] if changed else ():
        if meeting.organiser != work.owner.id or meeting.origin not in changed:
            continue
        event = changed[meeting.origin]
        at = event.nearest(work.now, work.times.present.zone) if isinstance(event, Event) else None
        if not at:
            shelf.remove(meeting)
            for theirs in _guests(work, meeting):
                _call_off(work, theirs, meeting)
        elif Stretch.of(at.start, at.end) != (meeting.start, meeting.end):
            moved = shelf.put(meeting.but(start=at.start, end=at.end))
            for theirs in _guests(work, meeting):
                _invite(work, theirs, moved, "team.invited_again")


def _guests(work: Work, meeting: Meeting) -> list[Work]:
    """Those who have accepted, or still might."""
    found = (seats.with_access(work.tx, guest, work.owner) for guest in meeting.guests)
    each = (people.acting_for(work, person) for person in found if person)
    return [
        theirs
        for theirs in each
        if (own := theirs.mine.one(Meeting, meeting.origin))
        and (own.event or not people.has_muted(work, theirs.owner))
    ]


def _book(work: Work, meeting: Meeting) -> str:
    calendar_create.function(work, meeting.title, meeting.as_words(work), anyway=True)
    return next(c.item.id for c in reversed(work.changes) if isinstance(c.item, Event))


def _invite(work: Work, theirs: Work, meeting: Meeting, key: str) -> None:
    earlier = theirs.mine.one(Meeting, meeting.origin)
    blank = Meeting(**meeting.model_dump(exclude={"id", "owner", "guests"}))
    kept = theirs.mine.put((earlier or blank).but(start=meeting.start, end=meeting.end))
    soonest = min(kept.start, (earlier or kept).start)
    telling.ask(work, theirs.owner, partial(_invitation, work, key, kept), soonest)


def _invitation(work: Work, key: str, kept: Meeting, theirs: Work) -> Result:
    answer = call("meeting_answer", meeting=kept.id, start=kept.start)
    choices = (
        theirs.button("team.accept_button", answer.but(accept=True)),
        theirs.button("team.decline_button", answer.but(accept=False)),
    )
    lines = [_worded(work, key, kept, theirs).text]
    if clashes := booking.clashing(
        theirs, Timing(kept.start, kept.end - kept.start, False), kept.event
    ):
        lines += [theirs.say("calendar.overlaps"), clashes]
    return Result(text=Text.join("\n", lines), choices=choices)


def _call_off(work: Work, theirs: Work, meeting: Meeting) -> None:
    own = theirs.mine.one(Meeting, meeting.origin)
    assert own
    theirs.remove(own)
    telling.tell(work, theirs.owner, partial(_cancellation, work, own), own.start)


def _cancellation(work: Work, own: Meeting, theirs: Work) -> Result:
    told = _worded(work, "team.called_off", own, theirs)
    if not (event := theirs.mine.get(Event, own.event)):
        return told
    remove = theirs.button("team.remove_button", call("calendar_delete", which=event.which))
    return Result(text=told.text, choices=(remove,))


def _worded(work: Work, key: str, meeting: Meeting, theirs: Work) -> Result:
    name = people.name_of(work.owner)
    return Result(text=theirs.say(key, name=name, title=meeting.title, when=meeting.when(theirs)))
