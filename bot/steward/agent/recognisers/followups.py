"""Follow-ups made of times and small words, in any order: "oh, they moved it to 3".

With no other word, such a message can only be about the focus or the draft. One run of other
words is allowed beside a verb, and has to name an item: "give me until Monday for the taxes".
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import islice, pairwise

from steward.contracts.calls import call
from steward.dialogue.acts import Act, Candidate, Inform, OneOf, Operate, Request, Signal
from steward.dialogue.selection import IT, within
from steward.language import common, time
from steward.language.pieces import Piece, has_any, splits
from steward.language.slots import SLOT_TYPES

MOST_SPLITS = 12
NAMED = 0.99
"""Less than certain, so that a name which fits nothing leaves the message to other recognisers."""
_ON_ITEMS = {"delete", "done", "reopen", "skip", "snooze", "stop"}
_VERBS = {*_ON_ITEMS, "remove", "later", "show", "keep", "undo", "drop"}
_CHANGING = {"change", "delay", "set"}
_WITH_NAME = {*_ON_ITEMS, "remove", "change", "delay", "revision", "no", "following"}


@dataclass
class _Parts:
    """What the pieces of one split say."""

    roles: set[str]
    name: str = ""
    times: list[str] = field(default_factory=list)
    dated: str = ""
    """The time in "Saturday's thing", which says what is meant."""
    denied: str = ""
    """The time in "not Friday"."""
    slots: dict[str, str] = field(default_factory=dict)

    @property
    def scope(self) -> str:
        return min(self.roles & {"one", "following"}, default="")

    def which(self, period: str = "") -> str:
        return within(self.name or IT, period, self.scope)


def by_small_words(text: str, language: str) -> Iterator[Candidate]:
    if acts := _read(text, language, named=False):
        loose = not (common.is_chatter(text, language) or has_any({"pause"}, text, language))
        yield from (Candidate((act,), loose=loose) for act in acts)


def by_name_and_small_words(text: str, language: str) -> Iterator[Candidate]:
    if has_any(_WITH_NAME, text, language):
        yield from (
            Candidate((act,), NAMED, loose=True) for act in _read(text, language, named=True)
        )


def by_name_and_time(text: str, language: str) -> Iterator[Candidate]:
    """ "The oven one in 20 minutes" answers the question about the oven, however long ago."""
    cut = time.cut(text, event=True)
    name = common.without_closing(common.without_opening(cut.title, language=language), "named")
    if cut.when and cut.title and not cut.unexplained and not text.endswith(("?", "？")):
        yield Candidate((Inform(cut.when, about=name or cut.title),))


def _read(text: str, language: str, named: bool) -> list[Act]:
    text = common.without_emoji(text).strip()
    asks = text.endswith(("?", "？")) or common.opens_with("doubting", text, language)
    first = None
    for pieces in islice(splits(text, language, named), MOST_SPLITS):
        roles = {piece.role for piece in pieces}
        # A split that breaks the verb up into smaller words would mean something else.
        verbs = roles & {*_VERBS, "plan"}
        if verbs != (first := verbs if first is None else first):
            continue
        if asks and not roles & {"proposal", "show"}:
            continue
        if (parts := _parts(pieces, language)) and (acts := _about_what(parts)):
            return acts
    return []


def _about_what(parts: _Parts) -> list[Act]:
    """ "Saturday's" is the focus on that day if it has one, and otherwise whatever is on then."""
    if parts.name:
        return _named(replace(parts, name=within(parts.name, parts.dated)))
    if not parts.dated:
        return _acts(parts)
    dated = replace(parts, roles=parts.roles | {"it", "correction"})
    names = (within(IT, parts.dated), parts.dated)
    return [act for name in names for act in _acts(replace(dated, name=name))]


def _parts(pieces: Sequence[Piece], language: str) -> _Parts | None:
    """A time's neighbours say whether it is a length, an end, or what does not suit."""
    parts, edge = _Parts({piece.role for piece in pieces}), Piece("", "")
    telling = [edge, *(piece for piece in pieces if piece.role != "link"), edge]
    owners = [a for a, b in pairwise(pieces) if common.means("owning", b.words, language)]
    for before, piece, after in zip(telling, telling[1:], telling[2:], strict=False):
        if piece.role == "name":
            parts.name = piece.words
        elif piece.role in ("high", "low"):
            parts.slots["priority"] = piece.role
        elif piece.role != "time":
            continue
        elif before.role == "excuse" or (before.role == "not" and parts.denied):
            return None  # In "I'm in a meeting at 3" the time is the meeting's.
        elif "length" in (before.role, after.role) and _is_length(piece.words):
            parts.slots["length"] = piece.words
        elif before.role == "ends":
            parts.slots["ends"] = piece.words
        elif before.role == "not" and _repeats(piece.words):
            parts.times.append(common.word("except", language).format(piece.words))
            parts.roles.discard("not")
        elif before.role == "not" or (before.role == "later" and after.role == "time"):
            parts.denied = piece.words
        elif piece in owners and not parts.dated:
            parts.dated = piece.words
        else:
            parts.times.append(piece.words)
    unused = parts.roles & {"length", "ends"} - parts.slots.keys()
    loose = "not" in parts.roles and not parts.denied
    return None if unused or loose or len(parts.times) > 2 else parts


