"""Sentence templates, compiled to regular expressions over folded text.

(a|b)         either                     <term>        a named piece of template
[a|b]         either, or nothing         {slot}        any text
a space       a gap between words        {slot:type}   text of a type, or one of named values

Terms called `<type>_begins` and `<type>_ends` say how text of that type begins and ends, so that
it can stand right next to another slot. An apostrophe inside a word may be left out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, product

from steward.language.script import fold

LONGEST_INNER_SLOT = 600
"""Only the last slot is unbounded, which bounds the time that matching takes."""
MOST_VARIANTS = 24
MOST_SPLITS = 4

_LETTER = r"[0-9a-z'\xc0-\xff]"
_ANY_LETTER = r"[0-9a-z'\xc0-\u052f]"
"""Takes three times as long to compile, so it is only for phrases that need it."""
_GAP = rf"(?:(?<=:)\s++|[\s,:]*+)(?:(?<!{_LETTER})|(?!{_LETTER}))"
NOT_MID_GAP = r"(?!(?<=[\s,:]{2})[\s,:])"
"""Without it, the rest of a long run of spaces is scanned again from each of them."""
_NOT_DEEP_IN_GAP = r"(?!(?<=[\s,:]{8})[\s,:])"
"""The same for a search, which starts at each of them. A phrase may begin with a comma."""
_TOKEN = re.compile(r"[()\[\]|]|<\w+>|\{\w+(?::\w+)?\}|\s+|[^()\[\]|<{\s]+")


@dataclass(frozen=True)
class Slot:
    name: str
    type: str
    beginning: Either
    ending: Either


@dataclass(frozen=True)
class Either:
    branches: tuple[tuple[Node, ...], ...]
    sets: tuple[str, tuple[str, ...]] | None = None
    """An argument, and the value that each branch gives it."""


Node = str | Slot | Either


@dataclass
class Filling:
    """One way in which a text fits a template."""

    slots: list[tuple[Slot, int, int]] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)


@dataclass
class Vocabulary:
    terms: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    _parsed: dict[str, Either] = field(default_factory=dict)

    def parse(self, source: str) -> Either:
        if source not in self._parsed:
            self._parsed[source] = self._either(iter(_TOKEN.findall(source)), "", source)
        return self._parsed[source]

    def _either(self, tokens: Iterator[str], closer: str, source: str) -> Either:
        branches: list[list[Node]] = [[]]
        while (token := next(tokens, "")) != closer:
            if token in ("", ")", "]"):
                raise ValueError(f"Unbalanced brackets in the phrase {source!r}")
            if token == "|":
                branches.append([])
            elif token in "([":
                branches[-1].append(self._either(tokens, ")" if token == "(" else "]", source))
            else:
                branches[-1].append(self._leaf(token))
        return Either((*map(tuple, branches), *([()] if closer == "]" else [])))

    def _leaf(self, token: str) -> Node:
        if token.startswith("<"):
            return self.parse(self.terms[token[1:-1]])
        if token.isspace():
            return " "
        if not token.startswith("{"):
            word = fold(token)
            return Either(((word,), (word.replace("'", ""),))) if "'" in word[1:] else word
        name, _, kind = token[1:-1].partition(":")
        if named := self.values.get(kind):
            return Either(tuple((self.parse(way),) for way in named.values()), (name, (*named,)))
        edges = (self.parse(self.terms.get(f"{kind}_{edge}", "")) for edge in ("begins", "ends"))
        return Slot(name, kind, *edges)


class Template:
    def __init__(self, source: str | Either, vocabulary: Vocabulary) -> None:
        self._tree = vocabulary.parse(source) if isinstance(source, str) else source
        self._groups: list[Slot | tuple[str, str]] = []
        self.needs = sorted(_needs(self._tree), key=_rarity, reverse=True)
        """A fitting text holds a word from each of these sets. The rarest set is first."""

    def words(self) -> Iterator[str]:
        return _words(self._tree)

    def fillings(self, folded: str) -> Iterator[Filling]:
        """Each way for the text to fit, since only the caller knows if a slot's type holds."""
        seen = list(self._fillings(folded))
        yield from seen
        for variant in self._variants if seen else ():
            for filling in variant._fillings(folded):
                if filling not in seen:
                    seen.append(filling)
                    yield filling

    @cached_property
    def _variants(self) -> list[Template]:
        """A template for each choice among branches with slots: an expression reports just one."""
        trees = [Either((way,)) for way in islice(_ways(self._tree), MOST_VARIANTS)]
        return [Template(tree, Vocabulary()) for tree in trees] if len(trees) > 1 else []

    def _fillings(self, folded: str) -> Iterator[Filling]:
        """The filling with the shortest early slots, then the one with the longest."""
        for pattern in (self._shortest, self._longest):
            if not (found := pattern.fullmatch(folded)):
                return
            filling = Filling()
            for number, group in enumerate(self._groups, 1):
                if found[number] is None:
                    continue
                if isinstance(group, Slot):
                    filling.slots.append((group, *found.span(number)))
                else:
                    filling.values[group[0]] = group[1]
            yield filling
            if len(filling.slots) < 2:
                return
        yield from _other_splits(filling, folded)

    @cached_property
    def expression(self) -> str:
        written = _NOT_DEEP_IN_GAP + self._write(self._tree, last=True)
        wide = re.search(r"[\u0100-\u052f]", written)
        return written.replace(_LETTER, _ANY_LETTER) if wide else written

    @cached_property
    def _shortest(self) -> re.Pattern[str]:
        return re.compile(self.expression, re.DOTALL)

    @cached_property
    def _longest(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"(\.\{1,\d*\})\?", r"\1", self.expression), re.DOTALL)

    def _write(self, node: Node, last: bool) -> str:
        if isinstance(node, str):
            return _GAP if node == " " else re.escape(node)
        if isinstance(node, Slot):
            self._groups.append(node)
            begins, ends = (self._write(edge, last) for edge in (node.beginning, node.ending))
            middle = f".{{1,{'' if last else LONGEST_INNER_SLOT}}}?"
            return f"{_GAP}({begins}{middle}{ends}){NOT_MID_GAP}(?:(?='s)|{_GAP}|(?=:))"
        branches = []
        for number, branch in enumerate(node.branches):
            if node.sets:
                self._groups.append((node.sets[0], node.sets[1][number]))
            final = max((at for at, part in enumerate(branch) if _has_slot(part)), default=0)
            parts = (self._write(part, last and at >= final) for at, part in enumerate(branch))
            branches.append("()" * bool(node.sets) + "".join(parts).replace(_GAP * 2, _GAP))
        return f"(?:{'|'.join(branches)})"


