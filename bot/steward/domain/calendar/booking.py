"""The steps that creating, changing and deleting share: clashes, guests and saving."""

from collections.abc import Callable
from datetime import datetime, timedelta

from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.domain.calendar import availability, events, ical, recurrence, views, words
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.event_times import Timing
from steward.domain.calendar.events import Calendar, Event, Viewer
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.hours import working_hours
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.calendar.parser import entry_of
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Choice, Refuse, Result

SLOTS_OFFERED = 3
_CLASHES_NAMED = 5
_SEARCHED = timedelta(days=7)
_SERIES_CHECKED = timedelta(weeks=4)
_ARRIVALS_CHECKED = timedelta(days=366)

Rebook = Callable[[str], Call]
"""The same request, for the time that these words name."""


def home_of(ctx: ToolContext, event: Event) -> Calendar | None:
    """None for the built-in calendar."""
    return ctx.mine.get(Calendar, event.calendar_id) if event.calendar_id else None


def check_writable(ctx: ToolContext, event: Event) -> None:
    if (home := home_of(ctx, event)) and not home.writable:
        title = views.title(ctx, event.title)
        raise Refuse(ctx.say("calendar.read_only", title=title, calendar=home.name))


def save(
    ctx: ToolContext,
    calendar_id: str,
    resource: EventResource,
    *,
    own: bool,
    notify: bool,
    split_from: str = "",
) -> Event:
    try:
        for event in resource.events:
            for rule in ical.values(event, "RRULE"):
                recurrence.check(rule, ical.span(event)[0])
        entry = entry_of(resource, ctx.now)
    except recurrence.TooFrequent:
        raise Refuse(ctx.say("calendar.too_frequent", limit=recurrence.MOST_A_DAY)) from None
    # To every other member, a shared event is someone else's words.
    own = own and not ctx.shares_own
    return events.keep(ctx.mine, calendar_id, entry, own=own, notify=notify, split_from=split_from)


def guests_in(ctx: ToolContext, guests: str, slot: str = "guests") -> tuple[str, ...]:
    found = words.addresses(guests)
    if guests and not found:
        raise Ask(ctx.say("calendar.ask_addresses"), slot)
    return found


def guest_warning(
    ctx: ToolContext, home: Calendar | None, guests: tuple[str, ...] | list[str]
) -> Text:
    shown = views.addresses(guests)
    if not home:
        return ctx.say("calendar.cannot_mail", guests=shown)
    key = "calendar.will_mail" if home.mails else "calendar.does_not_mail"
    return ctx.say(key, guests=shown, calendar=home.name)


def mails(home: Calendar | None) -> bool:
    return bool(home and home.mails)


def invitation(event: Event) -> File:
    return File(name="invitation.ics", content=ical.publish([event.ical]).encode())


def clashing(ctx: ToolContext, timing: Timing, event_id: str) -> Text:
    """The other events that are in the way, a line each."""
    if timing.all_day:
        return Text()
    found = _others(ctx, timing.start, timing.end, event_id)
    return _listed(ctx, availability.clashes(found, Stretch.of(timing.start, timing.end)))


def series_clashing(ctx: ToolContext, series: Event, start: datetime) -> Text:
    """What is in the way of its first weeks from `start`."""
    end = start + _SERIES_CHECKED
    return _in_the_way(ctx, [series], _others(ctx, start, end, series.id), start, end)


def clashing_ahead(ctx: ToolContext, these: list[Event], those: list[Event]) -> Text:
    """What of `those` is in the way of `these` in the year to come."""
    start, end, zone = ctx.now, ctx.now + _ARRIVALS_CHECKED, ctx.times.present.zone
    uids = {each.uid for each in these}
    those = [each for each in those if each.uid not in uids]
    others = events.occurrences(those, start, end, zone, Viewer(ctx.mine))
    return _in_the_way(ctx, these, others, start, end)


def _in_the_way(
    ctx: ToolContext, these: list[Event], others: list[Occurrence], start: datetime, end: datetime
) -> Text:
    own = events.occurrences(these, start, end, ctx.times.present.zone, Viewer(ctx.mine))
    taken = [Stretch.of(each.start, each.end) for each in own if each.busy and not each.all_day]
    first_of_each = {e.event_id: e for e in reversed(availability.clashes_with_any(others, taken))}
    return _listed(ctx, sorted(first_of_each.values(), key=lambda each: each.start))


def _listed(ctx: ToolContext, clashes: list[Occurrence]) -> Text:
    lines = (Text.of("• ", views.line(ctx, each)) for each in clashes[:_CLASHES_NAMED])
    return Text.join("\n", lines)


def ask_if_clashing(
    ctx: ToolContext, timing: Timing, event_id: str, rebook: Rebook, slot: str, anyway: bool
) -> Text:
    """Ends the call with the nearest free slots, or returns the clashes for its receipt.

    A typed time fills `slot`.
    """
    clashes = clashing(ctx, timing, event_id)
    # A flight cannot be moved to a free slot.
    if anyway or timing.end_zone or not clashes:
        return clashes
    zone = ctx.times.present.zone
    start, end = timing.start.astimezone(zone), timing.end.astimezone(zone)
    insist = ctx.button("calendar.anyway", rebook(views.as_words(start, end)).but(anyway=True))
    slots = _nearest_free(ctx, start, end, event_id)
    when = views.period(ctx, start, end)
    question = ctx.say("calendar.ask_clash" if slots else "calendar.ask_clash_full")
    stale = stale_copies(ctx)
    result = Result(
        text=Text.join("\n", [ctx.say("calendar.clash", when=when), clashes, *stale, question]),
        choices=(insist, *(slot_button(ctx, each, rebook, start) for each in slots)),
        schedule=timing.schedule,
        outside=True,
    )
    raise Ask(result, slot, "time")


def slot_button(ctx: ToolContext, slot: Stretch, rebook: Rebook, beside: datetime | None) -> Choice:
    """On the day of `beside`, the time alone is label enough."""
    start, end = (edge.astimezone(ctx.times.present.zone) for edge in slot)
    same_day = beside and beside.date() == start.date()
    label = views.clock(ctx, start) if same_day else ctx.times.describe(start)
    return ctx.button("calendar.slot", rebook(views.as_words(start, end)), when=label)


def _others(ctx: ToolContext, start: datetime, end: datetime, event_id: str) -> list[Occurrence]:
    found = events.commitments(ctx, start, end)
    return [each for each in found if each.event_id != event_id]


def _nearest_free(ctx: ToolContext, start: datetime, end: datetime, event_id: str) -> list[Stretch]:
    """Within working hours, unless the time that was asked for is itself outside them."""
    wanted, zone = Stretch.of(start, end), ctx.times.present.zone
    midnight = start.replace(hour=0, minute=0, second=0)
    period = Stretch.of(max(midnight, ctx.now), midnight + _SEARCHED)
    usual = working_hours(ctx)
    if usual.opens <= start.time() < usual.closes:
        opens, closes = usual.opens, usual.closes
    else:
        opens, closes = (start - timedelta(hours=2)).time(), (end + timedelta(hours=2)).time()
    within = availability.daily(period, opens, closes, zone, weekends=start.weekday() >= 5)
    free = availability.gaps(_others(ctx, *period, event_id), within)
    return availability.nearest(free, wanted, SLOTS_OFFERED)
