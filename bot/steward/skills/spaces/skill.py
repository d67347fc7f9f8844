from steward.skills.spaces import scope, tools
from steward.tools.skill import Skill

SKILL = Skill(
    "spaces", tools=[tools.space_list, tools.space_choose, tools.todo_move], locate=scope.locate
)
