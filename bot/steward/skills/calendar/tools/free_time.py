"""When someone is free, and where something would fit."""

from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.domain.calendar import availability, booking, event_times, events, lookup, views, words
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.event_times import USUAL_LENGTH
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.hours import working_hours
from steward.language.time import Unclear, read_clock
from steward.skills.calendar.tools import agenda
from steward.tools.context import ToolContext
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool

MOST_DAYS_SHOWN = 14
_USUAL_REACH = timedelta(days=7)
_FURTHEST = timedelta(days=92)


@tool("Show free time, or offer slots of a `length` for `title`.", risk="read")
def calendar_free(
    ctx: ToolContext,
    when: str = "",
    length: str = "",
    title: str = "",
    before: Annotated[str, Field(description="hard limit")] = "",
    prefer: Annotated[str, Field(description="e.g. morning")] = "",
) -> Result:
    if words.has("now", when):
        when = f"{ctx.now.astimezone(ctx.times.frame.zone):%F %H:%M}"
    again = call("calendar_free", when=when, length=length, title=title)
    agenda.check_sources(ctx, again.but(before=before, prefer=prefer))
    if words.has("deadline", when):
        when, before = "", when
    needed = event_times.duration(ctx, length, "length") if length else None
    period, within = _hours(ctx, when, before)
    found = events.commitments(ctx, *period)
    free = availability.gaps(found, within)
    asked = views.period(ctx, *lookup.period(ctx, when)) if when and not before else None
    taken_for_the_day = not free and any(each.all_day and each.busy for each in found)
    if needed:
        result = _slots(ctx, free, needed, title, prefer, period)
    elif asked and free == within and within == [period]:
        result = Result(text=ctx.say("calendar.free_then", period=asked))
    elif asked and (taken_for_the_day or within == [period]):
        partly = free and period.length > USUAL_LENGTH
        heading = ctx.say("calendar.partly_busy" if partly else "calendar.busy_then", period=asked)
        lines = (Text.of("• ", views.line(ctx, e)) for e in availability.clashes(found, period))
        text = Text.join("\n", [heading, *lines, _gaps(ctx, free) if partly else ""])
        result = Result(text=text, outside=True)
    else:
        result = Result(text=_gaps(ctx, free))
    text = Text.join("\n", [result.text, *stale_copies(ctx)])
    return result.model_copy(update={"text": text})


def _hours(ctx: ToolContext, when: str, before: str) -> tuple[Stretch, list[Stretch]]:
    """What is left of the period, and the parts of it that count.

    Working hours apply unless the words name a time of day themselves.
    """
    zone, usual = ctx.times.frame.zone, working_hours(ctx)
    now = ctx.now.astimezone(zone).replace(second=0, microsecond=0)
    midnight = datetime.combine(now, time(), zone)
    start, end = lookup.period(ctx, when) if when else (midnight, midnight + _USUAL_REACH)
    exact = start.time() != time()
    if before:
        limit = _limit(ctx, before)
        end = min(end, limit) if when else limit
    start, end = max(start, now), min(end, max(start, now) + _FURTHEST)
    if end <= start:
        raise Refuse(ctx.say("calendar.period_over"))
    period = Stretch.of(start, end)
    within = [period] if exact else availability.working(period, usual.opens, usual.closes, zone)
    return period, within


def _limit(ctx: ToolContext, before: str) -> datetime:
    """A limit of "by Friday" includes that day, and one of "before Friday" does not."""
    start, end = ctx.times.period(words.without(before, "deadline"), "before")
    inclusive = words.has("inclusive", before) and end - start > USUAL_LENGTH
    return end if inclusive else start


def _gaps(ctx: ToolContext, free: list[Stretch]) -> Text:
    zone = ctx.times.present.zone
    if not free:
        return ctx.say("calendar.no_free_time", hours=working_hours(ctx).words(ctx))
    by_day = (part for gap in free for part in availability.daily(gap, time(), time(), zone))
    lines = [
        ctx.say(
            "calendar.free_day",
            day=views.day(ctx, day),
            gaps=", ".join(views.hours(ctx, *gap) for gap in gaps),
        )
        for day, gaps in groupby(by_day, lambda gap: gap.start.astimezone(zone).date())
    ]
    left = len(lines) - MOST_DAYS_SHOWN
    rest = ctx.say("tools.and_more", count=left) if left > 0 else ""
    return Text.join("\n", [ctx.say("calendar.free"), *lines[:MOST_DAYS_SHOWN], rest])


def _slots(
    ctx: ToolContext,
    free: list[Stretch],
    needed: timedelta,
    title: str,
    prefer: str,
    period: Stretch,
) -> Result:
    length = views.length(ctx, needed)
    fitting = [gap for gap in free if gap.length >= needed]
    if not fitting:
        longest = max(free, key=lambda gap: gap.length, default=None)
        lines = [ctx.say("calendar.no_slot", length=length)]
        if longest:
            lines.append(ctx.say("calendar.longest_gap", gap=views.period(ctx, *longest)))
        return Result(text=Text.join("\n", [*lines, ctx.say("calendar.try_wider")]))
    liked = availability.overlap(fitting, _preferred(ctx, prefer, period)) if prefer else fitting
    slots = availability.earliest(liked, needed, booking.SLOTS_OFFERED)
    missed = not slots
    slots = slots or availability.earliest(fitting, needed, booking.SLOTS_OFFERED)

    def book(slot: str) -> Call:
        return call("calendar_create", title=title, when=slot)

    if title or prefer:
        key = "calendar.slots_not_preferred" if missed else "calendar.slots"
        lines = [ctx.say(key, length=length, prefer=prefer)]
        lines += [Text.of("• ", views.period(ctx, *slot)) for slot in slots]
    else:
        lines = [_gaps(ctx, fitting)]
    zone = ctx.times.present.zone
    days = {slot.start.astimezone(zone).date() for slot in (slots if title or prefer else fitting)}
    beside = slots[0].start.astimezone(zone) if len(days) == 1 else None
    return Result(
        text=Text.join("\n", [*lines, ctx.say("calendar.tap_to_book")]),
        choices=tuple(booking.slot_button(ctx, slot, book, beside) for slot in slots),
    )


def _preferred(ctx: ToolContext, prefer: str, period: Stretch) -> list[Stretch]:
    """Words with no day in them, such as "in the morning", hold for every day."""
    frame = ctx.times.frame
    start, end = ctx.times.period(words.without(prefer, "plural"), "prefer")
    if end - start < timedelta(days=1) and (start.date() == frame.today or _is_clock(prefer)):
        return availability.daily(period, start.time(), end.time(), frame.zone)
    return [Stretch.of(start, end)]


def _is_clock(said: str) -> bool:
    try:
        read_clock(said)
    except Unclear:
        return False
    return True
