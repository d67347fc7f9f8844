from steward.skills.search import tools
from steward.tools.skill import Skill

SKILL = Skill("search", tools=[tools.search_all], commands=["find"])
