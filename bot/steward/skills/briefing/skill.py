from steward.skills.briefing import tools
from steward.skills.briefing.models import Briefing
from steward.tools.skill import Skill

SKILL = Skill(
    "briefing",
    tools=[
        tools.briefing_set,
        tools.briefing_stop,
        tools.briefing_list,
        tools.briefing_show,
        tools.briefing_move,
    ],
    commands=["briefing"],
    when_due={Briefing: tools.deliver},
    zone_changed=tools.follow_zone,
    exported=[Briefing],
)
