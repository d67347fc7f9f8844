"""Runs a call as someone else, through the executor and with that person's own role."""

from collections.abc import Callable

from steward.store.database import Tx
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.executor import CallRequest, execute, prepare
from steward.tools.results import Call, Outcome, Refuse
from steward.tools.turn_context import AsyncTurnContext, TurnContext


async def prepare_as(
    actx: AsyncToolContext, person_id: str, call: Call, confirmed: str
) -> Callable[[ToolContext], tuple[ToolContext, Outcome]]:
    """Run the slow part of an `async` tool as that person. The function returned finishes the
    call, and returns that person's context with the outcome."""
    assert isinstance(actx, AsyncTurnContext)

    def theirs(tx: Tx) -> TurnContext:
        ctx = actx.open_context(tx)
        if not (person := ctx.directory.get(person_id)):
            raise Refuse(ctx.say("tools.gone"))
        return ctx.as_for(person)

    request = CallRequest(call=call, confirmed=confirmed)
    prepared = await prepare(AsyncTurnContext(actx.services, theirs, actx.show_progress), request)

    def finish(ctx: ToolContext) -> tuple[ToolContext, Outcome]:
        assert isinstance(ctx, TurnContext)
        person = theirs(ctx.tx)
        return person, execute(person, request, prepared)

    return finish
