"""Two requests in one message, of which the phrase book spells out at most one."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from steward.agent.recognisers.goals import KINDS
from steward.dialogue.acts import Candidate, OneOf, Request
from steward.language import common

MOST_JOINTS = 3
Reader = Callable[[str], Iterable[Candidate]]


def by_clauses(text: str, language: str, read: Reader) -> Iterator[Candidate]:
    """Each has to make an item, and the second has to say so: it could be more of a title."""
    for end, resume in islice(common.joints(text, language), MOST_JOINTS):
        rest = text[resume:]
        if not common.holds("joint", text[end:resume], language) and "," in text[end:resume]:
            continue
        if not rest or common.holds("it", rest, language):
            continue
        if (
            (second := _whole(rest, read))
            and not second.jotted
            and (first := _whole(text[:end], read))
        ):
            least = min(first.confidence, second.confidence, 0.999)
            yield Candidate((*first.acts, *second.acts), least, source="local")


def _whole(clause: str, read: Reader) -> Candidate | None:
    best = next(iter(read(clause)), None)
    if not best or best.unexplained or best.tentative or len(best.acts) > 1:
        return None
    act = best.acts[0].acts[0] if isinstance(best.acts[0], OneOf) else best.acts[0]
    makes = isinstance(act, Request) and act.call.tool in KINDS and not act.after
    return best if makes else None
