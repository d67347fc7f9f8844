"""What the calendar offers to the rest of Steward."""

from steward.skills.calendar import (
    alerting,
    changing,
    creating,
    events,
    files,
    free,
    hours,
    listing,
    titles,
)
from steward.skills.calendar.alerts import Alert
from steward.tools.skill import Skill

SKILL = Skill(
    "steward.skills.calendar",
    tools=[
        creating.calendar_create,
        listing.calendar_list,
        changing.calendar_change,
        changing.calendar_delete,
        free.calendar_free,
        hours.calendar_hours,
        alerting.calendar_alert,
        alerting.calendar_alert_stop,
        alerting.calendar_alerts,
        files.calendar_import,
        files.calendar_export,
    ],
    commands=["calendar", "event", "free"],
    when_due={Alert: alerting.ring, events.Event: events.extend_timetable},
    after_change=alerting.follow_changes,
    zone_changed=alerting.follow,
    upkeep=titles.sweep,
    attachment=files.claim_file,
    exported=[Alert, hours.WorkingHours],
    export=files.export,
)
