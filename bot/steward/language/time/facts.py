"""What a time expression says, before any calendar is consulted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, lru_cache
from itertools import islice
from operator import attrgetter
from typing import Any

from dateutil.relativedelta import relativedelta

from steward.language.time.chart import Chart, Phrase, has_strange_word
from steward.language.time.grammar import Features, language_for
from steward.language.time.tokens import tokenise
from steward.language.time.unclear import Reason, Unclear

LONGEST_TEXT = 400
MOST_STEPS = 400
MOST_READINGS = 4
LISTED = {"pair", "monthdays", "weekdays"}
SHORT = {"hours", "minutes", "seconds"}


@dataclass(frozen=True)
class Length:
    years: float = 0
    months: float = 0
    weeks: float = 0
    fortnights: float = 0
    days: float = 0
    workdays: int = 0
    hours: float = 0
    minutes: float = 0
    seconds: float = 0

    @property
    def calendar(self) -> relativedelta:
        """The part that keeps the wall time. Half a month is 15 days."""
        months, fraction = divmod(self.years * 12 + self.months, 1)
        return relativedelta(months=int(months), days=int(self._days) + round(fraction * 30))

    @property
    def _days(self) -> float:
        return (self.fortnights * 2 + self.weeks) * 7 + self.days

    @property
    def elapsed(self) -> timedelta:
        hours = self.hours + self._days % 1 * 24
        return timedelta(seconds=round(hours * 3600 + self.minutes * 60 + self.seconds))

    @property
    def duration(self) -> timedelta:
        """A month counts as 30 days and a year as 365."""
        whole = self.calendar
        days = whole.years * 365 + whole.months * 30 + whole.days + self.workdays
        if not (duration := timedelta(days) + self.elapsed):
            raise Unclear("impossible")
        return duration

    @property
    def has_days(self) -> bool:
        return bool(self.calendar or self.workdays)


@dataclass(frozen=True)
class ClockTime:
    hour: int | None = None
    minute: int = 0
    second: int = 0
    short_by: int = 0
    """The minutes of "ten to"."""
    half: str = ""
    """am or pm."""
    exact: bool = False
    """Written as on the 24-hour clock: 06:45, 0645, 6h45."""
    part: str = ""


@dataclass(frozen=True)
class Facts:
    """The features that grammar rules may set."""

    # Which day.
    year: int | None = None
    month: int | None = None
    monthdays: tuple[int, ...] = ()
    """Negative ones count from the month's end."""
    weekdays: tuple[int, ...] = ()
    nths: tuple[int, ...] = ()
    """Picks among the month's `weekdays`."""
    pair: tuple[int, ...] = ()
    """A month and a day, in the person's order."""
    feast: str = ""
    lunar: bool = False
    weekend: bool = False
    workday: bool = False
    which: str = ""
    """this, next or last."""
    days_ahead: int | None = None
    weeks_ahead: int | None = None
    months_ahead: int | None = None
    years_ahead: int | None = None
    offset: Length | None = None
    """From now."""
    ago: Length | None = None
    after: Length | None = None
    """From the moment that the other facts name."""
    before: Length | None = None
    weekday_after: int | None = None
    weekday_before: int | None = None

    # What time.
    clocks: tuple[ClockTime, ...] = ()
    part: str = ""
    till: ClockTime | None = None
    side: str = ""
    """Any time before or after the clock."""
    same_time: bool = False
    past_hour: int | None = None
    zone: str = ""
    east: Length | None = None
    """The offset from UTC."""
    west: Length | None = None

    # How often, and for how long.
    repeat: bool = False
    every: Length | None = None
    months: tuple[int, ...] = ()
    official: str = ""
    """Only on this country's official working days."""
    per: int | None = None
    """Times in each period."""
    start: Facts | None = None
    until: Facts | None = None
    span: bool = False
    """`start` and `until` were said as one range."""
    count: int | None = None
    length: Length | None = None
    within: Length | None = None
    """A stretch that begins now."""
    excepts: tuple[Facts, ...] = ()
    then: bool = False
    """The clause comes after "then", so it may be the next stage of a course."""

    # A move of something already planned.
    later: Length | None = None
    earlier: Length | None = None
    half: str = ""
    """A bare "pm"."""

    vague: bool = False
    doubtful: bool = False
    """The words have a second reading, as 2-3 and "move it forward" do."""

    def but(self, **changes: Any) -> Facts:
        return Facts(**vars(self) | changes)

    def has(self, names: tuple[str, ...]) -> bool:
        values = _getter(names)
        return bool(values(self) != values(NOTHING))

    def only(self, names: tuple[str, ...]) -> Facts:
        return Facts(**{name: getattr(self, name) for name in names})

    def taking(self, other: Facts, names: tuple[str, ...]) -> Facts:
        """These facts, with a group of them taken from `other` if none of it was said."""
        if self.has(names):
            return self
        return self.but(**{name: getattr(other, name) for name in names})


