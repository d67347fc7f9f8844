"""Calls that `TurnContext.later` left for the background."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.runtime.worker import backoff
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.items import Item
from steward.store.queues import Entry, LeaseLost
from steward.tools.executor import CallRequest, Prepared, execute, prepare
from steward.tools.results import Result, TryAgain
from steward.tools.services import Services
from steward.tools.turn_context import AsyncTurnContext, Job, TurnContext

JOBS_AT_ONCE = 8
"""Of each tool, so that syncs which hang leave briefings their places."""
SET_ASIDE_FOR = timedelta(hours=20)


class SetAside(Item):
    """A call that kept killing the process. A sync would queue it again within minutes."""

    kind: ClassVar[str] = "set_aside"
    call: str
    until: datetime

    def key(self) -> str:
        return self.call

    def expires_at(self) -> datetime:
        return self.until


class Jobs:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def take(self, entry: Entry) -> None:
        database = self._services.database
        if not (job := await database.run(lambda tx: self._unless_set_aside(tx, entry))):
            return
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
        if entry.abandoned:
            ctx.mine.put(SetAside(call=job.call.model_dump_json(), until=ctx.now + SET_ASIDE_FOR))
        _tell_owner(ctx, job)

    def _unless_set_aside(self, tx: Tx, entry: Entry) -> Job | None:
        ctx, job = self._open(tx, entry)
        aside = ctx.mine.one(SetAside, job.call.model_dump_json())
        if not aside or aside.until <= ctx.now:
            return job
        queues.finish(tx, entry)
        if job.if_failed:
            _tell_owner(ctx, job)
        return None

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
            _tell_owner(*self._open(tx, entry))
        elif outcome.result.text:
            ctx.notify(outcome.result)


def _tell_owner(ctx: TurnContext, job: Job) -> None:
    if job.if_failed:
        failed = ctx.run(job.if_failed)
    else:
        key = f"faults.work_{job.call.tool}"
        work = ctx.say(key if ctx.services.registry.wording.has(key) else "faults.work")
        failed = Result(text=ctx.say("faults.job_failed", work=work))
    if failed.text and ctx.owner.kind != "tenant":
        ctx.notify(failed)


async def _unseen(_progress: str) -> None:
    """Nobody is watching a background job."""
