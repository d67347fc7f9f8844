"""What the tagger makes of a sentence."""

from collections.abc import Iterator
from dataclasses import replace

from steward.agent.recognisers.goals import KINDS, TOOLS, VERBS, call_for
from steward.agent.recognisers.slots import Slots
from steward.contracts.calls import Call
from steward.dialogue.acts import Candidate, OneOf, Operate, Request, Unserved
from steward.dialogue.selection import stated_noun
from steward.language import common, time
from steward.language.tagger.labels import CAPTURES, UNSUPPORTED, Goal, Role
from steward.language.tagger.tags import Tags

LEAST = 0.02
MOST = 0.999
"""Only exact words are certain."""


def by_tagger(tags: Tags, language: str, in_channel: bool) -> Iterator[Candidate]:
    """A reading's confidence is its goal's chance, times that of its shakiest word."""
    chances: dict[Goal, float] = {}
    for goal, chance in tags.goals.items():
        alike = next((each for each in chances if _family(each, tags) == _family(goal, tags)), goal)
        chances[alike] = min(chances.get(alike, 0) + chance, MOST)
    for goal, chance in chances.items():
        if chance < LEAST:
            continue
        if goal in CAPTURES or goal is Goal.DATED_STATEMENT:
            yield from _captures(tags, language, chance, goal in CAPTURES and not in_channel)
        elif goal in TOOLS:
            yield _reading(tags, language, goal, chance)
        elif goal not in (Goal.FOLLOW_UP, Goal.COMMAND):
            yield Candidate((Unserved(goal.value),), chance, source="local")


def _family(goal: Goal, tags: Tags) -> str:
    """Goals that come to the same call pool their chances."""
    if goal in CAPTURES:
        goal = next(each for each in tags.goals if each in CAPTURES)
    if goal in TOOLS and TOOLS[goal][0] in KINDS:
        return TOOLS[goal][0]
    return Goal.OTHER if goal in UNSUPPORTED else goal


def _reading(tags: Tags, language: str, goal: Goal, chance: float) -> Candidate:
    slots = Slots(tags, language)
    meant = call_for(goal, slots)
    act: Request | OneOf = Request(meant)
    fields = {name: meant.arguments[name] for name in ("when", "title") if name in meant.arguments}
    which = meant.arguments.get("which")
    if goal in VERBS and which and not (stated_noun(slots.frame) or slots.has(Role.LIST)):
        # "Cancel the dentist" means whichever kind of item has that name.
        act = OneOf((Operate(VERBS[goal], which, fields, rank=(1,)), Request(meant)))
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
    kinds = [goal for goal in tags.goals if goal in CAPTURES]
    if not tags.spans(Role.TIME):
        kinds = [Goal.CAPTURE_TODO, Goal.CAPTURE_REMINDER]
    readings = [_reading(tags, language, goal, chance) for goal in kinds]
    calls = [call_for(goal, Slots(tags, language)) for goal in kinds]
    if not calls[0].arguments.get("title"):
        return
    at_once = at_once and time.is_time(calls[0].arguments.get("when", ""))
    at_once = at_once and not (readings[0].tentative or tags.text.endswith(("?", "？")))
    yield replace(readings[0], tentative=not at_once, jotted=True, instead=tuple(calls[1:]))


def _may_be_no_request(slots: Slots, meant: Call) -> bool:
    """The network is weakest on requests that are negated or reported."""
    negated = meant.tool in KINDS and common.is_negated(slots.frame, slots.language)
    return negated or common.holds("hearsay", slots.frame, slots.language)
