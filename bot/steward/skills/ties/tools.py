from datetime import time, timedelta
from typing import Literal

from steward.contracts.text import Text
from steward.domain import ties
from steward.domain.calendar import event_times
from steward.domain.calendar.lookup import EventView
from steward.domain.reminders.models import Reminder
from steward.domain.ties import Tie
from steward.domain.todos.models import Todo
from steward.language.time import DEFAULT_PARTS, Schedule
from steward.tools.context import ToolContext
from steward.tools.named import checked_title, pick
from steward.tools.results import Ref, Refuse, Result
from steward.tools.tool import tool

MOST_TIES = 200
Part = Literal["night_before", "evening_before", "morning_of"]
_PARTS = {
    "night_before": (-1, "tonight"),
    "evening_before": (-1, "evening"),
    "morning_of": (0, "morning"),
}
"""The day, and the name of the personal setting that has the time."""


@tool("Remind a length `before` or `after` a todo is due. It follows the todo.", about=Todo)
def todo_remind(
    ctx: ToolContext, which: str = "", before: str = "", after: str = "", title: str = ""
) -> Result:
    todo = _dated(ctx, which)
    offset = -_length(ctx, before, "before") if before else _length(ctx, after, "after")
    usual = ctx.say("ties.todo_title", title=todo.title)
    return _tie(ctx, todo, offset, title or usual.plain, todo.line(ctx))


@tool("Remind when an event ends, or a length `after`. It follows the event.", about=EventView)
def calendar_remind_after(
    ctx: ToolContext, which: str = "", after: str = "", title: str = ""
) -> Result:
    """Of a series it is the next occurrence, unless the words say "every"."""
    seen = pick(ctx, EventView, which)
    seen = seen.within(seen.scope or "one")
    usual = ctx.say("ties.event_title", title=seen.title)
    return _tie(ctx, seen, _length(ctx, after, "after"), title or usual.plain, seen.line(ctx))


@tool("Remind the night before a todo is due, or that morning.", about=Todo, for_model=False)
def todo_remind_part(
    ctx: ToolContext, which: str = "", part: Part = "morning_of", title: str = ""
) -> Result:
    todo, (offset, clock) = _dated(ctx, which), _part(ctx, part)
    usual = ctx.say("ties.todo_title", title=todo.title)
    return _tie(ctx, todo, offset, title or usual.plain, todo.line(ctx), clock)


@tool("Remind the night before an event, or that morning.", about=EventView, for_model=False)
def calendar_remind_part(
    ctx: ToolContext, which: str = "", part: Part = "morning_of", title: str = ""
) -> Result:
    seen, (offset, clock) = pick(ctx, EventView, which), _part(ctx, part)
    seen = seen.within(seen.scope or "one")
    usual = ctx.say("ties.coming_title", title=seen.title)
    return _tie(ctx, seen, offset, title or usual.plain, seen.line(ctx), clock)


def _dated(ctx: ToolContext, which: str) -> Todo:
    todo = pick(ctx, Todo, which)
    if not todo.due or todo.paused:
        key = "ties.paused" if todo.paused else "ties.no_due_date"
        raise Refuse(Result(text=ctx.say(key, title=todo.title), about=Ref.to(todo)))
    return todo


def _part(ctx: ToolContext, part: Part) -> tuple[timedelta, time]:
    days, name = _PARTS[part]
    return timedelta(days=days), ctx.times.frame.parts.get(name, DEFAULT_PARTS[name])


def _length(ctx: ToolContext, said: str, slot: str) -> timedelta:
    return event_times.duration(ctx, said, slot) if said else timedelta()


def _tie(
    ctx: ToolContext,
    anchor: Todo | EventView,
    offset: timedelta,
    title: str,
    line: Text,
    clock: time | None = None,
) -> Result:
    """The reminder is kept with what it follows, so a shared todo's rings for everyone."""
    store = ctx.store_of(anchor)
    if sum(bool(tie.ring_at) for tie in store.all(Tie)) >= MOST_TIES:
        raise Refuse(ctx.say("ties.too_many", limit=MOST_TIES))
    if abs(offset) > ties.LONGEST_OFFSET:
        raise Refuse(ctx.say("ties.too_far"))
    reminder = Reminder(
        title=checked_title(ctx, title),
        schedule=Schedule.once(ctx.now, ctx.times.frame.zone.key),
        next_at=None,
        maker=ctx.owner.id,
        quoted=ctx.quoted_outside,
        tied_to=anchor.id.partition("@")[0],
        topic=ctx.topic if store is ctx.ours else "",
    )
    tie = Tie(reminder=reminder, offset=offset, clock=clock, changed_at=ctx.now)
    tie = tie.but(todo=anchor.id) if isinstance(anchor, Todo) else tie.but(event=anchor.id)
    if not (at := ties.next_ring(ctx, store, tie)) or at <= ctx.now:
        raise Refuse(ctx.say("ties.passed", line=line))
    kept = ties.aimed(ctx, store, tie, reminder, at).reminder
    key = "reminders.set" if store is ctx.mine else "reminders.set_for_us"
    receipt = ctx.say(key, title=kept.title, when=ctx.times.describe(at))
    text = Text.join("\n", [receipt, ctx.say("ties.follows", line=line)])
    return Result(text=text, about=Ref.to(kept), schedule=kept.schedule)
