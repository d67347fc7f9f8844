"""Follow-ups made of times and small words alone, in any order: "oh, they moved it to 3".

With no word left to name anything, such a message can only be about the focus or the draft.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import islice, pairwise
from typing import Any

from steward.contracts.calls import call
from steward.dialogue.acts import Act, Candidate, Inform, OneOf, Operate, Request, Signal
from steward.dialogue.selection import IT, it_within
from steward.language import common, time
from steward.language.pieces import Piece, splits
from steward.language.slots import SLOT_TYPES

MOST_SPLITS = 12
_CHANGING = {"change", "delay"}
_VERBS = {"delete", "done", "reopen", "skip", "snooze", "later", "show", "keep", "undo", "drop"}
_PRIORITIES = {"high", "low"}
_SCOPES = {"one", "following"}


def by_small_words(text: str, language: str) -> Iterator[Candidate]:
    text = common.without_emoji(text).strip()
    for pieces in islice(splits(text, language), MOST_SPLITS):
        roles = {piece.role for piece in pieces}
        asks = text.endswith(("?", "？")) or common.opens_with("doubting", text, language)
        if asks and not roles & {"proposal", "show"}:
            continue
        if acts := _acts(pieces, roles):
            yield from (Candidate((act,)) for act in acts)
            return


def by_name_and_time(text: str, language: str) -> Iterator[Candidate]:
    """ "The oven one in 20 minutes" answers the question about the oven, however long ago."""
    cut = time.cut(text, event=True)
    name = common.without_closing(common.without_opening(cut.title, language=language), "named")
    if cut.when and name and not cut.unexplained and not text.endswith(("?", "？")):
        yield Candidate((Inform(cut.when, about=name),))


def _acts(pieces: Sequence[Piece], roles: set[str]) -> list[Act]:
    verbs = roles & _VERBS
    if verbs != {"drop"}:
        verbs -= {"drop"}  # "Never mind, delete it."
    if verbs > {"later"}:
        verbs -= {"later"}  # "Not now, ask again at 5."
    if len(verbs) > 1 or (found := _times(pieces)) is None:
        return []
    times, slots, denied = found
    if priority := roles & _PRIORITIES:
        slots["priority"] = min(priority)
    scope = min(roles & _SCOPES, default="")
    verb = min(verbs, default="")
    if verb == "drop" and (times or slots):
        verb = ""
    if denied and not (verb or times or slots):
        return [Operate("skip", it_within(denied))] if _is_period(denied) else []
    if "not" in roles and not denied:
        return []
    if verb in ("snooze", "later") and len(times) == 1 and not slots:
        return [Operate("snooze", IT, {"snooze": times[0]})]
    if verb:
        return [] if slots or denied else _with_verb(verb, times, scope, roles)
    if times or slots:
        return _amendments(times, slots, scope, roles)
    return [Signal("nod")] if "pause" in roles and not roles & _CHANGING else []


def _times(pieces: Sequence[Piece]) -> tuple[list[str], dict[str, Any], str] | None:
    """Return the plain times, the slots that their neighbours make of others, and a denied one."""
    times: list[str] = []
    slots: dict[str, Any] = {}
    denied, edge = "", Piece("", "")
    telling = [edge, *(piece for piece in pieces if piece.role != "link"), edge]
    for (before, piece), after in zip(pairwise(telling), telling[2:], strict=False):
        if piece.role != "time":
            continue
        if "long" in (before.role, after.role) and SLOT_TYPES["duration"](piece.words):
            slots["length"] = piece.words
        elif before.role == "ends":
            slots["ends"] = piece.words
        elif before.role == "not":
            denied = piece.words
        else:
            times.append(piece.words)
    marked = {"length" if p.role == "long" else p.role for p in pieces} & {"length", "ends"}
    return (times, slots, denied) if len(times) <= 2 and marked <= slots.keys() else None


def _with_verb(verb: str, times: list[str], scope: str, roles: set[str]) -> list[Act]:
    if times:
        aimed = verb == "skip" or (verb == "delete" and ("it" in roles or scope))
        period = aimed and len(times) == 1 and _is_period(times[0])
        return [Operate(verb, it_within(times[0], scope))] if period else []
    if roles & _CHANGING and verb != "done":
        return []
    if verb in ("undo", "drop"):
        return [Request(call("undo_last" if verb == "undo" else "cancel"))]
    return [Operate(verb, it_within(scope=scope))]


def _amendments(times: list[str], slots: dict[str, Any], scope: str, roles: set[str]) -> list[Act]:
    """Without a verb or a word that corrects, it holds only straight after a change or a ring."""
    relative = any(common.holds("relative", words) for words in times)
    implied = not (relative or roles & {*_CHANGING, "correction"})

    def change(period: str = "", **more: str) -> Operate:
        return Operate("change", it_within(period, scope), slots | more, implied)

    if not times:
        return [change()]
    if len(times) == 2:
        # "Next week it's at 7" moves one occurrence. If there is none, the two are one time.
        day, new = times
        ways = [change(day, when=new)] if _is_period(day) else []
        if _is_period(day) != _is_period(new) and not scope:
            ways.append(change(when=", ".join(times)))
        return [OneOf(tuple(ways))] if ways else []
    (when,) = times
    if "delay" in roles:
        return [change(when=time.as_delay(when))]
    if when.isdecimal() and not roles - {"time"}:
        return []  # A bare number may be a place in a list.
    acts: list[Act] = [] if slots or scope else [Inform(when)]
    if _is_period(when) and not (slots or scope or roles & {"it", *_CHANGING}):
        acts.append(Operate("look", IT, {"when": when}))
    if implied and not (slots or scope):
        acts.append(Operate("snooze", IT, {"snooze": when}, just_changed=True))
    if _is_length(when) and "length" not in slots:
        acts.append(change(length=when))
    return [*acts, change(when=when)]


def _is_period(words: str) -> bool:
    """Whether the words name days, and no hour."""
    with suppress(time.Unclear):
        start, end = time.read_period(words, time.ANY_FRAME)
        return end - start > timedelta(hours=2) and not SLOT_TYPES["duration"](words)
    return False


def _is_length(words: str) -> bool:
    """True of "90 minutes", but not of "in 90 minutes" or "90 minutes later"."""
    lasts = SLOT_TYPES["duration"](words) and not words.isdecimal()
    return lasts and not common.holds("directed", words)
