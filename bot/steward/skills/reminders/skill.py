from steward.domain.reminders.models import Reminder
from steward.skills.reminders import due, tools
from steward.tools.skill import Skill

SKILL = Skill(
    "reminders",
    tools=[
        tools.reminder_create,
        tools.reminder_list,
        tools.reminder_change,
        tools.reminder_not_now,
        tools.reminder_reread,
        tools.reminder_delete,
        tools.reminder_quoted,
        tools.reminder_ahead,
        tools.reminder_adopt,
    ],
    commands=["remind", "reminders"],
    when_due={Reminder: due.ring},
    zone_changed=due.follow_zone,
    exported=[Reminder],
)
