"""The ways in which a reminder can be changed. Each stores the change and returns its receipt."""

from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.history import completions
from steward.domain.reminders.models import Reminder, describe_end, utc
from steward.domain.reminders.nags import MOST_NAGS, nag_interval
from steward.language import time
from steward.store.ids import new_id
from steward.tools.context import ToolContext
from steward.tools.forms import edit_button
from steward.tools.results import Choice, Ref, Refuse, Result, call

_INSTANT = timedelta(microseconds=1)
MOST_SKIPPED = 200


def receipt(
    ctx: ToolContext, key: str, reminder: Reminder, read: time.Reading | None = None
) -> Result:
    """If the time that was `read` is doubtful, the other reading becomes a button."""
    when = ctx.times.describe(reminder.schedule)
    space = spaces.called(ctx, ctx.space) if ctx.space else ""
    lines = [ctx.say(f"reminders.{key}", title=reminder.title, when=when, space=space)]
    if reminder.nag_every:
        lines.append(ctx.say("reminders.will_nag", **_nagging(ctx, reminder.nag_every)))
    choices: tuple[Choice, ...] = ()
    if read and read.doubtful and (other := read.alternative):
        instead = call(
            "reminder_reread", which=reminder.which, schedule=other.model_dump(mode="json")
        )
        label = _difference(ctx, reminder.schedule, other)
        choices = (ctx.button("reminders.i_meant", instead, when=label),)
    if not reminder.schedule.repeats:
        change = call("reminder_change", which=reminder.which)
        choices += edit_button(ctx, change, reminder.title, reminder.schedule.first)
    return Result(
        text=Text.join("\n", lines),
        choices=choices,
        about=Ref.to(reminder),
        schedule=reminder.schedule,
    )


def _difference(ctx: ToolContext, taken: time.Schedule, other: time.Schedule) -> str:
    """Just the clock or the day, where that is all that differs."""
    frame, language = ctx.times.present, ctx.profile.language
    old, new = (each.first.astimezone(frame.zone) for each in (taken, other))
    if old.time() != new.time() and (other.repeats or old.date() == new.date()):
        return time.describe_clock(new, frame, language)
    if old.time() == new.time() and not other.repeats:
        return time.describe_day(new.date(), frame, language)
    return ctx.times.describe(other)


def edit(ctx: ToolContext, reminder: Reminder, when: str, title: str, nag_every: str) -> Result:
    if not (title or nag_every) and reminder.is_ringing(ctx.now) and _length(when):
        # "Push it back 10 minutes", said to a ring, leaves a series as it is.
        return snooze(ctx, reminder, when)
    reminder = reminder.but(title=title or reminder.title)
    reading = ctx.times.read(when, base=reminder.schedule) if when else None
    if reading:
        reminder = reminder.on(reading.schedule, ctx.now)
    if nag_every:
        every = nag_interval(ctx, nag_every)
        first = ctx.now + every if every and reminder.rang_at else None
        reminder = reminder.but(nag_every=every, nag_at=first, nags=0)
    ctx.put(reminder)
    if reading:
        return receipt(ctx, "changed", reminder, reading)
    if not nag_every:
        return _said(ctx, "renamed", reminder, line=reminder.line(ctx))
    if not reminder.nag_every:
        return _said(ctx, "nag_stopped", reminder)
    return _said(ctx, "nag_set", reminder, **_nagging(ctx, reminder.nag_every))


def finish(ctx: ToolContext, reminder: Reminder) -> Result:
    completions.record(ctx, reminder, reminder.rang_at, reminder.schedule)
    if reminder.schedule.repeats and reminder.next_at:
        ctx.put(reminder.settled())
        return _said(ctx, "done_for_now", reminder, when=ctx.times.describe(reminder.next_at))
    ctx.remove(reminder)
    return _said(ctx, "done", reminder)


def snooze(ctx: ToolContext, reminder: Reminder, words: str) -> Result:
    """A one-off that has not rung yet is put off from its own time."""
    ahead = None if reminder.rang_at or reminder.schedule.repeats else reminder.next_at
    length = _length(words)
    until = (ahead or ctx.now) + length if length else ctx.times.read(words).schedule.first
    if ahead:
        moved = reminder.on(time.Schedule.once(until, reminder.schedule.zone), ctx.now)
        return receipt(ctx, "changed", ctx.put(moved))
    ctx.put(reminder.but(snoozed_until=utc(until), snoozed_at=ctx.now, nag_at=None))
    return _said(ctx, "snoozed", reminder, when=ctx.times.describe(until))


