"""Moves an owner's items to their new zone. Many go in slices, between other people's turns."""

from steward.store.items import KINDS
from steward.tools.named import SLICE
from steward.tools.results import Result, call
from steward.tools.tool import tool
from steward.tools.turn_context import TurnContext


@tool("Move items to the owner's zone. With no `ids`, start on all of the kind.", for_model=False)
def zone_follow(ctx: TurnContext, kind: str, ids: tuple[str, ...] = ()) -> Result:
    if not (move := ctx.services.registry.rezoned.get(kind)):
        return Result()
    if ids:
        for item in ctx.mine.some(KINDS[kind], ids):
            move(ctx, item)
        return Result(undo=False)
    every = sorted(ctx.mine.revisions(KINDS[kind]))
    for start in range(0, len(every), SLICE):
        ctx.later(call("zone_follow", kind=kind, ids=every[start : start + SLICE]))
    return Result()
