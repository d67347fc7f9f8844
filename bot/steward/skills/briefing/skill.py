import logging
from datetime import date, datetime, timedelta
from itertools import islice, pairwise

from steward.contracts.text import Text
from steward.contracts.weather import WeatherDown
from steward.language import time
from steward.language.time import Schedule
from steward.skills.briefing import editions
from steward.skills.briefing.briefing import Briefing, Edition
from steward.skills.todos import due
from steward.skills.todos.todo import Todo
from steward.skills.weather.outlook import service, whereabouts
from steward.tools.errand import Errand, Finish
from steward.tools.named import summary
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

log = logging.getLogger(__name__)

USUALLY: dict[Edition, str] = {
    "morning": "every day at 8am",
    "evening": "every day at 6pm",
    "weekly": "every Friday at 4pm",
}
SHORTEST_GAP = timedelta(hours=1)


@tool("Schedule a briefing or review. `when: off` stops it.")
def briefing_set(work: Work, when: str = "", edition: Edition = "morning") -> Result:
    if when == "off":
        stopped: Result = briefing_stop.function(work, edition)
        return stopped
    standing = [each for each in _of(work, edition) if each.schedule.repeats]
    base = standing[0].schedule if standing else work.times.read(USUALLY[edition]).schedule
    schedule = _read(work, when, edition, base) if when else base
    soon = islice(schedule.occurrences(work.now), 8)
    if any(later - sooner < SHORTEST_GAP for sooner, later in pairwise(soon)):
        raise Ask(work.say("briefing.too_often"), "when", "time")
    briefing = standing[0] if standing and schedule.repeats else None
    briefing = briefing or Briefing(edition=edition, schedule=schedule)
    work.put(briefing.but(schedule=schedule).after(work.asked_at or work.now))
    lines = [work.say(f"briefing.set_{edition}", when=work.times.describe(schedule))]
    if edition == "morning" and not whereabouts(work.mine).place:
        lines.append(work.say("briefing.add_weather"))
    preview = work.button("briefing.preview", call("briefing_show", edition=edition), keep=True)
    return Result(text=Text.join("\n", lines), schedule=schedule, choices=(preview,))


@tool("Stop one kind of briefing, or all.", for_model=False)
def briefing_stop(work: Work, edition: Edition | None = None) -> Result:
    if not (briefings := _of(work, edition)):
        raise Refuse(work.say("briefing.none_to_stop"))
    work.remove(*briefings)
    stopped = dict.fromkeys(each.edition for each in briefings)
    return Result(text=Text.join("\n", (work.say(f"briefing.stopped_{each}") for each in stopped)))


@tool("List the briefings that are set.", risk="read", for_model=False)
def briefing_list(work: Work) -> Result:
    briefings = _of(work, None)
    lines = (
        work.say(f"briefing.line_{each.edition}", when=work.times.describe(each.schedule))
        for each in briefings
    )
    return Result(text=Text.join("\n", lines) or work.say("briefing.none"))


@tool("Give a briefing now.", risk="read", for_model=False)
async def briefing_show(
    errand: Errand, edition: Edition = "morning", stoppable: bool = False
) -> Finish:
    forecast = None
    place = await errand.work(lambda work: whereabouts(work.mine).place)
    if place and edition != "weekly":
        try:
            forecast = await service(errand.services).forecast(place)
        except WeatherDown as error:
            log.warning("Cannot get the weather: %s", error)

    def finish(work: Work) -> Result:
        result = editions.compose(work, edition, forecast)
        stop = work.button("briefing.stop", call("briefing_stop", edition=edition), keep=True)
        return result.model_copy(update={"choices": result.choices + (stop,) * stoppable})

    return finish


@tool("Move a review's unfinished todos.", for_model=False)
def briefing_move(work: Work, todos: list[str], to: date) -> Result:
    zone = work.times.frame.zone
    today = work.now.astimezone(zone).date()
    still = [
        todo
        for todo in Todo.candidates(work, work.mine)
        if todo.id in todos and todo.due and todo.due.astimezone(zone).date() < max(to, today)
    ]
    if not still:
        raise Refuse(work.say("briefing.nothing_to_move"))
    # The button may be pressed days later.
    when = to.isoformat() if to > today else "today"
    moved = [work.put(due.dated(work, todo, when)) for todo in still]
    text = work.say("briefing.moved", count=len(moved), items=summary(work, moved))
    return Result(text=text, listed=Ref.to(*moved))


def _of(work: Work, edition: Edition | None) -> list[Briefing]:
    return [each for each in work.mine.all(Briefing) if edition in (None, each.edition)]


def _read(work: Work, when: str, edition: Edition, base: Schedule) -> Schedule:
    """What is not said comes from `base`, but a date alone asks for a single briefing."""
    try:
        alone = time.read(when, work.times.frame)
        if edition != "weekly" and not alone.schedule.repeats and (alone.has_date or alone.elapsed):
            return alone.schedule
    except time.Unclear:
        pass  # With the base it may be clear, and if not, that reading asks.
    reading = work.times.read(when, base)
    # "At 6" is in the morning for a briefing, and in the evening for a review.
    options = filter(None, (reading.schedule, reading.alternative))
    fitting = (each for each in options if (each.first.hour < 12) == (edition == "morning"))
    return next(fitting, reading.schedule)


def _deliver(work: Work, briefing: Briefing) -> None:
    """After downtime, today's briefing and the weekly review come late. Earlier days' are past."""
    midnight = datetime.combine(
        work.now.astimezone(zone := work.times.present.zone), datetime.min.time(), zone
    )
    todays = briefing.schedule.after(midnight - timedelta.resolution)
    repeats = briefing.schedule.repeats
    if briefing.edition == "weekly" or not repeats or (todays and todays <= work.now):
        work.later(call("briefing_show", edition=briefing.edition, stoppable=repeats))
    _keep(work, briefing.after(work.now))


def _follow_zone(work: Work) -> None:
    for briefing in _of(work, None):
        moved = briefing.but(schedule=briefing.schedule.following(work.times.zone))
        _keep(work, moved.after(work.now) if moved.schedule.repeats else moved)


def _keep(work: Work, briefing: Briefing) -> None:
    if briefing.next_at:
        work.put(briefing)
    else:
        work.remove(briefing)


SKILL = Skill(
    "steward.skills.briefing",
    tools=[briefing_set, briefing_stop, briefing_list, briefing_show, briefing_move],
    commands=["briefing"],
    when_due={Briefing: _deliver},
    zone_changed=_follow_zone,
    exported=[Briefing],
)
