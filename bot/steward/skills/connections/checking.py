"""An answer comes from the copy, at once. This follows it up if the sources say otherwise."""

from steward.contracts.text import Text
from steward.skills.calendar.listing import stale_copies
from steward.skills.connections import syncing
from steward.skills.connections.connection import Connection
from steward.tools.errand import Errand, Finish
from steward.tools.results import Ask, Call, Refuse, Result
from steward.tools.tool import tool
from steward.tools.work import Work


@tool("Check an answer.", risk="read", for_model=False, timeout=syncing.LONGEST_SYNC + 60)
async def calendar_check(errand: Errand, asked: Call) -> Finish:
    before = await errand.work(lambda work: _gist(work, _answer(work, asked)))
    every = await errand.work(lambda work: Connection.candidates(work, work.mine))
    checked = [each.id for each in every if not each.trouble]
    for connection_id in checked:
        await syncing.sync(errand, connection_id)

    def finish(work: Work) -> Result:
        lines = [syncing.notices(work, connection_id) for connection_id in checked]
        result = _answer(work, asked)
        if _gist(work, result) != before:
            lines += [work.say("connections.just_changed"), result.text]
            return result.model_copy(update={"text": Text.join("\n", lines)})
        if any(each.trouble == "down" for each in work.mine.some(Connection, checked)):
            lines += stale_copies(work)
        return Result(text=Text.join("\n", lines), outside=True)

    return finish


def _answer(work: Work, asked: Call) -> Result:
    try:
        result: Result = work.services.toolbox.tools[asked.tool].function(work, **asked.arguments)
    except (Ask, Refuse):
        return Result()
    return result


def _gist(work: Work, result: Result) -> list[str]:
    warnings = {line.plain for line in stale_copies(work)}
    return [line for line in result.text.plain.splitlines() if line not in warnings]
