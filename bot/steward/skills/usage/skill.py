from steward.domain.usage.ledger import Spending
from steward.skills.usage import tools
from steward.tools.skill import Skill

SKILL = Skill("usage", tools=[tools.usage_list], commands=["usage"], exported=[Spending])