NOTHING = Facts()
_getter = cache(lambda names: attrgetter(*names))
AHEAD = ("days_ahead", "weeks_ahead", "months_ahead", "years_ahead", "offset", "ago")
DAY = ("year", "month", "monthdays", "weekdays", "nths", "pair", "feast", "lunar", "weekend")
DAY_GROUP = (*DAY, *AHEAD, "workday", "which")
CHAIN = ("after", "before", "weekday_after", "weekday_before")
CLOCK_GROUP = ("clocks", "part", "till", "same_time")
ZONE_GROUP = ("zone", "east", "west")
REPEAT_GROUP = ("repeat", "every", "per", "official")
BOUNDS = ("start", "until", "span", "count", "length", "excepts", "months")
LENGTHS = ("offset", "ago", "after", "before", "east", "west", "every", "length", "within")
NESTED: dict[str, Any] = {
    **dict.fromkeys((*LENGTHS, "later", "earlier"), lambda value: Length(**value)),
    **dict.fromkeys(("start", "until"), lambda value: facts_of(value)),
    "till": lambda value: ClockTime(**value),
    "clocks": lambda values: tuple(ClockTime(**value) for value in values),
    "excepts": lambda values: tuple(map(facts_of, values)),
}
Clauses = tuple[Facts, ...]
"""One reading: "Monday at 9 and Friday at 5" has two clauses."""


def facts_of(features: Features) -> Facts:
    features = dict(features)
    if features.pop("bare", False) and "clocks" in features and features["offset"].keys() <= SHORT:
        # Beside a time of day, a bare "30min" is a length and no delay.
        features["length"] = features.pop("offset")
    return Facts(**{k: NESTED[k](v) if k in NESTED else v for k, v in features.items()})


def parse(words: str, language: str = "") -> tuple[Clauses, ...]:
    """The readings of a whole text, likeliest first."""
    found = _readings(words, language) if len(words) <= LONGEST_TEXT else "unreadable"
    if isinstance(found, str):
        raise Unclear(found)
    return found


@lru_cache(maxsize=256)
def _readings(words: str, language: str) -> tuple[Clauses, ...] | Reason:
    """A failure is cached too: many phrases ask about the same words, which are mostly no time."""
    tokens = tokenise(words.strip().rstrip("!?。！？"))
    language = language_for(tokens, language)
    if has_strange_word(tokens, language) or not (chart := Chart(tokens, language)).complete:
        return "unreadable"
    search = Search(chart, len(chart.tokens))
    found = tuple(islice(search.readings(0), MOST_READINGS))
    if not found:
        return "contradictory" if search.covers(0) else "unreadable"
    return tuple(tuple(map(facts_of, clauses)) for clauses in found)


def pieces(chart: Chart, start: int) -> list[Phrase]:
    """The parts and hints that begin at a token, longest first."""
    here = chart.at[start]
    return sorted(
        [*here.get("part", ()), *here.get("hint", ())], key=lambda piece: (-piece.end, piece.rank)
    )


def merge(features: Features, more: Features) -> Features | None:
    """Both sets of features, or None if they say one thing twice in different ways."""
    if any(features.get(name, value) != value for name, value in more.items()):
        return None
    return features | more


class Search:
    """Tiles the tokens before `end` with pieces that agree."""

    def __init__(self, chart: Chart, end: int) -> None:
        self.chart, self.end, self.steps = chart, end, 0

    def readings(self, start: int, said: Features | None = None) -> Iterator[list[Features]]:
        self.steps += 1
        if start >= self.end or self.steps > MOST_STEPS:
            if start == self.end and said:
                yield [said]
            return
        for piece in pieces(self.chart, start):
            if (merged := merge(said or {}, piece.value)) is not None:
                yield from self.readings(piece.end, merged)
        for filler in self.chart.at[start].get("filler", ()):
            yield from self.readings(filler.end, said)
        if said and (joints := self.chart.at[start].get("and")):
            joint = max(joints, key=attrgetter("end"))
            yield from ([said, *rest] for rest in self.readings(joint.end, joint.value))
        elif said and self._goes_on_a_list(start, said):
            yield from ([said, *rest] for rest in self.readings(start + 1))

    def _goes_on_a_list(self, at: int, said: Features) -> bool:
        """True at the comma in "3/15, 3/22 and 4/5", which stands between two days of one form."""
        if self.chart.words[at] != "," or at + 1 >= self.end:
            return False
        listed = said.keys() & LISTED
        return any(piece.value.keys() & listed for piece in pieces(self.chart, at + 1))

    def covers(self, start: int) -> bool:
        """Whether the tokens are all time words, in agreement or not."""
        reached, firm = {start}, False
        for position in range(start, self.end):
            if position in reached:
                here = self.chart.at[position]
                firm |= "part" in here
                reached.update(p.end for kind in ("part", "filler") for p in here.get(kind, ()))
        return firm and self.end in reached
