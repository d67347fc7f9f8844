from steward.skills.reactions import tools
from steward.tools.skill import Skill

SKILL = Skill("reactions", tools=[tools.todo_from_message], noticed=tools.noticed)
