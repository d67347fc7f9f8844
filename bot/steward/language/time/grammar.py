"""Compiles a language's rules into a prefix tree. docs/times.md has the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from steward.language.locales import FALLBACK, folders
from steward.language.time.data import of_language, shared
from steward.language.time.tokens import WORD, Token, fold

REFERENCE = re.compile(r"<(?:(\w+)([=+]))?(\w+)(?::(\d+)\.\.(\d+))?>")
Features = dict[str, Any]


class Binding(NamedTuple):
    name: str | None
    appends: bool


Bindings = tuple[Binding, ...]
PASSED_ON = (Binding(None, False),)


class Edge(NamedTuple):
    tight: bool
    bounds: tuple[int, int] | None = None


class Rule(NamedTuple):
    symbol: str
    rank: int
    bindings: Bindings
    constant: Any

    def apply(self, values: tuple[Any, ...]) -> Any:
        """The rule's meaning: its features, or else the sum of its numbers. None on a clash."""
        if not values:
            return {} if self.constant is None else self.constant
        if self.constant is None and self.bindings == PASSED_ON:
            return values[0]
        features: Features = {}
        scalar = None
        for (name, appends), value in zip(self.bindings, values, strict=True):
            if name:
                value = {name: (value,) if appends else value}
            if not isinstance(value, dict):
                scalar = value if scalar is None else scalar + value
            elif not _absorb(features, value):
                return None
        if isinstance(self.constant, dict):
            return features if _absorb(features, self.constant) else None
        if self.constant is not None:
            return self.constant
        return features if features or scalar is None else scalar


def _absorb(features: Features, more: Features) -> bool:
    for name, value in more.items():
        if name not in features:
            features[name] = value
        elif isinstance(value, tuple):
            features[name] += value
        else:
            return False
    return True


@dataclass(slots=True)
class Node:
    words: dict[str, dict[Edge, Node]] = field(default_factory=dict)
    symbols: dict[str, dict[Edge, Node]] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


def language_for(tokens: list[Token], language: str = "") -> str:
    """The one language to read these tokens in: that which knows most of them.

    Given the sentence's `language`, the only others in question are those that borrow its words.
    """
    codes = sorted(folders(), key=lambda code: code != (language or FALLBACK))
    codes = [code for code in codes if language not in folders() or language in _sources(code)]
    return max(codes, key=lambda code: sum(token.text in vocabulary(code) for token in tokens))


@cache
def vocabulary(language: str) -> frozenset[str]:
    patterns = " ".join(line.partition(" -> ")[0] for _, line in _lines(language))
    words = WORD.findall(fold(re.sub(rf"{REFERENCE.pattern}|[_|]", " ", patterns)))
    return spelling(language, "numerals").union(words)


@cache
def spelling(language: str, name: str) -> frozenset[str]:
    lists = (of_language(code, "spelling").get(name, "") for code in _sources(language))
    return frozenset(" ".join(lists).split())


@cache
def grammar(language: str) -> Node:
    root = Node()
    for rank, (symbol, line) in enumerate(_lines(language)):
        pattern, _, constant = line.partition(" -> ")
        paths: list[tuple[Node, Bindings]] = [(root, ())]
        for element in pattern.split():
            optional = len(element) > 1 and element.endswith("?")
            element = element[:-1] if optional else element
            longer = [step for path in paths for step in _extend(*path, element)]
            paths = paths + longer if optional else longer
        for node, bindings in paths:
            node.rules.append(Rule(symbol, rank, bindings, _constant(constant)))
    return root


@cache
def _sources(language: str) -> tuple[str, ...]:
    """The language, after those whose words its speakers mix in, as in "明天 3pm"."""
    usual = "" if of_language(language, "words") else FALLBACK
    return (*of_language(language, "spelling").get("borrows", usual).split(), language)


def _lines(language: str) -> Iterator[tuple[str, str]]:
    names = ("words", "grammar", "titles")
    files = (of_language(code, name) for name in names for code in _sources(language))
    for rules in (shared("grammar"), *files):
        for symbol, lines in rules.items():
            yield from ((symbol, line) for line in lines.splitlines() if line)


def _extend(node: Node, bindings: Bindings, element: str) -> Iterator[tuple[Node, Bindings]]:
    tight = len(element) > 1 and element.startswith("~")
    element = element[tight:]
    if reference := REFERENCE.fullmatch(element):
        name, sign, symbol, low, high = reference.groups()
        edge = Edge(tight, (int(low), int(high)) if low else None)
        child = node.symbols.setdefault(symbol, {}).setdefault(edge, Node())
        yield child, (*bindings, Binding(name, sign == "+"))
        return
    for choice in element.split("|"):
        child = node
        for index, word in enumerate(WORD.findall(fold(choice.replace("_", " ")))):
            child = child.words.setdefault(word, {}).setdefault(Edge(tight and not index), Node())
        yield child, bindings


@cache
def _constant(text: str) -> Any:
    if "=" not in text:
        return _scalar(text) if text else None
    features: Features = {}
    for assignment in text.split():
        name, value = assignment.split("=")
        outer, _, inner = name.partition(".")
        if inner:
            features.setdefault(outer, {})[inner] = _scalar(value)
        elif name.endswith("+"):
            features[name[:-1]] = tuple(map(_scalar, value.split(",")))
        else:
            features[name] = _scalar(value)
    return features


def _scalar(text: str) -> Any:
    if re.fullmatch(r"-?[\d.]+", text):
        return float(text) if "." in text else int(text)
    return True if text == "yes" else text
