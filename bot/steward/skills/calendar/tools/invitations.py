"""Other people's meetings: which are unanswered, answering them, and proposing another time."""

from collections import Counter
from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.domain.calendar import answers, booking, edits, event_times, events, views, words
from steward.domain.calendar.answers import Rsvp
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import OwnAddresses, Viewer
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.guests import ACCEPTED, DECLINED, TENTATIVE, UNANSWERED
from steward.domain.calendar.lookup import LONGEST_PERIOD, EventView
from steward.skills.calendar.tools import agenda
from steward.skills.calendar.tools.scope import Scope, Which, ask_scope, scoped, too_intricate
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Ask, Call, Choice, Ref, Refuse, Result, call
from steward.tools.tool import tool

Reply = Literal["accept", "maybe", "decline"]
_PARTSTATS = {"accept": ACCEPTED, "maybe": TENTATIVE, "decline": DECLINED}
LONGEST_NOTE = 500


@tool("List the invitations that are not answered yet.", risk="read", about=EventView)
def calendar_invitations(ctx: ToolContext, page: int = 1) -> Result:
    agenda.check_sources(ctx, call("calendar_invitations", page=page))
    viewer = Viewer(ctx.mine)
    if found := _unanswered(ctx, viewer):
        heading = ctx.say("calendar.unanswered", count=len(found))
        result = named.listing(ctx, heading, found, call("calendar_invitations"), page)
        hint = ctx.say("calendar.answer_by_number") if found[1:] else Text()
    else:
        result = Result(text=ctx.say("calendar.all_answered"))
        hint = Text() if viewer.addresses else ctx.say("calendar.tell_address")
    text = Text.join("\n", [result.text, hint, *stale_copies(ctx)])
    alone = {"choices": buttons(ctx, found[0]), "about": Ref.to(*found)} if len(found) == 1 else {}
    return result.model_copy(update={"text": text, **alone})


@tool("Answer an invitation. `propose` suggests another time to its organiser.", about=EventView)
def calendar_answer(
    ctx: ToolContext,
    which: Which = "",
    answer: Reply = "maybe",
    propose: str = "",
    note: Annotated[str, Field(description="for the organiser", max_length=LONGEST_NOTE)] = "",
    scope: Scope = "",
) -> Result:
    view = scoped(ctx, named.pick(ctx, EventView, which), scope)
    asked = call("calendar_answer", answer=answer, propose=propose, note=note)
    return _answer(ctx, view, asked, answer, propose, note, pressed=False)


@tool("Answer an invitation from its own button.", about=EventView, for_model=False)
def calendar_answer_now(ctx: ToolContext, which: str, answer: Reply) -> Result:
    view = named.pick(ctx, EventView, which)
    return _answer(ctx, view, call("calendar_answer_now", answer=answer), answer, "", "", True)


@tool("Ask which time to propose for a meeting.", about=EventView, for_model=False)
def calendar_propose(ctx: ToolContext, which: str = "", when: str = "") -> Result:
    view = named.pick(ctx, EventView, which)
    if not when:
        raise Ask(ctx.say("calendar.ask_proposal", line=view.line(ctx)), "when", "time")
    return _answer(ctx, view, call("calendar_propose", when=when), "maybe", when, "", False)


def buttons(ctx: ToolContext, view: EventView) -> tuple[Choice, ...]:
    """The answers that the person has not given yet."""
    press = call("calendar_answer_now", which=view.which)
    return tuple(
        ctx.button(f"calendar.{reply}_button", press.but(answer=reply))
        for reply, partstat in _PARTSTATS.items()
        if view.at.answer and view.at.answer != partstat
    )


def not_theirs(ctx: ToolContext, view: EventView, times: Timing | None, anyway: Call) -> Refuse:
    """What can be done instead of changing someone else's meeting."""
    assert view.at.host
    choices = []
    if view.at.answer:
        propose = call("calendar_propose", which=view.within("one").which)
        if times and not times.repeats and not times.all_day:
            start, end = (
                each.astimezone(ctx.times.present.zone) for each in (times.start, times.end)
            )
            at, when = views.as_words(start, end), ctx.times.describe(start)
            choices.append(ctx.button("calendar.propose_at", propose.but(when=at), when=when))
        else:
            choices.append(ctx.button("calendar.propose", propose))
        decline = call("calendar_answer", which=view.which, answer="decline")
        choices += [ctx.button("calendar.decline_button", decline)] * (view.at.answer != DECLINED)
    if not booking.mails(booking.home_of(ctx, view.event)):
        choices.append(ctx.button("calendar.my_copy", anyway))
    title = views.title(ctx, view.title)
    text = ctx.say("calendar.not_yours", title=title, host=view.at.host.label)
    return Refuse(Result(text=text, choices=tuple(choices), about=Ref.to(view), outside=True))


def record(ctx: ToolContext, view: EventView, rsvp: Rsvp) -> File:
    """Save the answer, and return it as a file for a calendar that sends no mail."""
    event, me = ctx.mine.get(events.Event, view.event.id), Viewer(ctx.mine).addresses
    assert event
    resource = event.resource()
    original = view.at.original if view.scope == "one" else None
    try:
        parts = answers.give(resource, original, me, rsvp)
    except edits.TooIntricate:
        raise too_intricate(ctx, view) from None
    booking.save(ctx, event.calendar_id, resource, own=False, notify=True)
    return answers.as_file(resource, parts, me, rsvp, ctx.now)