def _named(parts: _Parts) -> list[Act]:
    """A plan ("I'll move the car at 5") or a bare thing with a time changes no item."""
    roles = parts.roles
    if roles & {"plan", "set"} or roles & _VERBS - _ON_ITEMS - {"remove"}:
        return []
    if roles & _WITH_NAME == {"no"}:
        bare = roles <= {"no", "name", "time", "link", "filler"} and len(parts.times) == 1
        return _with_verb("skip", parts) if bare else []
    return _acts(parts) if roles & _WITH_NAME else []


def _acts(parts: _Parts) -> list[Act]:
    roles, details = parts.roles, parts.times or parts.slots
    if "remove" in roles and not roles & {"it", "name"}:
        return []
    verbs = {"delete" if role == "remove" else role for role in roles & _VERBS}
    # "Never mind, delete it" and "not now, ask again at 5" each mean their second verb.
    verbs = verbs - {"drop", "later"} or (verbs - {"drop"} if details else verbs)
    if len(verbs) > 1:
        return []
    if verbs - {"snooze", "later"} and "plan" in roles:
        return []  # "It has to be done" does not say that it is.
    if verbs:
        return _with_verb(verbs.pop(), parts)
    if details:
        return _amendments(parts)
    if parts.denied:
        return [Operate("skip", parts.which(parts.denied))] if _is_period(parts.denied) else []
    idle = roles & {"pause", "filler"} and roles <= {"pause", "filler", "link", "it", "no", "plan"}
    # With an "it" and no word of pausing, it asks for something: "say it back".
    return [Signal("nod")] if idle and ("pause" in roles or "it" not in roles) else []


def _with_verb(verb: str, parts: _Parts) -> list[Act]:
    times = parts.times
    if parts.slots or len(times) > 1:
        return []
    if times and verb in ("snooze", "later"):
        return [Operate("snooze", parts.which(), {"snooze": times[0]})]
    if times:
        aimed = verb in ("skip", "stop") or (verb == "delete" and parts.roles & {"it", "name"})
        verb = "skip" if verb == "stop" else verb
        return [Operate(verb, parts.which(times[0]))] if aimed and _is_period(times[0]) else []
    if parts.denied or (parts.roles & _CHANGING and verb != "done"):
        return []
    if verb == "later":
        return [Operate(verb, parts.which()), Signal("nod")]
    if verb in ("undo", "drop"):
        return [Request(call("undo_last" if verb == "undo" else "cancel"))]
    return [Operate(verb, parts.which())]


def _amendments(parts: _Parts) -> list[Act]:
    """Without a verb or a word that corrects, it holds only straight after a change or a ring."""
    roles, times, slots = parts.roles, parts.times, parts.slots
    relative = any(common.holds("relative", words) for words in times)
    implied = not (relative or roles & {*_CHANGING, "correction", "revision", "no"})

    def change(period: str = "", **more: str) -> Operate:
        return Operate("change", parts.which(period), slots | more, implied)

    if not times:
        return [change()]
    if len(times) == 2:
        # "Next week it's at 7" moves one occurrence. If there is none, the two are one time.
        day, new = times
        ways = [change(day, when=new)] if _is_period(day) else []
        if _repeats(both := ", ".join(times)) is False and not parts.scope:
            ways.append(change(when=both))
        return [OneOf(tuple(ways))] if ways else []
    (when,) = times
    if "delay" in roles:
        return [change(when=time.as_delay(when))]
    if when.isdecimal() and roles == {"time"}:
        return []  # A bare number may be a place in a list.
    acts: list[Act] = []
    if not (slots or parts.scope or parts.name):
        acts.append(Inform(when))
        if _is_period(when) and not roles & {"it", *_CHANGING}:
            acts.append(Operate("look", IT, {"when": when}))
        if when.isdecimal() and not roles & {"change", "delay"}:
            acts.append(Operate("recount", IT, {"when": when}))
        if implied:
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


def _repeats(words: str) -> bool | None:
    """None if the words are no clear time."""
    with suppress(time.Unclear):
        return time.read(words, time.ANY_FRAME).schedule.repeats
    return None


def _is_length(words: str) -> bool:
    """True of "90 minutes", but not of "in 90 minutes" or "90 minutes later"."""
    with suppress(time.Unclear):
        time.read_duration(words)
        return not (words.isdecimal() or common.holds("directed", words))
    return False
