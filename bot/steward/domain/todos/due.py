"""Due dates: reading them, moving a series on, and telling the owner."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from steward.contracts.text import Text
from steward.domain.todos import marks, words
from steward.domain.todos.models import Step, Todo
from steward.language import time
from steward.tools.context import ToolContext
from steward.tools.messages import Ring
from steward.tools.results import Ref, call

_INSTANT = timedelta(microseconds=1)


def dated(ctx: ToolContext, todo: Todo, when: str) -> Todo:
    """A day alone is told in its morning. A stretch, such as "next week", ends on its last day."""
    moved, zone = _dated(ctx, todo, when), ctx.times.present.zone
    if todo.due and moved.due and not todo.repeats:
        old, today, new = (at.astimezone(zone).date() for at in (todo.due, ctx.now, moved.due))
        if old <= today and old < new:
            return moved.but(put_off_from=todo.due)
    return moved


def _dated(ctx: ToolContext, todo: Todo, when: str) -> Todo:
    if words.is_a("no_time", when):
        return todo.but(due=None, day=None, repeats=None, tell_at=None, after_done=False)
    when, after_done = marks.cut_after_done(when)
    # For a todo that has a date, "by an hour" moves it and is no deadline.
    if not (todo.due and time.as_delay(words.without_deadline(when)) == when):
        when = words.without_deadline(when)
    todo = todo.but(after_done=todo.after_done or after_done, paused=False, paused_until=None)
    if day := _last_day(ctx, when):
        return _on_day(ctx, todo.but(repeats=None, after_done=False), day)
    base = todo.repeats or (todo.due and time.Schedule.once(todo.due, ctx.times.zone or "UTC"))
    reading = ctx.times.read(when, base=base or None)
    schedule = reading.schedule
    first = (schedule.repeats and schedule.after(ctx.now)) or schedule.first
    timed = reading.has_clock or reading.elapsed or bool(todo.due and not todo.day)
    repeats = schedule if schedule.repeats else None
    todo = todo.but(repeats=repeats, after_done=todo.after_done and bool(repeats))
    if repeats and not timed and (todo.after_done or words.holds("today", when)):
        return _from_today(ctx, todo, when) or _at(todo, first, all_day=True)
    return _at(todo, first, all_day=not timed)


def _from_today(ctx: ToolContext, todo: Todo, when: str) -> Todo | None:
    """A series of whole days can start today, although today's time to tell of it has passed."""
    frame = ctx.times.frame
    told = datetime.combine(frame.today, frame.parts["date"], frame.zone)
    series = time.read(when, replace(frame, now=told - timedelta(seconds=1))).schedule
    if told > ctx.now or not series.repeats or series.first != told:
        return None
    tell_at = None if todo.after_done else series.after(ctx.now)
    return _at(todo, told, all_day=True).but(repeats=series, tell_at=tell_at)


def is_readable(ctx: ToolContext, when: str) -> bool:
    """False for the past, and for words such as "later", which then stay in the title."""
    when = words.without_deadline(when)
    try:
        time.read(when, ctx.times.present)
    except time.Unclear as unclear:
        return unclear.reason == "impossible" or bool(_last_day(ctx, when))
    return True


def following(ctx: ToolContext, todo: Todo) -> Todo | None:
    """A repeating todo once this time is done."""
    if not todo.repeats:
        return None
    if interval := todo.interval():
        at = _after_interval(ctx, todo, todo.repeats, *interval)
    else:
        at = todo.repeats.after(max(ctx.now, todo.due or ctx.now))
    todo = todo.but(steps=tuple(Step(title=step.title) for step in todo.steps))
    return _at(todo, at, all_day=bool(todo.day)) if at else None


def paused(ctx: ToolContext, todo: Todo, until: str = "") -> Todo:
    """A series leaves out what falls in the pause. With no end, it lasts until `resumed`."""
    if not until:
        return todo.but(paused=True, paused_until=None)
    end = _end_of_pause(ctx, until)
    todo = todo.but(paused=False, paused_until=end.astimezone(UTC))
    if not todo.due or todo.due >= end:
        return todo
    if at := todo.repeats and not todo.after_done and todo.repeats.after(end - _INSTANT):
        return _at(todo, at, all_day=bool(todo.day))
    return _on_day(ctx, todo, end.date())


def resumed(ctx: ToolContext, todo: Todo) -> Todo:
    todo = todo.but(paused=False, paused_until=None)
    if at := todo.repeats and not todo.after_done and todo.repeats.after(ctx.now):
        return _at(todo, at, all_day=bool(todo.day))
    return todo.but(tell_at=todo.due if todo.due and todo.due > ctx.now else None)


