from datetime import UTC, datetime, timedelta
from math import inf
from sys import float_info
from typing import ClassVar, Self

from pydantic import Field

from steward.contracts.clock import StepBack
from steward.contracts.text import Text
from steward.dialogue import names
from steward.dialogue.selection import Selection
from steward.domain.reminders.rota import Rota
from steward.language.time import Schedule, describe_day
from steward.store.items import ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.named import Named

RINGS_FOR = timedelta(hours=1)


class Reminder(Named):
    kind: ClassVar[str] = "reminder"
    noun: ClassVar[str] = "reminder"
    schedule: Schedule
    next_at: datetime | None
    """None once a one-off has rung. It stays until Done."""
    maker: str
    sender: str = ""
    """The maker's name, if they set it for someone else."""
    quoted: bool = False
    """Its title is someone's message."""
    link: str = Field(default="", exclude_if=lambda link: not link)
    """Where that message stands. Not stored if empty, so that older Confirm buttons still fit."""
    tied_to: str = Field(default="", exclude_if=lambda tied_to: not tied_to)
    """The id of the todo or event that it follows: see `ties`."""
    topic: str = ""
    rang_at: datetime | None = None
    """The last ring, until Done is pressed."""
    snoozed_until: datetime | None = None
    snoozed_at: datetime | None = Field(default=None, exclude_if=lambda at: not at)
    paused_until: datetime | None = None
    """It stays after the pause, in case a clock that ran ahead ended that."""
    nag_every: timedelta | None = None
    nag_at: datetime | None = None
    nags: int = 0
    rota: Rota | None = Field(default=None, exclude_if=lambda rota: not rota)

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return store.catalog(cls).ordered(_by_moment)

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        likely = word_index.called(store.catalog(cls), _name_words, name)
        return sorted(names.fitting(likely, name), key=_by_moment)

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime, end: datetime
    ) -> list[Self]:
        reminders, since, until = store.catalog(cls), start.timestamp(), end.timestamp()
        likely = [
            *reminders.between(_by_last_ring, since, until),
            *reminders.between(_if_it_rings_again, -inf, since),
            *reminders.between(_by_moment, since, until),
        ]
        return [each for each in likely if each.falls_within(start, end)]

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return store.catalog(cls).between(_by_moment, -float_info.max, inf)

    def due_at(self) -> datetime | None:
        return min(filter(None, (self.next_at, self.snoozed_until, self.nag_at)), default=None)

    def rewound(self, step: StepBack) -> Self:
        early = self.rang_at if self.rang_at and self.rang_at > step.since else None
        reminder, first = self, None
        if self.next_at or early:
            resumes = (self.paused_until or step.since) - timedelta.resolution
            first = self.schedule.after(max(step.since, resumes))
        if early:
            reminder = self.but(rang_at=None, nag_at=None, nags=0)
        elif self.nag_at and self.nag_every:
            reminder = self.but(nag_at=min(self.nag_at, step.since + self.nag_every))
        if not self.schedule.repeats:
            first = first or early
        elif not self.snoozed_until:
            # A ring between two occurrences was snoozed there, or left there by a change of zone.
            displaced = first and self.next_at and first < self.next_at
            rings = filter(None, (self.next_at if displaced else None, early))
            between = (at for at in rings if self.schedule.after(at - timedelta.resolution) != at)
            reminder = reminder.but(snoozed_until=next(between, None))
        if self.snoozed_until and self.snoozed_at and self.snoozed_at > step.since:
            until = step.since + (self.snoozed_until - self.snoozed_at)
            reminder = reminder.but(snoozed_until=until, snoozed_at=step.since)
        return reminder.but(next_at=min(filter(None, (self.next_at, utc(first))), default=None))

    def moment(self) -> datetime | None:
        return min(filter(None, (self.next_at, self.snoozed_until)), default=None)

    def falls_within(self, start: datetime, end: datetime) -> bool:
        first = self.moment() or self.rang_at
        if first and first < start and self.next_at:
            first = self.schedule.after(start - timedelta(microseconds=1))
        return bool(first and start <= first < end)

    def passes(self, ctx: ToolContext, selection: Selection) -> bool:
        waiting = bool(self.rang_at) and not self.moment()
        return not (selection.list or selection.tag) and (waiting or not selection.overdue)

    def follows(self, other: Named) -> bool:
        return self.tied_to == other.id.partition("@")[0]

    def is_ringing(self, now: datetime) -> bool:
        """Whether it has just rung, or is snoozed."""
        return bool(self.snoozed_until or (self.rang_at and now - self.rang_at < RINGS_FOR))

    def is_paused(self, now: datetime) -> bool:
        return bool(self.paused_until and self.paused_until > now)

    def is_outside_text(self, ctx: ToolContext) -> bool:
        return self.quoted or self.maker != ctx.owner.id

    def settled(self) -> Self:
        """With nothing left over from its last ring."""
        return self.but(rang_at=None, snoozed_until=None, nag_at=None, nags=0)

    def on(self, schedule: Schedule, now: datetime) -> Self:
        """A time that has slipped into the past since it was asked for rings at once."""
        first = schedule.first if not schedule.repeats else schedule.after(now)
        return self.settled().but(schedule=schedule, next_at=utc(first), paused_until=None)

    def line(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside |= self.is_outside_text(ctx)
        describe = ctx.times.describe
        if self.snoozed_until and self.snoozed_until == self.moment():
            key, when = "line_snoozed", describe(self.snoozed_until)
        elif self.paused_until and self.paused_until > ctx.now:
            key, when = "line_paused", describe_end(ctx, self.paused_until)
        elif self.next_at:
            # A channel's series keeps its zone, which is named to a reader in another.
            series = self.schedule.but(pinned=self.schedule.pinned or self.owner != ctx.owner.id)
            key, when = "line", describe(series if series.repeats else self.next_at)
        else:
            key, when = "line_waiting", describe(self.rang_at or self.schedule.first)
        line = ctx.say(f"reminders.{key}", title=self.title, when=when)
        if self.rota:
            return Text.join(
                " · ", [line, ctx.say("team.rota_next", name=self.rota.coming[0].name)]
            )
        return Text.join(" · ", [line, self.sender and ctx.say("reminders.from", name=self.sender)])


# The indexes of the catalog.


def _by_moment(reminder: Reminder) -> float:
    """Those that wait for Done come first."""
    return at.timestamp() if (at := reminder.moment()) else -inf


def _by_last_ring(reminder: Reminder) -> float | None:
    return reminder.rang_at.timestamp() if reminder.rang_at and not reminder.moment() else None


def _if_it_rings_again(reminder: Reminder) -> float | None:
    again = reminder.next_at and (reminder.schedule.repeats or reminder.snoozed_until)
    return _by_moment(reminder) if again else None


def _name_words(reminder: Reminder) -> list[str]:
    return word_index.name_words(reminder.title)


def describe_end(ctx: ToolContext, until: datetime) -> str:
    """A pause that ends at midnight ends on a day."""
    local = until.astimezone(ctx.times.present.zone)
    if ctx.times.zone and not (local.hour or local.minute):
        return describe_day(local.date(), ctx.times.present, ctx.profile.language)
    return ctx.times.describe(until)


def utc(instant: datetime | None) -> datetime | None:
    return instant and instant.astimezone(UTC)
