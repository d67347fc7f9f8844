from steward.domain.reminders.models import Reminder
from steward.skills.reminders import due, tools
from steward.tools.results import call
from steward.tools.skill import Skill, Verb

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
    verbs=[
        Verb("change", call("reminder_change")),
        Verb("done", call("reminder_change", done=True)),
        Verb("delete", call("reminder_delete")),
        Verb("stop", call("reminder_delete")),
        Verb("show", call("reminder_list")),
        Verb("snooze", call("reminder_change", snooze="10 minutes")),
        Verb("later", call("reminder_not_now")),
        Verb("skip", call("reminder_change", skip=True)),
        Verb("pause", call("reminder_change", paused=True)),
        Verb("resume", call("reminder_change", paused=False)),
        Verb("alert", call("reminder_ahead"), {"before": "by"}),
    ],
    commands=["remind", "reminders"],
    when_due={Reminder: due.ring},
    rezoned={Reminder: due.follow_zone},
    exported=[Reminder],
)
