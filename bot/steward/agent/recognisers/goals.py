"""The call that serves each of the tagger's goals."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steward.agent.recognisers.slots import Slots
from steward.contracts.calls import Call
from steward.domain.todos import words as todo_words
from steward.language import common, time
from steward.language.tagger.labels import Goal, Role

Arguments = dict[str, Any]
KINDS = ("reminder_create", "todo_add", "calendar_create")
VERBS = {
    Goal.TODO_DONE: "done",
    **dict.fromkeys((Goal.REMINDER_CHANGE, Goal.TODO_CHANGE, Goal.CALENDAR_CHANGE), "change"),
    **dict.fromkeys((Goal.REMINDER_DELETE, Goal.TODO_DELETE, Goal.CALENDAR_DELETE), "delete"),
}
_NAMING = (Role.TITLE, Role.TIME, Role.OWN_TIME, Role.PEOPLE, Role.PLACE, Role.ALL)


def call_for(goal: Goal, slots: Slots) -> Call:
    tool, arguments = TOOLS[goal]
    given = {name: value for name, value in arguments(slots).items() if value}
    whose = _whose(tool, slots)
    return Call(tool=tool, arguments=given if whose is None else given | {"whose": whose})


def _reminder(slots: Slots, unnamed: str = "") -> Arguments:
    """Someone named before the title is the one to be reminded, which takes a mention."""
    if not common.holds("ours", reminded := slots.before_title(Role.PEOPLE), slots.language):
        slots.doubt(reminded if slots.language == "en" else "")
    title = slots.title(Role.OWN_TIME, Role.PEOPLE, Role.PLACE, Role.LENGTH)
    when = slots.time(Role.TIME, bare=bool(unnamed))
    title, when = slots.recut(title, when)
    title = f"{slots.article} {title}".lstrip() if title else ""
    _check_frame(slots)
    if nag := slots.words(Role.NAG):
        nag = next(common.fillings("nagging", nag, slots.language), {}).get("every", "10 minutes")
    title = title or common.word(unnamed, slots.language)
    return {"title": title, "when": when, "nag_every": nag}


def _alarm(slots: Slots) -> Arguments:
    return _reminder(slots, "wake_title" if common.holds("waking", slots.frame) else "alarm_title")


def _todo(slots: Slots) -> Arguments:
    title = slots.title(Role.PEOPLE, Role.PLACE, Role.OWN_TIME)
    when = todo_words.without_deadline(slots.time(Role.TIME))
    if (left := time.cut(title)).title:
        slots.doubt(left.when)
    _check_frame(slots)
    urgency = slots.words(Role.PRIORITY)
    priority = next((p for p in todo_words.PRIORITIES if todo_words.is_a(p, urgency)), "")
    slots.doubt("" if priority else urgency)
    lacking = common.holds("lacking", slots.frame, slots.language)
    return {
        "title": title,
        "when": when,
        "priority": priority,
        "effort": common.without_opening(slots.words(Role.LENGTH), "before_time", slots.language),
        "list": slots.words(Role.LIST) or (lacking and common.word("shopping", slots.language)),
    }


def _event(slots: Slots) -> Arguments:
    title, when = slots.title(Role.PEOPLE), slots.time(Role.TIME, Role.OWN_TIME, Role.LENGTH)
    # In "quarterly planning apr 6" the first word names the thing, and nothing repeats.
    if not (common.opens_with("rhythm", title, slots.language) and common.holds("month", when)):
        title, when = slots.recut(title, when, event=True)
    slots.doubt(title if common.means("with", title.rpartition(" ")[2], slots.language) else "")
    _check_frame(slots)
    if not title and (company := common.without_opening(slots.words(Role.PEOPLE), "with")):
        title = common.word("meeting_title", slots.language).format(company)
    return {"title": title, "when": when, "place": slots.words(Role.PLACE)}


def _check_frame(slots: Slots) -> None:
    """A time among the request's own words would be lost."""
    slots.doubt(time.cut(slots.frame, event=True).when)


def _listed(slots: Slots) -> Arguments:
    slots.words(Role.ALL)
    when = slots.time(Role.TIME, Role.OWN_TIME)
    which = slots.title(Role.PEOPLE, Role.PLACE) or slots.words(Role.PEOPLE)
    return {"when": when, "which": which}


def _todos(slots: Slots) -> Arguments:
    slots.words(Role.ALL)
    found = {"has": slots.title(Role.PEOPLE, Role.PLACE), "when": slots.time(Role.TIME)}
    return found | {"list": slots.words(Role.LIST)}


