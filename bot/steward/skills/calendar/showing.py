"""Occurrences in words."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import groupby

from steward.contracts.text import Text
from steward.language import time
from steward.skills.calendar.occurrence import Occurrence
from steward.tools.named import LONGEST_TITLE
from steward.tools.work import Work

MOST_GUESTS = 10


def day(work: Work, value: date) -> str:
    return time.describe_day(value, work.times.present, work.profile.language)


def clock(work: Work, value: datetime) -> str:
    return time.describe_clock(value, work.times.present, work.profile.language)


def length(work: Work, value: timedelta) -> str:
    return time.describe_duration(value, work.profile.language)


def hours(work: Work, start: datetime, end: datetime) -> str:
    return f"{clock(work, start)}–{clock(work, end)}" if start != end else clock(work, start)


def period(work: Work, start: datetime, end: datetime) -> Text:
    """As days if it is made of whole days, and otherwise with its times."""
    zone = work.times.present.zone
    start, end = start.astimezone(zone), end.astimezone(zone)
    if start < end and start.time() == end.time() == datetime.min.time():
        first, last = day(work, start.date()), day(work, end.date() - timedelta(days=1))
        return Text.of(first) if first == last else work.say("calendar.range", a=first, b=last)
    if end - start < timedelta(days=1):
        return work.say(
            "calendar.hours_on", day=day(work, start.date()), hours=hours(work, start, end)
        )
    return work.say("calendar.range", a=work.times.describe(start), b=work.times.describe(end))


def when(work: Work, each: Occurrence) -> Text:
    words = period(work, each.start, each.end)
    return work.say("calendar.all_day_on", days=words) if each.all_day else words


def title(work: Work, words: str) -> Text:
    return Text.of(_short(words)) or work.say("calendar.untitled")


def line(work: Work, each: Occurrence) -> Text:
    work.quoted_outside |= not each.own
    named = work.say("calendar.line", title=title(work, each.title), when=when(work, each))
    return Text.join(" · ", [named, *_details(work, each)])


def addresses(guests: Sequence[str]) -> str:
    return ", ".join(guests[:MOST_GUESTS]) + "…" * (len(guests) > MOST_GUESTS)


def guests(work: Work, invited: Sequence[str]) -> Text:
    return work.say("calendar.guest_list", guests=addresses(invited)) if invited else Text()


def by_day(work: Work, found: Sequence[Occurrence], since: date, first_number: int) -> Text:
    """A numbered agenda. What began before `since` is listed under that day."""
    numbered = enumerate(found, first_number)
    lines = []
    for heading, group in groupby(numbered, lambda pair: max(pair[1].start.date(), since)):
        lines.append(work.say("calendar.day", day=day(work, heading)))
        for number, each in group:
            when_today = _within_day(work, each, heading)
            named = Text.of(f"{number}. ", when_today, " ", title(work, each.title))
            lines.append(Text.join(" · ", [named, *_details(work, each)]))
    return Text.join("\n", lines)


def as_words(start: datetime, end: datetime) -> str:
    """A slot for a button's call: it reads the same on whatever day that is pressed."""
    minutes = (end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1)
    return f"{start:%Y-%m-%d %H:%M}" + f" for {minutes} minutes" * bool(minutes)


def _within_day(work: Work, each: Occurrence, heading: date) -> Text:
    if each.start.date() < heading or each.length >= timedelta(days=1 + each.all_day):
        return work.say("calendar.spanning", when=when(work, each))
    return (
        work.say("calendar.all_day") if each.all_day else Text.of(hours(work, each.start, each.end))
    )


def _details(work: Work, each: Occurrence) -> Iterable[str | Text]:
    return _short(each.place), work.say("calendar.guests", count=each.guests) if each.guests else ""


def _short(words: str) -> str:
    return words if len(words) <= LONGEST_TITLE else words[: LONGEST_TITLE - 1] + "…"