def tell(ctx: ToolContext, todo: Todo) -> None:
    if held := ctx.times.quiet_until():
        ctx.put(todo.but(tell_at=held.astimezone(UTC)))
        return
    upcoming = None
    if todo.repeats and not todo.after_done:
        # Times that passed with the todo still open collapse into the latest.
        for upcoming in todo.repeats.occurrences((todo.due or ctx.now) - _INSTANT):
            if upcoming > ctx.now:
                break
            todo, upcoming = _at(todo, upcoming, all_day=bool(todo.day)), None
    todo = ctx.put(todo.but(tell_at=upcoming and upcoming.astimezone(UTC)))
    change = call("todo_change", which=todo.which)
    choices = [ctx.button("todos.done_button", change.but(done=True))]
    if not todo.repeats:
        choices.append(ctx.button("todos.tomorrow_button", change.but(when="tomorrow")))
    text = ctx.say("todos.falls_due", title=todo.title, when=todo.due_words(ctx))
    text = Text.join("\n", [text, todo.link and ctx.say("tools.link", link=todo.link)])
    item, due_at = Ref.to(todo)[0], ctx.due_at or ctx.now
    ctx.ring(Ring(item=item, text=text, choices=tuple(choices), due_at=due_at), todo.topic)


def follow_zone(ctx: ToolContext, todo: Todo) -> None:
    """A day stays that day and a series keeps its wall-clock time. Anything else is an instant."""
    if todo.done_at:
        return
    if old := todo.repeats:
        new = old.following(ctx.times.zone)
        due, tell_at = (at and _same_wall_time(at, old, new) for at in (todo.due, todo.tell_at))
        ctx.put(todo.but(repeats=new, due=due, tell_at=tell_at))
    elif todo.day and todo.tell_at:
        moved = _on_day(ctx, todo, todo.day)
        ctx.put(moved.but(tell_at=moved.due))


def _after_interval(
    ctx: ToolContext, todo: Todo, series: time.Schedule, unit: str, count: int
) -> datetime | None:
    zone = ZoneInfo(series.zone)
    if unit in ("minutes", "hours"):
        at = (ctx.now.astimezone(UTC) + timedelta(**{unit: count})).astimezone(zone)
    else:
        step: dict[str, Any] = {unit: count}
        day = ctx.now.astimezone(zone).date() + relativedelta(**step)
        at = datetime.combine(day, (todo.due or series.first).astimezone(zone).time(), zone)
    end = series.until and series.until.replace(tzinfo=series.until.tzinfo or zone)
    return None if end and at > end else at


def _end_of_pause(ctx: ToolContext, words: str) -> datetime:
    """The start of the first day on which it runs again."""
    zone = ctx.times.frame.zone
    try:
        end = ctx.now + time.read_duration(words)
    except time.Unclear:
        end = ctx.times.period(words, slot="pause_until")[0]
        if end <= ctx.now:
            end = ctx.times.read(words, slot="pause_until").schedule.first
    midnight = datetime.combine(end.astimezone(zone).date(), datetime.min.time(), zone)
    return midnight if midnight > ctx.now else end.astimezone(zone)


def _same_wall_time(at: datetime, old: time.Schedule, new: time.Schedule) -> datetime:
    if not old.start or old.start.tzinfo:
        return at
    return at.astimezone(ZoneInfo(old.zone)).replace(tzinfo=ZoneInfo(new.zone)).astimezone(UTC)


def _last_day(ctx: ToolContext, when: str) -> date | None:
    """For words that name days but, to a reminder, no moment still to come."""
    frame = ctx.times.present
    try:
        time.read(when, frame)
    except time.Unclear as unclear:
        if unclear.reason not in ("vague", "past"):
            return None
    else:
        return None
    try:
        start, end = time.read_period(when, frame)
    except time.Unclear:
        return None
    if end <= ctx.now or end - start < timedelta(hours=3):
        return None
    return (time.read_period(when, ctx.times.frame)[1] - _INSTANT).date()


def _on_day(ctx: ToolContext, todo: Todo, day: date) -> Todo:
    frame = ctx.times.present
    due = datetime.combine(day, frame.parts["date"], frame.zone).astimezone(UTC)
    return todo.but(due=due, day=day, tell_at=due if due > ctx.now else None)


def _at(todo: Todo, instant: datetime, all_day: bool) -> Todo:
    due = instant.astimezone(UTC)
    return todo.but(due=due, day=instant.date() if all_day else None, tell_at=due)
