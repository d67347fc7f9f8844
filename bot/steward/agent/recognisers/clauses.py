"""Several things in one message, which the phrase book does not spell out one by one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from steward.agent.recognisers.goals import KINDS
from steward.agent.recognisers.tagged import MOST
from steward.contracts.calls import Call
from steward.dialogue.acts import Candidate, OneOf, Request
from steward.language import common, time

MOST_JOINTS = 6
LIKELY = 0.6
_LISTINGS = ("calendar_list", "todo_list", "reminder_list")
Reader = Callable[[str], Iterable[Candidate]]


@dataclass(frozen=True)
class _Clause:
    reading: Candidate
    call: Call
    joint: str = ""
    """What stands between it and the clause before."""

    @property
    def when(self) -> str:
        return str(self.call.arguments.get("when", ""))


def by_clauses(text: str, language: str, read: Reader, *, rival: bool) -> Iterator[Candidate]:
    """With a `rival`, the message also reads as one item, so an "and" alone does not split it."""
    joints = [*islice(common.joints(text, language), MOST_JOINTS)]

    @cache
    def clause(start: int, end: int) -> _Clause | None:
        words = text[start:end]
        return None if start and common.holds("it", words, language) else _whole(words, read)

    def split(start: int, before: Sequence[_Clause], joint: str) -> Sequence[_Clause]:
        """Each clause ends as soon as it can, as long as the rest is clauses too."""
        for end, resume in (*joints, (len(text), len(text))):
            last = resume == len(text)
            if end <= start or (last and not before) or not (found := clause(start, end)):
                continue
            found = replace(found, joint=joint)
            if before and not _stands_apart(found, before[-1], language, rival):
                continue
            said = [*before, found]
            if clauses := said if last else split(resume, said, text[end:resume]):
                return clauses
        return ()

    if clauses := split(0, (), ""):
        acts = tuple(map(Request, _completed(clauses, language)))
        yield Candidate(acts, _confidence(clauses), source="local")


def _confidence(clauses: Sequence[_Clause]) -> float:
    """That of the weakest. In a row of things with times, a sure one vouches for likely ones."""
    timed = [c.reading.confidence for c in clauses if c.call.tool in KINDS and _says(c.when)]
    surest = max(timed, default=0)
    each = (clause.reading.confidence for clause in clauses)
    return min(MOST, *(surest if own in timed and own > LIKELY else own for own in each))


def _whole(words: str, read: Reader) -> _Clause | None:
    """The best reading that needs no item and no earlier message."""
    for reading in read(words):
        first = reading.acts[0]
        acts = first.acts if isinstance(first, OneOf) else (first,)
        alone = (a for a in acts if isinstance(a, Request) and not a.after and a.item is None)
        if act := next(alone, None):
            doubted = reading.unexplained or reading.tentative or len(reading.acts) > 1
            title = str(act.call.arguments.get("title", ""))
            # "3 tomorrow with Raj" has only the title that Steward would make up for it.
            named = title and (not reading.jotted or title.split()[0] in words)
            makes = act.call.tool in KINDS and named
            fits = (makes or act.call.tool in _LISTINGS) and not doubted
            return _Clause(reading, act.call) if fits else None
        if reading.confidence < 1:
            break
    return None


def _stands_apart(clause: _Clause, before: _Clause, language: str, rival: bool) -> bool:
    """Whether it is a thing of its own, and not more of the title before it."""
    if common.holds("aside", clause.joint, language):
        return True
    worded = common.holds("joint", clause.joint, language)
    if clause.reading.jotted:
        # What follows a reminder tends to be its reason: "…to buy a cake, party Saturday at 5".
        explains = before.call.tool == "reminder_create" and not before.reading.jotted
        return _compete(before.when, clause.when) and (worded or not explains)
    if _compete(before.when, clause.when):
        return True
    return not rival and (worded or "," not in clause.joint)


def _compete(first: str, second: str) -> bool:
    """In "Friday dinner with Sam and Jo at 7" the two are halves of one time."""
    return bool(_says(first) & _says(second))


def _says(when: str) -> set[str]:
    try:
        reading = time.read(when, time.ANY_FRAME)
    except time.Unclear:
        return set()
    parts = {"day": reading.has_date, "clock": reading.has_clock}
    return {part for part, said in parts.items() if said}


def _completed(clauses: Sequence[_Clause], language: str) -> Iterator[Call]:
    """A jotting shares the day before it, and the kind that a request before it asked for."""
    day, asked, looked = _closing_day(clauses[-1].when), None, False
    for clause in clauses:
        made = clause.call
        if not clause.reading.jotted:
            asked = made if made.tool in KINDS else None
        elif asked and not common.holds("aside", clause.joint, language):
            made = next((c for c in clause.reading.instead if c.tool == asked.tool), made)
            shared = {k: v for k, v in asked.arguments.items() if k in ("whose", "calendar")}
            made = made.but(**shared) if made.tool == asked.tool else made
        shares = clause.reading.jotted or looked or not clause.joint
        if day and shares and _says(clause.when) == {"clock"}:
            made = made.but(when=time.following(day, clause.when))
        day, looked = str(made.arguments.get("when", "")), made.tool in _LISTINGS
        yield made


def _closing_day(when: str) -> str:
    """The day that ends "gym at 7 and lunch at 12 on Friday" is the day of both."""
    words = when.split()
    for at in range(1, len(words)):
        clock, day = " ".join(words[:at]), " ".join(words[at:])
        if _says(day) == {"day"} and _says(clock) == {"clock"}:
            return day
    return ""
