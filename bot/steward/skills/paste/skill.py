from steward.skills.paste import claim, tools
from steward.tools.skill import Skill

SKILL = Skill("paste", tools=[tools.paste_read], pasted=claim.claim_text)
