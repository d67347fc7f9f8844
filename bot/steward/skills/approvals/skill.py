from steward.skills.approvals import handoff, tickets
from steward.tools.skill import Skill

SKILL = Skill(
    "approvals",
    tools=[
        *(tickets.approval_list, tickets.approval_withdraw),
        *(tickets.approval_grant, tickets.approval_decline),
        *(handoff.handoff, handoff.handoff_desk),
    ],
    exported=[tickets.Ticket],
)
