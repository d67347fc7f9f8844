"""The second tier: mends typos, and matches a message against example sentences."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import islice
from typing import Protocol, TypeVar

from steward.agent import lessons, rules
from steward.agent.corrections import DECLINED
from steward.agent.local.guessing import LONGEST, Guess, by_examples, nearest_examples
from steward.agent.local.mending import by_mending, speller, yes_or_no
from steward.agent.turn import Turn
from steward.contracts.messages import Message
from steward.language import common
from steward.language.examples import Example
from steward.language.phrases import MOST_JOINTS
from steward.tools.executor import CallRequest
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

T = TypeVar("T")

LIKELY = 0.75


class Reader(Protocol):
    def __call__(self, step: Callable[[TurnContext], T]) -> Awaitable[T]: ...


class LocalTier:
    async def answer(self, turn: Turn, message: Message) -> bool:
        journal = turn.journal
        if message.attachments or DECLINED in journal.notes:
            return False
        if "guess" not in journal.notes:
            if not (guess := await guess_at(turn.services, turn.read, message.text)):
                return False
            if guess.partial and turn.services.model and await turn.read(_allows_models):
                return False
            journal.notes["guess"] = guess.model_dump(mode="json")
        guess = Guess.model_validate(journal.notes["guess"])
        journal.tier, journal.confidence = "local", guess.confidence
        for number, each in enumerate(guess.calls):
            await turn.run(f"local.{number}", CallRequest(call=each))
        return True


async def guess_at(services: Services, read: Reader, text: str) -> Guess | None:
    text = text.strip()
    if len(text) > LONGEST or services.settings.local_ask >= 1:
        return None
    first = await read(lambda ctx: _by_lessons(ctx, text) or by_mending(ctx, text))
    if first and first.sure:
        return first
    plain = services.shared(speller).plainly(text)
    guess = await asyncio.to_thread(by_examples, services, text, plain)
    if not (guess and guess.sure) or (first and guess.partial):
        return first or await read(lambda ctx: _by_last_clause(ctx, text)) or guess
    # Doing half of a message would be worse than passing it on.
    others = await read(lambda ctx: rules.asked_in_parts(ctx, text))
    if others <= {guess.calls[0].tool}:
        return guess
    return await read(lambda ctx: _by_last_clause(ctx, text))


async def similar_examples(turn: Turn, text: str, most: int = 6) -> list[Example]:
    """For a model to go by. The person's own come first, but only in a private chat."""
    own = await turn.read(lambda ctx: [] if ctx.space else lessons.nearest(ctx, text))
    return [*own, *await asyncio.to_thread(nearest_examples, turn.services, text, most)][:most]


def _allows_models(ctx: TurnContext) -> bool:
    return ctx.profile.models


def _by_last_clause(ctx: TurnContext, text: str) -> Guess | None:
    """In "I'm away, pause my reminders" the opening may be chatter or a condition, so it asks."""
    tools = ctx.services.registry.tools
    for end, resume in islice(common.joints(text), MOST_JOINTS):
        opening, clause = text[:end], text[resume:]
        if common.holds("hearsay", text[:resume]) or rules.by_phrase(ctx, opening):
            return None
        understood = rules.by_phrase(ctx, clause)
        if understood and all(tools[each.tool].for_model for each in understood.calls):
            offer = yes_or_no(ctx, text, understood.calls, mended=clause)
            return Guess(calls=(offer,), confidence=LIKELY, sure=False, partial=True)
    return None


def _by_lessons(ctx: TurnContext, text: str) -> Guess | None:
    if ctx.space or not (lesson := lessons.alike(ctx, text)):
        return None
    offer = yes_or_no(ctx, text, [lesson.meant], like=lesson.said)
    return Guess(calls=(offer,), confidence=LIKELY, sure=False)
