"""The one function that decides what to do with a message. Turns, `explain` and `eval` call it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from steward.contracts.calls import Call
from steward.dialogue import doubts, drafts, previews
from steward.dialogue.acts import (
    Candidate,
    Inform,
    OneOf,
    Operate,
    Request,
    Reword,
    Select,
    Signal,
    Trim,
    Unserved,
)
from steward.dialogue.grounding import Grounded, Missed, ground
from steward.dialogue.situation import Situation

MOST_OFFERS = 3
PROBABLE = 0.5
"""Below this, a refusal does not say what the message was for."""
RIVAL = 0.75
"""Another reading this likely keeps a guess from running."""
LIKELY = 0.5


@dataclass(frozen=True)
class Meaning:
    """A candidate as it holds in this conversation."""

    candidate: Candidate
    calls: tuple[Call, ...]
    unexplained: str = ""
    asks: bool = False
    button: int | None = None
    """The button that was typed."""
    belated: bool = False
    """It answers a draft that something else has since buried."""

    @property
    def tools(self) -> set[str]:
        return {each.tool for each in self.calls}


@dataclass(frozen=True)
class Run:
    meaning: Meaning


@dataclass(frozen=True)
class Ask(Run):
    """Its words fit several items. Its call asks which, as any call asks for a missing detail."""


@dataclass(frozen=True)
class Offer:
    meanings: tuple[Meaning, ...]


@dataclass(frozen=True)
class Decline:
    missing: str = ""
    """Words that were meant to name an item, and fit none."""
    goal: str = ""
    """What the message is likely to be for, if no tool serves that."""


@dataclass(frozen=True)
class Escalate:
    otherwise: Offer | Decline
    """Its readings are the model's hints, and are offered if the model cannot be asked."""


Decision = Run | Offer | Escalate | Decline


def decide(candidates: Iterable[Candidate], now: Situation) -> Decision:
    """Among equally confident candidates, the earlier one wins."""
    meanings: list[Meaning] = []
    missed: list[tuple[Candidate, Missed]] = []
    unserved: Candidate | None = None
    goal = ""
    for candidate in sorted(candidates, key=lambda each: -each.confidence):
        if candidate.confidence < now.offer_from:
            break
        if candidate.confidence == 1 and any(not each.belated for each in meanings):
            continue
        if isinstance(act := candidate.acts[0], Unserved):
            unserved = unserved or candidate
            goal = goal or (act.goal if candidate.confidence > PROBABLE else "")
        elif isinstance(meaning := _meaning(candidate, now), Missed):
            missed.append((candidate, meaning))
        elif meaning and not (missed and _is_free_text(candidate)):
            meanings.append(meaning)
            if candidate.confidence == 1 and not (meaning.belated or candidate.open_ended):
                break
    if meanings and meanings[0].candidate.open_ended:
        meanings = _weighed(meanings, unserved, now)
    refusals = (
        Meaning(replace(candidate, open_ended=True), (miss.refusal,))
        for candidate, miss in missed
        if miss.refusal and candidate.confidence == 1
    )
    refusal = next(refusals, None)
    if refusal and not any(m.candidate.confidence == 1 for m in meanings):
        # Only a sure look-up outweighs "no such reminder": "did I set a reminder for Friday".
        looks = meanings and all(map(now.world.only_reads, meanings[0].tools))
        return Run(meanings[0] if looks and _is_sure(meanings, now) else refusal)
    if meanings and _is_sure(meanings, now):
        return Ask(meanings[0]) if meanings[0].asks else Run(meanings[0])
    meanings[1:1] = [
        replace(best, calls=(other,)) for best in meanings[:1] for other in best.candidate.instead
    ]
    if unserved:
        # A long shot is not worth a button when the message is probably for nothing.
        meanings = [m for m in meanings if m.candidate.confidence * 2 > unserved.confidence]
    distinct = [
        m for at, m in enumerate(meanings) if all(m.calls != o.calls for o in meanings[:at])
    ]
    offers = tuple(distinct[:MOST_OFFERS])
    missing = next((miss.which for candidate, miss in missed if candidate.confidence == 1), "")
    alone = Offer(offers) if offers else Decline(missing, goal)
    return Escalate(alone) if now.has_model else alone


