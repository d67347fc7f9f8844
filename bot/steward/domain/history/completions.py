"""A record of each time that a todo or a reminder was marked done."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from datetime import date, datetime, timedelta
from functools import cache
from math import inf
from typing import ClassVar, TypeVar

from pydantic import AwareDatetime

from steward.contracts.text import Text
from steward.domain.todos.models import Todo
from steward.language.terms import words
from steward.language.time import Schedule
from steward.store.items import Item, ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.named import Named

_DAY = timedelta(days=1)
_SAME_NIGHT = timedelta(hours=6)
"""A ring that is answered this soon counts for its own day, even after midnight."""


class Completion(Item):
    kind: ClassVar[str] = "completion"
    title: str
    item_id: str
    at: AwareDatetime
    until: datetime
    due: AwareDatetime | None = None
    daily: bool = False
    by: str = ""
    """In a shared space: the id of who did it."""
    by_name: str = ""
    outside: bool = False
    """The title is someone else's words."""

    def key(self) -> str:
        return self.item_id

    def expires_at(self) -> datetime:
        return self.until

    def keywords(self) -> str:
        return self.title

    def name(self, ctx: ToolContext) -> Text:
        ctx.quoted_outside |= self.outside
        return Text.of(self.title)

    def when(self, ctx: ToolContext) -> Text:
        """With who did it, if that was someone else."""
        at = ctx.times.describe(self.at.replace(second=0, microsecond=0))
        other = self.by not in ("", ctx.owner.id)
        return ctx.say("history.by", when=at, name=self.by_name) if other else Text.of(at)

    def day(self, ctx: ToolContext) -> date:
        """The day that it counts for in a streak."""
        prompt = self.due and timedelta() <= self.at - self.due <= _SAME_NIGHT
        return (
            (self.due if self.due and prompt else self.at).astimezone(ctx.times.present.zone).date()
        )


Titled = TypeVar("Titled", bound=Completion | Named)


def record(ctx: ToolContext, item: Named, due: datetime | None, series: Schedule | None) -> None:
    """The record is kept where the item is, so a shared chore's is shared too."""
    store, probe = ctx.store_of(item), ctx.untracked()
    probe.quoted_outside = False
    item.line(probe)
    shared = store.owner.id != ctx.owner.id
    store.put(
        Completion(
            title=item.title,
            item_id=item.id,
            at=ctx.now,
            until=ctx.now + timedelta(days=ctx.settings.done_days),
            due=due,
            daily=_is_daily(ctx, series),
            by=ctx.owner.id * shared,
            by_name=ctx.profile.name * shared,
            outside=probe.quoted_outside or shared,
        )
    )


def follow_todos(ctx: ToolContext) -> None:
    """Records a todo that was finished, however that came about, and takes it back if reopened."""
    for change in ctx.changes:
        old, new = change.before, change.after
        if not (isinstance(old, Todo) and isinstance(new, Todo)):
            continue
        if new.times_done > old.times_done or (new.done_at and not old.done_at):
            record(ctx, new, old.due, old.repeats)
        elif new.times_done < old.times_done or (old.done_at and not new.done_at):
            ctx.remove(*ctx.store_of(new).find(Completion, new.id, most=1))


def during(store: ItemStore, start: datetime, end: datetime | None = None) -> list[Completion]:
    """Newest first."""
    bounds = start.timestamp(), end.timestamp() if end else inf
    kept = store.catalog(Completion).between(_by_time, *bounds)
    return _with_imported(store, kept, Todo.finished(store, *bounds))


def about(store: ItemStore, stems: Collection[str]) -> list[Completion]:
    """At least those whose title has each of these `words`, newest first."""
    kept = word_index.with_stems(store.catalog(Completion), stems)
    return _with_imported(store, kept, word_index.with_stems(store.catalog(Todo), stems))


def count(store: ItemStore) -> int:
    return len(store.catalog(Completion)) + len(_with_imported(store, [], Todo.finished(store)))


def _with_imported(store: ItemStore, kept: list[Completion], todos: list[Todo]) -> list[Completion]:
    """A todo that was already done when it was imported has no record of its own."""
    known = store.catalog(Completion)
    imported = (
        Completion(title=todo.title, item_id=todo.id, at=at, until=at, outside=True)
        for todo in todos
        if (at := todo.done_at) and not (todo.done_unknown or known.count(_item_ids, todo.id))
    )
    return sorted([*kept, *imported], key=_by_time)[::-1]


def _by_time(record: Completion) -> float:
    return record.at.timestamp()


def _item_ids(record: Completion) -> list[str]:
    return [record.item_id]


def matching(items: Iterable[Titled], said: str) -> list[Titled]:
    """Those called just that in any tense or, with none, those whose title has every word."""
    asked, stems = set(words(said)), cache(lambda title: set(words(title)))
    titles = [(item, stems(item.title)) for item in items] if asked else []
    holding = [(item, title) for item, title in titles if asked <= title]
    return [item for item, title in holding if title == asked] or [item for item, _ in holding]


def streak(ctx: ToolContext, records: list[Completion]) -> int:
    """Days in a row, up to today or yesterday, for the newest record's daily item."""
    if not (records and records[0].daily):
        return 0
    days = {each.day(ctx) for each in records if each.title == records[0].title}
    today = ctx.now.astimezone(ctx.times.present.zone).date()
    last, count = today if today in days else today - _DAY, 0
    while last - count * _DAY in days:
        count += 1
    return count


def summary(ctx: ToolContext, records: list[Completion], key: str = "history.line") -> list[Text]:
    """A line for each title, oldest first, with a count for what was done several times."""
    by_title = defaultdict(list)
    for each in reversed(records):
        by_title[each.title].append(each)
    return [
        ctx.say(key, title=same[0].name(ctx), count=len(same), when=same[-1].when(ctx))
        for same in by_title.values()
    ]


def forget(
    store: ItemStore, mentions: Callable[[str], bool], stems: Collection[str] | None
) -> None:
    """Only a title with one of `stems` can be mentioned. With None, any can."""
    records, todos = store.catalog(Completion), store.catalog(Todo)
    held: list[Completion | Todo] = [*records.all(), *Todo.finished(store)] if stems is None else []
    if stems:
        held += records.having(word_index.stems, [stems])
        held += [todo for todo in todos.having(word_index.stems, [stems]) if todo.done_at]
    for each in held:
        if mentions(each.title):
            store.remove(each)


def _is_daily(ctx: ToolContext, series: Schedule | None) -> bool:
    """Whether each day of the coming week has an occurrence."""
    starts = (ctx.now + days * _DAY for days in range(7))
    longest_day = _DAY + timedelta(hours=1)
    return all(series and (at := series.after(s)) and at - s <= longest_day for s in starts)
