"""Occurrences in words."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import groupby

from steward.contracts.text import Text
from steward.domain.calendar.occurrence import Occurrence
from steward.language import time
from steward.tools.context import ToolContext
from steward.tools.named import LONGEST_TITLE

MOST_GUESTS = 10


def day(ctx: ToolContext, value: date) -> str:
    return time.describe_day(value, ctx.times.present, ctx.profile.language)


def clock(ctx: ToolContext, value: datetime) -> str:
    return time.describe_clock(value, ctx.times.present, ctx.profile.language)


def length(ctx: ToolContext, value: timedelta) -> str:
    return time.describe_duration(value, ctx.profile.language)


def hours(ctx: ToolContext, start: datetime, end: datetime) -> str:
    return f"{clock(ctx, start)}–{clock(ctx, end)}" if start != end else clock(ctx, start)


def period(ctx: ToolContext, start: datetime, end: datetime) -> Text:
    """As days if it is made of whole days, and otherwise with its times."""
    zone = ctx.times.present.zone
    start, end = start.astimezone(zone), end.astimezone(zone)
    if start < end and start.time() == end.time() == datetime.min.time():
        first, last = day(ctx, start.date()), day(ctx, end.date() - timedelta(days=1))
        return Text.of(first) if first == last else ctx.say("calendar.range", a=first, b=last)
    if end - start < timedelta(days=1):
        return ctx.say(
            "calendar.hours_on", day=day(ctx, start.date()), hours=hours(ctx, start, end)
        )
    return ctx.say("calendar.range", a=ctx.times.describe(start), b=ctx.times.describe(end))


def when(ctx: ToolContext, each: Occurrence) -> Text:
    words = period(ctx, each.start, each.end)
    return ctx.say("calendar.all_day_on", days=words) if each.all_day else words


def title(ctx: ToolContext, words: str) -> Text:
    return Text.of(_short(words)) or ctx.say("calendar.untitled")


def line(ctx: ToolContext, each: Occurrence) -> Text:
    ctx.quoted_outside |= not each.own
    named = ctx.say("calendar.line", title=title(ctx, each.title), when=when(ctx, each))
    return Text.join(" · ", [named, *_details(ctx, each)])


def addresses(guests: Sequence[str]) -> str:
    return ", ".join(guests[:MOST_GUESTS]) + "…" * (len(guests) > MOST_GUESTS)


def guests(ctx: ToolContext, invited: Sequence[str]) -> Text:
    return ctx.say("calendar.guest_list", guests=addresses(invited)) if invited else Text()


def by_day(ctx: ToolContext, found: Sequence[Occurrence], since: date, first_number: int) -> Text:
    """A numbered agenda. What began before `since` is listed under that day."""
    numbered = enumerate(found, first_number)
    lines = []
    for heading, group in groupby(numbered, lambda pair: max(pair[1].start.date(), since)):
        lines.append(ctx.say("calendar.day", day=day(ctx, heading)))
        for number, each in group:
            when_today = _within_day(ctx, each, heading)
            named = Text.of(f"{number}. ", when_today, " ", title(ctx, each.title))
            lines.append(Text.join(" · ", [named, *_details(ctx, each)]))
    return Text.join("\n", lines)


def as_words(start: datetime, end: datetime) -> str:
    """A slot for a button's call: it reads the same on whatever day that is pressed."""
    minutes = (end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1)
    return f"{start:%Y-%m-%d %H:%M}" + f" for {minutes} minutes" * bool(minutes)


def _within_day(ctx: ToolContext, each: Occurrence, heading: date) -> Text:
    if each.start.date() < heading or each.length >= timedelta(days=1 + each.all_day):
        return ctx.say("calendar.spanning", when=when(ctx, each))
    return (
        ctx.say("calendar.all_day") if each.all_day else Text.of(hours(ctx, each.start, each.end))
    )


def _details(ctx: ToolContext, each: Occurrence) -> Iterable[str | Text]:
    return _short(each.place), ctx.say("calendar.guests", count=each.guests) if each.guests else ""


def _short(words: str) -> str:
    return words if len(words) <= LONGEST_TITLE else words[: LONGEST_TITLE - 1] + "…"
