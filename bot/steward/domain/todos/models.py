from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any, ClassVar, Self

from pydantic import Field

from steward.contracts.clock import StepBack
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.dialogue import names
from steward.dialogue.selection import Selection
from steward.domain.todos import words
from steward.domain.todos.words import PRIORITIES, Priority
from steward.language import time
from steward.language.script import fold
from steward.language.time.schedule import rule_fields
from steward.store.items import ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.named import Named

DONE_KEPT = timedelta(days=14)
_DAY = timedelta(days=1)
_LATEST = datetime.max.replace(tzinfo=UTC)
_UNITS = {
    "MINUTELY": "minutes",
    "HOURLY": "hours",
    "DAILY": "days",
    "WEEKLY": "weeks",
    "MONTHLY": "months",
    "YEARLY": "years",
}


def _omitted(empty: object) -> Any:
    """A field that is not stored while it is empty, so that older Confirm buttons still fit."""
    return Field(default=empty, exclude_if=lambda value: not value)


class Party(Frozen):
    """The other person in an assignment, and where their side of it is kept."""

    person: str
    name: str
    shelf: str
    todo: str


class Step(Frozen):
    title: str
    done: bool = False


class Todo(Named):
    kind: ClassVar[str] = "todo"
    noun: ClassVar[str] = "todo"
    list_name: str = ""
    """Empty for the main list."""
    priority: Priority = "normal"
    due: datetime | None = None
    day: date | None = None
    """Set if it is due on a day rather than at a time."""
    repeats: time.Schedule | None = None
    tell_at: datetime | None = None
    maker: str
    topic: str = ""
    done_at: datetime | None = None
    times_done: int = 0
    assignee: Party | None = None
    assigned_by: str = ""
    """On the todo that has an assignee: the id of who hears back."""
    assigner: Party | None = None
    """On the assignee's own copy."""
    effort: timedelta | None = _omitted(None)
    tags: tuple[str, ...] = _omitted(())
    """Without the `#`."""
    steps: tuple[Step, ...] = _omitted(())
    note: str = _omitted("")
    link: str = _omitted("")
    after_done: bool = _omitted(False)
    """The interval of `repeats` counts from when it was last done."""
    paused: bool = _omitted(False)
    """Until it is resumed. A pause with an end sets `paused_until` instead."""
    source: str = _omitted("")
    """Set if it was imported or pasted: a mark of the row that it came from."""
    done_unknown: bool = Field(default=False, exclude_if=lambda unknown: not unknown)
    """It was imported with a tick but no date, so `done_at` is only when it was imported."""
    paused_until: datetime | None = _omitted(None)
    put_off_from: datetime | None = _omitted(None)
    """The due time that it had when it was last moved on from the day it was due."""

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        """The open ones, the most urgent first."""
        todos, tonight = store.catalog(cls), _tonight(ctx)
        spans: list[tuple[object, object]] = [
            ((rank,), (rank, tonight)) for rank in range(len(PRIORITIES))
        ]
        spans += [((rank, tonight), (rank + 1,)) for rank in range(len(PRIORITIES))]
        return list(chain.from_iterable(todos.between(_by_priority, *span) for span in spans))

    @classmethod
    def by_urgency(cls, ctx: ToolContext, todos: Iterable[Self]) -> list[Self]:
        """The open ones of these, in the order of `candidates`."""
        tonight = _tonight(ctx)
        keyed = [(key[1] >= tonight, key, t.id, t) for t in todos if (key := _by_priority(t))]
        return [each[-1] for each in sorted(keyed)]

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        likely = word_index.called(store.catalog(cls), _open_words, name)
        return cls.by_urgency(ctx, names.fitting(likely, name))

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime | None, end: datetime
    ) -> list[Self]:
        """With no `start`, all that are due before `end`."""
        since = start.timestamp() if start else -inf
        return cls.by_urgency(ctx, store.catalog(cls).between(_by_due, since, end.timestamp()))

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return store.catalog(cls).ordered(_by_due)

    @classmethod
    def with_any_word(cls, ctx: ToolContext, store: ItemStore, said: Collection[str]) -> list[Self]:
        """The open ones whose title has one of these naming words."""
        return cls.by_urgency(ctx, store.catalog(cls).having(_open_words, [said]))

    @classmethod
    def with_most_words(cls, ctx: ToolContext, store: ItemStore, said: set[str]) -> list[Self]:
        """The open ones whose title has all of these naming words but one, and at least one."""
        todos, rests = store.catalog(cls), (said - {word} or said for word in said)
        found = (todo for rest in rests for todo in todos.having(_open_words, ([w] for w in rest)))
        return cls.by_urgency(ctx, {todo.id: todo for todo in found}.values())

    @classmethod
    def any_tagged(cls, store: ItemStore, tag: str) -> bool:
        return bool(store.catalog(cls).count(_open_tags, fold(tag)))

    @classmethod
    def finished(cls, store: ItemStore, start: float = -inf, end: float = inf) -> list[Self]:
        """The latest first. The bounds are timestamps."""
        return store.catalog(cls).between(_by_done, start, end)[::-1]

    @classmethod
    def finished_called(cls, store: ItemStore, name: str) -> list[Self]:
        likely = word_index.called(store.catalog(cls), _done_words, name)
        return sorted(names.fitting(likely, name), key=lambda todo: todo.done_at or _LATEST)[::-1]

    def keywords(self) -> str:
        return "\n".join([self.title, self.contents(), self.list_name, *self.tags])

    def contents(self) -> str:
        return "\n".join([*(step.title for step in self.steps), self.note, self.link])

    def key(self) -> str:
        return "done" if self.done_at else "open"

    def due_at(self) -> datetime | None:
        return None if self.done_at or self.assignee or self.paused else self.tell_at

    def rewound(self, step: StepBack) -> Self:
        if not self.due or self.done_at:
            return self
        due, day = self.due, self.day
        if self.repeats and not self.after_done:
            resumes = (self.paused_until or step.since) - timedelta.resolution
            first = self.repeats.after(max(step.since, resumes))
            if first and first <= min(due, step.until):
                due, day = first.astimezone(UTC), day and first.date()
        tell_at = self.tell_at
        if due > step.since:
            tell_at = min(due, tell_at or due)
        elif tell_at and not self.repeats:  # Quiet hours are holding it.
            tell_at = min(tell_at, step.since)
        return self.but(due=due, day=day, tell_at=tell_at)

    def expires_at(self) -> datetime | None:
        return self.done_at and self.done_at + DONE_KEPT

    def moment(self) -> datetime | None:
        return self.due

    def passes(self, ctx: ToolContext, selection: Selection) -> bool:
        return (
            (not selection.list or self.is_on(words.list_name(selection.list)))
            and (not selection.tag or self.has_tag(selection.tag))
            and (not selection.overdue or self.is_overdue(ctx))
        )

    def is_done(self) -> bool:
        return bool(self.done_at)

    def concerns_everyone(self) -> bool:
        # An assignee has a copy of their own.
        return not (self.assignee or self.paused)

    def is_on(self, list_name: str) -> bool:
        return words.same_list(self.list_name, list_name)

    def has_tag(self, tag: str) -> bool:
        return bool(self.tags) and _has_tag(self.tags, tag)

    def is_paused(self, now: datetime) -> bool:
        return self.paused or bool(self.paused_until and self.paused_until > now)

    def is_overdue(self, ctx: ToolContext) -> bool:
        if not self.due or self.is_paused(ctx.now):
            return False
        if self.day and abs(self.day - ctx.now.date()) > _DAY:
            return self.day < ctx.now.date()  # In any zone, which is slow to look up.
        if self.day:
            return self.day < ctx.now.astimezone(ctx.times.present.zone).date()
        return self.due < ctx.now

    def due_words(self, ctx: ToolContext) -> str:
        if self.day:
            return time.describe_day(self.day, ctx.times.present, ctx.profile.language)
        return ctx.times.describe(self.due) if self.due else ""

    def pause_words(self, ctx: ToolContext) -> str:
        assert self.paused_until
        day = self.paused_until.astimezone(ctx.times.present.zone).date()
        return time.describe_day(day, ctx.times.present, ctx.profile.language)

    def interval(self) -> tuple[str, int] | None:
        """The unit and count from done to next due. None if the series follows the calendar."""
        if not (self.after_done and self.repeats and len(self.repeats.rules) == 1):
            return None
        rule = rule_fields(self.repeats.rules[0])
        if any("," in value for value in rule.values()):
            return None  # "Every Monday and Thursday" has no one interval.
        return _UNITS[rule["FREQ"]], int(rule.get("INTERVAL", 1))

    def check_access(self, ctx: ToolContext) -> None:
        """For the copy of a channel's todo, ask the platform whether its holder is still there.

        If not, the copy is handed back and the turn starts again without it.
        """
        if not self.assigner or self.assigner.shelf == self.assigner.person:
            return
        if space := ctx.directory.get(self.assigner.shelf, lock=False):
            ctx.with_access(self.owner, space)
            ctx.quoted_spaces.add(space.id)

    def details(self, ctx: ToolContext) -> Text:
        """What follows the title, if anything."""
        self.check_access(ctx)
        notes = self._timing(ctx)
        for key, party in (("assigned_to", self.assignee), ("assigned_by", self.assigner)):
            notes += [ctx.say(f"todos.{key}", name=party.name)] if party else []
        if self.priority != "normal":
            notes.append(ctx.say(f"todos.priority_{self.priority}"))
        if self.effort:
            notes.append(Text.of(describe_effort(ctx, self.effort)))
        if self.steps:
            done = sum(step.done for step in self.steps)
            notes.append(ctx.say("todos.steps_done", done=done, count=len(self.steps)))
        if self.tags:
            notes.append(Text.of(" ".join(f"#{tag}" for tag in self.tags)))
        return Text.of(" — ", Text.join(" · ", notes)) if notes else Text()

    def _timing(self, ctx: ToolContext) -> list[Text]:
        if self.done_at:
            return []
        if self.paused:
            return [ctx.say("todos.paused")]
        notes = []
        if self.paused_until and self.paused_until > ctx.now:
            notes.append(ctx.say("todos.paused_until", when=self.pause_words(ctx)))
        if not self.due:
            return notes
        if self.repeats and not self.after_done and self.due == self.repeats.after(ctx.now):
            return [*notes, Text.of(ctx.times.describe(self.repeats))]
        key = "todos.overdue" if self.is_overdue(ctx) else "todos.due"
        notes.append(ctx.say(key, when=self.due_words(ctx)))
        if interval := self.interval():
            unit, count = interval
            every = ctx.say(f"todos.unit_{unit}", count=count)
            notes.append(ctx.say("todos.repeats_after_done", every=every))
        elif self.repeats:
            notes.append(ctx.say("todos.repeats"))
        return notes

    def line(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside |= self.maker != ctx.owner.id or bool(self.source)
        return Text.of(self.title, self.list_name and f" ({self.list_name})", self.details(ctx))

    def unlabelled(self) -> Self:
        """For showing under its list's own heading."""
        return self.but(list_name="")


class TodoList(Named):
    """A list exists while something is on it, and is never stored."""

    kind: ClassVar[str] = "todo_list"
    size: int

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        todos = store.catalog(Todo)
        held = sorted(todos.terms(_list_names))
        return [cls(title=name, size=todos.count(_list_names, name)) for name in held]

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        return [each for each in cls.candidates(ctx, store) if words.same_list(each.title, name)]

    @classmethod
    def of(cls, todos: list[Todo]) -> list[Self]:
        sizes = Counter(todo.list_name for todo in todos if todo.list_name)
        return [cls(title=name, size=size) for name, size in sorted(sizes.items())]


@lru_cache(maxsize=1024)
def _has_tag(tags: tuple[str, ...], tag: str) -> bool:
    return fold(tag).lstrip("#") in map(fold, tags)


def _tonight(ctx: ToolContext) -> float:
    zone = ctx.times.present.zone
    tomorrow = ctx.now.astimezone(zone).date() + _DAY
    return datetime.combine(tomorrow, datetime.min.time(), zone).timestamp()


# The indexes of the catalog.


def _by_priority(todo: Todo) -> tuple[int, float] | None:
    due = todo.due.timestamp() if todo.due else inf
    return None if todo.done_at else (PRIORITIES.index(todo.priority), due)


def _by_due(todo: Todo) -> float | None:
    return todo.due.timestamp() if todo.due and not todo.done_at else None


def _by_done(todo: Todo) -> float | None:
    return todo.done_at.timestamp() if todo.done_at else None


def _open_words(todo: Todo) -> list[str]:
    return [] if todo.done_at else word_index.name_words(todo.title)


def _done_words(todo: Todo) -> list[str]:
    return word_index.name_words(todo.title) if todo.done_at else []


def _open_tags(todo: Todo) -> list[str]:
    return [] if todo.done_at else [fold(tag) for tag in todo.tags]


def _list_names(todo: Todo) -> list[str]:
    return [todo.list_name] if todo.list_name else []


def describe_effort(ctx: ToolContext, effort: timedelta) -> str:
    """In hours and minutes, since a day of work is not 24 hours."""
    hours, minutes = divmod(round(effort.total_seconds() / 60), 60)
    key = "both" if hours and minutes else "hours" if hours else "minutes"
    return ctx.say(f"todos.effort_{key}", hours=hours, minutes=minutes).plain
