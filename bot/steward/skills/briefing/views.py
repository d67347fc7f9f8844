"""What each briefing says. It is put together from the other skills' items, with no model."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from math import inf

from steward.contracts.text import Text
from steward.contracts.weather import Forecast
from steward.domain import spaces
from steward.domain.calendar import events, views
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.lookup import EventView
from steward.domain.history import completions
from steward.domain.planner import blocks
from steward.domain.planner.models import PlanBlock
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.domain.weather.views import Outlook, whereabouts
from steward.skills.briefing.models import Edition
from steward.tools.context import ToolContext
from steward.tools.named import PAGE, Named
from steward.tools.results import Choice, Result, call

DAY = timedelta(days=1)
MOST_UNDATED = 5
_PLANS = {"morning": "", "evening": "tomorrow", "weekly": "the next 7 days"}


def compose(ctx: ToolContext, edition: Edition, forecast: Forecast | None) -> Result:
    today = ctx.now.astimezone(ctx.times.frame.zone).date()
    first = today if edition == "morning" else today + DAY
    days = 7 if edition == "weekly" else 1
    start, end = _midnight(ctx, first), _midnight(ctx, first + days * DAY)
    agenda = events.agenda_with_spaces(ctx, start, end)
    shown = agenda[:PAGE]
    todos = Todo.candidates(ctx, ctx.mine)
    due = [todo for todo in Todo.during(ctx, ctx.mine, None, end) if not todo.paused]
    behind: list[Text] = []
    choices: tuple[Choice, ...] = ()
    if edition != "morning":
        unfinished = [todo for todo in due if todo.due and todo.due < start]
        slipped = _slipped(ctx, start - days * DAY, start)
        due = [t for t in due if t.due and t.due >= start and t.id not in slipped]
        undated = [t for t in todos if not (t.due or t.paused or t.id in slipped)]
        behind = _looking_back(ctx, start - days * DAY, unfinished, [*slipped.values()], undated)
        choices = _offer_to_move(ctx, edition, unfinished, today)
    if any(not todo.paused for todo in todos):
        plan = call("plan_day", when=_PLANS[edition])
        choices += (ctx.button(f"briefing.plan_{edition}", plan, keep=True),)
    reminders = Reminder.during(ctx, ctx.mine, start, end)
    calendar = [views.by_day(ctx, shown, first, 1), _rest(ctx, len(agenda) - PAGE)]
    ahead = [
        Text.join("\n", calendar) if agenda else ctx.say(f"briefing.no_events_{edition}"),
        *stale_copies(ctx),
        _section(ctx, "due", [*due, *spaces.shared_lines(ctx, Todo, start, end)]),
        _section(ctx, "reminders", [*reminders, *spaces.shared_lines(ctx, Reminder, start, end)]),
        _weather(ctx, forecast, first) if edition != "weekly" else Text(),
    ]
    return Result(
        text=Text.join("\n\n", [ctx.say(f"briefing.heading_{edition}"), *behind, *ahead]),
        choices=choices,
        listed=tuple(EventView.ref(each) for each in shown),
        outside=not all(each.own for each in shown),
    )


def _looking_back(
    ctx: ToolContext,
    since: datetime,
    unfinished: list[Todo],
    slipped: list[Text],
    undated: list[Todo],
) -> list[Text]:
    done = completions.during(ctx.mine, since)
    sections = [
        _section(ctx, "done", completions.summary(ctx, done, "briefing.done_line")),
        _section(ctx, "unfinished", unfinished),
        _section(ctx, "slipped", slipped),
        _section(ctx, "undated", undated, MOST_UNDATED),
    ]
    left = unfinished or slipped or undated
    return sections if left else [*sections, ctx.say("briefing.nothing_left")]


def _slipped(ctx: ToolContext, since: datetime, start: datetime) -> dict[str, Text]:
    """By id, of those not due before `start`: the ones that were put off, and the ones whose
    planned time has all gone by."""
    booked = blocks.booked(ctx, ctx.mine.all(PlanBlock))
    last = {(each.block.work, each.block.round): each.at.end for each in booked}
    likely = ctx.mine.some(Todo, {work for work, _ in last})
    likely += ctx.mine.catalog(Todo).between(_by_put_off, since.timestamp(), inf)
    found = {}
    for todo in Todo.by_urgency(ctx, {todo.id: todo for todo in likely}.values()):
        if todo.paused or (todo.due and todo.due < start):
            continue
        planned = last.get((todo.id, todo.times_done))
        if todo.put_off_from and todo.put_off_from >= since:
            key, at = "briefing.was_due", todo.put_off_from
        elif planned and since <= planned <= ctx.now:
            key, at = "briefing.was_planned", planned
        else:
            continue
        day = views.day(ctx, at.astimezone(ctx.times.present.zone).date())
        found[todo.id] = ctx.say(key, line=todo.line(ctx), day=day)
    return found


def _by_put_off(todo: Todo) -> float | None:
    return todo.put_off_from.timestamp() if todo.put_off_from else None


def _offer_to_move(
    ctx: ToolContext, edition: Edition, unfinished: list[Todo], today: date
) -> tuple[Choice, ...]:
    # A repeating todo comes round by itself, and only what was shown is moved.
    ids = [todo.id for todo in unfinished[:PAGE] if not todo.repeats]
    days = 7 - today.weekday() if edition == "weekly" else 1
    move = call("briefing_move", todos=ids, to=(today + days * DAY).isoformat())
    return (ctx.button(f"briefing.move_{edition}", move, keep=True),) if ids else ()


def _weather(ctx: ToolContext, forecast: Forecast | None, day: date) -> Text:
    settings = whereabouts(ctx.mine)
    if not (place := settings.place):
        return Text()
    if (
        found := next((each for each in forecast.days if each.day == day), None)
        if forecast
        else None
    ):
        outlook = Outlook(ctx, place, settings).of(found)
        return ctx.say("briefing.weather", place=place.name, outlook=outlook)
    return ctx.say("briefing.no_weather", place=place.name)


def _section(ctx: ToolContext, name: str, lines: Sequence[Text | Named], most: int = PAGE) -> Text:
    if not lines:
        return Text()
    bullets = (Text.of("• ", e.line(ctx) if isinstance(e, Named) else e) for e in lines[:most])
    return Text.join("\n", [ctx.say(f"briefing.{name}"), *bullets, _rest(ctx, len(lines) - most)])


def _rest(ctx: ToolContext, count: int) -> Text:
    return ctx.say("tools.and_more", count=count) if count > 0 else Text()


def _midnight(ctx: ToolContext, day: date) -> datetime:
    return datetime.combine(day, time(), ctx.times.frame.zone)