def _other_splits(filling: Filling, folded: str) -> Iterator[Filling]:
    """With only a space between them, a typed last slot may take more of the name before it."""
    *earlier, (name, start, end), (last, resume, stop) = filling.slots
    loose = last.type and not any(last.beginning.branches)
    if name.type == "item" and loose and not folded[end:resume].strip():
        for gap in [*re.finditer(r"\s+", folded[start:end].rstrip())][: -MOST_SPLITS - 1 : -1]:
            slots = [(name, start, start + gap.start()), (last, start + gap.end(), stop)]
            yield Filling([*earlier, *slots], filling.values)


def _ways(node: Node) -> Iterator[tuple[Node, ...]]:
    if not isinstance(node, Either) or node.sets or not _has_slot(node):
        yield (node,)
        return
    for branch in node.branches:
        if any(map(_has_slot, branch)):
            for parts in product(*map(_ways, branch)):
                yield tuple(chain.from_iterable(parts))
    if plain := tuple(branch for branch in node.branches if not any(map(_has_slot, branch))):
        yield (Either(plain),)


def _words(node: Node) -> Iterator[str]:
    if isinstance(node, Either):
        for part in chain.from_iterable(node.branches):
            yield from _words(part)
    elif isinstance(node, str):
        yield node


def _has_slot(node: Node) -> bool:
    if isinstance(node, Either):
        return any(_has_slot(part) for branch in node.branches for part in branch)
    return isinstance(node, Slot)


def _needs(node: Node) -> list[frozenset[str]]:
    if isinstance(node, Slot) or node == " ":
        return []
    if isinstance(node, str):
        return [frozenset([node])]
    each = [[words for part in branch for words in _needs(part)] for branch in node.branches]
    if len(each) == 1:
        return each[0]
    if not all(each):
        return []
    return [frozenset().union(*(max(needs, key=_rarity) for needs in each))]


def _rarity(words: frozenset[str]) -> float:
    return -sum(8.0 ** -len(word.encode()) for word in words)
