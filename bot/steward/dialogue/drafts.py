"""What a message means to an open question, or to the buttons that are showing."""

from contextlib import suppress
from typing import NamedTuple

from steward.contracts.calls import Call, Choice, Question, call
from steward.dialogue import names
from steward.dialogue.acts import Inform, Operate, Signal
from steward.dialogue.situation import Situation
from steward.dialogue.state import Draft
from steward.language import common, time
from steward.language.script import fold

LONGEST_PLACE = 3
"""Words. Anything longer is no answer to "which zone?"."""

DROPPING = ("delete", "stop")
FREE_TIME = "calendar_free"

Calls = tuple[Call, ...]


class _Titled(NamedTuple):
    title: str
    draft: Draft


def signalled(signal: Signal, now: Situation) -> Calls:
    question = now.dialogue.open_question(now.now)
    if signal.means == "no":
        return (call("cancel"),) if question or now.dialogue.previewed else ()
    if now.dialogue.previewed and signal.means in ("yes", "confirm"):
        return (call("small_talk", topic="press"),)
    if signal.means == "yes" and question and question.options:
        plain = question.expects in ("choice", "time") or len(question.options) == 1
        return (question.options[0], *question.then) if plain else ()
    if signal.means == "nod":
        waits = question and question.call.tool != "offer"
        return (call("small_talk", topic="waiting" if waits else "nod"),)
    return ()


def answered(answer: Inform, now: Situation) -> tuple[Calls, Draft | None]:
    """The calls of the newest draft that the words are wholly an answer to."""
    drafts = now.dialogue.open_drafts(now.now)
    if answer.about:
        return _by_name(answer, drafts, now), None
    if answer.free:
        top = next((draft for draft in drafts[:1] if not draft.buried), None)
        return (_as_text(top.question, answer.words), top) if top else ((), None)
    for draft in drafts:
        if not (draft.buried and now.replying) and (calls := _as_value(draft, answer.words, now)):
            return calls, draft
    return (), None


def applied(act: Operate, question: Question, now: Situation) -> Calls:
    """A verb with no name is for the draft, and never reaches past it to an earlier item."""
    waiting = (question.call, *question.then)
    request = question.then[0] if question.expects == "zone" and question.then else question.call
    if act.verb in DROPPING:
        return (call("cancel"),)
    takes = now.world.arguments(request.tool)
    if act.verb == "change" and act.slots and all(slot in takes for slot in act.slots):
        return (request.but(**act.slots), *waiting[waiting.index(request) + 1 :])
    return waiting[waiting.index(request) :]


def offered(question: Question | None) -> Call | None:
    """The likeliest reading of an offer, if it makes a new item."""
    if not (question and question.call.tool == "offer" and question.options):
        return None
    best = question.options[0]
    return best if "title" in best.arguments and "which" not in best.arguments else None


def pressed(words: str, now: Situation) -> int | None:
    """The button that the words stand for: its label or, among alternatives, its place or time."""
    state = now.dialogue
    if not now.buttons or (state.rivals and state.rang):
        return None
    if common.means("confirm", words):
        return next((at for at, each in enumerate(now.buttons) if each.confirms is not None), None)
    bare = _bare(words)
    labels = [_plain(choice.label) for choice in now.buttons]
    for said in (_plain(words), _plain(bare)):
        if said and labels.count(said) == 1 and not now.buttons[labels.index(said)].form:
            return labels.index(said)
    if not state.offering:
        return None
    bare = common.without_closing(common.without_opening(bare, "choosing"), "chosen")
    if len(timed := [at for at, each in enumerate(now.buttons) if _is_at(each, bare)]) == 1:
        return timed[0]
    place = common.position(bare)
    alike = [each for each in now.buttons if each.call.tool not in ("cancel", "pass_on")]
    if place is not None and -len(alike) <= place < len(alike):
        return now.buttons.index(alike[place])
    return None


def _by_name(answer: Inform, drafts: tuple[Draft, ...], now: Situation) -> Calls:
    """A draft is named by its title or, as in "Saturday for the reminder", by its tool."""
    waiting = ((draft.question.call, draft) for draft in drafts if draft.question.expects == "time")
    titled = [_Titled(f"{c.arguments.get('title', '')} {c.tool}", draft) for c, draft in waiting]
    named = names.fitting(titled, answer.about)
    return _as_value(named[0].draft, answer.words, now) if len(named) == 1 else ()


def _as_value(draft: Draft, text: str, now: Situation) -> Calls:
    question, words = draft.question, _bare(text)
    if question.call.tool == "misunderstood":
        return _at_another_time(question, words)
    match question.expects:
        case "time":
            # After a look-up, "what about Friday?" asks to see more.
            if now.dialogue.last_call == question.call:
                words = common.without_opening(words, "musing")
            if fits := time.is_time(words):
                earlier = str(question.call.arguments.get(question.slot, ""))
                words = time.answered(earlier, _on_the_day_seen(words, now), now.frame)
        case "zone":
            fits = time.find_zone(words, now.now) is not None
        case "item":
            fits = bool(words and now.world.resolve([question.call.tool], words).items)
            fits &= not draft.buried
        case _:
            fits = False
    return _filled(question, words) if fits else ()


def _on_the_day_seen(answer: str, now: Situation) -> str:
    """After "am I free on Friday?", "10" is that day's. After "what's on Friday next week?", so is
    "Friday at 10"."""
    last = now.dialogue.last_call
    if not (last and now.world.only_reads(last.tool) and (seen := last.arguments.get("when"))):
        return answer
    same = {word for word in fold(seen).split() if word.isalpha() and time.is_time(word)}
    rest = " ".join(word for word in answer.split() if fold(word) not in same)
    meant = (rest != answer or last.tool == FREE_TIME) and time.is_time(rest)
    return time.answered(seen, rest, now.frame) if meant else answer


def _as_text(question: Question, text: str) -> Calls:
    if text.startswith("/") or text.rstrip().endswith(("?", "？")):
        return ()
    if common.opens_with("asking", text) or common.means("stalling", _bare(text) or text):
        return ()
    if question.expects == "zone":
        return _filled(question, text.strip()) if len(text.split()) <= LONGEST_PLACE else ()
    if question.expects != "text":
        return ()
    bare = common.without_opening(text, "before_title") if question.slot == "title" else ""
    return _filled(question, bare or text.strip())


def _at_another_time(question: Question, words: str) -> Calls:
    """A bare time after "what did you mean?" means the same request, at that time."""
    wrong = question.call.arguments["wrong"]
    if not (wrong and time.is_time(words)):
        return ()
    again = Call.model_validate(wrong)
    return (again.but(when=words),) if "when" in again.arguments else ()


def _filled(question: Question, words: str) -> Calls:
    return (question.call.but(**{question.slot: words}), *question.then)


def _is_at(choice: Choice, words: str) -> bool:
    """Whether a label such as "Tomorrow, 11:00 AM" is at "11"."""
    with suppress(time.Unclear):
        said = time.read_clock(f"{words}:00" if words.isdecimal() else words)
        for hour, minute in common.CLOCK.findall(choice.label)[:1]:
            return (int(hour) % 12, int(minute)) == (said.hour % 12, said.minute)
    return False


def _bare(text: str) -> str:
    return common.without_closing(common.without_opening(text))


def _plain(label: str) -> str:
    return " ".join(common.WORD.findall(fold(label)))
