"""Reminders that are tied to a todo's due date or to an event.

The reminder is an ordinary one, so it is listed, snoozed and deleted like any other. Its tie
moves it, takes it away and brings it back.
Reminders a length before an event are `calendar.alerts`.
"""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from functools import partial
from itertools import islice
from typing import ClassVar, Self

from pydantic import Field

from steward.contracts.clock import StepBack
from steward.domain.calendar import events
from steward.domain.calendar.events import Event
from steward.domain.calendar.lookup import EventView
from steward.domain.reminders.models import Reminder
from steward.domain.team import notifications
from steward.domain.todos.models import Todo
from steward.language.time import Schedule
from steward.store.ids import new_id
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Result

LONGEST_OFFSET = timedelta(days=366)
_KEPT = timedelta(days=90)
"""How long a tie with nothing to ring for waits for its todo or event to move or come back."""
_SEARCHED = timedelta(days=400)
_LEAST_NOTICE = timedelta(hours=1)
"""So that "the morning of" a flight at 7 rings before the flight."""


class Tie(Item):
    kind: ClassVar[str] = "tie"
    reminder: Reminder
    """As it was last seen, so that it can come back."""
    todo: str = ""
    event: str = ""
    """The id of an `EventView`: one occurrence, or a whole series."""
    offset: timedelta = Field(ge=-LONGEST_OFFSET, le=LONGEST_OFFSET)
    """From the due time or the event's end. Negative for before."""
    clock: time | None = None
    """For "the night before": it rings at this wall time, and an event counts from its start."""
    ring_at: datetime | None = None
    """None while there is nothing to ring for."""
    rang_for: datetime | None = None
    """The last `ring_at` that was reached."""
    changed_at: datetime
    stale: bool = False
    """It was moved on by a clock that has since stepped back, and has to be aimed again."""

    def due_at(self) -> datetime | None:
        return self.changed_at if self.stale else self.ring_at

    def rewound(self, step: StepBack) -> Self:
        early = self.ring_at and self.rang_for and self.rang_for > step.since
        return self.but(stale=True, changed_at=step.since) if early else self

    def expires_at(self) -> datetime | None:
        return None if self.ring_at else self.changed_at + _KEPT


def next_ring(ctx: ToolContext, store: ItemStore, tie: Tie) -> datetime | None:
    return next(_rings(ctx, store, tie), None)


def _rings(ctx: ToolContext, store: ItemStore, tie: Tie) -> Iterator[datetime]:
    """A first ring that a move has put in the past is still owed."""
    for moment, repeats in _moments(ctx, store, tie):
        ring = _ring_for(tie, moment.astimezone(ctx.times.present.zone))
        if ring > ctx.now or ring == tie.ring_at or not (repeats or tie.rang_for):
            yield ring


def _ring_for(tie: Tie, local: datetime) -> datetime:
    if tie.offset % timedelta(days=1):
        return local.astimezone(UTC) + tie.offset
    if tie.clock is None:
        return (local + tie.offset).astimezone(UTC)
    ring = datetime.combine(local + tie.offset, tie.clock, local.tzinfo).astimezone(UTC)
    all_day = local.time() == time()
    return ring if all_day else min(ring, local.astimezone(UTC) - _LEAST_NOTICE)


def aimed(ctx: ToolContext, store: ItemStore, tie: Tie, reminder: Reminder, at: datetime) -> Tie:
    """Stores the reminder and the tie, set for `at`."""
    once = Schedule.once(max(at, ctx.now), ctx.times.present.zone.key)
    reminder = store.put(reminder.on(once, ctx.now))
    return store.put(tie.but(reminder=reminder, ring_at=at, changed_at=ctx.now))


def follow(ctx: ToolContext, store: ItemStore) -> None:
    """Call it after any change to the store's todos or events."""
    for tie in store.all(Tie):
        if (at := next_ring(ctx, store, tie)) != tie.ring_at:
            _move(ctx, store, tie, at)


def pass_ring(ctx: ToolContext, tie: Tie) -> None:
    """The reminder rings by itself. The tie then waits for a next time or a later date."""
    if not (reminder := ctx.mine.get(Reminder, tie.reminder.id)):
        ctx.remove(tie)
        return
    if tie.stale:
        tie = ctx.put(tie.but(stale=False))
        # The reminder that rang early is set again by itself.
        rings = (at for at in _rings(ctx, ctx.mine, tie) if at != tie.rang_for)
        if at := next(rings, None):
            aimed(ctx, ctx.mine, tie, reminder, at)
        return
    # The reminder that rings now stays as it is, and any later ring is a new one.
    later = reminder.but(id=new_id())
    tie = ctx.put(tie.but(reminder=later, ring_at=None, rang_for=tie.ring_at, changed_at=ctx.now))
    if at := next_ring(ctx, ctx.mine, tie):
        aimed(ctx, ctx.mine, tie, later, at)


def _move(ctx: ToolContext, store: ItemStore, tie: Tie, at: datetime | None) -> None:
    reminder = store.get(Reminder, tie.reminder.id) if tie.ring_at else tie.reminder
    if not reminder:
        return  # The person deleted it. The tie stays until its time, in case of Undo.
    if at:
        aimed(ctx, store, tie, reminder, at)
    else:
        store.remove(reminder)
        store.put(tie.but(reminder=reminder, ring_at=None, changed_at=ctx.now))
    notifications.tell(ctx, store.owner, partial(_news, reminder.title, at, bool(tie.ring_at)))


def _news(title: str, at: datetime | None, was_set: bool, ctx: ToolContext) -> Result:
    if not at:
        return Result(text=ctx.say("ties.withdrawn", title=title))
    when = ctx.times.describe(max(at, ctx.now))
    return Result(text=ctx.say("ties.followed" if was_set else "ties.back", title=title, when=when))


def _moments(ctx: ToolContext, store: ItemStore, tie: Tie) -> Iterator[tuple[datetime, bool]]:
    """The times that the offset counts from, in order, and whether they are a series."""
    if tie.todo:
        todo = store.get(Todo, tie.todo)
        if todo and todo.due and not (todo.done_at or todo.paused):
            yield todo.due, bool(todo.repeats)
            if todo.repeats and not todo.after_done:
                later = todo.repeats.occurrences(max(todo.due, ctx.now - tie.offset))
                yield from ((at, True) for at in islice(later, 2))
    elif "@" in tie.event or not (event := store.get(Event, tie.event)) or not event.repeats:
        if seen := EventView.with_id(ctx, store, tie.event):
            yield seen.at.end if tie.clock is None else seen.at.start, False
    else:
        since = min(ctx.now, tie.ring_at or ctx.now) - tie.offset - timedelta(days=1)
        found = events.occurrences([event], since, since + _SEARCHED, ctx.times.present.zone)
        yield from ((each.end if tie.clock is None else each.start, True) for each in found)
