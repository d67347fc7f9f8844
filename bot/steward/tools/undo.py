"""Undo for any call, from the items as they were before it."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.store import owners, seats
from steward.store.items import KINDS, Change, Item, Shelf
from steward.tools.named import PAGE, Named
from steward.tools.results import Call, Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

KEPT = timedelta(days=7)


class Step(Frozen):
    kind: str
    id: str
    owner: str
    before: str | None
    old_revision: int
    new_revision: int


class Reversal(Item):
    kind: ClassVar[str] = "reversal"
    steps: tuple[Step, ...]
    made_at: datetime

    def expires_at(self) -> datetime:
        return self.made_at + KEPT


def keep_reversal(work: Work) -> Call:
    steps = tuple(
        Step(
            kind=change.item.kind,
            id=change.item.id,
            owner=change.item.owner,
            before=change.before.model_dump_json() if change.before else None,
            old_revision=change.old_revision,
            new_revision=change.new_revision,
        )
        for change in work.changes
    )
    kept = Shelf(work.tx, work.owner).put(Reversal(steps=steps, made_at=work.now))
    return call("undo", reversal=kept.id)


@tool("Take back a change.", for_model=False)
def undo(work: Work, reversal: str) -> Result:
    own = Shelf(work.tx, work.owner)
    if not (kept := own.get(Reversal, reversal)):
        raise Refuse(work.say("tools.undo_gone"))
    for step in reversed(kept.steps):
        _take_back(work, step)
    own.remove(kept)
    restored = [change.after for change in work.changes if isinstance(change.after, Named)]
    text = Text.join("\n", [work.say("tools.undone"), describe(work, work.changes, "did")])
    return Result(text=text, about=Ref.to(*restored[:1]), undo=False)


def describe(work: Work, changes: list[Change], tense: str) -> Text:
    """A line for each named item that changed. `tense` is `did` or `would`."""
    lines = []
    for change in changes:
        if isinstance(item := change.item, Named):
            verb = "remove" if not change.after else "change" if change.before else "add"
            lines.append(work.say(f"tools.{tense}_{verb}", line=item.line(work)))
    left = len(lines) - PAGE
    rest = work.say("tools.and_more", count=left) if left > 0 else ""
    return Text.join("\n", [*lines[:PAGE], rest])


def _take_back(work: Work, step: Step) -> None:
    owner = work.owner if step.owner == work.owner.id else owners.get(work.tx, step.owner)
    if not owner:
        return
    if owner.kind == "space" and seats.has_left(work.tx, owner, work.owner):
        raise Refuse(work.say("tools.undo_gone"))
    shelf, kind = work.shelf(owner), KINDS[step.kind]
    current = shelf.get(kind, step.id)
    changed = (shelf.revision(current) if current else 0) != step.new_revision
    if changed and (step.before or (current and current.edited_elsewhere())):
        raise Refuse(work.say("tools.undo_too_late"))
    if step.before:
        shelf.put(kind.model_validate_json(step.before), step.old_revision)
    elif current:
        shelf.remove(current)
