"""Occurrences in words."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import groupby

from steward.contracts.text import Span, Text
from steward.domain.calendar.guests import ACCEPTED, DECLINED, TENTATIVE, UNANSWERED, Guest
from steward.domain.calendar.occurrence import Occurrence
from steward.language import time
from steward.tools.context import ToolContext
from steward.tools.named import LONGEST_TITLE

MOST_GUESTS, MOST_PEOPLE, NAMED_IN_A_LINE = 10, 30, 3
LONGEST_LINK, LONGEST_NAME = 100, 60

_ANSWERS = {ACCEPTED: "yes", TENTATIVE: "maybe", DECLINED: "no", UNANSWERED: "open"}


def day(ctx: ToolContext, value: date) -> str:
    return time.describe_day(value, ctx.times.present, ctx.profile.language)


def clock(ctx: ToolContext, value: datetime) -> str:
    return time.describe_clock(value, ctx.times.present, ctx.profile.language)


def local_time(ctx: ToolContext, value: datetime, zone: tzinfo) -> Text:
    there = value.astimezone(zone)
    on_its_clock = time.describe_clock(there.time(), ctx.times.present, ctx.profile.language)
    place = str(zone).rpartition("/")[2].replace("_", " ")
    return ctx.say(
        "calendar.local_time", day=day(ctx, there.date()), clock=on_its_clock, place=place
    )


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


def people(ctx: ToolContext, each: Occurrence) -> Text:
    """The organiser, and the guests by what they have answered."""
    lines = [ctx.say("calendar.host", name=_person(each.host)) if each.host else ""]
    others = [one for one in each.people if not each.host or one.address != each.host.address]
    for answer, key in _ANSWERS.items():
        if names := [_person(one) for one in others if _known(one.answer) == answer]:
            shown = ", ".join(names[:MOST_PEOPLE]) + "…" * (len(names) > MOST_PEOPLE)
            lines.append(ctx.say(f"calendar.guests_{key}", count=len(names), guests=shown))
    return Text.join("\n", lines) if each.people else Text()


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
    if each.place != each.link:
        yield _short(each.place)
    if each.guests:
        names = ", ".join(_name(one.label) for one in each.people[:NAMED_IN_A_LINE])
        names += "…" * (each.guests > NAMED_IN_A_LINE)
        yield ctx.say("calendar.guests", count=each.guests, names=names)
    if each.link and each.attended:
        # Teams' links run to hundreds of characters. The start shows where it leads.
        shown = each.link if len(each.link) <= LONGEST_LINK else f"{each.link[:40]}…"
        yield Text.of(Span(text=shown, style="link", target=each.link))
    if each.answer and each.answer != ACCEPTED:
        yield ctx.say(f"calendar.own_{_ANSWERS[_known(each.answer)]}")
    if each.aside:
        yield ctx.say("calendar.aside", calendar=each.aside)


def _known(answer: str) -> str:
    return answer if answer in _ANSWERS else UNANSWERED


def _person(guest: Guest) -> str:
    named = guest.name and guest.name.lower() != guest.address
    return f"{_name(guest.name)} ({_name(guest.address)})" if named else _name(guest.address)


def _name(words: str) -> str:
    return words if len(words) <= LONGEST_NAME else words[: LONGEST_NAME - 1] + "…"


def _short(words: str) -> str:
    return words if len(words) <= LONGEST_TITLE else words[: LONGEST_TITLE - 1] + "…"
