"""Why a reading that fits the whole message may still not be what was meant."""

from collections.abc import Sequence

from steward.contracts.calls import Call
from steward.dialogue.acts import Candidate, Signal
from steward.dialogue.situation import Situation
from steward.language import left_over, time
from steward.language.left_over import Sign
from steward.language.terms import words

_SIGNS: dict[str, tuple[Sign, ...]] = {
    "title": ("aimed", "condition", "correction", "description"),
    "place": ("aimed", "condition", "correction"),
    "text": ("aimed", "correction", "question"),
}
"""For each argument that takes in any words."""
_TIMED = ("reminder_create", "calendar_create")
"""They ask for a time that they are not given."""


def unexplained(calls: Sequence[Call], language: str, now: Situation) -> str:
    """Words are not explained by being put in a title. A note or a quotation may hold any."""
    for each in () if now.quoted else calls:
        verbatim = each.arguments.get("note") is True
        title = str(each.arguments.get("title", ""))
        if now.asks_too and (left := left_over.find(title, "clause", language=language)):
            return left
        # A reminder may be about something at another time. An event has only the one.
        timed_event = each.tool == "calendar_create" and each.arguments.get("when")
        if timed_event and "," in title and (left := time.cut(title).when):
            return left
        for name, signs in () if verbatim else _SIGNS.items():
            if left := left_over.find(str(each.arguments.get(name, "")), *signs, language=language):
                return left
    return ""


def is_for_the_model(candidate: Candidate, calls: Sequence[Call], now: Situation) -> bool:
    """Whether it is the best that can be done alone, and a model would do better."""
    state = now.dialogue
    if state.prose == "question" and (
        candidate.source == "local" or isinstance(candidate.acts[0], Signal)
    ):
        return True  # It may answer the model.
    takes_back = now.points and any(each.tool == "undo_last" for each in calls)
    if state.prose and (candidate.loose or takes_back):
        return True
    if candidate.jotted and state.open_question(now.now):
        return True
    if candidate.source == "local" and now.points:
        return True
    if now.asks_too and not any(now.world.only_reads(each.tool) for each in calls):
        return True  # No call answers the question.
    making = [each for each in calls if _takes_any_words(each, now)]
    if making and (now.points or now.hedged):
        return True
    titles = (str(each.arguments.get("title", "")) for each in making)
    if state.prose and any(left_over.find(title, "pronoun") for title in titles):
        return True
    return not now.quoted and any(_says_more(each, candidate.language) for each in making)


def lacks_a_second(calls: Sequence[Call], guesses: Sequence[Sequence[Call]]) -> bool:
    """Whether it makes one new item, and no guess makes that item with all of its title's words."""
    made, *more = calls
    if more or "which" in made.arguments or "title" not in made.arguments:
        return False
    title = set(words(str(made.arguments["title"])))
    alike = (each for guess in guesses for each in guess if each.tool == made.tool)
    return not any(title <= set(words(" ".join(map(str, c.arguments.values())))) for c in alike)


def asks_better(guess: Sequence[Call], exact: Sequence[Call]) -> bool:
    """Both have to ask when, and only the guess has found the span that its buttons come from."""
    found, lost = (str(calls[0].arguments.get("when", "")) for calls in (guess, exact))
    if guess[0].tool != exact[0].tool or not (found and lost) or time.is_time(lost):
        return False
    try:
        time.read(found, time.ANY_FRAME)
    except time.Unclear as unclear:
        return unclear.reason == "vague"
    return False


def _takes_any_words(asked: Call, now: Situation) -> bool:
    takes = now.world.arguments(asked.tool)
    verbatim = asked.arguments.get("note") is True
    return ("title" in takes or "text" in takes) and not (
        verbatim or now.world.only_reads(asked.tool)
    )


def _says_more(asked: Call, language: str) -> bool:
    title = str(asked.arguments.get("title", ""))
    if left_over.find(title, "clause", "plural", language=language):
        return True
    if left_over.find(str(asked.arguments.get("text", "")), "clause", language=language):
        return True
    if asked.tool not in _TIMED or asked.arguments.get("when") or not title:
        return False
    # Its question may be one that the message has answered.
    if (cut := time.cut(title, event=asked.tool != "reminder_create")).when or cut.unexplained:
        return cut.unexplained or asked.tool != "reminder_create" or not cut.title
    return bool(left_over.find(title, "occasion", language=language))
