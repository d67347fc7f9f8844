from steward.skills.linking import tools
from steward.tools.skill import Skill

SKILL = Skill(
    "linking",
    tools=[
        tools.link_start,
        tools.link_claim,
        tools.link_answer,
        tools.link_end,
        tools.link_ring,
        tools.link_list,
    ],
    commands=["link"],
)
