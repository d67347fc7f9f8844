"""The agenda."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from steward.contracts.text import Text
from steward.skills.calendar import editing, events, showing, words
from steward.skills.calendar.events import Calendar
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.sittings import LONGEST_PERIOD, Sitting
from steward.skills.reminders.reminder import Reminder
from steward.skills.todos.todo import Todo
from steward.tools import named
from steward.tools.results import Call, Ref, Refuse, Result, call
from steward.tools.services import Services
from steward.tools.tool import tool
from steward.tools.work import Work

PAGE = 40
CHECK_EVERY = timedelta(minutes=1)


@tool("Show the calendar for a period, or find events by name.", risk="read", about=Sitting)
def calendar_list(work: Work, when: str = "", which: str = "", page: int = 1) -> Result:
    check_sources(work, call("calendar_list", when=when, which=which, page=page))
    if which and (when or words.without(which, "determiner", "every", "generic")):
        return _by_name(work, which, when, page)
    zone, besides = work.times.frame.zone, Text()
    if when:
        start, end = period(work, when)
        found = events.agenda(work.mine, start, end, zone)
        days = showing.period(work, start, end)
        heading = work.say("calendar.agenda" if found else "calendar.nothing_on", period=days)
        if found and end - start == timedelta(days=1):
            heading = Text()
        besides = _besides(work, start, end)
    else:
        start = work.now.astimezone(zone)
        reaches = (timedelta(days=days) for days in (7, 60, LONGEST_PERIOD.days))
        agendas = (events.agenda(work.mine, start, start + reach, zone) for reach in reaches)
        found = _with_some(agendas)
        heading = work.say("calendar.coming_up" if found else "calendar.nothing_coming")
    shown = _page(work, heading, found, start, call("calendar_list", when=when), page)
    return shown.model_copy(update={"text": Text.join("\n\n", [shown.text, besides])})


def period(work: Work, when: str) -> tuple[datetime, datetime]:
    start, end = work.times.period(when)
    if end - start > LONGEST_PERIOD:
        raise Refuse(work.say("calendar.period_too_long"))
    return start, end


def stale_copies(work: Work) -> list[Text]:
    """A line for the calendars that cannot be reached, or more if their copies differ in age."""
    names: dict[timedelta | None, list[str]] = defaultdict(list)
    for each in work.mine.all(Calendar):
        if each.failing:
            names[_age(work, each.synced_at) if each.synced_at else None].append(each.name)
    return [
        work.say("calendar.stale", calendar=", ".join(sorted(each)), age=showing.length(work, age))
        if age
        else work.say("calendar.never_synced", calendar=", ".join(sorted(each)))
        for age, each in names.items()
    ]


def check_sources(work: Work, asked: Call) -> None:
    """Has the answer to a message checked against the connected calendars, once it is sent."""
    checked = work.services.shared(_last_checked)
    last = checked.get(work.owner.id)
    if work.message and not (last and work.now - last < CHECK_EVERY) and work.mine.count(Calendar):
        checked[work.owner.id] = work.now
        work.later(call("calendar_check", asked=asked))


def _besides(work: Work, start: datetime, end: datetime) -> Text:
    """Whoever asks about a day wants its reminders and due todos too, but not in a channel."""
    if work.space or end - start > timedelta(days=1):
        return Text()
    reminders = [r for r in Reminder.candidates(work, work.mine) if r.rings_within(start, end)]
    todos = [t for t in Todo.candidates(work, work.mine) if t.due and start <= t.due < end]
    lines = [Text.of("⏰ ", each.line(work)) for each in reminders[: named.PAGE]]
    lines += [Text.of("☐ ", each.line(work)) for each in todos[: named.PAGE]]
    if more := len(reminders) + len(todos) - len(lines):
        lines.append(work.say("tools.and_more", count=more))
    return Text.join("\n", lines)


def _last_checked(_: Services) -> dict[str, datetime]:
    return {}


def _age(work: Work, since: datetime) -> timedelta:
    age = work.now - since
    unit = timedelta(hours=1) if age > timedelta(hours=2) else timedelta(minutes=1)
    return max(age // unit, 1) * unit


def _with_some(agendas: Iterable[list[Occurrence]]) -> list[Occurrence]:
    """The first agenda with a few events in it, or else the last."""
    found: list[Occurrence] = []
    for found in agendas:
        if len(found) >= 5:
            break
    return found


def _by_name(work: Work, which: str, when: str, page: int) -> Result:
    found = named.find(work, Sitting, f"{which} {when}".strip())
    if not found:
        vague = words.has("next", which) and not words.without(
            which, "next", "determiner", "generic"
        )
        key = "calendar.nothing_coming" if vague else "calendar.nothing_named"
        text = work.say(key, which=f"{which} {when}".strip())
        return Result(text=Text.join("\n", [text, *stale_copies(work)]))
    if len(found) == 1:
        guests = showing.guests(work, editing.guests(found[0].event.resource()))
        text = Text.join("\n", [found[0].line(work), guests])
        result = Result(text=text, about=Ref.to(*found), listed=Ref.to(*found))
    else:
        again = call("calendar_list", which=which, when=when)
        result = named.listing(work, work.say("calendar.found"), found, again, page)
    text = Text.join("\n", [result.text, *stale_copies(work)])
    outside = not all(each.event.own for each in found)
    return result.model_copy(update={"text": text, "outside": outside})


def _page(
    work: Work, heading: Text, found: Sequence[Occurrence], start: datetime, again: Call, page: int
) -> Result:
    page = max(1, min(page, -(-len(found) // PAGE)))
    first, last = (page - 1) * PAGE, page * PAGE
    turns = [("tools.back", page - 1)] * (page > 1) + [("tools.more", page + 1)] * (
        last < len(found)
    )
    days = showing.by_day(work, found[first:last], start.date(), first + 1)
    return Result(
        text=Text.join("\n", [heading, days, *stale_copies(work)]),
        choices=tuple(work.button(key, again.but(page=number)) for key, number in turns),
        listed=tuple(Sitting.ref(each) for each in found[:last]),
        outside=not all(each.own for each in found[first:last]),
    )
