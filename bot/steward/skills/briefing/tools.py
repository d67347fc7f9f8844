from datetime import date, datetime, timedelta
from itertools import islice, pairwise

from steward.contracts.text import Text
from steward.domain.todos import due
from steward.domain.todos.models import Todo
from steward.domain.weather.views import whereabouts
from steward.language import time
from steward.language.time import Schedule
from steward.skills.briefing import views
from steward.skills.briefing.forecasts import Forecasts
from steward.skills.briefing.models import Briefing, Edition
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import summary
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool

USUALLY: dict[Edition, str] = {
    "morning": "every day at 8am",
    "evening": "every day at 6pm",
    "weekly": "every Friday at 4pm",
}
SHORTEST_GAP = timedelta(hours=1)


@tool("Schedule a briefing or review. `when: off` stops it.")
def briefing_set(ctx: ToolContext, when: str = "", edition: Edition = "morning") -> Result:
    if when == "off":
        stopped: Result = briefing_stop.function(ctx, edition)
        return stopped
    standing = [each for each in _of(ctx, edition) if each.schedule.repeats]
    base = standing[0].schedule if standing else ctx.times.read(USUALLY[edition]).schedule
    schedule = _read(ctx, when, edition, base) if when else base
    soon = islice(schedule.occurrences(ctx.now), 8)
    if any(later - sooner < SHORTEST_GAP for sooner, later in pairwise(soon)):
        raise Ask(ctx.say("briefing.too_often"), "when", "time")
    briefing = standing[0] if standing and schedule.repeats else None
    briefing = briefing or Briefing(edition=edition, schedule=schedule)
    ctx.put(briefing.but(schedule=schedule).after(ctx.asked_at or ctx.now))
    lines = [ctx.say(f"briefing.set_{edition}", when=ctx.times.describe(schedule))]
    if edition == "morning" and not whereabouts(ctx.mine).place:
        lines.append(ctx.say("briefing.add_weather"))
    preview = ctx.button("briefing.preview", call("briefing_show", edition=edition), keep=True)
    return Result(text=Text.join("\n", lines), schedule=schedule, choices=(preview,))


@tool("Stop one kind of briefing, or all.", for_model=False)
def briefing_stop(ctx: ToolContext, edition: Edition | None = None) -> Result:
    if not (briefings := _of(ctx, edition)):
        raise Refuse(ctx.say("briefing.none_to_stop"))
    ctx.remove(*briefings)
    stopped = dict.fromkeys(each.edition for each in briefings)
    return Result(text=Text.join("\n", (ctx.say(f"briefing.stopped_{each}") for each in stopped)))


@tool("List the briefings that are set.", risk="read", for_model=False)
def briefing_list(ctx: ToolContext) -> Result:
    briefings = _of(ctx, None)
    lines = (
        ctx.say(f"briefing.line_{each.edition}", when=ctx.times.describe(each.schedule))
        for each in briefings
    )
    return Result(text=Text.join("\n", lines) or ctx.say("briefing.none"))


@tool("Give a briefing now.", risk="read", for_model=False)
async def briefing_show(
    actx: AsyncToolContext,
    edition: Edition = "morning",
    stoppable: bool = False,
    *,
    forecasts: Forecasts,
) -> Finish:
    forecast = None
    place = await actx.transact(lambda ctx: whereabouts(ctx.mine).place)
    if place and edition != "weekly":
        forecast = await forecasts.if_prompt(place)

    def finish(ctx: ToolContext) -> Result:
        result = views.compose(ctx, edition, forecast)
        stop = ctx.button("briefing.stop", call("briefing_stop", edition=edition), keep=True)
        return result.model_copy(update={"choices": result.choices + (stop,) * stoppable})

    return finish


@tool("Move a review's unfinished todos.", for_model=False)
def briefing_move(ctx: ToolContext, todos: list[str], to: date) -> Result:
    zone = ctx.times.frame.zone
    today = ctx.now.astimezone(zone).date()
    still = [
        todo
        for todo in Todo.by_urgency(ctx, ctx.mine.some(Todo, todos))
        if todo.due and todo.due.astimezone(zone).date() < max(to, today)
    ]
    if not still:
        raise Refuse(ctx.say("briefing.nothing_to_move"))
    # The button may be pressed days later.
    when = to.isoformat() if to > today else "today"
    moved = [ctx.put(due.dated(ctx, todo, when)) for todo in still]
    text = ctx.say("briefing.moved", count=len(moved), items=summary(ctx, moved))
    return Result(text=text, listed=Ref.to(*moved))


def _of(ctx: ToolContext, edition: Edition | None) -> list[Briefing]:
    return [each for each in ctx.mine.all(Briefing) if edition in (None, each.edition)]


def _read(ctx: ToolContext, when: str, edition: Edition, base: Schedule) -> Schedule:
    """What is not said comes from `base`, but a date alone asks for a single briefing."""
    try:
        alone = time.read(when, ctx.times.frame)
        if edition != "weekly" and not alone.schedule.repeats and (alone.has_date or alone.elapsed):
            return alone.schedule
    except time.Unclear:
        pass  # With the base it may be clear, and if not, that reading asks.
    reading = ctx.times.read(when, base)
    # "At 6" is in the morning for a briefing, and in the evening for a review.
    options = filter(None, (reading.schedule, reading.alternative))
    fitting = (each for each in options if (each.first.hour < 12) == (edition == "morning"))
    return next(fitting, reading.schedule)


def deliver(ctx: ToolContext, briefing: Briefing) -> None:
    """After downtime, today's briefing and the weekly review come late. Earlier days' are past."""
    midnight = datetime.combine(
        ctx.now.astimezone(zone := ctx.times.present.zone), datetime.min.time(), zone
    )
    todays = briefing.schedule.after(midnight - timedelta.resolution)
    repeats = briefing.schedule.repeats
    if briefing.edition == "weekly" or not repeats or (todays and todays <= ctx.now):
        ctx.later(call("briefing_show", edition=briefing.edition, stoppable=repeats))
    _keep(ctx, briefing.after(ctx.now))


def follow_zone(ctx: ToolContext) -> None:
    zone = ctx.times.zone
    for briefing in _of(ctx, None):
        next_at = briefing.schedule.due_in(zone, briefing.next_at, ctx.now)
        _keep(ctx, briefing.but(schedule=briefing.schedule.following(zone), next_at=next_at))


def _keep(ctx: ToolContext, briefing: Briefing) -> None:
    if briefing.next_at:
        ctx.put(briefing)
    else:
        ctx.remove(briefing)
