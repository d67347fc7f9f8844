"""What one person's doings make Steward say to another. It waits out that person's quiet hours."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.contracts.frozen import Frozen
from steward.contracts.messages import Reply
from steward.contracts.text import Text
from steward.domain.team import people
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.messages import Outgoing
from steward.tools.results import Result

Compose = Callable[[ToolContext], Result]
"""Takes the reader's context as of when they will read it: "tomorrow" may be today by then."""


class HeldMessage(Frozen):
    result: Result
    otherwise: Outgoing | None = None


class HeldMessages(Item):
    """A person has one, so that its letters stay in order."""

    kind: ClassVar[str] = "held"
    until: datetime
    letters: tuple[HeldMessage, ...] = ()

    def due_at(self) -> datetime:
        return self.until

    def rewound(self, step: StepBack) -> Self:
        """No quiet hours last a day."""
        return self.but(until=min(self.until, step.since + timedelta(days=1)))


def ask(ctx: ToolContext, person: Owner, compose: Compose, by: datetime | None = None) -> None:
    """If it cannot be delivered, the asker is told so where they asked."""
    missed = ctx.say("team.unreached", name=people.name_of(person))
    tell(ctx, person, compose, by, Outgoing(to=ctx.here, reply=Reply(text=missed)))


def tell(
    ctx: ToolContext,
    person: Owner,
    compose: Compose,
    by: datetime | None = None,
    otherwise: Outgoing | None = None,
) -> None:
    """What would come too late for `by` is not held."""
    theirs = ctx.as_for(person)
    if not (until := _held_until(ctx, person, by)):
        theirs.notify(compose(theirs), otherwise)
        return
    theirs.now = until
    store = ctx.directory.items(people.acting_for(ctx, person).owner)
    held = store.one(HeldMessages) or HeldMessages(until=until)
    letter = HeldMessage(result=compose(theirs), otherwise=otherwise)
    store.put(held.but(letters=(*held.letters, letter)))


def report(ctx: ToolContext, person: Owner, news: str, title: str) -> None:
    """What the asker did about something. Whoever muted them hears none of it."""
    if person.id != ctx.owner.id and person.role and not people.has_muted(ctx, person):
        values = {"name": people.name_of(ctx.owner), "title": title}
        tell(ctx, person, lambda theirs: Result(text=theirs.say(f"team.news_{news}", **values)))


def delays(ctx: ToolContext, everyone: list[Owner], by: datetime | None = None) -> Text:
    """For a receipt: who will not hear of it yet."""
    resting = [person for person in everyone if _held_until(ctx, person, by)]
    return ctx.say("team.resting", names=people.names_of(ctx, resting)) if resting else Text()


def deliver(ctx: ToolContext, held: HeldMessages) -> None:
    ctx.remove(held)
    for letter in held.letters:
        ctx.notify(letter.result, letter.otherwise)


def _held_until(ctx: ToolContext, person: Owner, by: datetime | None) -> datetime | None:
    awake = person.id == ctx.owner.id and ctx.asked_at
    until = None if awake else ctx.as_for(person).times.quiet_until()
    return until.astimezone(UTC) if until and not (by and by <= until) else None
