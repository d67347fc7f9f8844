"""When several people are all free. Nothing but free or busy leaves anyone's calendar."""

from contextlib import suppress
from datetime import time, timedelta

from steward.contracts.text import Text
from steward.domain.calendar import availability, booking, event_times, events, lookup, views
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.freshness import stale_among
from steward.domain.calendar.hours import working_hours
from steward.domain.team import people
from steward.domain.team.people import Colleague, their_time
from steward.domain.team_words import pattern
from steward.language import time as times
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.tool import tool

USUAL_REACH = timedelta(days=7)
FURTHEST = timedelta(days=31)
AWAKE = time(7), time(22)
"""Tried when people's working hours have no room in common."""


@tool(
    "Offer times when the person and `who` (names, or us) are all free. `exact`: check `when`.",
    risk="read",
    roles=people.STAFF,
    about=Colleague,
)
def meeting_find(
    ctx: ToolContext,
    who: str,
    when: str = "",
    length: str = "",
    title: str = "",
    exact: bool = False,
) -> Result:
    """Words after the names in `who` give the period and the title. With `exact`, a span such as
    2-4pm is the meeting itself, and not where to look for one."""
    named, rest = people.everyone(ctx, who)
    if not (others := [person for person in named if person.id != ctx.owner.id]):
        raise Refuse(ctx.say("team.meet_whom"))
    for person in others:
        people.check_willing(ctx, person)
        if not ctx.as_for(person).times.zone:
            raise Refuse(ctx.say("team.zone_unknown", name=people.name_of(person)))
    rest, when = (people.in_their_zone(ctx, others, words) for words in (rest, when))
    cut = times.cut(rest, event=True)
    if cut.unexplained and not when:
        raise Ask(ctx.say("tools.time_unreadable"), "when", "time")
    period, needed = _wanted(ctx, when or cut.when, length, exact)
    everyone = [ctx.owner, *others]
    slots = _slots(ctx, everyone, period, needed, awake=False)
    key = "team.slots" if slots else "team.slots_stretched"
    slots = slots or _slots(ctx, everyone, period, needed, awake=True)
    names = people.listed(ctx, [ctx.say("team.you").plain, *map(people.name_of, others)])
    values = {"names": names, "length": views.length(ctx, needed)}
    stale = stale_among(ctx, everyone)
    if not slots:
        text = ctx.say("team.no_slot", period=views.period(ctx, *period), **values)
        return Result(text=Text.join("\n", [text, stale]), audience="here")
    propose = call(
        "meeting_propose",
        who=" ".join(map(people.handle, others)),
        title=checked_title(ctx, title or cut.title),
    )
    lines = [
        Text.join(
            " · ",
            [
                Text.of("• ", views.period(ctx, *slot)),
                *(their_time(ctx, each, slot.start) for each in others),
            ],
        )
        for slot in slots
    ]
    zone = ctx.times.present.zone
    one_day = len({slot.start.astimezone(zone).date() for slot in slots}) == 1
    choices = [
        ctx.button(
            "calendar.slot",
            propose.but(start=slot.start, end=slot.end),
            when=views.clock(ctx, slot.start) if one_day else ctx.times.describe(slot.start),
        )
        for slot in slots
    ]
    text = Text.join("\n", [ctx.say(key, **values), *lines, stale, ctx.say("team.tap_to_invite")])
    return Result(text=text, choices=tuple(choices), audience="here")


def is_free(ctx: ToolContext, person: Owner, wanted: Stretch) -> bool:
    return not availability.clashes(events.commitments(ctx.as_for(person), *wanted), wanted)


def _period(ctx: ToolContext, when: str) -> Stretch:
    now = ctx.now.astimezone(ctx.times.frame.zone).replace(second=0, microsecond=0)
    start, end = lookup.period(ctx, when) if when else (now, now + USUAL_REACH)
    start = max(start, now)
    if end <= start:
        raise Refuse(ctx.say("calendar.period_over"))
    return Stretch.of(start, min(end, start + FURTHEST))


def _wanted(ctx: ToolContext, when: str, length: str, exact: bool) -> tuple[Stretch, timedelta]:
    """Where to look, and for how long a meeting."""
    when, lasting = _without_length(when)
    needed = event_times.duration(ctx, length, "length") if length else lasting
    period = _period(ctx, when)
    with suppress(times.Unclear):
        reading = times.read(when, ctx.times.frame)
        if reading.has_clock and reading.duration:
            needed = needed or (period.length if exact else None)
        elif reading.has_clock and needed and period.length <= event_times.USUAL_LENGTH:
            period = Stretch.of(period.start, period.start + needed)
    return period, needed or min(event_times.USUAL_LENGTH, period.length)


def _without_length(when: str) -> tuple[str, timedelta | None]:
    """In "tomorrow for 2 hours", the hours are the meeting's and not the period's."""
    for joint in pattern("(?i)<lasting>").finditer(when):
        words = when[joint.end() :].split()
        for count in range(len(words), 0, -1):
            with suppress(times.Unclear):
                length = times.read_duration(" ".join(words[:count]))
                return " ".join([*when[: joint.start()].split(), *words[count:]]), length
    return when, None


def _slots(
    ctx: ToolContext, everyone: list[Owner], period: Stretch, needed: timedelta, awake: bool
) -> list[Stretch]:
    free = [period]
    for theirs in map(ctx.as_for, everyone):
        usual, zone = working_hours(theirs), theirs.times.present.zone
        opens, closes = AWAKE if awake else (usual.opens, usual.closes)
        within = availability.overlap(availability.working(period, opens, closes, zone), free)
        free = availability.gaps(events.commitments(theirs, *period), within)
    return availability.earliest(free, needed, booking.SLOTS_OFFERED)
