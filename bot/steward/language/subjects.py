"""Cuts the subject out of a sentence that only resembles the examples.

The words around the examples' subjects are the request's frame. Whatever is not frame has to be
one stretch, between words that are known to open and to close a subject.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from steward.language.common import WORD
from steward.language.examples import SUBJECT, TIME, Group
from steward.language.script import fold

_EDGE = ""
_SHARED_BY = 3
"""A word in the frames of this many tools is frame for every tool."""
_LANDMARK = 3
"""A word seen this often, and never in a subject, cannot be part of one."""


class Subjects:
    def __init__(self, groups: Sequence[Group]) -> None:
        self._frames: dict[str, Counter[str]] = defaultdict(Counter)
        self._around: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._inside: dict[str, Counter[str]] = defaultdict(Counter)
        self._before_time: dict[str, set[str]] = defaultdict(set)
        self._starters: set[str] = set()
        for group in groups:
            for sentence in group.sentences if group.tool else ():
                self._learn(group.tool, sentence)
        tools = Counter(word for frame in self._frames.values() for word in frame)
        self._shared = {word for word, count in tools.items() if count >= _SHARED_BY}

    def cut(self, tool: str, text: str, strict: bool) -> str:
        """Empty if there is none, or if it is in doubt. Unless `strict`, other strange words in
        the sentence are passed over, and capitals are enough to mark a name."""
        tokens = list(WORD.finditer(fold(text)))
        words = [_EDGE, *(token[0] for token in tokens), _EDGE]
        strange = [at for at, word in enumerate(words) if word and self._is_strange(tool, word)]
        stretches = [strange] if strict else _runs(strange)[::-1]
        for stretch in filter(None, stretches):
            if found := self._widened(tool, words, stretch[0], stretch[-1], strict):
                first, last = found
                start = tokens[first - 2].end() if first > 1 else 0
                end = tokens[last].start() if last < len(tokens) else len(text)
                return text[start:end].strip(" \t\n,，:：;；")
            name = text[tokens[stretch[0] - 1].start() : tokens[stretch[-1] - 1].end()]
            if not strict and stretch[0] > 1 and name.istitle():
                return name
        return ""

    def places_for_time(self, tool: str, text: str) -> Iterator[int]:
        """Where the opening frame may give way to a time: "drop me a line |on Friday to…"."""
        for token in takewhile(
            lambda t: not self._is_strange(tool, t[0]), WORD.finditer(fold(text))
        ):
            if token[0] in self._before_time[tool]:
                yield token.end()

    def _is_strange(self, tool: str, word: str) -> bool:
        return word not in self._shared and self._frames[tool][word] <= self._inside[tool][word]

    def _learn(self, tool: str, sentence: str) -> None:
        if (time := TIME.search(sentence)) and "{" in sentence[time.end() :]:
            self._before_time[tool].update(WORD.findall(fold(sentence[: time.start()]))[-1:])
        sentence = TIME.sub(" ", sentence)
        before, *rest = (WORD.findall(fold(part)) for part in SUBJECT.split(sentence))
        self._frames[tool].update(before)
        if rest:
            subject, after = rest
            self._inside[tool].update(subject)
            self._starters.add(subject[0])
            self._frames[tool].update(after)
            self._around[tool].add(([_EDGE, *before][-1], [*after, _EDGE][0]))

    def _widened(
        self, tool: str, words: list[str], first: int, last: int, strict: bool
    ) -> tuple[int, int] | None:
        around, frame = self._around[tool], self._frames[tool]
        openers = {opener for opener, _ in around} | self._before_time[tool] | {_EDGE}
        closers = {closer for _, closer in around} | {_EDGE}
        while strict and words[first - 1] not in openers:
            first -= 1
        # In "add get petrol", "get" could open the subject, but is rather its first word.
        if first > 2 and words[first - 1] in self._starters and words[first - 2] in openers:
            first -= 1
        while strict and words[last + 1] not in closers:
            last += 1
        opener, closer = words[first - 1], words[last + 1]
        opened = opener in openers if opener else (opener, closer) in around
        spoilt = any(
            frame[word] >= _LANDMARK and not any(word in each for each in self._inside.values())
            for word in words[first : last + 1]
        )
        return (first, last) if opened and not spoilt else None


def _runs(places: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for place in places:
        if not runs or runs[-1][-1] != place - 1:
            runs.append([])
        runs[-1].append(place)
    return runs
