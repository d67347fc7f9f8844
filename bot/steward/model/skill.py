"""The tools behind summaries, noted facts, plans and routines."""

from steward.model import extraction, plan_tools, routines, summaries
from steward.tools.skill import Skill

SKILL = Skill(
    "model",
    tools=[
        *(summaries.summary_write, extraction.memory_notice),
        *(plan_tools.plan_start, plan_tools.plan_step, plan_tools.plan_mend),
        *(plan_tools.plan_confirm, plan_tools.plan_stop),
        *(routines.routine_save, routines.routine_run),
        *(routines.routine_list, routines.routine_delete),
    ],
    commands=["ask"],
    when_due={summaries.Unsummarised: summaries.fall_due, routines.Routine: routines.fall_due},
    zone_changed=routines.follow_zone,
    exported=[summaries.Summary, routines.Routine],
)
