"""A call's outcome, as the model reads it."""

import json
from collections.abc import Sequence
from typing import Any

from steward.language.masking import Veil
from steward.language.terms import words
from steward.model.prompt_files import steering
from steward.model.turn import is_held
from steward.tools.results import Call, Outcome

Report = dict[str, Any]

LONGEST_RESULT = 6000
_SUBJECTS = ("title", "which", "text")


def invalid(*faults: dict[str, Any]) -> Report:
    return {"error": "invalid_call", "faults": faults}


def report(outcome: Outcome, veil: Veil, private_chat: bool) -> Report:
    if outcome.status == "invalid":
        return invalid(*json.loads(outcome.problem))
    if outcome.private and not private_chat:
        return {"status": "shown", "note": steering()["private"]}
    result, held = outcome.result, is_held(outcome, private_chat)
    text = veil.hide(result.text.plain)
    told: Report = {
        "status": "unknown" if outcome.unsure else outcome.status,
        "shown": not held,
        "outside_text" if result.outside else "text": text[:LONGEST_RESULT],
    }
    if len(text) > LONGEST_RESULT:
        told["cut_short"] = True
    if held and outcome.question:
        told["needs"] = outcome.question.slot
    if held and outcome.status != "answered" and result.choices:
        choices = [{"label": c.label} | _difference(outcome.call, c.call) for c in result.choices]
        told["choices"] = _hidden(veil, choices)
    elif held and result.choices:
        told["buttons"] = [veil.hide(choice.label) for choice in result.choices]
    return told


def unsettled(earlier: Sequence[Outcome], latest: Sequence[Outcome]) -> list[Outcome]:
    """Return the earlier questions and refusals that no call of the latest round follows up."""
    left = list(earlier)
    for outcome in latest:
        if outcome.status == "invalid":
            continue
        same_tool = [each for each in left if each.call.tool == outcome.call.tool]
        same_thing = [each for each in left if _subject(each.call) & _subject(outcome.call)]
        offered = [each for each in left if _leads_to(each, outcome.call)]
        # Looking something up settles no change.
        others = [*same_thing, *same_tool, *offered] if outcome.status != "answered" else same_tool
        if others:
            left.remove(others[0])
    return left


def completes(outcomes: Sequence[Outcome], draft: Call) -> bool:
    """Whether one of the changes is the draft's, though a model may have reworded it."""
    made = (o.call for o in outcomes if o.status == "changed" and o.call.tool == draft.tool)
    return any(_subject(each) & _subject(draft) or not _subject(draft) for each in made)


def _leads_to(outcome: Outcome, made: Call) -> bool:
    return any(choice.call.tool == made.tool for choice in outcome.result.choices)


def _subject(call: Call) -> set[str]:
    return {word for name in _SUBJECTS for word in words(str(call.arguments.get(name, "")))}


def _difference(asked: Call, choice: Call) -> Report:
    if choice.tool != asked.tool:
        return {}
    changed = {k: v for k, v in choice.arguments.items() if asked.arguments.get(k) != v}
    return {"arguments": changed}


def _hidden(veil: Veil, value: Any) -> Any:
    match value:
        case str() if not value.startswith("id:"):
            return veil.hide(value)
        case list() | tuple():
            return [_hidden(veil, part) for part in value]
        case dict():
            return {key: _hidden(veil, part) for key, part in value.items()}
    return value
