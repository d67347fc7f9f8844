"""An assigned todo stays on its list, and the assignee gets a copy of their own.

The tools only say who has it. `follow_changes` keeps the two sides in step, whatever changed
one of them, Undo included. Of the assignee's side, only done and declined ever travel back.
"""

from dataclasses import replace
from functools import partial

from steward.contracts.text import Text
from steward.language import common
from steward.skills.team import people, telling
from steward.skills.todos import due
from steward.skills.todos.skill import drafts
from steward.skills.todos.todo import Party, Todo
from steward.store import owners, seats
from steward.store.items import Shelf
from steward.store.owners import Owner
from steward.store.tables import new_id
from steward.tools.named import find, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

_SHARED = ("title", "priority", "due", "day", "repeats", "tell_at")


@tool("Give a todo, old or new, to a colleague.", roles=people.STAFF, about=Todo)
def todo_assign(work: Work, who: str, which: str = "", when: str = "") -> Result:
    """Words after the name in `who` are the due date or, with no `which`, the task."""
    person, rest = people.one(work, who)
    people.check_willing(work, person)
    which, when = (which, when or rest) if which else (rest.removeprefix("to "), when)
    if not which:
        raise Ask(work.say("team.ask_task", name=people.name_of(person)), "which")
    todo = _existing(work, which) or _new(work, which)
    if todo.assigner:
        raise Refuse(work.say("team.not_yours_to_give", name=todo.assigner.name))
    if todo.assignee and todo.assignee.person == person.id and not when:
        raise Refuse(work.say("team.already_theirs", title=todo.title, name=todo.assignee.name))
    shelf = work.adopt_space() if work.space else work.mine
    if person.id == shelf.owner.id:
        raise Refuse(work.say("team.assign_self"))
    todo = due.dated(work, todo, when) if when else todo
    party = Party(person=person.id, name=people.name_of(person), shelf=person.id, todo=new_id())
    party = todo.assignee if todo.assignee and todo.assignee.person == person.id else party
    kept = shelf.put(todo.but(assignee=party, assigned_by=work.owner.id))
    details = kept.but(assignee=None).details(work)
    text = work.say("team.assigned", title=kept.title, details=details, name=party.name)
    text = Text.join("\n", [text, telling.delays(work, [person], kept.due)])
    return Result(text=text, about=Ref.to(kept), audience="here")


@tool("Hand an assignment back.", about=Todo, for_model=False)
def todo_decline(work: Work, which: str) -> Result:
    todo = pick(work, Todo, which)
    if todo.assignee and todo.assignee.person == work.owner.id:
        work.put(todo.but(assignee=None))
    elif todo.assigner and not todo.done_at:
        work.remove(todo)
    else:
        raise Refuse(work.say("team.not_assigned_to_you", title=todo.title))
    return Result(text=work.say("team.declined", title=todo.title), undo=False)


@tool("Take an assignment back.", roles=people.STAFF, about=Todo, for_model=False)
def todo_unassign(work: Work, which: str) -> Result:
    todo = pick(work, Todo, which)
    if not todo.assignee:
        raise Refuse(work.say("team.not_assigned", title=todo.title))
    work.put(todo.but(assignee=None))
    return Result(text=work.say("team.unassigned", title=todo.title), about=Ref.to(todo))


def follow_changes(work: Work) -> None:
    for change in work.changes:
        if isinstance(change.item, Todo):
            before = change.before if isinstance(change.before, Todo) else None
            after = change.after if isinstance(change.after, Todo) else None
            if change.item.assigner:
                _copy_changed(work, change.item, before, after)
            else:
                _original_changed(work, before, after)


def release(work: Work, space: Owner | None) -> None:
    """Hands back what was assigned to someone who left a channel or, with none, lost access."""
    for copy in Todo.candidates(work, work.mine):
        if copy.assigner and (not space or copy.assigner.shelf == space.id):
            work.remove(copy)
            if found := _original_of(work, copy):
                found[0].put(found[1].but(assignee=None))
                _report(work, found[1], "left")


def _existing(work: Work, which: str) -> Todo | None:
    """What is assigned in a channel is the channel's, and never one of the asker's own."""
    shelf = work.ours or work.mine
    pointed = common.means("it", which) or which.startswith("id:")
    # Looked up apart, since a glance at the asker's own would send any question to them privately.
    found = find(replace(work, _shelves={}), Todo, which)
    if any(todo.owner == shelf.owner.id for todo in found):
        return pick(work, Todo, which)
    if pointed or common.position(which) is not None:
        raise Refuse(work.say("team.name_the_task"))
    return None


def _new(work: Work, words: str) -> Todo:
    return drafts(work, Todo(title="", maker=work.owner.id, topic=work.topic), words)[0]


