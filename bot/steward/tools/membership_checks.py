"""Membership is the platform's to tell, but a transaction may not wait for the network.

So a transaction that needs the answer raises `MembershipUnchecked` and is rolled back. The runtime
asks the platform, stores what it says, and takes the turn up again. An answer holds for that turn.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from steward.store.owners import Owner


class MembershipUnchecked(Exception):
    def __init__(self, person: Owner, spaces: Sequence[Owner], survey: bool = False) -> None:
        """A survey looks for the person in spaces that are new since the last one."""
        self.person, self.spaces, self.survey = person, list(spaces), survey


class MembershipChecks:
    """What the platform has been asked, for each turn or job that this process is working on."""

    def __init__(self) -> None:
        self._asked: dict[str, set[tuple[str, str]]] = {}

    @contextmanager
    def during(self, trace: str) -> Iterator[None]:
        self._asked[trace] = set()
        try:
            yield
        finally:
            self._asked.pop(trace, None)

    def require(
        self, trace: str, person: Owner, spaces: Sequence[Owner], survey: bool = False
    ) -> None:
        """Outside `during` nobody could ask, so what is stored has to do."""
        asked = self._asked.get(trace)
        if asked is not None and any((person.id, space.id) not in asked for space in spaces):
            raise MembershipUnchecked(person, spaces, survey)

    def note(self, trace: str, person: Owner, spaces: Sequence[Owner]) -> None:
        self._asked[trace].update((person.id, space.id) for space in spaces)
