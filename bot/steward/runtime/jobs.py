"""Calls that `TurnContext.later` left for the background."""

from steward.runtime.worker import backoff
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.queues import Entry, LeaseLost
from steward.tools.executor import CallRequest, Prepared, execute, prepare
from steward.tools.results import Result, TryAgain
from steward.tools.services import Services
from steward.tools.turn_context import AsyncTurnContext, Job, TurnContext

JOBS_AT_ONCE = 8


class Jobs:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def take(self, entry: Entry) -> None:
        database = self._services.database
        job = await database.run(lambda tx: self._open(tx, entry)[1])
        prepared = None
        try:
            if self._services.registry.tools[job.call.tool].slow:
                actx = AsyncTurnContext(
                    self._services, lambda tx: self._open(tx, entry)[0], _unseen
                )
                prepared = await prepare(actx, CallRequest(call=job.call))
            await database.run(lambda tx: self._finish(tx, entry, prepared))
        except TryAgain as later:
            wait = later.seconds or backoff(entry.attempts)
            await database.run(lambda tx: queues.put_off(tx, entry, wait))

    def give_up(self, tx: Tx, entry: Entry) -> None:
        ctx, job = self._open(tx, entry)
        failed = ctx.run(job.if_failed) if job.if_failed else Result(text=ctx.say("tools.failed"))
        if failed.text:
            ctx.notify(failed)

    def _open(self, tx: Tx, entry: Entry) -> tuple[TurnContext, Job]:
        if not (owner := owners.get(tx, entry.owner_id)):
            raise LeaseLost
        ctx = TurnContext.at_home(self._services, tx, owner, entry.id)
        return ctx, Job.model_validate_json(entry.open(owner))

    def _finish(self, tx: Tx, entry: Entry, prepared: Prepared | None) -> None:
        ctx, job = self._open(tx, entry)
        queues.finish(tx, entry)
        outcome = execute(ctx, CallRequest(call=job.call), prepared)
        if job.if_failed and outcome.status in ("failed", "refused"):
            self.give_up(tx, entry)
        elif outcome.result.text:
            ctx.notify(outcome.result)


async def _unseen(_progress: str) -> None:
    """Nobody is watching a background job."""