def _original_changed(work: Work, before: Todo | None, after: Todo | None) -> None:
    old, new = before and before.assignee, after and after.assignee
    if before and old and old != new and (found := _copy_of(work, old)):
        theirs, copy = found
        theirs.remove(copy)
        if old.person == work.owner.id:
            _report(work, before, "declined")
        elif not copy.done_at:
            telling.report(work, theirs.owner, "withdrawn", before.title)
    if not (after and new):
        return
    if not (found := _copy_of(work, new)):
        if old != new and not after.done_at:
            _hand_over(work, after, new)
        return
    theirs, copy = found
    assert before
    changed = {name: getattr(after, name) for name in _SHARED}
    changed = {name: value for name, value in changed.items() if value != getattr(before, name)}
    copy = theirs.put(copy.but(done_at=after.done_at, times_done=after.times_done, **changed))
    if news := _progress(before, after):
        telling.report(work, theirs.owner, news, after.title)
        _report(work, after, news)
    elif changed and theirs.owner.id != work.owner.id and not people.has_muted(work, theirs.owner):
        telling.tell(work, theirs.owner, partial(_worded, work, "news_edited", after), after.due)


def _hand_over(work: Work, todo: Todo, assignee: Party) -> None:
    place = owners.get(work.tx, todo.owner, lock=False)
    if not (place and (person := seats.with_access(work.tx, assignee.person, place))):
        return
    theirs, name = people.acting_for(work, person), people.name_of(work.owner)
    assigner = Party(person=todo.assigned_by, name=name, shelf=todo.owner, todo=todo.id)
    shared = {field: getattr(todo, field) for field in (*_SHARED, "times_done")}
    copy = theirs.mine.put(
        Todo(id=assignee.todo, maker=todo.assigned_by, assigner=assigner, **shared)
    )
    if person.id != work.owner.id:
        telling.ask(work, person, partial(_announcement, work, copy), copy.due)


def _announcement(work: Work, copy: Todo, theirs: Work) -> Result:
    choices = (
        theirs.button("todos.done_button", call("todo_change", which=copy.which, done=True)),
        theirs.button("team.decline_button", call("todo_decline", which=copy.which)),
    )
    text = _worded(work, "assigned_to_you", copy, theirs).text
    return Result(text=text, choices=choices, about=Ref.to(copy))


def _worded(work: Work, key: str, todo: Todo, theirs: Work) -> Result:
    name, details = (
        people.name_of(work.owner),
        todo.but(assignee=None, assigner=None).details(theirs),
    )
    return Result(text=theirs.say(f"team.{key}", name=name, title=todo.title, details=details))


def _copy_changed(work: Work, copy: Todo, before: Todo | None, after: Todo | None) -> None:
    found = _original_of(work, copy)
    if not found:
        # Undo can bring back a copy that was handed back. It is then the person's own.
        if after:
            Shelf(work.tx, work.owner).put(after.but(assigner=None))
        return
    shelf, original = found
    if not after and not copy.done_at:
        shelf.put(original.but(assignee=None))
        _report(work, original, "declined")
    elif before and after and (news := _progress(before, after)):
        moved = due.following(work, original) if news == "finished" else None
        shelf.put((moved or original).but(done_at=after.done_at, times_done=after.times_done))
        _report(work, original, news)


def _progress(before: Todo, after: Todo) -> str | None:
    if after.times_done > before.times_done:
        return "finished"
    reopened = after.times_done < before.times_done or (before.done_at and not after.done_at)
    return "reopened" if reopened else None


def _copy_of(work: Work, assignee: Party) -> tuple[Work, Todo] | None:
    if not (person := owners.get(work.tx, assignee.shelf)):
        return None
    theirs = work.as_for(person)
    copy = theirs.mine.get(Todo, assignee.todo)
    return (theirs, copy) if copy else None


def _original_of(work: Work, copy: Todo) -> tuple[Shelf, Todo] | None:
    if not (copy.assigner and (holder := owners.get(work.tx, copy.assigner.shelf))):
        return None
    shelf = Shelf(work.tx, holder)
    original = shelf.get(Todo, copy.assigner.todo)
    linked = original and original.assignee and original.assignee.todo == copy.id
    return (shelf, original) if original and linked else None


def _report(work: Work, original: Todo, news: str) -> None:
    """The assigner hears back, for as long as they may see the list."""
    place = owners.get(work.tx, original.owner, lock=False)
    assigner = place and seats.with_access(work.tx, original.assigned_by, place)
    assignee = original.assignee.person if original.assignee else ""
    if assigner and assigner.id != assignee:
        telling.report(work, assigner, news, original.title)
