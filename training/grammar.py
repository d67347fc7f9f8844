"""Makes labelled sentences from the templates in sentences/<language>/.

A file holds `rules`, which all of a language's files share, and `sentences`, which gives for each
goal a `count` and the templates to `say`. Lines are alternatives. Where several goals are named,
any of them is right; `unsupported` stands for all that no tool serves.

    (a|b)         either
    [a|b]         either, or half the time nothing
    <rule>        one of the rule's alternatives
    {role:words}  words with that role; all others are frame
    \\(            the character itself
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from steward.language.tagger.labels import UNSUPPORTED, Goal, Role
from training.sample import ANY_ROLE, Piece, Sample, roles

FOLDER = Path(__file__).parent / "sentences"
_TOKEN = re.compile(r"\\.|<\w+>|\{\w+:|[][()|}]|[^][()|{}<\\]+")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_WITHOUT_ROLES = {Goal.STATEMENT, Goal.FOLLOW_UP, Goal.COMMAND, Goal.FOREIGN, *UNSUPPORTED}


@dataclass(frozen=True)
class _Choice:
    options: list[list["_Choice | str"]]
    opener: str = "("


class Grammar:
    def __init__(self, language: str, vocabulary: Mapping[str, Sequence[str]]) -> None:
        """`vocabulary` holds further rules, whose alternatives are plain text."""
        self._language = language
        self._rules = {name: _Choice([[w] for w in words]) for name, words in vocabulary.items()}
        self._groups: list[tuple[list[Goal], int, list[_Choice]]] = []
        for file in sorted((FOLDER / language).glob("*.yaml")):
            content = yaml.safe_load(file.read_text(encoding="utf-8"))
            for name, lines in content.get("rules", {}).items():
                self._rules[name] = _parse("|".join(lines.splitlines()))
            for goals, group in content.get("sentences", {}).items():
                templates = [_parse(line) for line in group["say"].splitlines()]
                self._groups.append((_goals(goals), group["count"], templates))

    def samples(self, seed: int) -> Iterator[Sample]:
        for goals, count, templates in self._groups:
            for number in range(count):
                # With a seed each, an edit leaves the other sentences, and their cached vectors.
                random = Random(f"{seed} {goals} {number}")
                pieces = _tidied(self._expand(random.choice(templates), Role.FRAME, random))
                if _WITHOUT_ROLES.intersection(goals):
                    pieces = [(text, ANY_ROLE) for text, _ in pieces]
                if pieces:
                    yield Sample.of(pieces, goals, f"generated {self._language}")

    def _expand(self, node: _Choice | str, role: Role, random: Random) -> Iterator[Piece]:
        if isinstance(node, str):
            yield node, roles(role)
        elif node.opener.startswith("<"):
            yield from self._expand(self._rules[node.opener[1:-1]], role, random)
        elif node.opener != "[" or random.random() < 0.5:
            role = Role(node.opener[1:-1]) if node.opener.startswith("{") else role
            for part in random.choice(node.options):
                yield from self._expand(part, role, random)


def _goals(names: str) -> list[Goal]:
    groups = (UNSUPPORTED if name == "unsupported" else [Goal(name)] for name in names.split())
    return [goal for group in groups for goal in group]


def _parse(template: str) -> _Choice:
    stack = [_Choice([[]])]
    for token in _TOKEN.findall(template):
        current = stack[-1].options[-1]
        if token[0] in _CLOSERS:
            stack.append(_Choice([[]], token))
            current.append(stack[-1])
        elif token in _CLOSERS.values():
            if _CLOSERS[stack.pop().opener[0]] != token or not stack:
                raise ValueError(f"Stray {token} in: {template}")
        elif token == "|":
            stack[-1].options.append([])
        else:
            current.append(_Choice([], token) if token[0] == "<" else token.removeprefix("\\"))
    if len(stack) > 1:
        raise ValueError(f"Unclosed {stack[-1].opener} in: {template}")
    return stack[0]


def _tidied(pieces: Iterator[Piece]) -> list[Piece]:
    """Without the spaces that parts left out leave behind."""
    characters = [(char, allowed) for text, allowed in pieces for char in text]
    text = "".join(char for char, _ in characters)
    spare = re.finditer(r"^[ ,]+| +(?=[ ,.?!:;]|$)", text)
    dropped = {at for found in spare for at in range(*found.span())}
    return [each for at, each in enumerate(characters) if at not in dropped]
