"""What the calendar offers to the rest of Steward."""

from steward.domain.calendar import events
from steward.domain.calendar.alerts import Alert, OwnAlarms
from steward.domain.calendar.hours import WorkingHours
from steward.skills.calendar.tools import (
    agenda,
    alert,
    cancel,
    change,
    create,
    files,
    free_time,
    hours,
    invitations,
    picture,
)
from steward.tools.context import ToolContext
from steward.tools.results import call
from steward.tools.skill import Skill, Verb


def _follow_changes(ctx: ToolContext) -> None:
    invitations.follow_memories(ctx)
    alert.follow_changes(ctx)


SKILL = Skill(
    "calendar",
    tools=[
        create.calendar_create,
        agenda.calendar_list,
        change.calendar_change,
        cancel.calendar_delete,
        agenda.calendar_guests,
        invitations.calendar_invitations,
        invitations.calendar_answer,
        invitations.calendar_answer_now,
        invitations.calendar_propose,
        free_time.calendar_free,
        picture.calendar_picture,
        hours.calendar_hours,
        alert.calendar_alert,
        alert.calendar_alert_stop,
        alert.calendar_alerts,
        alert.calendar_alarms,
        alert.calendar_heads_up,
        files.calendar_export,
    ],
    verbs=[
        Verb("change", call("calendar_change")),
        Verb("delete", call("calendar_delete")),
        Verb("skip", call("calendar_delete", scope="one")),
        Verb("show", call("calendar_list")),
        Verb("guests", call("calendar_guests")),
        Verb("answer", call("calendar_answer")),
        Verb("propose", call("calendar_propose")),
        Verb("alert", call("calendar_alert")),
    ],
    commands=["calendar", "event", "free"],
    when_due={Alert: alert.ring, OwnAlarms: alert.ring, events.Event: events.extend_timetable},
    after_change=_follow_changes,
    zone_changed=alert.follow,
    exported=[Alert, OwnAlarms, WorkingHours],
    export=files.export,
)
