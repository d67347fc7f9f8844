"""What each briefing says. It is put together from the other skills' items, with no model."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from steward.contracts.text import Text
from steward.contracts.weather import Forecast
from steward.skills.briefing.briefing import Edition
from steward.skills.calendar import events, listing, showing
from steward.skills.calendar.sittings import Sitting
from steward.skills.reminders.reminder import Reminder
from steward.skills.todos.todo import Todo
from steward.skills.weather.outlook import Outlook, whereabouts
from steward.tools.named import PAGE
from steward.tools.results import Choice, Result, call
from steward.tools.work import Work

DAY = timedelta(days=1)
MOST_UNDATED = 5


def compose(work: Work, edition: Edition, forecast: Forecast | None) -> Result:
    today = work.now.astimezone(work.times.frame.zone).date()
    first = today if edition == "morning" else today + DAY
    days = 7 if edition == "weekly" else 1
    start, end = _midnight(work, first), _midnight(work, first + days * DAY)
    agenda = events.agenda(work.mine, start, end, work.times.frame.zone)
    shown = agenda[:PAGE]
    todos = Todo.candidates(work, work.mine)
    due = [todo for todo in todos if todo.due and todo.due < end]
    behind: list[Text] = []
    choices: tuple[Choice, ...] = ()
    if edition != "morning":
        unfinished = [todo for todo in due if todo.due and todo.due < start]
        due = [todo for todo in due if todo not in unfinished]
        undated = [todo for todo in todos if not todo.due]
        behind = _looking_back(work, start - days * DAY, unfinished, undated)
        choices = _offer_to_move(work, edition, unfinished, today)
    reminders = [r for r in Reminder.candidates(work, work.mine) if r.rings_within(start, end)]
    calendar = [showing.by_day(work, shown, first, 1), _rest(work, len(agenda) - PAGE)]
    ahead = [
        Text.join("\n", calendar) if agenda else work.say(f"briefing.no_events_{edition}"),
        *listing.stale_copies(work),
        _section(work, "due", [todo.line(work) for todo in due]),
        _section(work, "reminders", [reminder.line(work) for reminder in reminders]),
        _weather(work, forecast, first) if edition != "weekly" else Text(),
    ]
    return Result(
        text=Text.join("\n\n", [work.say(f"briefing.heading_{edition}"), *behind, *ahead]),
        choices=choices,
        listed=tuple(Sitting.ref(each) for each in shown),
        outside=not all(each.own for each in shown),
    )


def _looking_back(
    work: Work, since: datetime, unfinished: list[Todo], undated: list[Todo]
) -> list[Text]:
    done = [todo for todo in Todo.finished(work.mine) if todo.done_at and todo.done_at >= since]
    sections = [
        _section(work, "done", [Text.of(todo.title) for todo in done]),
        _section(work, "unfinished", [todo.line(work) for todo in unfinished]),
        _section(work, "undated", [todo.line(work) for todo in undated], MOST_UNDATED),
    ]
    return sections if unfinished or undated else [*sections, work.say("briefing.nothing_left")]


def _offer_to_move(
    work: Work, edition: Edition, unfinished: list[Todo], today: date
) -> tuple[Choice, ...]:
    # A repeating todo comes round by itself, and only what was shown is moved.
    ids = [todo.id for todo in unfinished[:PAGE] if not todo.repeats]
    days = 7 - today.weekday() if edition == "weekly" else 1
    move = call("briefing_move", todos=ids, to=(today + days * DAY).isoformat())
    return (work.button(f"briefing.move_{edition}", move, keep=True),) if ids else ()


def _weather(work: Work, forecast: Forecast | None, day: date) -> Text:
    settings = whereabouts(work.mine)
    if not (place := settings.place):
        return Text()
    if (
        found := next((each for each in forecast.days if each.day == day), None)
        if forecast
        else None
    ):
        outlook = Outlook(work, place, settings).of(found)
        return work.say("briefing.weather", place=place.name, outlook=outlook)
    return work.say("briefing.no_weather", place=place.name)


def _section(work: Work, name: str, lines: Sequence[Text], most: int = PAGE) -> Text:
    if not lines:
        return Text()
    bullets = (Text.of("• ", line) for line in lines[:most])
    return Text.join("\n", [work.say(f"briefing.{name}"), *bullets, _rest(work, len(lines) - most)])


def _rest(work: Work, count: int) -> Text:
    return work.say("tools.and_more", count=count) if count > 0 else Text()


def _midnight(work: Work, day: date) -> datetime:
    return datetime.combine(day, time(), work.times.frame.zone)
