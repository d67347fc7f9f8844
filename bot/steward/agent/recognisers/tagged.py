"""What the tagger makes of a sentence."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from steward.agent.recognisers import spare_words
from steward.agent.recognisers.goals import KINDS, TOOLS, VERBS, call_for
from steward.agent.recognisers.slots import Slots
from steward.contracts.calls import Call
from steward.dialogue.acts import Candidate, OneOf, Operate, Request, Unserved
from steward.dialogue.selection import stated_noun
from steward.dialogue.situation import Situation
from steward.language import common, time
from steward.language.tagger.labels import CAPTURES, UNSUPPORTED, Goal, Role
from steward.language.tagger.tags import Tags

LEAST_BY_SPELLING = 0.5
"""Without the encoder, a long shot at a look-up or a change is mostly wrong."""
CLEAR_LEAD = 0.75
MOST = 0.999
"""Only exact words are certain."""


def by_tagger(tags: Tags, now: Situation, vocabulary: Collection[str]) -> Iterator[Candidate]:
    """A reading's confidence is its goal's chance, times that of its shakiest word.

    `vocabulary` holds the words that requests are made of.
    """
    language, has_model = now.language, now.has_model
    chances: dict[Goal, float] = {}
    for goal, chance in tags.goals.items():
        alike = next((each for each in chances if _family(each, tags) == _family(goal, tags)), goal)
        chances[alike] = min(chances.get(alike, 0) + chance, MOST)
    for goal, chance in chances.items():
        creates = _creates(goal)
        if chance < (
            LEAST_BY_SPELLING if tags.by_spelling_alone and not creates else now.offer_from
        ):
            continue
        undone = goal is Goal.TODO_DONE and common.is_negated(tags.text, language)
        if undone or (goal in VERBS and common.holds("hearsay", tags.text, language)):
            yield Candidate((Unserved(Goal.STATEMENT.value),), chance, source="local")
        elif goal in CAPTURES or goal is Goal.DATED_STATEMENT:
            yield from _captures(tags, language, chance, goal in CAPTURES and not now.in_channel)
        # A model may know what no memory holds, and the recall tier goes ahead of it.
        elif goal in TOOLS and not (has_model and goal is Goal.MEMORY_SEARCH):
            named = tags
            if creates or goal in VERBS:
                named = spare_words.for_request(tags, language, vocabulary, creates)
            yield _reading(named, language, goal, chance, has_model)
        elif goal is Goal.OTHER and chance < now.act_above and stated_noun(tags.text):
            continue  # It names a kind of item, so a long shot is worth its button.
        elif goal not in (Goal.FOLLOW_UP, Goal.COMMAND):
            yield Candidate((Unserved(goal.value),), chance, source="local")


def _family(goal: Goal, tags: Tags) -> str:
    """Goals that come to the same call pool their chances.

    If "book yoga at 6" is no request, it is a jotting, which would be kept all the same.
    """
    if goal in CAPTURES:
        asked = _creates(tags.goal) and tags.goals[tags.goal] > CLEAR_LEAD
        goal = tags.goal if asked else next(each for each in tags.goals if each in CAPTURES)
    if _creates(goal):
        return TOOLS[goal][0]
    return Goal.OTHER if goal in UNSUPPORTED else goal


def _creates(goal: Goal) -> bool:
    return goal in TOOLS and TOOLS[goal][0] in KINDS


def _reading(
    tags: Tags, language: str, goal: Goal, chance: float, has_model: bool = False
) -> Candidate:
    slots = Slots(tags, language)
    meant = call_for(goal, slots)
    act: Request | OneOf = Request(meant)
    fields = {name: value for name, value in meant.arguments.items() if name in ("when", "title")}
    which = meant.arguments.get("which")
    stated = slots.has(Role.LIST) or common.holds("reminding", slots.frame, language)
    if goal in VERBS and which and not (stated or stated_noun(slots.frame)):
        # "Cancel the dentist" means whichever kind of item has that name.
        # If none has, the tool says so, unless a model may know what else is meant.
        anything = Operate(VERBS[goal], which, fields, rank=(1,))
        act = OneOf((anything,) if has_model else (anything, Request(meant)))
    # The tool that changes an existing item checks the words that name it.
    certainty = slots.certainty if meant.tool in KINDS or goal is Goal.MEMORY_SAVE else 1
    return Candidate(
        (act,),
        chance * certainty**0.5,
        slots.unexplained,
        source="local",
        tentative=certainty < 0.7 or _may_be_no_request(slots, meant),
    )


def _captures(tags: Tags, language: str, chance: float, at_once: bool) -> Iterator[Candidate]:
    """A thing with a time is taken as the likeliest kind. One with none is only offered."""
    tags = spare_words.for_jotting(tags, language)
    kinds = [goal for goal in tags.goals if goal in CAPTURES]
    if not (when := Slots(tags, language).time(Role.TIME)):
        kinds = [Goal.CAPTURE_TODO, Goal.CAPTURE_REMINDER]
    elif _has_an_end(when) or common.holds("all_day", when, language):
        kinds.sort(key=lambda goal: goal is not Goal.CAPTURE_EVENT)
    readings = [_reading(tags, language, goal, chance) for goal in kinds]
    calls = [call_for(goal, Slots(tags, language)) for goal in kinds]
    if not calls[0].arguments.get("title") or tags.text.endswith(("?", "？")):
        return
    if common.is_negated(readings[0].unexplained, language):
        return  # Without those words it would say the opposite.
    day = common.without_closing(calls[0].arguments.get("when", ""), "all_day", language)
    at_once = at_once and time.is_time(common.without_opening(day, "all_day", language))
    yield replace(
        readings[0],
        tentative=readings[0].tentative or not at_once,
        jotted=True,
        instead=tuple(calls[1:]),
        because={"to": "keep"},
    )


def _has_an_end(when: str) -> bool:
    """Of the three kinds, only an event can keep both times of "3-5"."""
    try:
        reading = time.read(when, time.ANY_FRAME)
    except time.Unclear:
        return False
    return bool(reading.duration and reading.has_clock)


def _may_be_no_request(slots: Slots, meant: Call) -> bool:
    """The network is weakest on requests that are negated or reported."""
    if meant.arguments.get("done") and not common.holds("finishing", slots.frame, slots.language):
        return True
    openings = ("no_order", "wondering") if meant.tool in KINDS else ()
    if any(common.opens_with(name, slots.text, slots.language) for name in openings):
        return True
    negated = meant.tool in KINDS and common.is_negated(slots.frame, slots.language)
    return negated or common.holds("hearsay", slots.frame, slots.language)
