"""The first tier: an answer to the open question, or a phrase from the book."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from steward.agent import last_item, lessons
from steward.language import common, time
from steward.language.phrases import MOST_JOINTS, Match
from steward.tools.named import find
from steward.tools.results import Call, Question, call
from steward.tools.turn_context import TurnContext

LONGEST_PLACE = 3
"""Words. Anything longer is a change of subject if it is a question, or a zone was asked for."""


@dataclass(frozen=True)
class Understood:
    calls: tuple[Call, ...]
    language: str | None = None


def understand(ctx: TurnContext, text: str) -> Understood | None:
    question = ctx.dialogue.open_question(ctx.now)
    if question and (calls := _clear_answer(ctx, question, text)):
        return Understood(calls)
    if ctx.dialogue.previewed and common.means("no", text):
        return Understood((call("cancel"),))
    if ctx.dialogue.previewed and (common.means("yes", text) or common.means("confirm", text)):
        return Understood((call("small_talk", topic="press"),))
    if taught := lessons.exact(ctx, text):
        return Understood((taught,))
    if understood := by_phrase(ctx, text):
        return _as_answer(question, understood) if question else understood
    if question and _may_answer(question, text):
        bare = common.without_opening(text, "before_title") if question.slot == "title" else ""
        return Understood(_answered(question, bare or text.strip()))
    return Understood((mended,)) if (mended := last_item.reworded(ctx, text)) else None


def by_phrase(ctx: TurnContext, text: str) -> Understood | None:
    book, last = ctx.services.registry.phrases, ctx.dialogue.last_call

    @cache
    def read(part: str) -> list[Match]:
        return _best(ctx, book.matches(part, last.tool if last else ""))

    if not (requests := book.requests(text, read)):
        return None
    language = None if text.startswith("/") else requests[0][0].language
    calls = tuple(_call(ctx, readings) for readings in requests)
    calls = (last_item.in_view_of(ctx, text, calls[0]), *calls[1:])
    if len(calls) > 1:
        calls = (*calls[:-1], last_item.ahead_of(ctx, text, *calls[-2:]))
    # A "hi" or "thanks" around a request needs no answer of its own.
    return Understood(tuple(c for c in calls if c.tool != "small_talk") or calls[:1], language)


def asked_in_parts(ctx: TurnContext, text: str) -> set[str]:
    """The tools that the start or the end of a message would ask for by itself."""
    joints = islice(common.joints(text), MOST_JOINTS)
    parts = (part for end, resume in joints for part in (text[:end], text[resume:]))
    found = filter(None, (by_phrase(ctx, part) for part in parts))
    return {each.tool for understood in found for each in understood.calls} - {"small_talk"}


def in_order(calls: Sequence[Call]) -> Call:
    """Several calls as one, for a button. The turn makes them one after another."""
    return call("in_order", calls=list(calls))


def _best(ctx: TurnContext, matches: list[Match]) -> list[Match]:
    """The top match that holds in this conversation, and its equals in other tools."""
    best: dict[str, Match] = {}
    for match in matches:
        if best and match.rank < next(iter(best.values())).rank:
            break
        if match.intent.tool not in best and _holds(ctx, match):
            best[match.intent.tool] = match
    return list(best.values())


def _holds(ctx: TurnContext, match: Match) -> bool:
    if match.item is None:
        return True
    kind = ctx.services.registry.tools[match.intent.tool].about
    return bool(kind and match.item and find(ctx, kind, match.item))


def _call(ctx: TurnContext, readings: list[Match]) -> Call:
    calls = [
        Call(tool=match.intent.tool, arguments=_inherited(ctx, match) | match.arguments)
        for match in readings
    ]
    if len(calls) > 1 and all(match.item for match in readings):
        return call("choose", among=[each.model_dump() for each in calls])
    return calls[0]


def _inherited(ctx: TurnContext, match: Match) -> dict[str, object]:
    """The last call may be another tool's, with arguments that this one does not take."""
    if not (match.intent.inherit and (last := ctx.dialogue.last_call)):
        return {}
    taken = ctx.services.registry.tools[match.intent.tool].arguments.model_fields
    return {name: value for name, value in last.arguments.items() if name in taken}


def _clear_answer(ctx: TurnContext, question: Question, text: str) -> tuple[Call, ...]:
    if common.means("no", text):
        return (call("cancel"),)
    words = common.without_closing(common.without_opening(text))
    options, place = question.options, common.position(words)
    if options and question.expects in ("choice", "time") and common.means("yes", text):
        return (options[0], *question.then)
    if question.expects == "choice" and place is not None and options[place:][:1]:
        return (options[place], *question.then)
    if question.call.tool == "misunderstood":
        return _at_another_time(question, words)
    tool = ctx.services.registry.tools.get(question.call.tool)
    match question.expects:
        case "time":
            words = common.without_opening(words, "musing")
            if fits := time.is_time(words):
                earlier = str(question.call.arguments.get(question.slot, ""))
                words = time.answered(earlier, words, ctx.times.present)
        case "zone":
            fits = time.find_zone(words, ctx.now) is not None
        case "item":
            fits = bool(tool and tool.about and words and find(ctx, tool.about, words))
        case _:
            fits = False
    return _answered(question, words) if fits else ()


def _as_answer(question: Question, understood: Understood) -> Understood:
    """While a request is being asked about, "no, 5pm" and "cancel it" touch no earlier item."""
    first, *others = understood.calls
    if first.arguments.get("which") != "it":
        return understood
    if question.expects == "time" and first.arguments.keys() == {"which", "when"}:
        return Understood((*_answered(question, first.arguments["when"]), *others))
    if first.tool.endswith("_delete") and question.slot in ("title", "when"):
        unmade = "which" not in question.call.arguments
        return Understood((call("cancel"), *others)) if unmade else understood
    return understood


def _at_another_time(question: Question, words: str) -> tuple[Call, ...]:
    """A bare time after "what did you mean?" means the same request, at that time."""
    wrong = question.call.arguments["wrong"]
    if not (wrong and time.is_time(words)):
        return ()
    again = Call.model_validate(wrong)
    return (again.but(when=words),) if "when" in again.arguments else ()


def _may_answer(question: Question, text: str) -> bool:
    if text.startswith("/") or text.rstrip().endswith(("?", "？")):
        return False
    if common.opens_with("asking", text) and len(text.split()) > LONGEST_PLACE:
        return False
    if common.means("nod", text):
        return False
    if question.expects == "zone":
        return len(text.split()) <= LONGEST_PLACE
    return question.expects == "text"


def _answered(question: Question, words: str) -> tuple[Call, ...]:
    return (question.call.but(**{question.slot: words}), *question.then)
