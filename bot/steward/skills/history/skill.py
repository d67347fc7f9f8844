from steward.domain.history import completions
from steward.domain.history.completions import Completion
from steward.skills.history import tools
from steward.tools.skill import Skill

SKILL = Skill(
    "history",
    tools=[
        tools.done_check,
        tools.done_report,
        tools.done_list,
        tools.done_forget,
        tools.done_log,
        tools.done_streaks,
        tools.habit_done,
    ],
    after_change=completions.follow_todos,
    exported=[Completion],
)