def follow_memories(ctx: ToolContext) -> None:
    """ "My email is …" tells which guest the person is, for as long as it is remembered."""
    facts = [c for c in ctx.changes if c.item.kind == "fact" and c.item.owner == ctx.owner.id]
    gone = Counter(address for change in facts for address in _own_addresses(change.before))
    new = Counter(address for change in facts for address in _own_addresses(change.after))
    if gone != new:
        held = ctx.mine.one(OwnAddresses) or OwnAddresses()
        if addresses := tuple((Counter(held.addresses) + new - gone).elements()):
            ctx.put(held.but(addresses=addresses))
        else:
            ctx.remove(held)


def _own_addresses(fact: object) -> tuple[str, ...]:
    said = fact.title if isinstance(fact, Named) else ""
    return words.addresses(said) if words.has("own_address", said) else ()


def _unanswered(ctx: ToolContext, viewer: Viewer) -> list[EventView]:
    """A series that waits as a whole is listed once."""
    start, end, zone = ctx.now, ctx.now + LONGEST_PERIOD, ctx.times.present.zone
    near = events.near(ctx.mine, start, end) if viewer.addresses else []
    meetings = {e.id: e for e in near if any(face.guests for face in e.timetable.faces)}
    found = [e for e in events.occurrences(meetings.values(), start, end, zone, viewer) if e.answer]
    answered = {each.event_id for each in found if each.answer != UNANSWERED}
    waiting = [each for each in found if each.answer == UNANSWERED]
    counts = Counter(each.event_id for each in waiting)
    listed: dict[str, EventView] = {}
    for each in waiting:
        whole = each.event_id not in answered or counts[each.event_id] > named.MOST_CHOICES
        view = EventView.of(meetings[each.event_id], each, "all" if whole else "one")
        listed.setdefault(view.id, view)
    return [*listed.values()]


def _answer(
    ctx: ToolContext,
    view: EventView,
    asked: Call,
    reply: Reply,
    propose: str,
    note: str,
    pressed: bool,
) -> Result:
    _check_invited(ctx, view)
    note = " ".join(note.split())
    home, rsvp, times = booking.home_of(ctx, view.event), Rsvp(_PARTSTATS[reply], note), None
    if propose:
        view = view.within("one")
        times = event_times.corrected(ctx, Timing.of(view.at), propose, "propose")
        rsvp = _proposal(ctx, times, DECLINED if reply == "decline" else TENTATIVE, note)
    elif not view.scope and view.at.answer == UNANSWERED:
        view = view.within("all")
    elif view.scope in ("", "following"):
        raise ask_scope(ctx, view, asked, following=False)
    if view.scope == "all" and view.at.answer != UNANSWERED:
        waiting = (each for each in _unanswered(ctx, Viewer(ctx.mine)) if each.id == view.id)
        view = next(waiting, view)
    key = "proposal" if propose else reply
    values = {
        "line": views.line(ctx, view.at._replace(answer="", link="", guests=0)),
        "host": view.at.host.label if view.at.host else "",
        "when": views.period(ctx, times.start, times.end) if times else "",
    }
    reach = "calendar.whole_series" if view.scope == "all" else "calendar.one_date"
    series = ctx.say(reach) if view.at.repeats else ""
    mailed = booking.mails(home)
    # CalDAV's servers mail the answer and nothing that goes with it.
    whole = mailed and not (rsvp.note and home and home.source == "caldav")
    if mailed and not pressed:
        lines = [ctx.say(f"calendar.shall_i_{key}", **values), series, note]
        warning = ctx.say("calendar.will_mail", guests=values["host"])
        ctx.confirm(Text.join("\n", [*lines, warning]), [view.event])
    file = record(ctx, view, rsvp)
    lines = [ctx.say(f"calendar.answered_{key}", **values), series]
    if not whole:
        lines.append(ctx.say("calendar.forward_note" if mailed else "calendar.forward", **values))
    when = times or Timing.of(view.at)
    if rsvp.answer != DECLINED and (clashes := booking.clashing(ctx, when, view.event.id)):
        lines += [ctx.say("calendar.overlaps"), clashes]
    return Result(
        text=Text.join("\n", lines),
        about=Ref.to(view),
        file=None if whole else file,
        undo=not mailed,
        outside=True,
    )


def _check_invited(ctx: ToolContext, view: EventView) -> None:
    booking.check_writable(ctx, view.event)
    if not view.at.answer:
        unknown = Viewer(ctx.mine).is_anothers(view.at) and not view.at.aside
        key = "calendar.not_on_list" if unknown else "calendar.no_invitation"
        raise Refuse(Result(text=ctx.say(key, title=views.title(ctx, view.title)), outside=True))


def _proposal(ctx: ToolContext, times: Timing, answer: str, note: str) -> Rsvp:
    """The time also goes in words, since only Outlook has a field for it."""
    start = times.start.astimezone(ctx.times.present.zone)
    end = times.end.astimezone(start.tzinfo)
    last = f"{end:%H:%M}" if end - start < timedelta(days=1) else f"{end:%F %H:%M}"
    asking = ctx.say("calendar.proposal_note", when=f"{start:%F %H:%M}–{last} ({start.tzinfo})")
    return Rsvp(answer, " ".join(f"{asking.plain} {note}".split()), Stretch.of(start, end))
