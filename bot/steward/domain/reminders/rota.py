"""Whose turn a repeating reminder is."""

from collections.abc import Container

from steward.contracts.frozen import Frozen


class Member(Frozen):
    id: str
    name: str


class Rota(Frozen):
    order: tuple[Member, ...]
    queue: tuple[Member, ...] = ()
    """The turns that come before `order` starts again. A swap changes these alone."""
    on_duty: Member | None = None
    """Whose turn rang last."""

    @property
    def coming(self) -> tuple[Member, ...]:
        """The next turns, with everyone in them at least once."""
        return (*self.queue, *self.order)

    def advanced(self, present: Container[str]) -> "Rota | None":
        """Return the rota after a ring, without those who have gone. None if nobody is left."""
        order, queue = (
            tuple(each for each in turns if each.id in present)
            for turns in (self.order, self.queue)
        )
        if not order:
            return None
        on_duty, *rest = queue or order
        return Rota(order=order, queue=tuple(rest), on_duty=on_duty)

    def swapped(self, one: str, other: str, ringing: bool) -> "Rota":
        """Exchange two people's next turns. While a ring is unanswered, its turn counts as next."""
        current = [self.on_duty] if ringing and self.on_duty else []
        turns = [*current, *self.queue]
        if not {one, other} <= {each.id for each in turns}:
            turns += self.order
        a, b = ([each.id for each in turns].index(person) for person in (one, other))
        turns[a], turns[b] = turns[b], turns[a]
        on_duty = turns.pop(0) if current else self.on_duty
        return Rota(order=self.order, queue=tuple(turns), on_duty=on_duty)

    def joined(self, member: Member) -> "Rota":
        """Return the rota with a newcomer, whose turn comes last in this round and in each."""
        queue = (*self.queue, member) if self.queue else ()
        return Rota(order=(*self.order, member), queue=queue, on_duty=self.on_duty)

    def without(self, person_id: str) -> "Rota":
        order, queue = (
            tuple(each for each in turns if each.id != person_id)
            for turns in (self.order, self.queue)
        )
        on_duty = self.on_duty if self.on_duty and self.on_duty.id != person_id else None
        return Rota(order=order, queue=queue, on_duty=on_duty)

    def has(self, person_id: str) -> bool:
        return any(each.id == person_id for each in self.order)
