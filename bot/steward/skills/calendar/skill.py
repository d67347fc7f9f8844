"""What the calendar offers to the rest of Steward."""

from steward.domain.calendar import events, title_index
from steward.domain.calendar.alerts import Alert
from steward.domain.calendar.hours import WorkingHours
from steward.skills.calendar.tools import agenda, alert, change, create, files, free_time, hours
from steward.tools.results import call
from steward.tools.skill import Skill, Verb

SKILL = Skill(
    "calendar",
    tools=[
        create.calendar_create,
        agenda.calendar_list,
        change.calendar_change,
        change.calendar_delete,
        free_time.calendar_free,
        hours.calendar_hours,
        alert.calendar_alert,
        alert.calendar_alert_stop,
        alert.calendar_alerts,
        files.calendar_export,
    ],
    verbs=[
        Verb("change", call("calendar_change")),
        Verb("delete", call("calendar_delete")),
        Verb("skip", call("calendar_delete", scope="one")),
        Verb("show", call("calendar_list")),
        Verb("alert", call("calendar_alert")),
    ],
    commands=["calendar", "event", "free"],
    when_due={Alert: alert.ring, events.Event: events.extend_timetable},
    after_change=alert.follow_changes,
    zone_changed=alert.follow,
    upkeep=title_index.sweep,
    exported=[Alert, WorkingHours],
    export=files.export,
)
