"""When someone is free, and where something would fit."""

from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.language.time import Unclear, read_clock
from steward.skills.calendar import (
    availability,
    booking,
    events,
    hours,
    listing,
    showing,
    timing,
    words,
)
from steward.skills.calendar.availability import Stretch
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_DAYS_SHOWN = 14
_USUAL_REACH = timedelta(days=7)
_FURTHEST = timedelta(days=92)


@tool("Show free time, or offer slots of a `length` for `title`.", risk="read")
def calendar_free(
    work: Work,
    when: str = "",
    length: str = "",
    title: str = "",
    before: Annotated[str, Field(description="hard limit")] = "",
    prefer: Annotated[str, Field(description="e.g. morning")] = "",
) -> Result:
    again = call("calendar_free", when=when, length=length, title=title)
    listing.check_sources(work, again.but(before=before, prefer=prefer))
    if words.has("deadline", when):
        when, before = "", when
    needed = timing.duration(work, length, "length") if length else None
    period, within = _hours(work, when, before)
    found = events.commitments(work, *period)
    free = availability.gaps(found, within)
    asked = showing.period(work, *listing.period(work, when)) if when and not before else None
    if needed:
        result = _slots(work, free, needed, title, prefer, period)
    elif asked and free == within and within == [period]:
        result = Result(text=work.say("calendar.free_then", period=asked))
    elif asked and within == [period] and period.length <= timing.USUAL_LENGTH:
        lines = (Text.of("• ", showing.line(work, e)) for e in availability.clashes(found, period))
        text = Text.join("\n", [work.say("calendar.busy_then", period=asked), *lines])
        result = Result(text=text, outside=True)
    else:
        result = Result(text=_gaps(work, free))
    text = Text.join("\n", [result.text, *listing.stale_copies(work)])
    return result.model_copy(update={"text": text})


def _hours(work: Work, when: str, before: str) -> tuple[Stretch, list[Stretch]]:
    """What is left of the period, and the parts of it that count.

    Working hours apply unless the words name a time of day themselves.
    """
    zone, usual = work.times.frame.zone, hours.of(work)
    now = work.now.astimezone(zone).replace(second=0, microsecond=0)
    midnight = datetime.combine(now, time(), zone)
    start, end = listing.period(work, when) if when else (midnight, midnight + _USUAL_REACH)
    exact = start.time() != time()
    if before:
        limit = _limit(work, before)
        end = min(end, limit) if when else limit
    start, end = max(start, now), min(end, max(start, now) + _FURTHEST)
    if end <= start:
        raise Refuse(work.say("calendar.period_over"))
    period = Stretch.of(start, end)
    within = [period] if exact else availability.working(period, usual.opens, usual.closes, zone)
    return period, within


def _limit(work: Work, before: str) -> datetime:
    """A limit of "by Friday" includes that day, and one of "before Friday" does not."""
    start, end = work.times.period(words.without(before, "deadline"), "before")
    inclusive = words.has("inclusive", before) and end - start > timing.USUAL_LENGTH
    return end if inclusive else start


def _gaps(work: Work, free: list[Stretch]) -> Text:
    zone = work.times.present.zone
    if not free:
        return work.say("calendar.no_free_time", hours=hours.of(work).words(work))
    lines = [
        work.say(
            "calendar.free_day",
            day=showing.day(work, day),
            gaps=", ".join(showing.hours(work, *gap) for gap in gaps),
        )
        for day, gaps in groupby(free, lambda gap: gap.start.astimezone(zone).date())
    ]
    left = len(lines) - MOST_DAYS_SHOWN
    rest = work.say("tools.and_more", count=left) if left > 0 else ""
    return Text.join("\n", [work.say("calendar.free"), *lines[:MOST_DAYS_SHOWN], rest])


def _slots(
    work: Work, free: list[Stretch], needed: timedelta, title: str, prefer: str, period: Stretch
) -> Result:
    length = showing.length(work, needed)
    fitting = [gap for gap in free if gap.length >= needed]
    if not fitting:
        longest = max(free, key=lambda gap: gap.length, default=None)
        lines = [work.say("calendar.no_slot", length=length)]
        if longest:
            lines.append(work.say("calendar.longest_gap", gap=showing.period(work, *longest)))
        return Result(text=Text.join("\n", [*lines, work.say("calendar.try_wider")]))
    liked = availability.overlap(fitting, _preferred(work, prefer, period)) if prefer else fitting
    slots = availability.earliest(liked, needed, booking.SLOTS_OFFERED)
    missed = not slots
    slots = slots or availability.earliest(fitting, needed, booking.SLOTS_OFFERED)

    def book(slot: str) -> Call:
        return call("calendar_create", title=title, when=slot)

    if title or prefer:
        key = "calendar.slots_not_preferred" if missed else "calendar.slots"
        lines = [work.say(key, length=length, prefer=prefer)]
        lines += [Text.of("• ", showing.period(work, *slot)) for slot in slots]
    else:
        lines = [_gaps(work, fitting)]
    zone = work.times.present.zone
    days = {slot.start.astimezone(zone).date() for slot in (slots if title or prefer else fitting)}
    beside = slots[0].start.astimezone(zone) if len(days) == 1 else None
    return Result(
        text=Text.join("\n", [*lines, work.say("calendar.tap_to_book")]),
        choices=tuple(booking.slot_button(work, slot, book, beside) for slot in slots),
    )


def _preferred(work: Work, prefer: str, period: Stretch) -> list[Stretch]:
    """Words with no day in them, such as "in the morning", hold for every day."""
    frame = work.times.frame
    start, end = work.times.period(words.without(prefer, "plural"), "prefer")
    if end - start < timedelta(days=1) and (start.date() == frame.today or _is_clock(prefer)):
        return availability.daily(period, start.time(), end.time(), frame.zone)
    return [Stretch.of(start, end)]


def _is_clock(said: str) -> bool:
    try:
        read_clock(said)
    except Unclear:
        return False
    return True
