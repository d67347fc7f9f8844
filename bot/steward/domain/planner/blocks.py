"""Blocks as calendar events. They show as free, so they never stand in a meeting's way."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from steward.domain.calendar import booking, edits, events
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.edits import Edit
from steward.domain.calendar.events import BUILT_IN, Calendar, Event
from steward.domain.calendar.occurrence import BLOCK_UID, Occurrence
from steward.domain.planner import hours
from steward.domain.planner.models import PlanBlock, Plannable
from steward.domain.todos.models import Todo
from steward.tools.context import ToolContext


class Booked(NamedTuple):
    """A block as it is on the calendar now."""

    block: PlanBlock
    event: Event
    at: Stretch

    @property
    def pinned(self) -> bool:
        return self.at != self.block.at


def booked(ctx: ToolContext, blocks: Iterable[PlanBlock]) -> list[Booked]:
    """In order of time, without those whose event is gone."""
    by_event, zone = {block.event_id: block for block in blocks}, ctx.times.present.zone
    found = [
        Booked(by_event[event.id], event, Stretch.of(at.start, at.end))
        for event in ctx.mine.some(Event, by_event)
        if (at := event.nearest(ctx.now, zone))
    ]
    return sorted(found, key=lambda each: each.at)


def meetings(ctx: ToolContext, period: Stretch) -> list[Occurrence]:
    found = events.commitments(ctx, *period)
    return [each for each in found if each.busy and each.length and not each.is_block]


def spans(found: Iterable[Occurrence]) -> list[Stretch]:
    return [Stretch.of(each.start, each.end) for each in found]


def home(ctx: ToolContext) -> Calendar | None:
    """Where new events go. None for the built-in calendar."""
    return next((each for each in ctx.mine.all(Calendar) if each.writable and each.chosen), None)


def add(ctx: ToolContext, work: Plannable, at: Stretch) -> PlanBlock:
    start, end = (edge.astimezone(ctx.times.present.zone) for edge in at)
    resource = edits.create(f"{BLOCK_UID}{uuid4()}", Edit(work.title, (start, end)), ctx.now)
    resource.events[0].add("TRANSP", "TRANSPARENT")
    resource.events[0].add("CLASS", "PRIVATE")  # Colleagues may see a connected calendar.
    calendar = home(ctx)
    event = booking.save(
        ctx, calendar.id if calendar else BUILT_IN, resource, own=True, notify=False
    )
    block = PlanBlock(work=work.id, event_id=event.id, at=at)
    if isinstance(work, Todo):
        block = block.but(round=work.times_done, offer_at=next_morning(ctx, at.end))
    return ctx.mine.put(block)


def remove(ctx: ToolContext, each: Booked) -> None:
    ctx.remove(each.event, each.block)


def retitle(ctx: ToolContext, event: Event, title: str) -> None:
    resource = event.resource()
    edits.change_all(resource, 0, Edit(title), ctx.now)
    booking.save(ctx, event.calendar_id, resource, own=event.own, notify=False)


def next_morning(ctx: ToolContext, after: datetime) -> datetime:
    """When the next working day starts."""
    coming = hours.whole_days(ctx, hours.day_of(ctx, after) + hours.DAY, 7)
    return hours.plannable(ctx, coming)[0].start