def _named(slots: Slots) -> Arguments:
    return {"which": slots.name(*_NAMING)}


def _changed(slots: Slots) -> Arguments:
    which = slots.name(*_NAMING)
    if common.opens_with("former", old := slots.words(Role.TIME), slots.language):
        which = which.removesuffix(old).strip() or which
    return {"which": which, "when": slots.time(Role.NEW_TIME), "title": slots.words(Role.NEW_TITLE)}


def _todo_named(slots: Slots, done: bool = False) -> Arguments:
    which, on = slots.name(*_NAMING), slots.words(Role.LIST)
    everything = slots.has(Role.ALL) and not (slots.has(Role.TITLE) or slots.has(Role.TIME))
    return {"which": "all" if everything else which, "list": on, "done": done}


def _recalled(slots: Slots) -> Arguments:
    """ "What do you know about X" lists what fits X. Any other question is answered."""
    named = slots.name(*_NAMING)
    if named and common.holds("about", slots.frame, slots.language):
        return {"query": named}
    return {"query": slots.text, "how": "answer"}


def _history(slots: Slots) -> Arguments:
    slots.doubt(slots.words(Role.TITLE))
    return _period(slots)


def _period(slots: Slots) -> Arguments:
    return {"when": slots.time(Role.TIME)}


def _free(slots: Slots) -> Arguments:
    length = common.without_opening(slots.words(Role.LENGTH), "before_time", slots.language)
    return _period(slots) | {"length": length}


def _weather(slots: Slots) -> Arguments:
    place = slots.words(Role.PLACE)
    return _period(slots) | {"place": "" if common.means("here", place, slots.language) else place}


def _whose(tool: str, slots: Slots) -> str | None:
    """Return "us", "me", "" for "whoever shares this chat", or None if the words do not say.

    Only an owner of the list or calendar itself counts: "our passports" shares nothing.
    """
    kind, holds = tool.partition("_")[0], partial(common.holds, language=slots.language)
    if tool == "reminder_create":
        reminded = f"{slots.frame} {slots.before_title(Role.PEOPLE)}"
        return "us" if holds("ours", reminded) else None
    if kind not in ("todo", "calendar", "reminder"):
        return None
    place = slots.outline
    if holds(f"our_{kind}s", place):
        return "us"
    if holds(f"my_{kind}s", place):
        return "me" if kind == "todo" else None
    return "" if holds("unowned", place) else None


TOOLS: dict[Goal, tuple[str, Callable[[Slots], Arguments]]] = {
    Goal.REMINDER_CREATE: ("reminder_create", _reminder),
    Goal.ALARM: ("reminder_create", _alarm),
    Goal.TIMER: ("reminder_create", partial(_reminder, unnamed="timer_title")),
    Goal.REMINDER_LIST: ("reminder_list", _listed),
    Goal.REMINDER_CHANGE: ("reminder_change", _changed),
    Goal.REMINDER_DELETE: ("reminder_delete", _named),
    Goal.TODO_ADD: ("todo_add", _todo),
    Goal.TODO_LIST: ("todo_list", _todos),
    Goal.TODO_DONE: ("todo_change", partial(_todo_named, done=True)),
    Goal.TODO_CHANGE: ("todo_change", _changed),
    Goal.TODO_DELETE: ("todo_delete", _todo_named),
    Goal.CALENDAR_CREATE: ("calendar_create", _event),
    Goal.CALENDAR_LIST: ("calendar_list", _listed),
    Goal.CALENDAR_FREE: ("calendar_free", _free),
    Goal.CALENDAR_CHANGE: ("calendar_change", _changed),
    Goal.CALENDAR_DELETE: ("calendar_delete", _named),
    Goal.MEMORY_SAVE: ("memory_save", lambda slots: {"text": slots.name(*_NAMING)}),
    Goal.MEMORY_SEARCH: ("memory_search", _recalled),
    Goal.WEATHER: ("weather", _weather),
    Goal.HELP: ("help", lambda _: {}),
    Goal.PLAN_DAY: ("plan_day", _period),
    Goal.HISTORY: ("done_list", _history),
    Goal.FIND: ("search_all", lambda slots: {"query": slots.name(*_NAMING)}),
    Goal.CAPTURE_EVENT: ("calendar_create", _event),
    Goal.CAPTURE_REMINDER: ("reminder_create", _reminder),
    Goal.CAPTURE_TODO: ("todo_add", _todo),
}
