"""The steps that creating, changing and deleting share: clashes, guests and saving."""

from collections.abc import Callable
from datetime import datetime, timedelta

from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.skills.calendar import availability, events, hours, ical, rules, showing, words
from steward.skills.calendar.availability import Stretch
from steward.skills.calendar.events import Calendar, Event
from steward.skills.calendar.ical import Resource
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.reading import entry_of
from steward.skills.calendar.timing import Timing
from steward.tools.results import Ask, Call, Choice, Refuse, Result
from steward.tools.work import Work

SLOTS_OFFERED = 3
_CLASHES_NAMED = 5
_SEARCHED = timedelta(days=7)

Rebook = Callable[[str], Call]
"""The same request, for the time that these words name."""


def home_of(work: Work, event: Event) -> Calendar | None:
    """None for the built-in calendar."""
    return work.mine.get(Calendar, event.calendar_id) if event.calendar_id else None


def check_writable(work: Work, event: Event) -> None:
    if (home := home_of(work, event)) and not home.writable:
        title = showing.title(work, event.title)
        raise Refuse(work.say("calendar.read_only", title=title, calendar=home.name))


def save(work: Work, calendar_id: str, resource: Resource, *, own: bool, notify: bool) -> Event:
    try:
        for event in resource.events:
            for rule in ical.values(event, "RRULE"):
                rules.check(rule, ical.span(event)[0])
        entry = entry_of(resource, work.now)
    except rules.TooFrequent:
        raise Refuse(work.say("calendar.too_frequent", limit=rules.MOST_A_DAY)) from None
    return events.keep(work.mine, calendar_id, entry, own=own, notify=notify)


def saving_to(work: Work, home: Calendar | None) -> Text:
    if not home:
        return Text()
    return work.say(
        "calendar.saving_later" if home.failing else "calendar.saving", calendar=home.name
    )


def guests_in(work: Work, guests: str, slot: str = "guests") -> tuple[str, ...]:
    found = words.addresses(guests)
    if guests and not found:
        raise Ask(work.say("calendar.ask_addresses"), slot)
    return found


def guest_warning(work: Work, home: Calendar | None, guests: tuple[str, ...] | list[str]) -> Text:
    shown = showing.addresses(guests)
    return work.say("calendar.will_mail" if home else "calendar.cannot_mail", guests=shown)


def invitation(event: Event) -> File:
    return File(name="invitation.ics", content=ical.publish([event.ical]).encode())


def clashing(work: Work, timing: Timing, event_id: str) -> Text:
    """The other events that are in the way, a line each."""
    if timing.all_day:
        return Text()
    found = _others(work, timing.start, timing.end, event_id)
    clashes = availability.clashes(found, Stretch.of(timing.start, timing.end))
    lines = (Text.of("• ", showing.line(work, each)) for each in clashes[:_CLASHES_NAMED])
    return Text.join("\n", lines)


def ask_if_clashing(work: Work, timing: Timing, event_id: str, rebook: Rebook, slot: str) -> None:
    """Ends the call with the nearest free slots. A typed time fills `slot`."""
    if not (clashes := clashing(work, timing, event_id)):
        return
    zone = work.times.present.zone
    start, end = timing.start.astimezone(zone), timing.end.astimezone(zone)
    anyway = work.button("calendar.anyway", rebook(showing.as_words(start, end)).but(anyway=True))
    slots = _nearest_free(work, start, end, event_id)
    when = showing.period(work, start, end)
    question = work.say("calendar.ask_clash" if slots else "calendar.ask_clash_full")
    result = Result(
        text=Text.join("\n", [work.say("calendar.clash", when=when), clashes, question]),
        choices=(anyway, *(slot_button(work, each, rebook, start) for each in slots)),
        schedule=timing.schedule,
        outside=True,
    )
    raise Ask(result, slot, "time")


def slot_button(work: Work, slot: Stretch, rebook: Rebook, beside: datetime | None) -> Choice:
    """On the day of `beside`, the time alone is label enough."""
    start, end = (edge.astimezone(work.times.present.zone) for edge in slot)
    same_day = beside and beside.date() == start.date()
    label = showing.clock(work, start) if same_day else work.times.describe(start)
    return work.button("calendar.slot", rebook(showing.as_words(start, end)), when=label)


def _others(work: Work, start: datetime, end: datetime, event_id: str) -> list[Occurrence]:
    found = events.commitments(work, start, end)
    return [each for each in found if each.event_id != event_id]


def _nearest_free(work: Work, start: datetime, end: datetime, event_id: str) -> list[Stretch]:
    """Within working hours, unless the time that was asked for is itself outside them."""
    wanted, zone = Stretch.of(start, end), work.times.present.zone
    midnight = start.replace(hour=0, minute=0, second=0)
    period = Stretch.of(max(midnight, work.now), midnight + _SEARCHED)
    usual = hours.of(work)
    if usual.opens <= start.time() < usual.closes:
        opens, closes = usual.opens, usual.closes
    else:
        opens, closes = (start - timedelta(hours=2)).time(), (end + timedelta(hours=2)).time()
    within = availability.daily(period, opens, closes, zone, weekends=start.weekday() >= 5)
    free = availability.gaps(_others(work, *period, event_id), within)
    return availability.nearest(free, wanted, SLOTS_OFFERED)
