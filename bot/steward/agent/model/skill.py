"""The tools behind summaries, noted facts, plans and routines."""

from steward.agent.model import mining, planning, routines, summaries
from steward.tools.skill import Skill

SKILL = Skill(
    "steward.agent.model",
    tools=[
        *(summaries.summary_write, mining.memory_notice),
        *(planning.plan_start, planning.plan_step, planning.plan_mend),
        *(planning.plan_confirm, planning.plan_stop),
        *(routines.routine_save, routines.routine_run),
        *(routines.routine_list, routines.routine_delete),
    ],
    when_due={summaries.Unsummarised: summaries.fall_due, routines.Routine: routines.fall_due},
    zone_changed=routines.follow_zone,
    exported=[summaries.Summary, routines.Routine],
)
