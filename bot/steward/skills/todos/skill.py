from typing import Literal

from steward.contracts.text import Text
from steward.language import common
from steward.language.time import Schedule
from steward.skills.todos import choosing, due, views, words
from steward.skills.todos.todo import Todo, TodoList
from steward.skills.todos.views import View, Whose
from steward.skills.todos.words import Priority
from steward.store.items import Shelf
from steward.store.tables import new_id
from steward.tools.named import checked_title, find, summary
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

MOST_AT_ONCE = 100
LONGEST_LIST_NAME = 60
Where = Literal["me", "us", ""]


@tool("Add todos, one a line. `when`: due date or repeat. `us`: this channel's.", about=TodoList)
def todo_add(
    work: Work,
    title: str = "",
    when: str = "",
    priority: Priority = "normal",
    list: str = "",
    whose: Whose = "me",
) -> Result:
    shelf = views.shelf_for(work, whose)
    name = _list_name(work, shelf, list)
    where = views.place(work, shelf, name)
    if not (lines := words.lines(title)):
        raise Ask(work.say("todos.ask_title", place=where), "title")
    _check_count(work, len(lines))
    blank = Todo(title="", list_name=name, priority=priority, maker=work.owner.id)
    todos = [todo for line in lines for todo in drafts(work, blank, line, when, len(lines) == 1)]
    _check_count(work, len(todos))
    if shelf is work.ours:
        work.adopt_space()
        todos = [todo.but(topic=work.topic) for todo in todos]
    kept = [shelf.put(todo) for todo in todos]
    if len(kept) > 1:
        items = summary(work, [todo.unlabelled() for todo in kept])
        text = work.say("todos.added_several", count=len(kept), place=where, items=items)
        return Result(text=text, listed=Ref.to(*kept))
    return _receipt(work, "added", kept[0], place=where)


def drafts(work: Work, blank: Todo, line: str, when: str = "", split: bool = False) -> list[Todo]:
    """The todos that one line describes."""
    title, priority = words.cut_priority(checked_title(work, line))
    if not when:
        shorter, said = words.cut_due(title)
        if said and due.is_readable(work, said):
            title, when = shorter, said
    if not priority:
        title, priority = words.cut_priority(title)
    blank = blank.but(priority=priority or blank.priority)
    blank = due.dated(work, blank, when) if when else blank
    titles = words.tasks(title, bool(blank.list_name)) if split else [title]
    return [blank.but(title=each, id=new_id()) for each in titles]


@tool("List todos, optionally those due in a period.", risk="read", about=TodoList)
def todo_list(
    work: Work,
    list: str = "",
    when: str = "",
    whose: Whose = "me",
    done: bool = False,
    has: str = "",
    page: int = 1,
) -> Result:
    name = _list_name(work, views.shelf_for(work, whose), list)
    view = View(list=name, when=when, whose=whose, done=done, has=has, page=page)
    return views.show(work, view)


@tool("Finish or edit a todo. `when: none` clears its date.", about=Todo)
def todo_change(
    work: Work,
    which: str = "",
    done: bool | None = None,
    title: str = "",
    when: str = "",
    priority: Priority | None = None,
    list: str = "",
    whose: Where = "",
) -> Result:
    """With `done`, `list` says where to look. Otherwise it is where the todo moves to."""
    if done is False and not find(work, Todo, which) and (old := choosing.finished(work, which)):
        return _receipt(work, "reopened", work.put(old.but(done_at=None)))
    todos = choosing.chosen(work, which, words.list_name(list) if done else "", whose)
    if done:
        return Result(
            text=Text.join("\n", [_finish(work, todo) for todo in todos]), about=Ref.to(*todos[:1])
        )
    if not (title or when or priority or list or done is False):
        raise Ask(work.say("todos.ask_due", title=todos[0].title), "when", "time")
    receipts = []
    for todo in todos:
        shelf = work.ours if work.ours and work.ours.owner.id == todo.owner else work.mine
        todo = due.dated(work, todo, when) if when else todo
        todo = todo.but(
            title=checked_title(work, title) or todo.title,
            priority=priority or todo.priority,
            list_name=_list_name(work, shelf, list) if list else todo.list_name,
            done_at=None,
        )
        key = "moved" if list else "reopened" if done is False else "changed"
        where = views.place(work, shelf, todo.list_name)
        receipts.append(_receipt(work, key, work.put(todo), place=where))
    text = Text.join("\n", [receipt.text for receipt in receipts])
    return receipts[0].model_copy(update={"text": text})


