"""A confirmed change to more items than one transaction should take, and its Undo.

Each slice is a job, so other people's turns run between them, and a restart loses none.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import ClassVar

from steward.contracts.text import Text
from steward.store.items import Item
from steward.store.savepoints import savepoint
from steward.tools import undo
from steward.tools.named import SLICE
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.turn_context import TurnContext


class SlicedChange(Item):
    kind: ClassVar[str] = "sliced_change"
    calls: tuple[Call, ...]
    total: int
    changed: int = 0
    reversals: tuple[str, ...] = ()
    undoable: bool = True
    kept: int = 0
    """Slices that Undo left as they are, since something in them had changed again."""
    until: datetime

    def expires_at(self) -> datetime:
        return self.until


def start(ctx: TurnContext, calls: Sequence[Call], each: Sequence[tuple[int, str]]) -> Result:
    """`each` holds, for every item, the place of its call and the `which` that names it."""
    change = SlicedChange(calls=tuple(calls), total=len(each), until=ctx.now + undo.KEPT)
    ctx.directory.items(ctx.owner).put(change)
    for first in range(0, len(each), SLICE):
        some, last = each[first : first + SLICE], first + SLICE >= len(each)
        ctx.later(call("slice_apply", change=change.id, each=some, last=last))
    ctx.changed_more = True
    return Result(text=ctx.say("tools.slices_started", count=len(each)), undo=False)


@tool("Make the next part of a confirmed change to many items.", for_model=False)
def slice_apply(ctx: TurnContext, change: str, each: list[tuple[int, str]], last: bool) -> Result:
    whole = _get(ctx, change)
    results = [done for at, which in each if (done := _apply(ctx, whole.calls[at], which))]
    reversals = [undo.keep_reversal(ctx).arguments["reversal"]] if ctx.changes else []
    whole = whole.but(
        changed=whole.changed + len(results),
        reversals=(*whole.reversals, *reversals),
        undoable=whole.undoable and all(result.undo is True for result in results),
    )
    ctx.directory.items(ctx.owner).put(whole)
    if not last:
        return Result(undo=False)
    left = whole.total - whole.changed
    lines = [
        ctx.say("tools.slices_done", count=whole.changed),
        ctx.say("tools.slices_left", count=left) if left else "",
    ]
    back = ctx.button("tools.undo", call("slice_undo", change=whole.id))
    choices = (back,) if whole.undoable and whole.reversals else ()
    return Result(text=Text.join("\n", lines), choices=choices, undo=False)


@tool("Take back a change to many items, a part at a time.", for_model=False)
def slice_undo(ctx: TurnContext, change: str, begun: bool = False) -> Result:
    whole, store = _get(ctx, change), ctx.directory.items(ctx.owner)
    if not whole.reversals:
        store.remove(whole)
        key = "tools.slices_partly_undone" if whole.kept else "tools.undone"
        return Result(text=ctx.say(key), undo=False)
    *earlier, latest = whole.reversals
    try:
        with savepoint(ctx.tx.db):
            undo.take_back(ctx, latest)
    except Refuse:
        ctx.mine.changes.clear()
        whole = whole.but(kept=whole.kept + 1)
    store.put(whole.but(reversals=tuple(earlier)))
    ctx.later(call("slice_undo", change=change, begun=True))
    return Result(text=Text() if begun else ctx.say("tools.slices_undoing"), undo=False)


def _get(ctx: TurnContext, change: str) -> SlicedChange:
    if not (whole := ctx.directory.items(ctx.owner).get(SlicedChange, change)):
        raise Refuse(ctx.say("tools.undo_gone"))
    return whole


def _apply(ctx: TurnContext, asked: Call, which: str) -> Result | None:
    """None for an item that has gone since, or that the call refuses or asks about."""
    target, before = ctx.services.registry.tools[asked.tool], len(ctx.changes)
    arguments = target.arguments.model_validate(asked.but(which=which).arguments)
    ctx.previews = []
    try:
        result: Result = target.function(ctx, **dict(arguments))
    except (Refuse, Ask):
        if len(ctx.changes) > before:
            raise
        return None
    finally:
        ctx.previews = None
    return result
