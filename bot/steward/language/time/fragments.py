"""The runs of time words in a piece of text, and the text between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from steward.language.time.chart import Chart
from steward.language.time.facts import Search, pieces
from steward.language.time.grammar import Features, language_for
from steward.language.time.tokens import Token, tokenise

EDGE = 100
"""In a long text, times are sought among this many tokens at each end."""


@dataclass
class TimeRun:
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

    def opens_with(self, symbol: str) -> bool:
        return self.fragment.chart.has(symbol, self.start)

    def followed_by(self, symbol: str) -> bool:
        return self.fragment.chart.has(symbol, self.end)

    def preceded_by(self, symbol: str) -> bool:
        start = self.fragment.chart.back(symbol, self.start)
        return start < self.start and not self.fragment.splits_figure(start)

    def finishes_with(self, symbol: str) -> bool:
        return self.fragment.chart.back(symbol, self.end) < self.end

    def comes_after(self, symbol: str, since: int = 0) -> bool:
        return any(self.fragment.chart.has(symbol, at) for at in range(since, self.start))

    def pieces(self) -> Iterator[TimeRun]:
        """Its longest parts and hints in turn, without the words between them."""
        at, chart = self.start, self.fragment.chart
        while at < self.end:
            end = next((piece.end for piece in pieces(chart, at) if piece.end <= self.end), None)
            if end:
                yield TimeRun(self.fragment, at, end)
            at = end or at + 1

    def without_first_piece(self) -> TimeRun | None:
        rest = self.fragment.run_from(next(self.pieces(), self).end)
        return rest if rest and rest.end <= self.end else None


class Fragment:
    def __init__(self, text: str, language: str = "") -> None:
        tokens = tokenise(text)
        if len(tokens) > 2 * EDGE:
            middle = Token("…", tokens[EDGE].start, tokens[-EDGE - 1].end, False)
            tokens[EDGE:-EDGE] = [middle]
        self.text, self.tokens = text, tokens
        self.chart = Chart(tokens, language_for(tokens, language))
        self._unbroken = {
            position
            for start, here in enumerate(self.chart.at)
            for symbol in ("idiom", "quantity")
            if symbol in here
            for position in range(start + 1, self.chart.reach(symbol, start))
        }
        self.opening = self.skip("before_time", 0)
        self.closing = self.skip_back("after_title", len(tokens))

    def between(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def find(self, symbol: str, outside: Iterable[TimeRun] = ()) -> Iterator[TimeRun]:
        """Each such phrase that is whole words, and begins in none of those runs."""
        taken = {at for run in outside if run.fragment is self for at in range(run.start, run.end)}
        for start, here in enumerate(self.chart.at):
            if symbol in here and start not in taken and self._is_boundary(start):
                run = TimeRun(self, start, self.chart.reach(symbol, start))
                if self._is_boundary(run.end):
                    yield run

    def runs(self) -> list[TimeRun]:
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

    def run_from(self, start: int) -> TimeRun | None:
        """The longest run. A mere hint counts only at an edge that does not face the title."""
        chart, leads = self.chart, start <= self.opening
        if not (chart.has("part", start) or (leads and chart.has("hint", start))):
            return None
        if self.splits_figure(start):
            return None
        ends, frontier, seen = {start}, [start], set[int]()
        while frontier:
            position = frontier.pop()
            opens_title = chart.has("connector", position) and not chart.has("pause", position)
            for symbol in ("part", "hint", "filler", "and"):
                for piece in chart.at[position].get(symbol, ()):
                    end = piece.end
                    closed = end >= self.closing or chart.has("connector", end)
                    if (symbol == "part" or (symbol == "hint" and closed)) and (
                        self._is_boundary(end)
                    ):
                        ends.add(end)
                    if end not in seen and not (leads and symbol == "filler" and opens_title):
                        seen.add(end)
                        frontier.append(end)
        best = max(ends)
        # 下周五一起 is Friday and "together", though 五一 is a holiday.
        if best - 1 in ends and chart.has("plain_word", best - 1) and chart.has("number", best - 2):
            best -= 1
        return TimeRun(self, start, best) if best > start else None

    def title_without(self, taken: list[TimeRun]) -> list[str]:
        edges = [0, *(edge for run in taken for edge in (run.start, run.end)), len(self.tokens)]
        stretches: list[str] = []
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if end < len(self.tokens):
                end = start if end <= self.opening else self.skip_back("before_cut", end)
            else:
                end = self.closing
            if not stretches:
                start = self.skip("pause", self.chart.reach("connector", self.skip("pause", start)))
            if start < end:
                stretches.append(self.between(start, end))
        return stretches

    def _is_boundary(self, position: int) -> bool:
        return position not in self._unbroken and not self.splits_figure(position)

    def splits_figure(self, position: int) -> bool:
        """True inside "5k", "3.75", "v2" and "20%"."""
        if not 0 < position < len(self.tokens) or not self.tokens[position].tight:
            return False
        before, after = self.tokens[position - 1].text, self.tokens[position].text
        if before.isascii() and after.isascii() and before.isalnum() and after.isalnum():
            return True
        for mark in (position - 1, position):
            if 0 < mark < len(self.tokens) - 1 and self.tokens[mark].text in ".:/-,;":
                left, sign, right = self.tokens[mark - 1 : mark + 2]
                if sign.tight and right.tight and left.text.isdigit() and right.text.isdigit():
                    return True
        return after in "%°" or before in "$£€¥#"

    def skip(self, symbol: str, at: int) -> int:
        while (further := self.chart.reach(symbol, at)) > at and self._is_boundary(further):
            at = further
        return at

    def skip_back(self, symbol: str, at: int) -> int:
        while (sooner := self.chart.back(symbol, at)) < at and self._is_boundary(sooner):
            at = sooner
        return at
