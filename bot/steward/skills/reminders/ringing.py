"""What happens when a reminder falls due."""

from datetime import datetime, timedelta
from itertools import islice, takewhile

from steward.contracts.text import Text
from steward.skills.reminders.reminder import Reminder, utc
from steward.store import seats
from steward.tools.outgoing import Outgoing
from steward.tools.results import Ref, Result, call
from steward.tools.work import Work

LATE_AFTER = timedelta(minutes=1)
MOST_NAGS = 12
MOST_COUNTED = 1000
SNOOZES = {"snooze_short": "in 10 minutes", "snooze_hour": "in 1 hour", "snooze_day": "tomorrow"}


def ring(work: Work, reminder: Reminder) -> None:
    now, title = work.now, reminder.title
    if (due := reminder.moment()) and due <= now:
        key = "reminders.ring_from" if reminder.sender else "reminders.ring"
        rung = work.say(key, title=title, name=reminder.sender)
        text = Text.join("\n", [rung, _late(work, reminder, due)])
        if reminder.schedule.repeats and not _maker_may(work, reminder):
            _stop(work, reminder.but(rang_at=due), text)
            return
        if reminder.next_at and reminder.next_at <= now:
            reminder = reminder.but(next_at=utc(reminder.schedule.after(now)), paused_until=None)
        if reminder.snoozed_until and reminder.snoozed_until <= now:
            reminder = reminder.but(snoozed_until=None)
        reminder = reminder.but(rang_at=due, nags=0)
    elif held := work.times.quiet_until():
        work.put(reminder.but(nag_at=utc(held)))
        return
    else:
        reminder = reminder.but(nags=reminder.nags + 1)
        last = reminder.nags == MOST_NAGS
        text = work.say("reminders.last_nag" if last else "reminders.nag", title=title)
    every = reminder.nag_every if reminder.nags < MOST_NAGS else None
    work.put(reminder.but(nag_at=now + every if every else None))
    change = call("reminder_change", which=reminder.which)
    choices = (
        work.button("reminders.done_button", change.but(done=True)),
        *(work.button(f"reminders.{key}", change.but(snooze=to)) for key, to in SNOOZES.items()),
    )
    result = Result(text=text, choices=choices, about=Ref.to(reminder), anyone=True)
    work.notify(result, _to_maker(work, reminder), reminder.topic)


def follow_zone(work: Work) -> None:
    """Repeats keep their wall-clock time, and one-offs their instant."""
    for reminder in work.mine.all(Reminder):
        moved = reminder.but(schedule=reminder.schedule.following(work.times.zone))
        if moved.schedule.repeats and moved.next_at and moved.next_at > work.now:
            since = max(work.now, moved.paused_until or work.now)
            # A last occurrence that the move puts in the past keeps its old time.
            moved = moved.but(next_at=utc(moved.schedule.after(since)) or moved.next_at)
        work.put(moved)


def _late(work: Work, reminder: Reminder, due: datetime) -> Text:
    if work.now - due <= LATE_AFTER:
        return Text()
    passed = takewhile(lambda at: at <= work.now, reminder.schedule.occurrences(due))
    missed = len(list(islice(passed, MOST_COUNTED)))
    key = "reminders.late_repeats" if missed else "reminders.late"
    count = f"{MOST_COUNTED}+" if missed == MOST_COUNTED else missed
    return work.say(key, when=work.times.describe(due), count=count)


def _maker_may(work: Work, reminder: Reminder) -> bool:
    """Whether whoever set it could still set it today."""
    if reminder.maker == work.owner.id:
        return True
    maker = seats.with_access(work.tx, reminder.maker, work.owner)
    return bool(maker and (work.space or maker.role != "guest"))


def _stop(work: Work, reminder: Reminder, rung: Text) -> None:
    """Stops out loud, so that anyone who relies on it can take it over."""
    work.put(reminder.but(next_at=None, snoozed_until=None, nag_at=None))
    choices = (
        work.button("reminders.adopt_button", call("reminder_adopt", which=reminder.which)),
        work.button(
            "reminders.done_button", call("reminder_change", which=reminder.which, done=True)
        ),
    )
    text = Text.join("\n", [rung, work.say("reminders.maker_gone")])
    work.notify(Result(text=text, choices=choices, anyone=True), topic=reminder.topic)


def _to_maker(work: Work, reminder: Reminder) -> Outgoing | None:
    if reminder.maker == work.owner.id:
        return None
    if not (maker := seats.with_access(work.tx, reminder.maker, work.owner)):
        return None
    # The person may have reworded it since, so its sender is not given its title.
    key = "reminders.undeliverable" if work.space else "reminders.unreached"
    theirs = work.as_for(maker)
    text = theirs.say(key, title=reminder.title, name=work.profile.name)
    # A series in a closed channel cannot be reached there, and would come to its maker for ever.
    stop = call("channel_stop", channel=work.owner.id, item=reminder.id)
    endless = work.owner.kind == "space" and reminder.schedule.repeats
    result = Result(text=text, choices=(theirs.button("team.stop_button", stop),) * endless)
    return Outgoing(to=maker.address, reply=theirs.reply(result, maker.address))
