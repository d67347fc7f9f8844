"""The ways in which a reminder can be changed. Each stores the change and returns its receipt."""

from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.language import common, time
from steward.skills.reminders.reminder import Reminder, describe_end, utc
from steward.skills.reminders.ringing import MOST_NAGS
from steward.tools.results import Ask, Choice, Ref, Refuse, Result, call
from steward.tools.work import Work

_INSTANT = timedelta(microseconds=1)
SHORTEST_NAG = timedelta(minutes=1)
MOST_SKIPPED = 200


def receipt(work: Work, key: str, reminder: Reminder, read: time.Reading | None = None) -> Result:
    """If the time that was `read` is doubtful, the other reading becomes a button."""
    when = work.times.describe(reminder.schedule)
    lines = [work.say(f"reminders.{key}", title=reminder.title, when=when)]
    if reminder.nag_every:
        lines.append(work.say("reminders.will_nag", **_nagging(work, reminder.nag_every)))
    choices: tuple[Choice, ...] = ()
    if read and read.doubtful and (other := read.alternative):
        instead = call(
            "reminder_reread", which=reminder.which, schedule=other.model_dump(mode="json")
        )
        label = _difference(work, reminder.schedule, other)
        choices = (work.button("reminders.i_meant", instead, when=label),)
    return Result(
        text=Text.join("\n", lines),
        choices=choices,
        about=Ref.to(reminder),
        schedule=reminder.schedule,
    )


def _difference(work: Work, taken: time.Schedule, other: time.Schedule) -> str:
    """Just the clock or the day, where that is all that differs."""
    frame, language = work.times.present, work.profile.language
    old, new = (each.first.astimezone(frame.zone) for each in (taken, other))
    if old.time() != new.time() and (other.repeats or old.date() == new.date()):
        return time.describe_clock(new, frame, language)
    if old.time() == new.time() and not other.repeats:
        return time.describe_day(new.date(), frame, language)
    return work.times.describe(other)


def nag_interval(work: Work, words: str) -> timedelta | None:
    if not words or common.means("no", words):
        return None
    try:
        interval = time.read_duration(words)
    except time.Unclear:
        raise Ask(work.say("reminders.ask_nag"), "nag_every") from None
    if interval < SHORTEST_NAG:
        raise Ask(work.say("tools.time_too_often"), "nag_every")
    return interval


def edit(work: Work, reminder: Reminder, when: str, title: str, nag_every: str) -> Result:
    if not (title or nag_every) and reminder.is_ringing(work.now) and _length(when):
        # "Push it back 10 minutes", said to a ring, leaves a series as it is.
        return snooze(work, reminder, when)
    reminder = reminder.but(title=title or reminder.title)
    reading = work.times.read(when, base=reminder.schedule) if when else None
    if reading:
        reminder = reminder.on(reading.schedule, work.now)
    if nag_every:
        every = nag_interval(work, nag_every)
        first = work.now + every if every and reminder.rang_at else None
        reminder = reminder.but(nag_every=every, nag_at=first, nags=0)
    work.put(reminder)
    if reading:
        return receipt(work, "changed", reminder, reading)
    if not nag_every:
        return _said(work, "renamed", reminder, line=reminder.line(work))
    if not reminder.nag_every:
        return _said(work, "nag_stopped", reminder)
    return _said(work, "nag_set", reminder, **_nagging(work, reminder.nag_every))


def finish(work: Work, reminder: Reminder) -> Result:
    if reminder.schedule.repeats and reminder.next_at:
        work.put(reminder.settled())
        return _said(work, "done_for_now", reminder, when=work.times.describe(reminder.next_at))
    work.remove(reminder)
    return _said(work, "done", reminder)


def snooze(work: Work, reminder: Reminder, words: str) -> Result:
    """A one-off that has not rung yet is put off from its own time."""
    ahead = None if reminder.rang_at or reminder.schedule.repeats else reminder.next_at
    length = _length(words)
    until = (ahead or work.now) + length if length else work.times.read(words).schedule.first
    if ahead:
        moved = reminder.on(time.Schedule.once(until, reminder.schedule.zone), work.now)
        return receipt(work, "changed", work.put(moved))
    work.put(reminder.but(snoozed_until=utc(until), nag_at=None))
    return _said(work, "snoozed", reminder, when=work.times.describe(until))


def skip(work: Work, reminder: Reminder, words: str) -> Result:
    """Leaves out the next occurrence, or those in the period that `words` name."""
    if not reminder.schedule.repeats or not reminder.next_at:
        raise Refuse(work.say("reminders.not_a_series", title=reminder.title))
    start, end = work.times.period(words) if words else (reminder.next_at, reminder.next_at)
    schedule = reminder.schedule
    left_out: list[datetime] = []
    for at in reminder.schedule.occurrences(max(start - _INSTANT, work.now)):
        if at > start and at >= end:
            break
        if len(left_out) == MOST_SKIPPED:
            raise Refuse(work.say("reminders.too_many_skips"))
        schedule = schedule.skipping(at)
        left_out.append(at)
    if not left_out:
        raise Refuse(work.say("reminders.nothing_to_skip", title=reminder.title))
    skipped = work.times.describe(left_out[0])
    if not (following := schedule.after(reminder.next_at - _INSTANT)):
        work.remove(reminder)
        return _said(work, "skipped_last", reminder, skipped=skipped)
    work.put(reminder.but(schedule=schedule, next_at=utc(following)))
    when = work.times.describe(following)
    return _said(work, "skipped", reminder, skipped=skipped, when=when, count=len(left_out))


def pause(work: Work, reminders: list[Reminder], words: str) -> Result:
    """A series leaves out what falls in the pause. Anything else waits for its end."""
    reading = work.times.read(words, slot="pause_until")
    until = reading.schedule.first
    if not reading.has_clock:
        until = until.replace(hour=0, minute=0, second=0)
    held = [r for r in reminders if r.paused_until or ((due := r.due_at()) and due < until)]
    if not held:
        raise Refuse(work.say("reminders.nothing_to_pause"))
    for reminder in held:
        following = reminder.schedule.after(until - _INSTANT) or reading.schedule.first
        work.put(reminder.settled().but(next_at=utc(following), paused_until=utc(until)))
    when = describe_end(work, until)
    return Result(
        text=work.say("reminders.paused", count=len(held), title=held[0].title, when=when)
    )


def resume(work: Work, reminders: list[Reminder]) -> Result:
    paused = [reminder for reminder in reminders if reminder.paused_until]
    if not paused:
        raise Refuse(work.say("reminders.none_paused"))
    for reminder in paused:
        following = utc(reminder.schedule.after(work.now)) or work.now
        work.put(reminder.but(next_at=following, paused_until=None))
    return Result(text=work.say("reminders.resumed", count=len(paused), title=paused[0].title))


def _length(words: str) -> timedelta | None:
    try:
        return time.read_duration(words)
    except time.Unclear:
        return None


def _nagging(work: Work, every: timedelta) -> dict[str, object]:
    return {"every": time.describe_duration(every, work.profile.language), "count": MOST_NAGS}


def _said(work: Work, key: str, reminder: Reminder, **values: object) -> Result:
    text = work.say(f"reminders.{key}", title=reminder.title, **values)
    return Result(text=text, about=Ref.to(reminder))
