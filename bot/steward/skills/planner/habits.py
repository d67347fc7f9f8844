"""Focus time and habits: time that is kept each day, or so many times a week."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.domain.calendar.availability import Stretch
from steward.domain.planner import blocks, hours, upkeep
from steward.domain.planner.models import LONGEST_HABIT, Habit
from steward.domain.planner.packer import round_up
from steward.domain.planner.plan import DayPlan
from steward.domain.todos import marks, words
from steward.skills.planner import views
from steward.tools.context import ToolContext
from steward.tools.named import checked_title, listing, pick_all, summary
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool

USUAL_LENGTH = timedelta(hours=1)
MOST_HABITS = 20
DAYS_AHEAD = 7
LONGEST_LENGTH = 6
"""Words, as in "for an hour and a half"."""


@tool("Keep soft time for a habit or focus work. `when`: a part of the day.")
def habit_set(
    ctx: ToolContext,
    title: str,
    length: str = "",
    times_a_week: Annotated[int, Field(ge=0, le=7, description="0: each working day")] = 0,
    when: str = "",
) -> Result:
    """A habit with the same name is replaced."""
    if not (title := checked_title(ctx, title)):
        raise Ask(ctx.say("planner.ask_habit"), "title")
    held = ctx.mine.all(Habit)
    old = next((each for each in held if words.identity(each.title) == words.identity(title)), None)
    if not old and len(held) >= MOST_HABITS:
        raise Refuse(ctx.say("planner.too_many_habits", limit=MOST_HABITS))
    length, when = (length, when) if length else _length_and_rest(when)
    habit = old or Habit(title=title, length=USUAL_LENGTH)
    lasts = marks.read_effort(length) if length else habit.length
    if not lasts or lasts > LONGEST_HABIT:
        raise Ask(ctx.say("todos.ask_effort", limit=LONGEST_HABIT // timedelta(hours=1)), "length")
    part = hours.read_part(ctx, when, lasts)[:2] if when else habit.hours
    habit = habit.but(length=lasts, times_a_week=times_a_week, hours=part)
    if old and times_a_week != old.times_a_week:
        for each in _plan(ctx, old).load.movable:
            blocks.remove(ctx, each)
    plan = _plan(ctx, habit)
    assumed = "" if length or old else ctx.say("planner.assumed_length")
    heading = habit.line(ctx)
    closing = Text.join(" ", [assumed, ctx.say("planner.shall_i_keep")])
    times = [target.but(work="") for target in plan.targets()]
    ctx.confirm(views.show(ctx, plan, heading, closing), [habit.but(id="", renew_at=None), *times])
    habit = _renewed(ctx, habit, plan)
    closing = ctx.say("planner.kept")
    shown = views.show(ctx, plan, heading, closing)
    return shown.model_copy(update={"about": Ref.to(habit)})


@tool("List habits and focus time.", risk="read", about=Habit)
def habit_list(ctx: ToolContext, page: int = 1) -> Result:
    if not (habits := ctx.mine.all(Habit)):
        return Result(text=ctx.say("planner.no_habits"))
    heading = ctx.say("planner.habits", count=len(habits))
    return listing(ctx, heading, habits, call("habit_list"), page)


@tool("Stop a habit. Its blocks go too.", about=Habit)
def habit_delete(ctx: ToolContext, which: str = "") -> Result:
    habits = pick_all(ctx, Habit, which)
    if len(habits) > 1:
        ctx.confirm(ctx.say("planner.shall_i_stop", items=summary(ctx, habits)), habits)
    ctx.remove(*habits)
    return Result(text=ctx.say("planner.stopped", names=views.names(ctx, habits)))


def renew(ctx: ToolContext, habit: Habit) -> None:
    """Each night, so that the week ahead always has its blocks."""
    _renewed(ctx, habit, _plan(ctx, habit))
    upkeep.push(ctx)


def _length_and_rest(when: str) -> tuple[str, str]:
    """ "For 45 minutes at 7am" is one time to the grammar, and two things to a habit."""
    said = when.split()
    for cut in range(min(len(said), LONGEST_LENGTH), 0, -1):
        if marks.read_effort(length := " ".join(said[:cut])):
            return length, " ".join(said[cut:])
    return "", when


def _plan(ctx: ToolContext, habit: Habit) -> DayPlan:
    now = round_up(ctx.asked_at or ctx.now)
    ahead = hours.whole_days(ctx, now.astimezone(ctx.times.frame.zone).date(), DAYS_AHEAD)
    return DayPlan.make(ctx, Stretch(now, ahead.end), [habit])


def _renewed(ctx: ToolContext, habit: Habit, plan: DayPlan) -> Habit:
    plan.apply(ctx)
    return ctx.put(habit.but(renew_at=hours.whole_days(ctx, hours.day_of(ctx, ctx.now)).end))
