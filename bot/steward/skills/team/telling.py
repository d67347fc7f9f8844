"""What one person's doings make Steward say to another. It waits out that person's quiet hours."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import ClassVar

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Reply
from steward.contracts.text import Text
from steward.skills.team import people
from steward.store.items import Item, Shelf
from steward.store.owners import Owner
from steward.tools.outgoing import Outgoing
from steward.tools.results import Result
from steward.tools.work import Work

Compose = Callable[[Work], Result]
"""Is given the reader's `Work`, as of when they will read it: "tomorrow" may be today by then."""


class Letter(Frozen):
    result: Result
    otherwise: Outgoing | None = None


class Held(Item):
    """A person has one, so that its letters stay in order."""

    kind: ClassVar[str] = "held"
    until: datetime
    letters: tuple[Letter, ...] = ()

    def due_at(self) -> datetime:
        return self.until


def ask(work: Work, person: Owner, compose: Compose, by: datetime | None = None) -> None:
    """If it cannot be delivered, the asker is told so where they asked."""
    missed = work.say("team.unreached", name=people.name_of(person))
    tell(work, person, compose, by, Outgoing(to=work.here, reply=Reply(text=missed)))


def tell(
    work: Work,
    person: Owner,
    compose: Compose,
    by: datetime | None = None,
    otherwise: Outgoing | None = None,
) -> None:
    """What would come too late for `by` is not held."""
    theirs = work.as_for(person)
    if not (until := _held_until(work, person, by)):
        theirs.notify(compose(theirs), otherwise)
        return
    theirs.now = until
    shelf = Shelf(work.tx, people.acting_for(work, person).owner)
    held = shelf.one(Held) or Held(until=until)
    letter = Letter(result=compose(theirs), otherwise=otherwise)
    shelf.put(held.but(letters=(*held.letters, letter)))


def report(work: Work, person: Owner, news: str, title: str) -> None:
    """What the asker did about something. Whoever muted them hears none of it."""
    if person.id != work.owner.id and person.role and not people.has_muted(work, person):
        values = {"name": people.name_of(work.owner), "title": title}
        tell(work, person, lambda theirs: Result(text=theirs.say(f"team.news_{news}", **values)))


def delays(work: Work, everyone: list[Owner], by: datetime | None = None) -> Text:
    """For a receipt: who will not hear of it yet."""
    resting = [person for person in everyone if _held_until(work, person, by)]
    return work.say("team.resting", names=people.names_of(work, resting)) if resting else Text()


def deliver(work: Work, held: Held) -> None:
    work.remove(held)
    for letter in held.letters:
        work.notify(letter.result, letter.otherwise)


def _held_until(work: Work, person: Owner, by: datetime | None) -> datetime | None:
    until = person.id != work.owner.id and work.as_for(person).times.quiet_until()
    return until.astimezone(UTC) if until and not (by and by <= until) else None