@tool("Tick a todo off, or put it back, and redraw its list.", for_model=False)
def todo_tick(work: Work, todo: str, view: View, back: Todo | None = None) -> Result:
    shelf = views.shelf_for(work, view.whose)
    found, note, choices = shelf.get(Todo, todo), Text(), []
    if found and back:
        earlier = back.model_dump(include={"due", "day", "tell_at", "times_done"})
        shelf.put(found.but(done_at=None, **earlier))
    elif found and not found.done_at:
        note = _finish(work, found)
        again = call("todo_tick", todo=todo, view=view, back=found)
        choices.append(work.button("tools.undo", again))
    shown = views.show(work, view)
    text = Text.join("\n\n", [shown.text, note])
    changes = {"text": text, "choices": (*shown.choices, *choices), "undo": False, "anyone": True}
    return shown.model_copy(update=changes)


@tool("Delete a todo, or `all`.", about=Todo)
def todo_delete(work: Work, which: str = "", list: str = "", whose: Where = "") -> Result:
    todos = choosing.chosen(work, which, words.list_name(list), whose)
    if work.owner.role == "guest" and any(work.owner.id not in (t.maker, t.owner) for t in todos):
        raise Refuse(work.say("tools.guest"))
    values = {"count": len(todos), "title": todos[0].title}
    if len(todos) > 1 or common.means("all", which):
        work.confirm(work.say("todos.confirm_delete", items=summary(work, todos), **values), todos)
    work.remove(*todos)
    return Result(text=work.say("todos.deleted", **values))


def _finish(work: Work, todo: Todo) -> Text:
    if todo.done_at:
        return work.say("todos.already_done", title=todo.title)
    todo = todo.but(times_done=todo.times_done + 1)
    if upcoming := due.following(work, todo):
        work.put(upcoming)
        return work.say("todos.done_for_now", title=todo.title, when=upcoming.due_words(work))
    work.put(todo.but(done_at=work.now))
    key = "todos.done" if todo.owner == work.owner.id else "todos.done_by"
    return work.say(key, title=todo.title, name=work.profile.name)


def _receipt(work: Work, key: str, todo: Todo, **values: object) -> Result:
    text = work.say(f"todos.{key}", title=todo.title, details=todo.details(work), **values)
    once = Schedule.once(todo.due, work.times.zone or "UTC") if todo.due else None
    outside = todo.maker != work.owner.id
    return Result(text=text, about=Ref.to(todo), schedule=todo.repeats or once, outside=outside)


def _list_name(work: Work, shelf: Shelf, said: str) -> str:
    """As it was first spelled."""
    if len(name := words.list_name(said)) > LONGEST_LIST_NAME:
        raise Refuse(work.say("todos.name_too_long", limit=LONGEST_LIST_NAME))
    return name and next((each.title for each in TodoList.search(work, shelf, name)), name)


def _check_count(work: Work, count: int) -> None:
    if count > MOST_AT_ONCE:
        raise Refuse(work.say("todos.too_many", limit=MOST_AT_ONCE))


SKILL = Skill(
    "steward.skills.todos",
    tools=[todo_add, todo_list, todo_change, todo_tick, todo_delete],
    commands=["todo", "todos"],
    when_due={Todo: due.tell},
    zone_changed=due.follow_zone,
    exported=[Todo],
)
