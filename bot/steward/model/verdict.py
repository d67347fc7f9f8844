"""Decides whether a model's words need code to say what was really changed.

The words themselves are never cut. Only a marked receipt says that something was done.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from steward.language.terms import words
from steward.model import cues

SHORTEST_TEXT = 60
"""Bytes. Less than this is a remark, and not the text that someone asked for."""


@dataclass(frozen=True)
class Verdict:
    request: str
    after_prose: bool = False
    """The last answer was a model's text, so "make it shorter" is about that."""
    earlier_receipts: str = ""
    names_item: bool = False
    """The request names one of the person's items."""

    def expects_change(self, answer: str = "") -> bool:
        """Whether the person asked for a change, given what the model took them to mean."""
        if cues.only_asks(answer):
            return False
        if cues.has("order", cues.request_in(self.request)):
            return True
        return self._asks_for_change and not (self._edits_text or _is_text(answer))

    def claims(self, answer: str) -> list[str]:
        """The sentences which say that something has just been changed."""
        if cues.has("writing", self.request) and not self._asks_for_change:
            return []
        found = cues.claims(answer)
        writes = cues.has("writing", self.request) or self._edits_text
        if writes and self._asks_for_change and _is_text(answer):
            found = [each for each in found if cues.has("item", each)]
        if self._only_asks:
            # "Did you add milk?" is rightly answered with "Yes, I added it."
            known, asked = set(words(self.earlier_receipts)), cues.subject(self.request)
            found = [each for each in found if known.isdisjoint([*cues.subject(each), *asked])]
        return found

    def overclaims(self, answer: str, receipts: Sequence[str]) -> bool:
        """Whether it reports a change that shares no word with any receipt."""
        done, subjects = set(words(" ".join(receipts))), map(cues.subject, self.claims(answer))
        return any(subject and done.isdisjoint(subject) for subject in subjects)

    @property
    def _asks_for_change(self) -> bool:
        return cues.asks_for_change(self.request) and not self._only_asks

    @property
    def _only_asks(self) -> bool:
        own = self.names_item or cues.has("item", self.request) or cues.has("order", self.request)
        return cues.is_question(self.request) or (
            cues.ends_in_its_question(self.request) and not own
        )

    @property
    def _edits_text(self) -> bool:
        return self.after_prose and not (self.names_item or cues.has("item", self.request))


def _is_text(answer: str) -> bool:
    claimed = sum(len(each.encode()) for each in cues.claims(answer))
    return len(answer.encode()) - claimed >= SHORTEST_TEXT