def skip(ctx: ToolContext, reminder: Reminder, words: str) -> Result:
    """Leaves out the next occurrence, or those in the period that `words` name."""
    if not reminder.schedule.repeats or not reminder.next_at:
        raise Refuse(ctx.say("reminders.not_a_series", title=reminder.title))
    start, end = ctx.times.period(words) if words else (reminder.next_at, reminder.next_at)
    schedule = reminder.schedule
    left_out: list[datetime] = []
    for at in reminder.schedule.occurrences(max(start - _INSTANT, ctx.now)):
        if at > start and at >= end:
            break
        if len(left_out) == MOST_SKIPPED:
            raise Refuse(ctx.say("reminders.too_many_skips"))
        schedule = schedule.skipping(at)
        left_out.append(at)
    if not left_out:
        raise Refuse(ctx.say("reminders.nothing_to_skip", title=reminder.title))
    skipped = ctx.times.describe(left_out[0])
    if not (following := schedule.after(reminder.next_at - _INSTANT)):
        ctx.remove(reminder)
        return _said(ctx, "skipped_last", reminder, skipped=skipped)
    ctx.put(reminder.but(schedule=schedule, next_at=utc(following)))
    when = ctx.times.describe(following)
    return _said(ctx, "skipped", reminder, skipped=skipped, when=when, count=len(left_out))


def move_one(ctx: ToolContext, reminder: Reminder, period: str, words: str) -> Result:
    """One ring leaves its series, which goes on as it was."""
    start = max(ctx.times.period(period)[0] - _INSTANT, ctx.now) if period else ctx.now
    if not (at := reminder.schedule.after(start)):
        raise Refuse(ctx.say("reminders.nothing_to_skip", title=reminder.title))
    reading = ctx.times.read(words, base=time.Schedule.once(at, reminder.schedule.zone))
    if reading.schedule.repeats:
        return edit(ctx, reminder, words, "", "")
    rest = reminder.schedule.skipping(at)
    ctx.put(reminder.but(schedule=rest, next_at=utc(rest.after(ctx.now))))
    alone = ctx.put(reminder.but(id=new_id()).on(reading.schedule, ctx.now))
    return receipt(ctx, "moved_once", alone, reading)


def end(ctx: ToolContext, reminder: Reminder, period: str) -> Result:
    """Leaves out every ring from the start of `period` on."""
    start = ctx.times.period(period)[0]
    if not (reminder.schedule.repeats and reminder.next_at and reminder.next_at < start):
        ctx.remove(reminder)
        return Result(text=ctx.say("reminders.deleted", count=1, title=reminder.title))
    return receipt(ctx, "changed", ctx.put(reminder.but(schedule=reminder.schedule.before(start))))


def change_onward(ctx: ToolContext, reminder: Reminder, period: str, words: str) -> Result:
    """The series goes on as it is until `period`, and then has a second stage."""
    start, series = ctx.times.period(period)[0], reminder.schedule
    if not (series.start and reminder.next_at and reminder.next_at < start):
        return edit(ctx, reminder, words, "", "")
    later = ctx.times.read(words, base=series).schedule
    later = ctx.times.read(f"starting {start:%F}", base=later).schedule
    schedule = series.before(start).but(then=later)
    return receipt(ctx, "changed", ctx.put(reminder.but(schedule=schedule)))


def pause(ctx: ToolContext, reminders: list[Reminder], words: str) -> Result:
    """A series leaves out what falls in the pause. Anything else waits for its end."""
    reading = ctx.times.read(words, slot="pause_until")
    until = reading.schedule.first
    if not reading.has_clock:
        until = until.replace(hour=0, minute=0, second=0)
    held = [r for r in reminders if r.is_paused(ctx.now) or ((due := r.due_at()) and due < until)]
    if not held:
        raise Refuse(ctx.say("reminders.nothing_to_pause"))
    for reminder in held:
        following = reminder.schedule.after(until - _INSTANT) or reading.schedule.first
        ctx.put(reminder.settled().but(next_at=utc(following), paused_until=utc(until)))
    when = describe_end(ctx, until)
    return Result(text=ctx.say("reminders.paused", count=len(held), title=held[0].title, when=when))


def resume(ctx: ToolContext, reminders: list[Reminder]) -> Result:
    paused = [reminder for reminder in reminders if reminder.is_paused(ctx.now)]
    if not paused:
        raise Refuse(ctx.say("reminders.none_paused"))
    for reminder in paused:
        following = utc(reminder.schedule.after(ctx.now)) or ctx.now
        ctx.put(reminder.but(next_at=following, paused_until=None))
    return Result(text=ctx.say("reminders.resumed", count=len(paused), title=paused[0].title))


def _length(words: str) -> timedelta | None:
    try:
        return time.read_duration(words)
    except time.Unclear:
        return None


def _nagging(ctx: ToolContext, every: timedelta) -> dict[str, object]:
    return {"every": time.describe_duration(every, ctx.profile.language), "count": MOST_NAGS}


def _said(ctx: ToolContext, key: str, reminder: Reminder, **values: object) -> Result:
    text = ctx.say(f"reminders.{key}", title=reminder.title, **values)
    return Result(text=text, about=Ref.to(reminder))
