"""What the planner stores: blocks, habits, and what was asked of the plan."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Collection
from typing import ClassVar, Self

from pydantic import Field, field_validator

from steward.contracts.clock import StepBack
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.dialogue.names import fitting
from steward.domain.calendar import views
from steward.domain.calendar.availability import Stretch
from steward.domain.planner.hours import LUNCH_PARTS
from steward.domain.todos.models import Todo, describe_effort
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

BLOCKS_KEPT = dt.timedelta(days=35)
LONGEST_HABIT = dt.timedelta(hours=8)
DRAFT_STANDS = dt.timedelta(hours=1)


class PlanBlock(Item):
    """Ties a calendar event to the todo or habit that it is time for."""

    kind: ClassVar[str] = "plan_block"
    work: str
    """The id of the todo or habit."""
    round: int = 0
    """How often a repeating todo had been done when this was planned."""
    event_id: str
    at: Stretch
    """Where the planner put it. If the event is anywhere else, the person moved it."""
    withdrawn: bool = False
    """Its event went with its work, and comes back if that does."""
    offer_at: dt.datetime | None = None
    """The morning on which its todo, if still open, is offered again."""

    @field_validator("at")
    @classmethod
    def _in_utc(cls, at: Stretch) -> Stretch:
        return Stretch.of(*at)

    def due_at(self) -> dt.datetime | None:
        return None if self.withdrawn else self.offer_at

    def expires_at(self) -> dt.datetime:
        return self.at.end + BLOCKS_KEPT


class Habit(Named):
    kind: ClassVar[str] = "habit"
    length: dt.timedelta = Field(gt=dt.timedelta(), le=LONGEST_HABIT)
    times_a_week: int = Field(default=0, ge=0, le=7)
    """0 for every working day."""
    hours: tuple[dt.time, dt.time] | None = None
    """None for working hours."""
    renew_at: dt.datetime | None = None

    def due_at(self) -> dt.datetime | None:
        return self.renew_at

    def rewound(self, step: StepBack) -> Self:
        return self.but(renew_at=self.renew_at and step.since)

    def line(self, ctx: ToolContext) -> Text:
        key = "planner.weekly" if self.times_a_week else "planner.daily"
        often = ctx.say(key, count=self.times_a_week, length=describe_effort(ctx, self.length))
        today = ctx.now.astimezone(ctx.times.present.zone)
        edges = [dt.datetime.combine(today, at, today.tzinfo) for at in self.hours or ()]
        hours = views.hours(ctx, *edges) if edges else ""
        if part := next((name for name, each in LUNCH_PARTS.items() if each == self.hours), ""):
            hours = ctx.say(f"planner.{part}").plain
        return Text.of(self.title, " — ", Text.join(" · ", [often, hours]))


Plannable = Todo | Habit


class Wish(Frozen):
    """ "Not the receipts", "report after lunch": within `period`, the work gets only `hours`."""

    work: str
    period: Stretch
    hours: tuple[Stretch, ...]


class PlanDraft(Item):
    """The plan that was last shown. A person has one."""

    kind: ClassVar[str] = "plan_draft"
    period: Stretch
    shown_at: dt.datetime
    wishes: tuple[Wish, ...] = ()
    only: tuple[str, ...] = ()
    """The ids of the work that time was asked for. Empty for a whole plan."""
    waiting: bool = True
    """It has not been put on the calendar."""

    def stands(self, now: dt.datetime) -> bool:
        return now - self.shown_at <= DRAFT_STANDS

    def expires_at(self) -> dt.datetime:
        return max([self.period.end, *(wish.period.end for wish in self.wishes)])


class PlanEntry(Named):
    """A todo or a habit, for as long as a plan is being talked about. It is never stored."""

    kind: ClassVar[str] = "plan_entry"

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return cls._of(ctx, store, lambda: [*Todo.candidates(ctx, store), *store.all(Habit)])

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        likely = cls._of(ctx, store, lambda: [*Todo.search(ctx, store, name), *store.all(Habit)])
        return fitting(likely, name)

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        return next(iter(cls._of(ctx, store, lambda: work_with(ctx, store, [item_id]))), None)

    @classmethod
    def _of(
        cls, ctx: ToolContext, store: ItemStore, work: Callable[[], list[Plannable]]
    ) -> list[Self]:
        draft = store.one(PlanDraft)
        if not (draft and draft.stands(ctx.now)):
            return []
        return [cls(id=each.id, owner=each.owner, title=each.title) for each in work()]


def work_with(ctx: ToolContext, store: ItemStore, ids: Collection[str]) -> list[Plannable]:
    """The habits and open todos with these ids."""
    return [*store.some(Habit, ids), *Todo.by_urgency(ctx, store.some(Todo, ids))]
