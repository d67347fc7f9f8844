"""Finds every phrase of the grammar in a list of tokens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any
from unicodedata import category

from rapidfuzz.distance import OSA

from steward.language.time.grammar import Node, grammar, spelling, vocabulary
from steward.language.time.tokens import Token
from steward.language.time.zones import abbreviated, zone_named

# These bound the work at each token, whatever the text.
LONGEST_PHRASE = 48
MOST_STEPS = 600
LONGEST_NUMBER = 8
LONGEST_PLACE = 7


@dataclass(slots=True)
class Phrase:
    end: int
    value: Any
    rank: int = 0


class Chart:
    """`at[i][symbol]` lists the phrases of that kind which begin at token `i`."""

    def __init__(self, tokens: list[Token], language: str) -> None:
        self.tokens, self.language = tokens, language
        self.words = [_respell(token.text, language) for token in tokens]
        self.at: list[dict[str, list[Phrase]]] = [{} for _ in range(len(tokens) + 1)]
        self.complete = True
        self._places = dict(self._find_places())
        self._root = grammar(language)
        self._unfinished: list[tuple[Node, tuple[Any, ...]]] = []
        # From the right, so that whatever can follow a phrase is already known.
        for start in reversed(range(len(tokens))):
            self._start, self._room = start, MOST_STEPS // (1 if self.complete else 4)
            if len(tokens) > 1:
                self._go_on_from(_alone(self.words[start], language))
            else:
                for child in self._root.words.get(self.words[start], {}).values():
                    self._walk(child, start + 1, ())
            for symbol, phrase in self._terminals(start):
                self._add(symbol, phrase)
            self.complete &= self._room >= 0

    def reach(self, symbol: str, start: int) -> int:
        """Where the longest such phrase from `start` ends; `start` itself if there is none."""
        phrases = self.at[start].get(symbol)
        return max(phrase.end for phrase in phrases) if phrases else start

    def has(self, symbol: str, start: int) -> bool:
        return symbol in self.at[start]

    def back(self, symbol: str, end: int) -> int:
        """Where the longest short phrase up to `end` begins; `end` itself if there is none."""
        for start in range(max(end - 4, 0), end):
            if any(phrase.end == end for phrase in self.at[start].get(symbol, ())):
                return start
        return end

    def _go_on_from(self, word: "Chart") -> None:
        """Most phrases are one word long, and those are the same wherever the word stands."""
        end = self._start + 1
        self.at[self._start] = {
            symbol: [Phrase(end, phrase.value, phrase.rank) for phrase in phrases]
            for symbol, phrases in word.at[0].items()
        }
        for node, values in word._unfinished if end < len(self.words) else ():
            if self.words[end] in node.words or not self.at[end].keys().isdisjoint(node.symbols):
                self._extend(node, end, values)

    def _add(self, symbol: str, phrase: Phrase) -> None:
        known = self.at[self._start].setdefault(symbol, [])
        for other in known:
            if other.end == phrase.end and other.value == phrase.value:
                return
        known.append(phrase)
        if edges := self._root.symbols.get(symbol):
            for (_, bounds), child in edges.items():
                if not bounds or bounds[0] <= phrase.value <= bounds[1]:
                    self._walk(child, phrase.end, (phrase.value,))

    def _walk(self, node: Node, position: int, values: tuple[Any, ...]) -> None:
        self._room -= 1
        if self._room < 0 or position - self._start > LONGEST_PHRASE:
            return
        for rule in node.rules:
            if (value := rule.apply(values)) is not None:
                self._add(rule.symbol, Phrase(position, value, rule.rank))
        if position == len(self.words):
            self._unfinished.append((node, values))
        elif node.words or node.symbols:
            self._extend(node, position, values)

    def _extend(self, node: Node, position: int, values: tuple[Any, ...]) -> None:
        touching = self.tokens[position].tight
        if edges := node.words.get(self.words[position]):
            for (tight, _), child in edges.items():
                if touching or not tight:
                    self._walk(child, position + 1, values)
        here = self.at[position]
        for symbol, edges in node.symbols.items():
            for phrase in here.get(symbol, ()):
                for (tight, bounds), child in edges.items():
                    if (touching or not tight) and (
                        not bounds or bounds[0] <= phrase.value <= bounds[1]
                    ):
                        self._walk(child, phrase.end, (*values, phrase.value))

    def _terminals(self, start: int) -> Iterator[tuple[str, Phrase]]:
        """The phrases that no list of words could hold: numbers and places."""
        word, numerals = self.words[start], spelling(self.language, "numerals")
        if start in self._places:
            yield "place", self._places[start]
        if _is_decoration(word):
            yield "decoration", Phrase(start + 1, {})
        if abbreviated(word):
            yield "abbreviation", Phrase(start + 1, word)
        if "/" in word[1:] and (zone := zone_named(word)):
            yield "zone_name", Phrase(start + 1, zone)
        if word.isascii() and word.isdigit() and len(word) <= LONGEST_NUMBER:
            yield from self._digits(word, start)
        elif word in numerals:
            for end in range(start + 1, min(start + LONGEST_NUMBER, len(self.words)) + 1):
                if self.words[end - 1] not in numerals:
                    break
                if numeral := _numeral("".join(self.words[start:end])):
                    yield numeral[0], Phrase(end, numeral[1])

    def _digits(self, word: str, start: int) -> Iterator[tuple[str, Phrase]]:
        number, end = int(word), start + 1
        yield "digits", Phrase(end, number)
        yield "padded" if len(word) == 2 and word[0] == "0" else "unpadded", Phrase(end, number)
        if len(word) == 2:
            yield "two_digits", Phrase(end, number)
        elif len(word) in (3, 4) and number % 100 < 60 and number <= 2400:
            clock = {"hour": number // 100, "minute": number % 100}
            yield f"packed_clock_{len(word)}", Phrase(end, clock)
        elif len(word) == 8 and word.startswith("20"):
            day = {"year": int(word[:4]), "month": int(word[4:6]), "monthdays": (int(word[6:]),)}
            yield "packed_date", Phrase(end, day)
        written = "".join(self.words[start : start + 3])
        if re.fullmatch(r"[0-9]+\.[0-9]{1,3}", written) and self.tokens[start + 2].tight:
            yield "decimal", Phrase(start + 3, float(written))

    def _find_places(self) -> Iterator[tuple[int, Phrase]]:
        """Places are many and slow to load, so they are sought only before "time"."""
        for end in _after_places(self.words, self.language):
            for start in range(max(end - LONGEST_PLACE, 0), end):
                if zone := zone_named("".join(self.words[start:end]), abbreviations=False):
                    yield start, Phrase(end, zone)


@lru_cache(maxsize=2048)
def _alone(word: str, language: str) -> Chart:
    return Chart([Token(word, 0, len(word), False)], language)


def has_strange_word(tokens: list[Token], language: str) -> bool:
    """A quick way to tell that a text cannot be all time words."""
    words = [_respell(token.text, language) for token in tokens]
    strange = (w for w in words if w not in vocabulary(language) and not abbreviated(w))
    plain = any(not (w.isdigit() or "/" in w or _is_decoration(w)) for w in strange)
    return plain and not _after_places(words, language)


def _is_decoration(word: str) -> bool:
    """An emoji, or a mark of emphasis."""
    return len(word) == 1 and (word in "*_" or category(word) in ("So", "Mn"))


def _after_places(words: list[str], language: str) -> list[int]:
    markers = spelling(language, "after_place")
    pairs = enumerate(pairwise([*words, ""]))
    return [at for at, (word, following) in pairs if word in markers or word + following in markers]


@lru_cache(maxsize=4096)
def _numeral(text: str) -> tuple[str, int] | None:
    """A well-formed Chinese number, or a year spelt digit by digit. 三四 is neither."""
    from cn2an import an2cn, cn2an

    try:
        number = int(cn2an(text, "normal"))
    except (ValueError, KeyError, IndexError):
        return None
    plain = text.replace("两", "二").replace("〇", "零").replace("廿", "二十")
    if plain == an2cn(number):
        return "numeral", number
    return ("spelt_year", number) if len(text) == 4 and 1900 <= number < 2200 else None


@lru_cache(maxsize=4096)
def _respell(word: str, language: str) -> str:
    """The time word that `word` is one slip away from, or else `word`."""
    if len(word) < 5 or word in vocabulary(language) or word in spelling(language, "not_typos"):
        return word
    near = [w for w in spelling(language, "often_mistyped") if OSA.distance(word, w) == 1]
    return near[0] if len(near) == 1 else word
