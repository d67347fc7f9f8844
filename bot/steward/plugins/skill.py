"""The wiring adds the tools themselves. This makes their wording known."""

from steward.tools.skill import Skill

SKILL = Skill("plugins")
