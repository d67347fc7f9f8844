"""What happens when a reminder falls due."""

from datetime import datetime, timedelta
from itertools import islice, takewhile

from steward.contracts.text import Text
from steward.domain.reminders.models import Reminder, utc
from steward.domain.reminders.nags import MOST_NAGS
from steward.domain.team import rotas
from steward.tools.context import ToolContext
from steward.tools.messages import MOST_COUNTED, Outgoing, Ring
from steward.tools.results import Ref, Result, call

SHORTEST_REPEAT = timedelta(minutes=1)
SNOOZES = {"snooze_short": "in 10 minutes", "snooze_hour": "in 1 hour", "snooze_day": "tomorrow"}


def ring(ctx: ToolContext, reminder: Reminder) -> None:
    now, title = ctx.now, reminder.title
    if (due := reminder.moment()) and due <= now:
        key = "reminders.ring_from" if reminder.sender else "reminders.ring"
        text = ctx.say(key, title=title, name=reminder.sender)
        count = _occurrences(ctx, reminder, due)
        if reminder.schedule.repeats and not _maker_may(ctx, reminder):
            _stop(ctx, reminder.but(rang_at=due), text)
            return
        if reminder.next_at and reminder.next_at <= now:
            reminder = reminder.but(next_at=utc(reminder.schedule.after(now)))
            reminder = rotas.next_turn(ctx, reminder)
        if reminder.snoozed_until and reminder.snoozed_until <= now:
            reminder = reminder.but(snoozed_until=None)
        reminder = reminder.but(rang_at=due, nags=0)
    elif held := ctx.times.quiet_until():
        ctx.put(reminder.but(nag_at=utc(held)))
        return
    else:
        reminder, due, count = reminder.but(nags=reminder.nags + 1), now, 0
        last = reminder.nags == MOST_NAGS
        text = ctx.say("reminders.last_nag" if last else "reminders.nag", title=title)
    every = reminder.nag_every if reminder.nags < MOST_NAGS else None
    ctx.put(reminder.but(nag_at=now + every if every else None))
    change = call("reminder_change", which=reminder.which)
    choices = (
        ctx.button("reminders.done_button", change.but(done=True)),
        *(ctx.button(f"reminders.{key}", change.but(snooze=to)) for key, to in SNOOZES.items()),
        *rotas.swap_buttons(ctx, reminder),
    )
    text = Text.join("\n", [text, rotas.whose_turn(ctx, reminder)])
    text = Text.join("\n", [text, reminder.link and ctx.say("tools.link", link=reminder.link)])
    item, instead = Ref.to(reminder)[0], _to_maker(ctx, reminder)
    rung = Ring(item=item, text=text, choices=choices, due_at=due, count=count, otherwise=instead)
    ctx.ring(rung, reminder.topic)


def follow_zone(ctx: ToolContext, reminder: Reminder) -> None:
    """Repeats keep their wall-clock time, and one-offs their instant."""
    if reminder.schedule.zone != (zone := ctx.times.zone):
        next_at = reminder.schedule.due_in(zone, reminder.next_at, ctx.now)
        ctx.put(reminder.but(schedule=reminder.schedule.following(zone), next_at=next_at))


def _occurrences(ctx: ToolContext, reminder: Reminder, due: datetime) -> int:
    """The one that is due, and those that have passed since."""
    if ctx.now - due < SHORTEST_REPEAT:
        return 1
    passed = takewhile(lambda at: at <= ctx.now, reminder.schedule.occurrences(due))
    return 1 + len(list(islice(passed, MOST_COUNTED)))


def _maker_may(ctx: ToolContext, reminder: Reminder) -> bool:
    """Whether whoever set it could still set it today."""
    if reminder.maker == ctx.owner.id:
        return True
    maker = ctx.directory.with_access(reminder.maker, ctx.owner)
    return bool(maker and (ctx.space or maker.role != "guest"))


def _stop(ctx: ToolContext, reminder: Reminder, rung: Text) -> None:
    """Stops out loud, so that anyone who relies on it can take it over."""
    ctx.put(reminder.but(next_at=None, snoozed_until=None, nag_at=None))
    choices = (
        ctx.button("reminders.adopt_button", call("reminder_adopt", which=reminder.which)),
        ctx.button(
            "reminders.done_button", call("reminder_change", which=reminder.which, done=True)
        ),
    )
    text, due = Text.join("\n", [rung, ctx.say("reminders.maker_gone")]), reminder.rang_at
    item = Ref.to(reminder)[0]
    ctx.ring(Ring(item=item, text=text, choices=choices, due_at=due or ctx.now), reminder.topic)


def _to_maker(ctx: ToolContext, reminder: Reminder) -> Outgoing | None:
    if reminder.maker == ctx.owner.id:
        return None
    if not (maker := ctx.directory.with_access(reminder.maker, ctx.owner)):
        return None
    # The person may have reworded it since, so its sender is not given its title.
    key = "reminders.undeliverable" if ctx.space else "reminders.unreached"
    theirs = ctx.as_for(maker)
    text = theirs.say(key, title=reminder.title, name=ctx.profile.name)
    # A series in a closed channel cannot be reached there, and would come to its maker for ever.
    stop = call("channel_stop", channel=ctx.owner.id, item=reminder.id)
    endless = ctx.owner.kind == "space" and reminder.schedule.repeats
    result = Result(text=text, choices=(theirs.button("team.stop_button", stop),) * endless)
    return Outgoing(to=maker.address, reply=theirs.reply(result, maker.address))
