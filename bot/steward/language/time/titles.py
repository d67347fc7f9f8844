"""Separates the time words of a request from its title."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from steward.language.time.chart import Chart
from steward.language.time.facts import DAY_GROUP, Search, merge, pieces
from steward.language.time.grammar import Features
from steward.language.time.tokens import Token, tokenise

EDGE = 100
"""In a long text, times are sought among this many tokens at each end."""
CLOCK = {"clocks", "part", "same_time"}
DATE = {*DAY_GROUP, "start"}
REPEAT = {"repeat", "every", "per"}
LIMITS = {"until", "count", "excepts", "start", "within"}
ZONE = {"zone", "east", "west"}


@dataclass(frozen=True)
class Cut:
    when: str
    title: str
    unexplained: bool = False


@dataclass
class Run:
    """Neighbouring time words: tokens `start` up to `end` of a fragment."""

    fragment: Fragment
    start: int
    end: int

    @cached_property
    def features(self) -> Features:
        clauses = next(Search(self.fragment.chart, self.end).readings(self.start), [])
        return {name: value for clause in clauses for name, value in clause.items()}

    @property
    def text(self) -> str:
        return self.fragment.between(self.start, self.end)

    @property
    def leads(self) -> bool:
        return self.start <= self.fragment.opening

    @property
    def ends(self) -> bool:
        return self.end >= self.fragment.closing

    def followed_by(self, symbol: str) -> bool:
        return self.fragment.chart.has(symbol, self.end)

    def preceded_by(self, symbol: str) -> bool:
        return self.fragment.chart.back(symbol, self.start) < self.start

    def comes_after(self, symbol: str, since: int = 0) -> bool:
        return any(self.fragment.chart.has(symbol, at) for at in range(since, self.start))

    def without_first_piece(self) -> Run | None:
        chart = self.fragment.chart
        ends = [piece.end for piece in pieces(chart, self.start) if piece.end <= self.end]
        rest = self.fragment.run_from(ends[0]) if ends and ends[0] < self.end else None
        return rest if rest and rest.end <= self.end else None


class Fragment:
    def __init__(self, text: str) -> None:
        tokens = tokenise(text)
        if len(tokens) > 2 * EDGE:
            middle = Token("…", tokens[EDGE].start, tokens[-EDGE - 1].end, False)
            tokens[EDGE:-EDGE] = [middle]
        self.text, self.tokens, self.chart = text, tokens, Chart(tokens)
        self.opening = self._skip("before_time", 0)
        self.closing = self._skip_back("after_title", len(tokens))

    def between(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def runs(self) -> list[Run]:
        runs, position = [], 0
        while position < len(self.tokens):
            run = self.run_from(position)
            idiom_end = self.chart.reach("idiom", position)
            if run and run.end > idiom_end:
                runs.append(run)
                position = run.end
            else:
                position = max(idiom_end, position + 1)
        return runs

    def run_from(self, start: int) -> Run | None:
        """The longest run. A mere hint counts only at an edge that does not face the title."""
        chart, leads = self.chart, start <= self.opening
        if not (chart.has("part", start) or (leads and chart.has("hint", start))):
            return None
        if not self._is_boundary(start):
            return None
        best, frontier, seen = start, [start], set[int]()
        while frontier:
            position = frontier.pop()
            for symbol in ("part", "hint", "filler", "and"):
                for piece in chart.at[position].get(symbol, ()):
                    end = piece.end
                    closed = end >= self.closing or chart.has("connector", end)
                    if (symbol == "part" or (symbol == "hint" and closed)) and (
                        self._is_boundary(end)
                    ):
                        best = max(best, end)
                    if end not in seen and not (leads and self._opens_title(position, symbol)):
                        seen.add(end)
                        frontier.append(end)
        return Run(self, start, best) if best > start else None

    def title_without(self, taken: list[Run]) -> list[str]:
        edges = [0, *(edge for run in taken for edge in (run.start, run.end)), len(self.tokens)]
        stretches: list[str] = []
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if end < len(self.tokens):
                end = start if end <= self.opening else self._skip_back("before_cut", end)
            else:
                end = self.closing
            if not stretches:
                start = self._skip(
                    "pause", self.chart.reach("connector", self._skip("pause", start))
                )
            if start < end:
                stretches.append(self.between(start, end))
        return stretches

    def _opens_title(self, position: int, symbol: str) -> bool:
        return (
            symbol == "filler"
            and self.chart.has("connector", position)
            and (not self.chart.has("pause", position))
        )

    def _is_boundary(self, position: int) -> bool:
        """False inside "5k", "3.75", "v2" or a Chinese number."""
        if not 0 < position < len(self.tokens) or not self.tokens[position].tight:
            return True
        before, after = self.tokens[position - 1].text, self.tokens[position].text
        if before.isascii() and after.isascii() and before.isalnum() and after.isalnum():
            return False
        for mark in (position - 1, position):
            if 0 < mark < len(self.tokens) - 1 and self.tokens[mark].text in ".:/-":
                left, sign, right = self.tokens[mark - 1 : mark + 2]
                if sign.tight and right.tight and left.text.isdigit() and right.text.isdigit():
                    return False
        return not (after in "%°" or before in "$£€¥#")

    def _skip(self, symbol: str, position: int) -> int:
        while (further := self.chart.reach(symbol, position)) > position:
            position = further
        return position

    def _skip_back(self, symbol: str, position: int) -> int:
        while (sooner := self.chart.back(symbol, position)) < position:
            position = sooner
        return position


def cut(*fragments: str, event: bool = False) -> Cut:
    """Splits the text around a trigger phrase.

    For an `event`, "for an hour" is its length and "for Friday" its day. Otherwise they belong
    to the title.
    """
    texts = [Fragment(text) for text in fragments if text.strip()]
    choice = Choice(event)
    runs = [run for text in texts for run in text.runs()]
    for run in runs:
        if run.leads:
            choice.consider_leading(run)
    inner = [run for run in runs if not run.leads]
    choice.consider_inner(inner)
    title = [
        stretch
        for text in texts
        for stretch in text.title_without([run for run in choice.taken if run.fragment is text])
    ]
    return Cut(
        when=", ".join(run.text for run in choice.taken),
        title=_joined(title),
        unexplained=choice.doubt
        or any(map(_dangles, choice.taken))
        or (bool(choice.taken) and any(_has_stray(text, runs) for text in texts)),
    )


class Choice:
    """Decides which runs say when, and which are part of the title."""

    def __init__(self, event: bool) -> None:
        self.event = event
        self.taken: list[Run] = []
        self.said: Features = {}
        self.doubt = False

    def consider_leading(self, run: Run) -> None:
        if run.followed_by("possessive") or (self.taken and run.followed_by("attributive")):
            return
        apart = run.ends or run.followed_by("connector")
        # In "晚上8点提醒我明天开会" the day comes too late to be the reminder's.
        if not self.taken or apart or (self._completes(run) and not self._is_late_day(run)):
            self._take(run)

    def consider_inner(self, runs: list[Run]) -> None:
        led = bool(self.taken)
        free = [freed for run in runs if (freed := self._freed(run, led))]
        if not led and free:
            # With several, the last is the reminder's unless the title's topic has begun.
            main = free.pop()
            self._take(main)
            for run in free:
                topical = main.fragment is run.fragment and main.comes_after("topic", run.end)
                if self._completes(run) and not topical:
                    self._take(run)
                elif not self.event and (topical or not self._is_complete()):
                    self.doubt = True
            return
        for run in free:
            if not self._completes(run):
                continue
            about_title = run.comes_after("plans") or (
                self._is_late_day(run) and run.comes_after("topic", run.fragment.opening)
            )
            if about_title and not self.event and not run.features.keys() & (REPEAT | LIMITS):
                self.doubt = True
            else:
                self._take(run)

    def _freed(self, run: Run, led: bool) -> Run | None:
        """What is left of a run once the title has its share."""
        if run.followed_by("possessive") or run.followed_by("attributive"):
            return None
        chart = run.fragment.chart
        if not (run.ends or run.followed_by("after_time") or "days_ahead" in run.features):
            ends_in_number = chart.back("number", run.end) < run.end
            if not chart.has("preposition", run.start) or ends_in_number:
                return None
        lasting = "length" in pieces(chart, run.start)[0].value
        if lasting and not self.event and not self._limits_series(run):
            return run.without_first_piece()
        if chart.has("preposition", run.start):
            return run
        if run.preceded_by("purpose"):
            rest, whole = run.without_first_piece(), run.features.keys()
            if self.event or (not led and whole & CLOCK and whole & DATE):
                self.doubt |= not self.event and run.comes_after("plans")
                return run
            return None if led else rest
        return run.without_first_piece() if run.preceded_by("owner") else run

    def _limits_series(self, run: Run) -> bool:
        said = self.said | run.features
        long = not said.get("length", {}).keys() <= {"hours", "minutes", "seconds"}
        frequent = bool(said.get("every", {}).keys() & {"hours", "minutes"})
        return bool(said.keys() & REPEAT) and (long or frequent)

    def _completes(self, run: Run) -> bool:
        """Whether a run says something that is still missing, and nothing else."""
        new, old = run.features.keys(), self.said.keys()
        if not new or merge(self.said, run.features) is None or "vague" in new:
            return False
        if "offset" in old and not self.said["offset"].keys() & {"days", "weeks", "months"}:
            return False
        if old & REPEAT and new & {*LIMITS, "length"} and not new & CLOCK:
            return True
        if new & REPEAT:
            return not old & REPEAT
        if new & DATE and old & (DATE | REPEAT):
            return not new & {"days_ahead", "offset", "which"} and self._lacks_day()
        if "clocks" in old and new & CLOCK:
            return False
        if "offset" in new and old & CLOCK:
            return bool(run.features["offset"].keys() & {"days", "weeks", "months"})
        return bool(new & (DATE | CLOCK | ZONE)) or (self.event and "length" in new)

    def _lacks_day(self) -> bool:
        """True after "next week" or "every month"."""
        periodic = self.said.get("every", {}).keys() & {"weeks", "fortnights", "months", "years"}
        dates = self.said.keys() & DATE
        return dates <= {"weeks_ahead", "months_ahead", "month"} and bool(dates or periodic)

    def _is_complete(self) -> bool:
        said = self.said.keys()
        return "offset" in said or bool(said & CLOCK and said & (DATE | REPEAT))

    def _is_late_day(self, run: Run) -> bool:
        new = run.features.keys()
        return bool(self.said.keys() & CLOCK and new & DATE) and not new & REPEAT

    def _take(self, run: Run) -> None:
        self.taken.append(run)
        self.taken.sort(key=lambda other: other.start if other.fragment is run.fragment else -1)
        self.said |= run.features


def _dangles(run: Run) -> bool:
    """Whether the words next to a run change its meaning: "tomorrow after lunch"."""
    if not run.leads and run.preceded_by("qualifies_next"):
        return True
    if run.ends:
        return False
    if run.leads and run.fragment.opening < run.end and run.followed_by("unfinished"):
        return True
    chart, end = run.fragment.chart, run.end
    unknown_zone = "time" in chart.words[end + 1 : end + 3] and not chart.has("connector", end)
    return run.followed_by("qualifies_last") or (unknown_zone and "clocks" in run.features)


def _has_stray(text: Fragment, runs: list[Run]) -> bool:
    """Whether there are words about timing that no run explains: "every so often"."""
    explained = {at for run in runs if run.fragment is text for at in range(run.start, run.end)}
    if text.opening not in explained and text.chart.has("qualifies_last", text.opening):
        return True
    return any("stray" in here and at not in explained for at, here in enumerate(text.chart.at))


def _joined(stretches: list[str]) -> str:
    title = ""
    for stretch in stretches:
        spaced = title and (title[-1].isascii() or stretch[0].isascii()) and stretch[0] not in ",;"
        title += " " + stretch if spaced else stretch
    return title
