"""Setting, stopping and ringing the reminders that come before events."""

from datetime import timedelta
from typing import Annotated, Self

from pydantic import Field

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.calendar import alerts, event_times, views
from steward.domain.calendar.alerts import Alert, OwnAlarms
from steward.domain.calendar.events import Event, OwnAddresses
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.reminders.models import Reminder
from steward.domain.reminders.nags import MOST_NAGS, nag_interval
from steward.domain.team import talking_points
from steward.language import common
from steward.language.time import Schedule
from steward.store.items import ItemStore
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.messages import Ring
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.tool import tool

LONGEST_LEAD = timedelta(days=60)
MOST_ALERTS = 200
_MOST_NAMED = 10


@tool("Remind ahead of an event, or of `all` meetings. It follows the event.", about=EventView)
def calendar_alert(
    ctx: ToolContext,
    which: str = "",
    before: Annotated[str, Field(description="e.g. 15 minutes")] = "15 minutes",
    note: str = "",
    nag_every: str = "",
    stop: bool = False,
) -> Result:
    if stop:
        return _stop(ctx, which)
    lead = event_times.duration(ctx, before, "before")
    held = alerts.visible(ctx)
    if lead > LONGEST_LEAD or len(held) >= MOST_ALERTS:
        raise Refuse(ctx.say("calendar.alert_limits", days=LONGEST_LEAD.days, most=MOST_ALERTS))
    sitting = None if common.means("all", which) else named.pick(ctx, EventView, which)
    if (
        sitting
        and alerts.begins(ctx.mine, sitting.at) <= ctx.now
        and (sitting.scope == "one" or not sitting.at.repeats)
    ):
        raise Refuse(ctx.say("calendar.already_started", line=sitting.line(ctx)))
    alert = Alert(
        lead=lead,
        event_id=sitting.event.id if sitting else "",
        original=sitting.at.original if sitting and sitting.scope == "one" else None,
        note=named.checked_title(ctx, note),
        nag_every=nag_interval(ctx, nag_every),
        person=alerts.private_to(ctx),
        since=ctx.now,
    )
    aim = (alert.event_id, alert.original)
    # "Before every meeting" is a setting, so a new lead replaces the old one.
    ctx.remove(
        *(a for a in held if (a.event_id, a.original) == aim and (not sitting or a.lead == lead))
    )
    alert = ctx.put(alerts.aim(ctx.mine, alert, ctx.now))
    ahead = views.length(ctx, lead)
    nagging = Text()
    if alert.nag_every:
        every = views.length(ctx, alert.nag_every)
        nagging = ctx.say("calendar.alert_nags", every=every, most=MOST_NAGS)
    if ctx.space and ctx.shares_own and ctx.in_channel:
        there = ctx.say("spaces.alert_rings_there", space=spaces.called(ctx, ctx.space))
        nagging = Text.join("\n", [nagging, there])
    if not sitting:
        receipt = ctx.say("calendar.alert_set_all", lead=ahead)
        return Result(text=Text.join("\n", [receipt, nagging]))
    rings = max(alert.next_ring or alerts.begins(ctx.mine, sitting.at) - lead, ctx.now)
    at = ctx.times.describe(rings)
    receipt = ctx.say("calendar.alert_set", lead=ahead, line=sitting.line(ctx), at=at)
    return Result(
        text=Text.join("\n", [receipt, nagging]),
        about=Ref.to(sitting),
        schedule=Schedule.once(rings, ctx.times.present.zone.key),
        outside=not sitting.event.own,
    )


class Alerted(EventView):
    """An event that has an alert, so that "the retro reminder" can mean that."""

    noun = ""

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        alerted = {alert.event_id for alert in store.all(Alert)} - {""}
        found = super().search(ctx, store, name) if alerted else []
        return [each for each in found if each.event.id in alerted]

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        alerted = any(each.event_id == item_id.partition("@")[0] for each in store.all(Alert))
        return super().with_id(ctx, store, item_id) if alerted else None


@tool("Stop the reminders before one event.", about=Alerted, for_model=False)
def calendar_alert_stop(ctx: ToolContext, which: str) -> Result:
    return _stop(ctx, named.pick(ctx, Alerted, which).which)


@tool("List the reminders that come before events.", risk="read", for_model=False)
def calendar_alerts(ctx: ToolContext) -> Result:
    lines = Text.join("\n", alerts.lines(ctx))
    return Result(text=lines or ctx.say("calendar.no_alerts"), outside=True)


