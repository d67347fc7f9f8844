"""An assigned todo stays on its list, and the assignee gets a copy of their own.

The tools only say who has it. `follow_changes` keeps the two sides in step, whatever changed
one of them, Undo included. Of the assignee's side, only done, declined and the date travel back.
"""

from functools import partial

from steward.domain.team import notifications, people
from steward.domain.todos import due
from steward.domain.todos.models import Party, Todo
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Ref, Result, call

_DATE = ("due", "day", "tell_at")
_SHARED = (
    *("title", "priority", "effort", "steps", "note", "link"),
    *(*_DATE, "repeats", "after_done", "paused", "paused_until"),
)


def follow_changes(ctx: ToolContext) -> None:
    if ctx.erased:
        release(ctx, None)
        return
    for change in ctx.changes:
        if isinstance(change.item, Todo):
            before = change.before if isinstance(change.before, Todo) else None
            after = change.after if isinstance(change.after, Todo) else None
            if change.item.assigner:
                _copy_changed(ctx, change.item, before, after)
            else:
                _original_changed(ctx, before, after)


def release(ctx: ToolContext, space: Owner | None) -> None:
    """Hands back what was assigned to someone who left a channel or, with none, lost access."""
    for copy in Todo.candidates(ctx, ctx.mine):
        if copy.assigner and (not space or copy.assigner.shelf == space.id):
            ctx.remove(copy)
            if found := _original_of(ctx, copy):
                found[0].put(found[1].but(assignee=None))
                _report(ctx, found[1], "left")


def _original_changed(ctx: ToolContext, before: Todo | None, after: Todo | None) -> None:
    old, new = before and before.assignee, after and after.assignee
    if before and old and (place := ctx.directory.get(before.owner, lock=False)):
        # If they turn out to have left, the todo is handed back first, and they hear nothing.
        ctx.with_access(old.person, place)
    if before and old and old != new and (found := _copy_of(ctx, old)):
        theirs, copy = found
        theirs.remove(copy)
        if old.person == ctx.owner.id:
            _report(ctx, before, "declined")
        elif not copy.done_at:
            notifications.report(ctx, theirs.owner, "withdrawn", before.title)
    if not (after and new):
        return
    if not (found := _copy_of(ctx, new)):
        if old != new and not after.done_at:
            _hand_over(ctx, after, new)
        return
    theirs, copy = found
    assert before
    changed = {name: getattr(after, name) for name in _SHARED}
    changed = {name: value for name, value in changed.items() if value != getattr(before, name)}
    copy = theirs.put(copy.but(done_at=after.done_at, times_done=after.times_done, **changed))
    if news := _progress(before, after):
        notifications.report(ctx, theirs.owner, news, after.title)
        _report(ctx, after, news)
    elif changed and theirs.owner.id != ctx.owner.id and not people.has_muted(ctx, theirs.owner):
        notifications.tell(
            ctx, theirs.owner, partial(_worded, ctx, "news_edited", after), after.due
        )


def _hand_over(ctx: ToolContext, todo: Todo, assignee: Party) -> None:
    place = ctx.directory.get(todo.owner, lock=False)
    if not (place and (person := ctx.with_access(assignee.person, place))):
        return
    theirs, name = people.acting_for(ctx, person), people.name_of(ctx.owner)
    assigner = Party(person=todo.assigned_by, name=name, shelf=todo.owner, todo=todo.id)
    shared = {field: getattr(todo, field) for field in (*_SHARED, "times_done")}
    copy = theirs.mine.put(
        Todo(id=assignee.todo, maker=todo.assigned_by, assigner=assigner, **shared)
    )
    if person.id != ctx.owner.id:
        notifications.ask(ctx, person, partial(_announcement, ctx, copy), copy.due)


def answer_buttons(theirs: ToolContext, copy: Todo) -> tuple[Choice, ...]:
    return (
        theirs.button("todos.done_button", call("todo_change", which=copy.which, done=True)),
        theirs.button("team.decline_button", call("todo_decline", which=copy.which)),
    )


def _announcement(ctx: ToolContext, copy: Todo, theirs: ToolContext) -> Result:
    text = _worded(ctx, "assigned_to_you", copy, theirs).text
    return Result(text=text, choices=answer_buttons(theirs, copy), about=Ref.to(copy))


def _worded(ctx: ToolContext, key: str, todo: Todo, theirs: ToolContext) -> Result:
    name, details = (
        people.name_of(ctx.owner),
        todo.but(assignee=None, assigner=None).details(theirs),
    )
    return Result(text=theirs.say(f"team.{key}", name=name, title=todo.title, details=details))


def _copy_changed(ctx: ToolContext, copy: Todo, before: Todo | None, after: Todo | None) -> None:
    copy.check_access(ctx)
    found = _original_of(ctx, copy)
    if not found:
        # Undo can bring back a copy that was handed back. It is then the person's own.
        if after:
            ctx.directory.items(ctx.owner).put(after.but(assigner=None))
        return
    store, original = found
    if not after and not copy.done_at:
        store.put(original.but(assignee=None))
        _report(ctx, original, "declined")
    elif before and after and (news := _progress(before, after)):
        moved = due.following(ctx, original) if news == "finished" else None
        store.put((moved or original).but(done_at=after.done_at, times_done=after.times_done))
        _report(ctx, original, news)
    elif before and after and (before.due, before.day) != (after.due, after.day):
        moved = store.put(original.but(**{name: getattr(after, name) for name in _DATE}))
        if (assigner := _assigner(ctx, moved)) and not people.has_muted(ctx, assigner):
            key = "news_moved" if moved.due else "news_undated"
            notifications.tell(ctx, assigner, partial(_worded, ctx, key, moved), moved.due)


def _progress(before: Todo, after: Todo) -> str | None:
    if after.times_done > before.times_done:
        return "finished"
    reopened = after.times_done < before.times_done or (before.done_at and not after.done_at)
    return "reopened" if reopened else None


def _copy_of(ctx: ToolContext, assignee: Party) -> tuple[ToolContext, Todo] | None:
    if not (person := ctx.directory.get(assignee.shelf)):
        return None
    theirs = ctx.as_for(person)
    copy = theirs.mine.get(Todo, assignee.todo)
    return (theirs, copy) if copy else None


def _original_of(ctx: ToolContext, copy: Todo) -> tuple[ItemStore, Todo] | None:
    if not (copy.assigner and (holder := ctx.directory.get(copy.assigner.shelf))):
        return None
    store = ctx.directory.items(holder)
    original = store.get(Todo, copy.assigner.todo)
    linked = original and original.assignee and original.assignee.todo == copy.id
    return (store, original) if original and linked else None


def _report(ctx: ToolContext, original: Todo, news: str) -> None:
    if assigner := _assigner(ctx, original):
        notifications.report(ctx, assigner, news, original.title)


def _assigner(ctx: ToolContext, original: Todo) -> Owner | None:
    """The assigner hears back, for as long as they may see the list."""
    place = ctx.directory.get(original.owner, lock=False)
    assigner = place and ctx.with_access(original.assigned_by, place)
    assignee = original.assignee.person if original.assignee else ""
    return assigner if assigner and assigner.id not in (assignee, ctx.owner.id) else None
