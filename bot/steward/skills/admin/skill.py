from steward.skills.admin import tools
from steward.tools.skill import Skill

SKILL = Skill(
    "admin",
    tools=[
        tools.people_list,
        tools.person_change,
        tools.person_remove,
        tools.person_restore,
        tools.audit_list,
    ],
)
