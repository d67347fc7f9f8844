"""Setting, stopping and ringing the reminders that come before events."""

from datetime import timedelta
from typing import Annotated, Self

from pydantic import Field

from steward.contracts.text import Text
from steward.language import common
from steward.language.time import Schedule
from steward.skills.calendar import alerts, showing, timing
from steward.skills.calendar.alerts import Alert
from steward.skills.calendar.events import Event
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.sittings import Sitting
from steward.skills.reminders.changes import nag_interval
from steward.skills.reminders.reminder import Reminder
from steward.skills.reminders.ringing import MOST_NAGS
from steward.store.items import Shelf
from steward.tools import named
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

LONGEST_LEAD = timedelta(days=60)
MOST_ALERTS = 200
_MOST_NAMED = 10


@tool("Remind ahead of an event, or of `all` meetings. It follows the event.", about=Sitting)
def calendar_alert(
    work: Work,
    which: str = "",
    before: Annotated[str, Field(description="e.g. 15 minutes")] = "15 minutes",
    note: str = "",
    nag_every: str = "",
    stop: bool = False,
) -> Result:
    if stop:
        return _stop(work, which)
    lead = timing.duration(work, before, "before")
    held = work.mine.all(Alert)
    if lead > LONGEST_LEAD or len(held) >= MOST_ALERTS:
        raise Refuse(work.say("calendar.alert_limits", days=LONGEST_LEAD.days, most=MOST_ALERTS))
    sitting = None if common.means("all", which) else named.pick(work, Sitting, which)
    if (
        sitting
        and alerts.begins(work.mine, sitting.at) <= work.now
        and (sitting.scope == "one" or not sitting.at.repeats)
    ):
        raise Refuse(work.say("calendar.already_started", line=sitting.line(work)))
    alert = Alert(
        lead=lead,
        event_id=sitting.event.id if sitting else "",
        original=sitting.at.original if sitting and sitting.scope == "one" else None,
        note=named.checked_title(work, note),
        nag_every=nag_interval(work, nag_every),
        since=work.now,
    )
    aim = (alert.event_id, alert.original)
    # "Before every meeting" is a setting, so a new lead replaces the old one.
    work.remove(
        *(a for a in held if (a.event_id, a.original) == aim and (not sitting or a.lead == lead))
    )
    alert = work.put(alerts.aim(work.mine, alert, work.now))
    ahead = showing.length(work, lead)
    nagging = Text()
    if alert.nag_every:
        every = showing.length(work, alert.nag_every)
        nagging = work.say("calendar.alert_nags", every=every, most=MOST_NAGS)
    if not sitting:
        receipt = work.say("calendar.alert_set_all", lead=ahead)
        return Result(text=Text.join("\n", [receipt, nagging]))
    rings = max(alert.next_ring or alerts.begins(work.mine, sitting.at) - lead, work.now)
    at = work.times.describe(rings)
    receipt = work.say("calendar.alert_set", lead=ahead, line=sitting.line(work), at=at)
    return Result(
        text=Text.join("\n", [receipt, nagging]),
        about=Ref.to(sitting),
        schedule=Schedule.once(rings, work.times.present.zone.key),
        outside=not sitting.event.own,
    )


class Alerted(Sitting):
    """An event that has an alert, so that "the retro reminder" can mean that."""

    @classmethod
    def search(cls, work: Work, shelf: Shelf, which: str) -> list[Self]:
        alerted = {alert.event_id for alert in shelf.all(Alert)} - {""}
        found = super().search(work, shelf, which) if alerted else []
        return [each for each in found if each.event.id in alerted]

    @classmethod
    def with_id(cls, work: Work, shelf: Shelf, item_id: str) -> Self | None:
        alerted = any(each.event_id == item_id.partition("@")[0] for each in shelf.all(Alert))
        return super().with_id(work, shelf, item_id) if alerted else None


@tool("Stop the reminders before one event.", about=Alerted, for_model=False)
def calendar_alert_stop(work: Work, which: str) -> Result:
    return _stop(work, named.pick(work, Alerted, which).which)


@tool("List the reminders that come before events.", risk="read", for_model=False)
def calendar_alerts(work: Work) -> Result:
    return Result(text=Text.join("\n", lines(work)) or work.say("calendar.no_alerts"), outside=True)


def lines(work: Work) -> list[Text]:
    """One for each alert that still has something to ring for."""
    found = []
    for alert in work.mine.all(Alert):
        lead = showing.length(work, alert.lead)
        original = "" if alert.original is None else f"@{alert.original}"
        if not alert.event_id:
            found.append(work.say("calendar.alert_line_all", lead=lead))
        elif (of := Sitting.with_id(work, work.mine, alert.event_id + original)) and (
            of.at.start > work.now or of.at.repeats
        ):
            found.append(work.say("calendar.alert_line", lead=lead, line=of.line(work)))
    return found


def ring(work: Work, alert: Alert) -> None:
    if not (due := alerts.ring(work.mine, alert, work.now)):
        return
    if alert.nag_every:
        for each in due[-_MOST_NAMED:]:
            work.put(_nagging(work, alert, each))
        return
    shown = [_announced(work, each) for each in due[-_MOST_NAMED:]]
    which = f"id:{alert.event_id}" if alert.event_id else "all"
    stop = work.button("calendar.stop_alerts", call("calendar_alert", which=which, stop=True))
    again = not alert.event_id or (due[0].repeats and alert.original is None)
    work.notify(
        Result(
            text=Text.join("\n", [*shown, alert.note]),
            choices=(stop,) if again else (),
            listed=tuple(Sitting.ref(each) for each in due[-_MOST_NAMED:]),
        )
    )


def follow_changes(work: Work) -> None:
    if any(isinstance(change.item, Event) for change in work.changes):
        follow(work)


def follow(work: Work) -> None:
    alerts.follow(work.mine, work.now)


def _nagging(work: Work, alert: Alert, each: Occurrence) -> Reminder:
    """A reminder that is due now, since reminders know how to nag, snooze and keep quiet."""
    return Reminder(
        title=Text.join(" · ", [showing.line(work, each), alert.note]).plain,
        schedule=Schedule.once(work.now, work.times.present.zone.key),
        next_at=work.now,
        maker=work.owner.id,
        quoted=not each.own,
        nag_every=alert.nag_every,
    )


def _announced(work: Work, each: Occurrence) -> Text:
    minutes = round((alerts.begins(work.mine, each) - work.now) / timedelta(minutes=1))
    key = "soon" if minutes > 0 else "now" if minutes == 0 else "late"
    left = showing.length(work, timedelta(minutes=minutes))
    return work.say(f"calendar.ring_{key}", left=left, line=showing.line(work, each))


def _stop(work: Work, which: str) -> Result:
    event_id = "" if common.means("all", which) else named.pick(work, Sitting, which).event.id
    held = work.mine.all(Alert)
    stopped = [alert for alert in held if alert.event_id == event_id]
    if not stopped:
        general = any(not alert.event_id for alert in held)
        raise Refuse(work.say("calendar.alert_is_general" if general else "calendar.no_such_alert"))
    work.remove(*stopped)
    return Result(
        text=work.say("calendar.alert_stopped" if event_id else "calendar.alerts_stopped")
    )
