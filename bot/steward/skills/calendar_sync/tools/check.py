"""An answer comes from the copy, at once. This follows it up if the sources say otherwise."""

from steward.contracts.text import Text
from steward.domain.calendar.freshness import stale_copies
from steward.skills.calendar_sync import sync
from steward.skills.calendar_sync.models import Connection
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Refuse, Result
from steward.tools.tool import tool


@tool("Check an answer.", risk="read", for_model=False, timeout=sync.LONGEST_SYNC + 60)
async def calendar_check(actx: AsyncToolContext, asked: Call, *, accounts: sync.Accounts) -> Finish:
    before = await actx.transact(lambda ctx: _gist(ctx, _answer(ctx, asked)))
    every = await actx.transact(lambda ctx: Connection.candidates(ctx, ctx.mine))
    checked = [each.id for each in every if not each.trouble]
    for connection_id in checked:
        await sync.sync(actx, accounts, connection_id)

    def finish(ctx: ToolContext) -> Result:
        lines = [sync.notices(ctx, connection_id) for connection_id in checked]
        result = _answer(ctx, asked)
        if _gist(ctx, result) != before:
            lines += [ctx.say("connections.just_changed"), result.text]
            return result.model_copy(update={"text": Text.join("\n", lines)})
        if any(each.trouble == "down" for each in ctx.mine.some(Connection, checked)):
            lines += stale_copies(ctx)
        return Result(text=Text.join("\n", lines), outside=True)

    return finish


def _answer(ctx: ToolContext, asked: Call) -> Result:
    try:
        return ctx.run(asked)
    except (Ask, Refuse):
        return Result()


def _gist(ctx: ToolContext, result: Result) -> list[str]:
    warnings = {line.plain for line in stale_copies(ctx)}
    return [line for line in result.text.plain.splitlines() if line not in warnings]