def _is_sure(meanings: list[Meaning], now: Situation) -> bool:
    best, *others = meanings
    confidence = best.candidate.confidence
    if best.unexplained or best.candidate.tentative:
        return False
    if now.has_model and doubts.is_for_the_model(best.candidate, best.calls, now):
        return False
    # A wrong look-up costs little, so with no model to ask it needs less.
    cheap = not now.has_model and all(map(now.world.only_reads, best.tools))
    if confidence < 1 and confidence <= now.act_above ** (3 if cheap else 1):
        return False
    if best.candidate.open_ended and not best.belated:
        return True
    changing = (m for m in others if not all(map(now.world.only_reads, m.tools)))
    rivals = changing if best.belated else others
    return not any(m.candidate.confidence >= RIVAL and m.tools - best.tools for m in rivals)


def _weighed(meanings: list[Meaning], unserved: Candidate | None, now: Situation) -> list[Meaning]:
    """A phrase that takes in any text stands, unless a sure guess reads those words otherwise."""
    exact, *others = meanings
    doubted = replace(exact, candidate=replace(exact.candidate, tentative=True))
    answers = _is_free_text(exact.candidate)
    if unserved and unserved.confidence > now.act_above and not answers:
        return [doubted]
    # With a model to ask, it is not enough that no guess is sure of another reading.
    seconds = [m.calls for m in others if not m.unexplained and m.candidate.confidence >= LIKELY]
    unconfirmed = (others or unserved) and doubts.lacks_a_second(exact.calls, seconds)
    if now.has_model and unconfirmed and not (answers or exact.unexplained or now.quoted):
        return [doubted, *others]
    guess = next((m for m in others if m.candidate.confidence > now.act_above), None)
    if not guess or guess.candidate.jotted or len(exact.calls) > 1:
        return meanings
    if guess.unexplained:
        return meanings if answers else [doubted, guess]
    if guess.candidate.tentative:
        return meanings
    if answers or exact.unexplained or doubts.asks_better(guess.calls, exact.calls):
        return [guess]
    return meanings if guess.tools == exact.tools else [doubted, guess]


def _is_free_text(candidate: Candidate) -> bool:
    """A command that found no item is still no title for a draft."""
    return isinstance(act := candidate.acts[0], Inform) and act.free


def _meaning(candidate: Candidate, now: Situation) -> Meaning | Missed | None:
    meaning = Meaning(candidate, (), candidate.unexplained)
    for number, act in enumerate(candidate.acts):
        match act:
            case Signal():
                meaning = replace(meaning, calls=drafts.signalled(act, now))
            case Inform():
                calls, draft = drafts.answered(act, now)
                meaning = replace(meaning, calls=calls, belated=bool(draft and draft.buried))
            case Select():
                if (button := drafts.pressed(act.words, now)) is not None:
                    meaning = replace(meaning, calls=(now.buttons[button].call,), button=button)
            case Trim():
                if left := previews.trimmed(act, now):
                    meaning = replace(meaning, calls=left[:1], button=left[1])
            case Request() | Operate() | OneOf() | Reword():
                if not isinstance(found := ground(act, now, first=not number), Grounded):
                    return found if len(candidate.acts) == 1 else None
                meaning = replace(
                    meaning,
                    calls=(*meaning.calls, *found.as_calls()),
                    asks=meaning.asks or found.asks,
                    unexplained=meaning.unexplained
                    or doubts.unexplained(found.calls, candidate.language, now),
                )
    # A "hi" or "thanks" around a request needs no answer of its own.
    calls = tuple(each for each in meaning.calls if each.tool != "small_talk") or meaning.calls[:1]
    return replace(meaning, calls=calls) if calls else None
