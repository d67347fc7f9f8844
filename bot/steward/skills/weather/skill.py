from steward.domain.weather.views import Whereabouts
from steward.skills.weather import tools
from steward.tools.skill import Skill

SKILL = Skill(
    "weather",
    tools=[tools.weather, tools.weather_place, tools.weather_place_clear, tools.weather_units],
    commands=["weather"],
    exported=[Whereabouts],
)
