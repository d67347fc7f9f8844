"""A question that no rule took may be answered by a memory."""

from steward.agent.corrections import DECLINED
from steward.agent.turn import Turn
from steward.contracts.index import IndexUnavailable
from steward.contracts.messages import Message
from steward.domain import spaces
from steward.domain.memory.recall import Found, Recall
from steward.domain.memory.relevance import Fit, about_oneself, is_question, settles
from steward.domain.memory.searchable import searchable_kinds
from steward.tools.executor import CallRequest
from steward.tools.results import call


class RecallTier:
    def __init__(self, only_sure: bool = False) -> None:
        """With `only_sure`, it takes plain look-ups alone, and can go ahead of a model."""
        self._only_sure = only_sure

    async def answer(self, turn: Turn, message: Message) -> bool:
        text = message.text
        if not is_question(text) or message.attachments:
            return False
        # A turn that is taken up again stays with the model that it had reached.
        if self._only_sure and (message.quoted or {"brief", DECLINED} & turn.journal.notes.keys()):
            return False
        if not await self._takes(turn, text):
            return False
        turn.journal.tier = "rules"
        await turn.run("recall", CallRequest(call=call("memory_search", query=text, how="answer")))
        return True

    async def _takes(self, turn: Turn, question: str) -> bool:
        try:
            found = await _found(turn, question)
        except IndexUnavailable:
            # The search itself will say that it cannot look.
            return not self._only_sure
        if self._only_sure:
            return any(settles(question, each.item) for each in found)
        claims = about_oneself(question) and not turn.journal.offer_first
        return claims or any(each.fit >= Fit.CLOSE for each in found)


async def _found(turn: Turn, question: str) -> list[Found]:
    recall, now = turn.services.provide(Recall), turn.services.clock.now()
    kinds = searchable_kinds()
    among = await turn.read(lambda ctx: [ctx.owner, *spaces.holding(ctx, kinds)])
    return await recall.search_among(among, question, now, kinds)
