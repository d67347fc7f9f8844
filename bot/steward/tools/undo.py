"""Undo for any call, from the items as they were before it."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.store.items import KINDS, Change, Item
from steward.tools.context import ToolContext
from steward.tools.named import PAGE, Named
from steward.tools.results import Call, Ref, Refuse, Result, call
from steward.tools.tool import tool

KEPT = timedelta(days=7)


class UndoStep(Frozen):
    kind: str
    id: str
    owner: str
    before: str | None
    old_revision: int
    new_revision: int

    @classmethod
    def of(cls, change: Change) -> "UndoStep":
        return cls(
            kind=change.item.kind,
            id=change.item.id,
            owner=change.item.owner,
            before=change.before.model_dump_json() if change.before else None,
            old_revision=change.old_revision,
            new_revision=change.new_revision,
        )


class Reversal(Item):
    kind: ClassVar[str] = "reversal"
    steps: tuple[UndoStep, ...]
    made_at: datetime

    def expires_at(self) -> datetime:
        return self.made_at + KEPT


def keep_reversal(ctx: ToolContext) -> Call:
    steps = tuple(map(UndoStep.of, ctx.changes))
    kept = ctx.directory.items(ctx.owner).put(Reversal(steps=steps, made_at=ctx.now))
    return call("undo", reversal=kept.id)


@tool("Take back a change.", for_model=False)
def undo(ctx: ToolContext, reversal: str) -> Result:
    take_back(ctx, reversal)
    restored = [change.after for change in ctx.changes if isinstance(change.after, Named)]
    text = Text.join("\n", [ctx.say("tools.undone"), describe(ctx, ctx.changes, "did")])
    return Result(text=text, about=Ref.to(*restored[:1]), undo=False)


def take_back(ctx: ToolContext, reversal: str) -> None:
    own = ctx.directory.items(ctx.owner)
    if not (kept := own.get(Reversal, reversal)):
        raise Refuse(ctx.say("tools.undo_gone"))
    for step in reversed(kept.steps):
        _take_back(ctx, step)
    own.remove(kept)


def describe(ctx: ToolContext, changes: list[Change], tense: str) -> Text:
    """A line for each named item that changed. `tense` is `did` or `would`."""
    named = [(change, change.item) for change in changes if isinstance(change.item, Named)]
    lines = []
    for change, item in named[:PAGE]:
        verb = "remove" if not change.after else "change" if change.before else "add"
        if tense == "would" and item.is_done():
            verb = "finish"
        lines.append(ctx.say(f"tools.{tense}_{verb}", line=item.line(ctx)))
    left = len(named) - PAGE
    return Text.join("\n", [*lines, ctx.say("tools.and_more", count=left) if left > 0 else ""])


def _take_back(ctx: ToolContext, step: UndoStep) -> None:
    owner = ctx.owner if step.owner == ctx.owner.id else ctx.directory.get(step.owner)
    if not owner:
        return
    if owner.kind == "space" and not ctx.directory.with_access(ctx.owner.id, owner):
        raise Refuse(ctx.say("tools.undo_gone"))
    store, kind = ctx.store(owner), KINDS[step.kind]
    current = store.get(kind, step.id)
    changed = (store.revision(current) if current else 0) != step.new_revision
    if changed and (step.before or (current and current.edited_elsewhere())):
        raise Refuse(ctx.say("tools.undo_too_late"))
    if step.before:
        store.put(kind.model_validate_json(step.before), step.old_revision)
    elif current:
        store.remove(current)
