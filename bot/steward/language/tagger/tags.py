"""What the tagger says about one sentence."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from steward.language.tagger.labels import Goal, Role


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    roles: Mapping[Role, float]
    """The probability of each role."""

    @property
    def role(self) -> Role:
        return max(self.roles, key=self.roles.__getitem__)


@dataclass(frozen=True)
class TaggedSpan:
    """Neighbouring words with one role."""

    role: Role
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Tags:
    text: str
    goals: Mapping[Goal, float]
    """The calibrated probability of each goal, likeliest first."""
    words: tuple[Word, ...]
    by_spelling_alone: bool = False
    """The encoder was missing."""

    @property
    def goal(self) -> Goal:
        return next(iter(self.goals))

    def spans(self, *roles: Role) -> list[TaggedSpan]:
        """The spans with any of `roles`, in the order of the sentence."""
        found = []
        for role, run in groupby(self.words, key=lambda word: word.role):
            if role in roles:
                words = list(run)
                start, end = words[0].start, words[-1].end
                found.append(TaggedSpan(role, start, end, self.text[start:end]))
        return found
