from steward.skills.calendar_sync import grants, sync, writes
from steward.skills.calendar_sync.models import Connection
from steward.skills.calendar_sync.tools import check, connect, default_calendar, manage
from steward.tools.skill import Skill

SKILL = Skill(
    "connections",
    tools=[
        connect.calendar_connect,
        connect.calendar_connect_how,
        connect.calendar_connect_form,
        connect.calendar_connect_google,
        default_calendar.calendar_choose,
        default_calendar.calendar_count,
        sync.calendar_keep_in_step,
        writes.calendar_verify,
        grants.calendar_revoke,
        check.calendar_check,
        manage.calendar_connections,
        manage.calendar_sync,
        manage.calendar_disconnect,
    ],
    commands=["connect", "calendars"],
    when_due={Connection: sync.wake},
    after_change=writes.follow_changes,
    upkeep=grants.drop_uninstalled,
)
