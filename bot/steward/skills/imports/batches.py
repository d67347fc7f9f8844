"""Stores a confirmed import a batch at a time, and takes it back the same way.

A large import is first written as batches, which nothing else reads. The turn that commits the
`Import` queues a job, and each job stores one batch and queues the next. So a crash leaves either
nothing, or an import that carries on.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any, ClassVar

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.skills.imports import views
from steward.store.items import KINDS, Item
from steward.store.owners import Profile
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.undo import KEPT, UndoStep

BATCH = 25
AT_ONCE = 4
"""Batches that the confirming turn stores itself, if there are no more."""


class Import(Item):
    kind: ClassVar[str] = "import"
    name: str
    counts: dict[str, int]
    """By kind of item."""
    batches: int
    stored: int = 0
    """How many of the batches are in."""
    undoing: bool = False
    removed: dict[str, int] = Field(default_factory=dict)
    kept: int = 0
    """Items that Undo left, since they changed after the import replaced them."""
    old_settings: dict[str, Any] = Field(default_factory=dict)
    at: datetime

    def expires_at(self) -> datetime:
        return self.at + KEPT

    @property
    def undo(self) -> Call:
        return call("import_undo", run=self.id)


class WaitingItem(Frozen):
    kind: str
    json_text: str


class ImportBatch(Item):
    """Holds its items until they are stored, and then only how to take them back."""

    kind: ClassVar[str] = "import_batch"
    run: str
    number: int
    waiting: tuple[WaitingItem, ...]
    steps: tuple[UndoStep, ...] = ()
    at: datetime

    def key(self) -> str:
        return f"{self.run}:{self.number}"

    def expires_at(self) -> datetime:
        return self.at + KEPT


def stage(ctx: ToolContext, run: Import, number: int, items: Sequence[Item]) -> None:
    ctx.need_disk_space()
    waiting = tuple(WaitingItem(kind=i.kind, json_text=i.model_dump_json()) for i in items)
    ctx.put(ImportBatch(run=run.id, number=number, waiting=waiting, at=run.at))


def start(ctx: ToolContext, run: Import) -> Import:
    """Stores a small import now, and leaves a large one to the background."""
    if run.batches > AT_ONCE:
        _queue(ctx, run)
    while run.stored < run.batches <= AT_ONCE:
        run = _store_next(ctx, run)
    return ctx.put(run)


@tool("Store or take back the next batch of an import.", for_model=False)
async def import_continue(actx: AsyncToolContext, run: str) -> Finish:
    def finish(ctx: ToolContext) -> Result:
        if not (going := ctx.mine.get(Import, run)):
            return Result()
        if going.undoing:
            return _undo_some(ctx, going, 1)
        if going.stored == going.batches:
            return Result()
        going = ctx.put(_store_next(ctx, going))
        if going.stored < going.batches:
            _queue(ctx, going)
            return Result(undo=False)
        text = views.receipt(ctx, going.name, going.counts)
        return Result(text=text, undo=going.undo, outside=True)

    await actx.give_way()
    return finish


@tool("Take back an import.", for_model=False)
def import_undo(ctx: ToolContext, run: str) -> Result:
    if not (made := ctx.mine.get(Import, run)):
        raise Refuse(ctx.say("tools.undo_gone"))
    if made.old_settings:
        old = Profile.model_validate(made.old_settings | {"address": ctx.owner.address})
        ctx.update_profile(**{name: getattr(old, name) for name in made.old_settings})
    made = made.but(undoing=True, old_settings={})
    if made.batches <= AT_ONCE:
        return _undo_some(ctx, made, AT_ONCE)
    _queue(ctx, ctx.put(made))
    return Result(text=ctx.say("imports.undoing", name=views.source(ctx, made.name)), undo=False)


@tool("Say how far an import got before it failed.", risk="read", for_model=False)
def import_stopped(ctx: ToolContext, run: str) -> Result:
    if not (stuck := ctx.mine.get(Import, run)):
        return Result()
    name, total = views.source(ctx, stuck.name), sum(stuck.counts.values())
    if stuck.undoing:
        choices = [ctx.button("imports.carry_on", stuck.undo)]
        return Result(text=ctx.say("imports.undo_stopped", name=name), choices=tuple(choices))
    done = min(stuck.stored * BATCH, total)
    choices = [
        ctx.button("imports.carry_on", call("import_resume", run=run)),
        ctx.button("tools.undo", stuck.undo),
    ]
    text = ctx.say("imports.stopped", name=name, done=f"{done:,}", total=f"{total:,}")
    return Result(text=text, choices=tuple(choices))


@tool("Carry on with an import that failed.", for_model=False)
def import_resume(ctx: ToolContext, run: str) -> Result:
    if not (stuck := ctx.mine.get(Import, run)) or stuck.undoing:
        raise Refuse(ctx.say("tools.undo_gone"))
    _queue(ctx, ctx.put(stuck))
    return Result(text=views.started(ctx, stuck.name, stuck.counts), undo=stuck.undo)


def _queue(ctx: ToolContext, run: Import) -> None:
    ctx.later(call("import_continue", run=run.id), if_failed=call("import_stopped", run=run.id))


def _store_next(ctx: ToolContext, run: Import) -> Import:
    store = ctx.mine
    batch = store.one(ImportBatch, f"{run.id}:{run.stored}")
    assert batch
    earlier = len(store.changes)
    for each in batch.waiting:
        store.put(KINDS[each.kind].model_validate_json(each.json_text))
    steps = tuple(map(UndoStep.of, store.changes[earlier:]))
    store.put(batch.but(waiting=(), steps=steps))
    return run.but(stored=run.stored + 1)


def _undo_some(ctx: ToolContext, run: Import, most: int) -> Result:
    """From the last batch to the first, whether or not it was stored."""
    store, removed, kept = ctx.mine, Counter(run.removed), run.kept
    left = max(run.batches - most, 0)
    for number in range(left, run.batches):
        if batch := store.one(ImportBatch, f"{run.id}:{number}"):
            undone = [step.kind for step in batch.steps if _take_back(ctx, step)]
            removed.update(undone)
            kept += len(batch.steps) - len(undone)
            store.remove(batch)
    if left:
        _queue(ctx, store.put(run.but(batches=left, removed=dict(removed), kept=kept)))
        return Result(undo=False)
    store.remove(run)
    return Result(text=views.undone(ctx, run.name, removed, kept), undo=False)


def _take_back(ctx: ToolContext, step: UndoStep) -> bool:
    kind = KINDS[step.kind]
    current = ctx.mine.get(kind, step.id)
    if not step.before:
        ctx.remove(*filter(None, [current]))
    elif current and ctx.mine.revision(current) == step.new_revision:
        ctx.mine.put(kind.model_validate_json(step.before), step.old_revision)
    else:
        return False
    return True