@tool("Ring the alarms inside imported events, or stop.", for_model=False)
def calendar_alarms(ctx: ToolContext, on: bool = True) -> Result:
    held = ctx.mine.one(OwnAlarms) or OwnAlarms(lead=timedelta(), since=ctx.now)
    ctx.put(held.but(off=not on))
    key = "calendar.alarms_on" if on else "calendar.alarms_off"
    return Result(text=ctx.say(key), undo=call("calendar_alarms", on=not held.off))


@tool("Ring a member's own alert for a shared event.", for_model=False)
def calendar_heads_up(ctx: ToolContext, alert: Alert, event: str) -> Result:
    space = ctx.directory.get(alert.owner, lock=False)
    if not (space and ctx.is_member(space)):
        return Result()
    ctx.enter(space, as_own=True)
    if not (view := EventView.with_id(ctx, ctx.mine, event)):
        return Result()
    if alert.nag_every:
        ctx.directory.items(ctx.owner).put(_nagging(ctx, alert, view.at))
        return Result()
    text = Text.join("\n", [_announced(ctx, view.at), alert.note])
    return Result(text=text, listed=Ref.to(view), outside=True)


def ring(ctx: ToolContext, alert: Alert) -> None:
    if not (due := alerts.ring(ctx.mine, alert, ctx.now)):
        return
    if alert.person:
        # In the background, where the platform can be asked whether they are still a member.
        if person := ctx.directory.with_access(alert.person, ctx.owner):
            for each in due[-_MOST_NAMED:]:
                event = EventView.ref(each).id
                ctx.as_for(person).later(call("calendar_heads_up", alert=alert, event=event))
        return
    if alert.nag_every:
        for each in due[-_MOST_NAMED:]:
            ctx.put(_nagging(ctx, alert, each))
        return
    which = f"id:{alert.event_id}" if alert.event_id else "all"
    stop = ctx.button("calendar.stop_alerts", call("calendar_alert", which=which, stop=True))
    if isinstance(alert, OwnAlarms):
        stop = ctx.button("calendar.stop_alarms", call("calendar_alarms", on=False))
    again = not alert.event_id or (due[0].repeats and alert.original is None)
    choices = (stop,) if again else ()
    for each in due[-_MOST_NAMED:]:
        # Its words are as of now, so it is late only if it then has to wait.
        points = talking_points.for_heads_up(ctx, [each])
        text = Text.join("\n", [_announced(ctx, each), alert.note, *points, *stale_copies(ctx)])
        ctx.ring(Ring(item=EventView.ref(each), text=text, choices=choices, due_at=ctx.now))


def follow_changes(ctx: ToolContext) -> None:
    changed = [change.item for change in ctx.changes]
    if any(isinstance(item, Event | OwnAddresses | Alert) for item in changed):
        alerts.notice_alarms(ctx.mine, (e for e in changed if isinstance(e, Event)), ctx.now)
        follow(ctx)


def follow(ctx: ToolContext) -> None:
    alerts.follow(ctx.mine, ctx.now)


def _nagging(ctx: ToolContext, alert: Alert, each: Occurrence) -> Reminder:
    """A reminder that is due now, since reminders know how to nag, snooze and keep quiet."""
    return Reminder(
        title=Text.join(" · ", [views.line(ctx, each), alert.note]).plain,
        schedule=Schedule.once(ctx.now, ctx.times.present.zone.key),
        next_at=ctx.now,
        maker=ctx.owner.id,
        quoted=not each.own,
        nag_every=alert.nag_every,
    )


def _announced(ctx: ToolContext, each: Occurrence) -> Text:
    minutes = round((alerts.begins(ctx.mine, each) - ctx.now) / timedelta(minutes=1))
    key = "soon" if minutes > 0 else "now" if minutes == 0 else "late"
    left = views.length(ctx, timedelta(minutes=minutes))
    return ctx.say(f"calendar.ring_{key}", left=left, line=views.line(ctx, each))


def _stop(ctx: ToolContext, which: str) -> Result:
    event_id = "" if common.means("all", which) else named.pick(ctx, EventView, which).event.id
    held = alerts.visible(ctx)
    stopped = [alert for alert in held if alert.event_id == event_id]
    if not stopped:
        general = any(not alert.event_id for alert in held)
        raise Refuse(ctx.say("calendar.alert_is_general" if general else "calendar.no_such_alert"))
    ctx.remove(*stopped)
    return Result(text=ctx.say("calendar.alert_stopped" if event_id else "calendar.alerts_stopped"))
