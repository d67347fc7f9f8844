"""Everything that follows the calendar, for changes that no tool made, such as a sync's."""

from steward.domain import ties
from steward.domain.calendar import alerts
from steward.domain.planner import upkeep
from steward.store.ids import new_id
from steward.tools.context import ToolContext


def follow_calendar(ctx: ToolContext) -> None:
    upkeep.follow(ctx)
    alerts.follow(ctx.mine, ctx.now)
    ties.follow(ctx, ctx.mine)


def carry_over(ctx: ToolContext, old: str, new: str, cut: int | None, shift: int) -> None:
    """Keep reminders with a series that moved by `shift` seconds, or was split at `cut`."""
    for alert in (each for each in ctx.mine.all(alerts.Alert) if each.event_id == old):
        if alert.original is None and new != old:
            ctx.put(alert.but(id=new_id(), event_id=new))
        elif alert.original is not None and (cut is None or alert.original >= cut):
            ctx.put(alert.but(event_id=new, original=alert.original + shift))
    for tie in ctx.mine.all(ties.Tie):
        event_id, _, original = tie.event.partition("@")
        if event_id == old and not original and new != old:
            copy = tie.but(id=new_id(), reminder=tie.reminder.but(id=new_id()))
            ctx.put(copy.but(event=new, ring_at=None, changed_at=ctx.now))
        elif event_id == old and original.isdecimal() and (cut is None or int(original) >= cut):
            ctx.put(tie.but(event=f"{new}@{int(original) + shift}"))
