"""The second round: recognisers that guess join the exact ones, and the policy decides again."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from steward.agent import lessons, orders
from steward.agent.corrections import DECLINED
from steward.agent.local.guessing import LONGEST, by_examples, nearest_examples
from steward.agent.recognisers.phrases import by_last_clause
from steward.agent.recognisers.remarks import by_remarks
from steward.agent.recognisers.spelling import by_spelling, speller
from steward.agent.turn import Turn
from steward.agent.understanding import understand
from steward.contracts.messages import Message
from steward.dialogue.acts import Candidate
from steward.dialogue.policy import Decision
from steward.language.examples import Example
from steward.language.script import language_for
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

T = TypeVar("T")


class Reader(Protocol):
    def __call__(self, step: Callable[[TurnContext], T]) -> Awaitable[T]: ...


class LocalTier:
    async def answer(self, turn: Turn, message: Message) -> bool:
        journal = turn.journal
        if message.attachments or DECLINED in journal.notes:
            return False
        if not journal.guessed:
            decision = await second_round(turn.services, turn.read, message.text)
            await turn.commit(lambda ctx: orders.follow_guess(turn, ctx, message, decision))
        for number, order in enumerate(journal.orders):
            await turn.run(str(number), order)
        return bool(journal.orders)


async def second_round(services: Services, read: Reader, text: str) -> Decision:
    text = text.strip()
    if len(text) > LONGEST or services.settings.local_ask >= 1:
        return await read(lambda ctx: understand(ctx, text))
    guesses = await asyncio.to_thread(_guesses, services, text)

    def decide(ctx: TurnContext) -> Decision:
        if ctx.space or ctx.dialogue.open_question(ctx.now):
            return understand(ctx, text, guesses)
        remarks = by_remarks(text, language_for(text))
        return understand(ctx, text, [*lessons.alike(ctx, text), *guesses, *remarks])

    return await read(decide)


async def similar_examples(turn: Turn, text: str, most: int = 6) -> list[Example]:
    """For a model to go by. The person's own come first, but only in a private chat."""
    own = await turn.read(lambda ctx: [] if ctx.space else lessons.nearest(ctx, text))
    return [*own, *await asyncio.to_thread(nearest_examples, turn.services, text, most)][:most]


def _guesses(services: Services, text: str) -> list[Candidate]:
    language = language_for(text)
    return [
        *by_spelling(services, text, language),
        *by_last_clause(services.registry.phrases, text, language),
        *by_examples(services, text, services.shared(speller).plainly(text)),
    ]
