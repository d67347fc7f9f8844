"""The last tier: a question that nothing else took may be answered by a memory."""

from steward.agent.turn import Turn
from steward.contracts.index import IndexUnavailable
from steward.contracts.messages import Message
from steward.skills.memory.floor import Fit, about_oneself, is_question
from steward.skills.memory.recall import open_recall
from steward.skills.memory.searchable import searchable_kinds
from steward.tools.executor import Order
from steward.tools.results import call


class RecallTier:
    async def answer(self, turn: Turn, message: Message) -> bool:
        if not is_question(message.text):
            return False
        if not (about_oneself(message.text) or await _known(turn, message.text)):
            return False
        turn.journal.tier = "rules"
        await turn.run(
            "recall", Order(call=call("memory_search", query=message.text, how="answer"))
        )
        return True


async def _known(turn: Turn, question: str) -> bool:
    recall, now = turn.services.shared(open_recall), turn.services.clock.now()
    for owner in filter(None, await turn.read(lambda work: (work.space, work.owner))):
        try:
            found = await recall.search(owner, question, now, searchable_kinds())
        except IndexUnavailable:
            return False
        if any(each.fit >= Fit.CLOSE for each in found):
            return True
    return False
