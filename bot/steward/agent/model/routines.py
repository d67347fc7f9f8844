"""A plan that worked, kept by name and run again with no model."""

from datetime import UTC, datetime
from typing import ClassVar

from steward.agent.model import plans
from steward.agent.model.plans import Plan, Step
from steward.contracts.text import Text
from steward.language import common
from steward.language.script import fold
from steward.language.time import Schedule
from steward.tools.named import Named, checked_title, listing, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work


class Routine(Named):
    kind: ClassVar[str] = "routine"
    steps: tuple[Step, ...]
    schedule: Schedule | None = None
    next_at: datetime | None = None

    def due_at(self) -> datetime | None:
        return self.next_at

    def on(self, schedule: Schedule | None, now: datetime) -> "Routine":
        following = schedule and schedule.after(now)
        if not following:
            return self.but(schedule=None, next_at=None)
        return self.but(schedule=schedule, next_at=following.astimezone(UTC))

    def line(self, work: Work) -> Text:
        line = work.say("model.routine", title=self.title, count=len(self.steps))
        return Text.join(" · ", [line, work.times.describe(self.schedule) if self.schedule else ""])


@tool("Keep the last plan that worked as a routine.")
def routine_save(work: Work, title: str = "") -> Result:
    _require_reuse(work)
    if not (worked := [plan for plan in work.mine.all(Plan) if plan.state == "finished"]):
        raise Refuse(work.say("model.nothing_to_save"))
    if not (title := checked_title(work, title)):
        raise Ask(work.say("model.ask_routine_name"), "title")
    steps = tuple(Step(title=s.title, call=s.call) for s in worked[-1].steps if s.done)
    same = (old for old in work.mine.all(Routine) if fold(old.title) == fold(title))
    old = next(same, None)
    routine = work.put(old.but(steps=steps) if old else Routine(title=title, steps=steps))
    key = "model.routine_replaced" if old else "model.routine_saved"
    return Result(text=work.say(key, line=routine.line(work), title=title), about=Ref.to(routine))


@tool("Run a saved routine now, or schedule it. `when: no` unschedules it.", about=Routine)
def routine_run(work: Work, which: str = "", when: str = "") -> Result:
    _require_reuse(work)
    routine = pick(work, Routine, which)
    if not when:
        plans.begin(work, routine.title, routine.steps)
        work.changed_more = True
        return Result(text=work.say("agent.privately") if work.space else Text(), audience="here")
    schedule = None if common.means("no", when) else work.times.read(when).schedule
    routine = work.put(routine.on(schedule, work.asked_at or work.now))
    key = "model.routine_scheduled" if schedule else "model.routine_unscheduled"
    text = work.say(key, line=routine.line(work))
    return Result(text=text, about=Ref.to(routine), schedule=schedule)


@tool("List routines.", risk="read", for_model=False)
def routine_list(work: Work, page: int = 1) -> Result:
    if not (routines := work.mine.all(Routine)):
        return Result(text=work.say("model.no_routines"))
    return listing(work, work.say("model.routines"), routines, call("routine_list"), page)


@tool("Delete a routine.", about=Routine, for_model=False)
def routine_delete(work: Work, which: str = "") -> Result:
    routine = pick(work, Routine, which)
    work.remove(routine)
    return Result(text=work.say("model.routine_deleted", title=routine.title))


def fall_due(work: Work, routine: Routine) -> None:
    """Runs missed during downtime collapse into one."""
    work.put(routine.on(routine.schedule, work.now))
    if work.services.settings.routines:
        plans.begin(work, routine.title, routine.steps)


def follow_zone(work: Work) -> None:
    for routine in work.mine.all(Routine):
        if routine.schedule:
            work.put(routine.on(routine.schedule.following(work.times.zone), work.now))


def _require_reuse(work: Work) -> None:
    if not work.services.settings.routines:
        raise Refuse(work.say("model.routines_off"))
