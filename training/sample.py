"""A labelled sentence.

Labels are sets: any member counts as right. The public sets disagree with each other and leave
much unmarked, and a set lets each of them teach only what it knows.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from steward.language.tagger.labels import Goal, Role

Roles = frozenset[Role]
Piece = tuple[str, Roles]

ANY_ROLE: Roles = frozenset(Role)


def roles(*allowed: Role) -> Roles:
    return frozenset(allowed)


@dataclass(frozen=True)
class Sample:
    text: str
    goals: frozenset[Goal]
    roles: tuple[Roles, ...]
    """One for each character."""
    source: str

    @classmethod
    def of(cls, pieces: Iterable[Piece], goals: Iterable[Goal], source: str) -> "Sample":
        characters = [(char, allowed) for text, allowed in pieces for char in text]
        text = "".join(char for char, _ in characters)
        return cls(text, frozenset(goals), tuple(allowed for _, allowed in characters), source)

    @property
    def pieces(self) -> list[Piece]:
        return list(zip(self.text, self.roles, strict=True))
