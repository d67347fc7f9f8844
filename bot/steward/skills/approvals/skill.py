from steward.domain.tickets import Ticket
from steward.skills.approvals.tools import approve, handoff
from steward.tools.skill import Skill

SKILL = Skill(
    "approvals",
    tools=[
        *(approve.approval_list, approve.approval_withdraw),
        *(approve.approval_grant, approve.approval_decline),
        *(handoff.handoff, handoff.handoff_desk),
    ],
    exported=[Ticket],
)
