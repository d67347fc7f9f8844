from steward.skills.pins import tools, views
from steward.skills.pins.models import PinnedList
from steward.tools.skill import Skill

SKILL = Skill(
    "pins",
    tools=[tools.list_pin, tools.list_unpin, tools.pinned_tick],
    commands=["pin"],
    when_due={PinnedList: views.draw},
    after_change=views.mark_changed,
)
