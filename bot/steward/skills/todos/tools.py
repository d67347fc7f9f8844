from typing import ClassVar, Literal, Self

from steward.contracts.text import Text
from steward.dialogue.resolver import Resolved
from steward.dialogue.selection import BY_ID
from steward.domain.todos import due, duplicates, fields, views, words
from steward.domain.todos.drafts import drafts
from steward.domain.todos.models import Todo, TodoList
from steward.domain.todos.views import View, Whose
from steward.domain.todos.words import Priority
from steward.language import common, terms
from steward.language.time import Schedule
from steward.store.items import ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.forms import edit_button
from steward.tools.named import (
    Named,
    checked_title,
    few,
    find,
    only,
    pick,
    resolve,
    select,
    summary,
)
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool

MOST_AT_ONCE = 100
LONGEST_LIST_NAME = 60
Where = Literal["me", "us", ""]


@tool(
    "Add todos or list items, one a line in `title`. `list`: e.g. shopping. `when`: due date or "
    "repeat, counted from completion if `after_done`. `effort`: e.g. 2h. `steps`: one a line.",
    about=TodoList,
)
def todo_add(
    ctx: ToolContext,
    title: str = "",
    when: str = "",
    priority: Priority = "normal",
    list: str = "",
    whose: Whose = "me",
    effort: str = "",
    tags: str = "",
    steps: str = "",
    note: str = "",
    link: str = "",
    after_done: bool = False,
) -> Result:
    store = views.store_for(ctx, whose)
    name = _list_name(ctx, store, list)
    where = views.place(ctx, store, name)
    if not (lines := words.lines(title)):
        raise Ask(ctx.say("todos.ask_title", place=where), "title")
    _check_count(ctx, len(lines))
    blank = Todo(
        title="", list_name=name, priority=priority, maker=ctx.owner.id, after_done=after_done
    )
    blank = fields.edited(ctx, blank, effort=effort, tags=tags, steps=steps, note=note, link=link)
    todos = [todo for line in lines for todo in drafts(ctx, blank, line, when, len(lines) == 1)]
    _check_count(ctx, len(todos))
    if store is ctx.ours:
        ctx.adopt_space()
        todos = [todo.but(topic=ctx.topic) for todo in todos]
    new, known = duplicates.separate(store, todos)
    kept = [store.put(todo) for todo in new]
    already = [_already_there(ctx, old, again, where) for old, again in known]
    if len(kept) > 1:
        items = summary(ctx, [todo.unlabelled() for todo in kept])
        text = ctx.say("todos.added_several", count=len(kept), place=where, items=items)
        first = Result(text=text, listed=Ref.to(*kept))
    else:
        first = _receipt(ctx, "added", kept[0], place=where) if kept else already.pop(0)
    text = Text.join("\n", [first.text, *(each.text for each in already)])
    return first.model_copy(update={"text": text})


@tool(
    "List open or `done` todos of the main list, which names the others, or of a `list`. `when`: "
    "only those due then, and overdue ones if it includes now. `has`: words in the title.",
    risk="read",
    about=TodoList,
)
def todo_list(
    ctx: ToolContext,
    list: str = "",
    when: str = "",
    whose: Whose = "me",
    done: bool = False,
    has: str = "",
    page: int = 1,
    tag: str = "",
    overdue: bool = False,
) -> Result:
    if list.startswith("#"):
        list, tag = "", words.list_name(list)
    store = views.store_for(ctx, whose)
    name = _list_name(ctx, store, list)
    if name and not tag and not TodoList.search(ctx, store, name) and Todo.any_tagged(store, name):
        name, tag = "", name  # "My work todos" of someone who uses #work and has no such list.
    view = View(
        list=name,
        when=when,
        whose=whose,
        done=done,
        has=has,
        page=page,
        tag=tag.strip().lstrip("#＃"),
        overdue=overdue,
    )
    return views.show(ctx, view)


@tool("Show one todo with its steps, note and link.", risk="read", about=Todo)
def todo_show(ctx: ToolContext, which: str = "") -> Result:
    return views.card(ctx, pick(ctx, Todo, which))


@tool(
    "Finish, edit or pause todos. `list` moves them; with `done` it says where they are. `tags`, "
    '`steps` (one a line) and `note` add to what is there. "none" clears a field.',
    about=Todo,
)
def todo_change(
    ctx: ToolContext,
    which: str = "",
    done: bool | None = None,
    title: str = "",
    when: str = "",
    priority: Priority | None = None,
    list: str = "",
    whose: Where = "",
    effort: str = "",
    tags: str = "",
    untag: str = "",
    steps: str = "",
    note: str = "",
    link: str = "",
    after_done: bool | None = None,
    paused: bool | None = None,
    pause_until: str = "",
) -> Result:
    """With `done`, `list` says where to look. Otherwise it is where the todo moves to."""
    if done is False and not find(ctx, Todo, which) and (old := _finished(ctx, which)):
        return _receipt(ctx, "reopened", ctx.put(old.but(done_at=None)))
    chosen = _chosen(ctx, which, words.list_name(list) if done else "", whose)
    todo = only(chosen, at_once=bool(done))
    if done:
        return Result(text=_finish(ctx, todo), about=Ref.to(todo))
    said = {"effort": effort, "tags": tags, "untag": untag, "steps": steps}
    said |= {"note": note, "link": link}
    switched = (done, after_done, paused) != (None, None, None)
    if not (title or when or priority or list or pause_until or switched or any(said.values())):
        raise Ask(ctx.say("todos.ask_due", title=todo.title), "when", "time")
    store, old = ctx.store_of(todo), todo
    todo = fields.edited(ctx, todo, **said)
    todo = fields.rescheduled(ctx, todo, when, after_done, paused, pause_until)
    todo = todo.but(
        title=checked_title(ctx, title) or todo.title,
        priority=priority or todo.priority,
        list_name=_list_name(ctx, store, list) if list else todo.list_name,
        done_at=None,
    )
    if done is False and todo == old:
        return Result(text=ctx.say("todos.still_open", title=todo.title), about=Ref.to(todo))
    key = "moved" if list else "reopened" if done is False else "changed"
    where = views.place(ctx, store, todo.list_name)
    gone = views.what_went(ctx, old, todo)
    return _receipt(ctx, key, ctx.put(todo), bool(steps or note or link), gone, place=where)


@tool("Tick off, untick or remove one of a todo's steps, by its number or words.", about=Todo)
def todo_step(
    ctx: ToolContext, which: str = "", step: str = "", done: bool = True, remove: bool = False
) -> Result:
    todo = pick(ctx, Todo, which)
    steps, at = [*todo.steps], fields.step_index(ctx, todo, step)
    steps[at : at + 1] = [] if remove else [steps[at].model_copy(update={"done": done})]
    return views.card(ctx, ctx.put(todo.but(steps=tuple(steps))))


class OpenStep(Named):
    """A step that is left of an open todo, under that todo's id. It is never stored."""

    kind: ClassVar[str] = "open_step"
    todo: str

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        """A step is short and may be common, so it takes all of its words. A todo goes first."""
        said = set(terms.words(name))
        likely = word_index.with_stems(store.catalog(Todo), said) if said else []
        steps = (step for todo in likely for step in cls._of(todo))
        found = [step for step in steps if set(terms.words(step.title)) == said]
        return [] if found and Todo.search(ctx, store, name) else found

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        todo = store.get(Todo, item_id.partition("@")[0]) if "@" in item_id else None
        return next((each for each in cls._of(todo) if each.id == item_id), None) if todo else None

    @classmethod
    def _of(cls, todo: Todo) -> list[Self]:
        return [
            cls(id=f"{todo.id}@{number}", owner=todo.owner, title=step.title, todo=todo.title)
            for number, step in enumerate(todo.steps, 1)
            if not (step.done or todo.done_at)
        ]

    def line(self, ctx: ToolContext) -> Text:
        return Text.of(self.title, f" ({self.todo})")


@tool("Tick off a step by its words alone.", about=OpenStep, for_model=False)
def todo_step_done(ctx: ToolContext, which: str = "") -> Result:
    todo, _, number = pick(ctx, OpenStep, which).id.partition("@")
    return ctx.run(call("todo_step", which=BY_ID + todo, step=number))


@tool("Tick a todo off, or put it back, and redraw its list.", for_model=False)
def todo_tick(ctx: ToolContext, todo: str, view: View, back: Todo | None = None) -> Result:
    store = views.store_for(ctx, view.whose)
    found, note, choices = store.get(Todo, todo), Text(), []
    if found and back:
        earlier = back.model_dump(include={"due", "day", "tell_at", "times_done"})
        store.put(found.but(done_at=None, steps=back.steps, **earlier))
    elif found and not found.done_at:
        note = _finish(ctx, found)
        again = call("todo_tick", todo=todo, view=view, back=found)
        choices.append(ctx.button("tools.undo", again))
    shown = views.show(ctx, view)
    text = Text.join("\n\n", [shown.text, note])
    changes = {"text": text, "choices": (*shown.choices, *choices), "undo": False, "anyone": True}
    return shown.model_copy(update=changes)


@tool("Delete todos. For finished ones, use todo_change.", about=Todo)
def todo_delete(ctx: ToolContext, which: str = "", list: str = "", whose: Where = "") -> Result:
    chosen = _chosen(ctx, which, words.list_name(list), whose)
    todos = few(ctx, chosen)
    if ctx.owner.role == "guest" and any(ctx.owner.id not in (t.maker, t.owner) for t in todos):
        raise Refuse(ctx.say("tools.guest"))
    values: dict[str, object] = {"count": len(todos), "title": todos[0].title}
    asking, receipt, shown = "todos.confirm_delete", "todos.deleted", todos
    if todos[0].list_name and len({(todo.owner, todo.list_name) for todo in todos}) == 1:
        values["place"] = views.place(ctx, ctx.store_of(todos[0]), todos[0].list_name)
        asking, receipt = "todos.confirm_take_off", "todos.taken_off"
        shown = [todo.unlabelled() for todo in todos]
    if chosen.found == "several":
        ctx.confirm(ctx.say(asking, items=summary(ctx, shown), **values), todos)
    ctx.remove(*todos)
    return Result(text=ctx.say(receipt, **values))


def _chosen(ctx: ToolContext, which: str, list_name: str, whose: str) -> Resolved[Todo]:
    """A todo that is not on the list that was named may still be the one, under its own name."""
    whose = "" if whose == "us" and not ctx.ours else whose
    everything = common.means("all", which)
    if everything and not whose:
        whose = "me"
    if (everything or list_name) and resolve(ctx, [Todo], which, whose, list=list_name).items:
        return select(ctx, Todo, which, whose, list=list_name)
    if everything:
        place = views.place(ctx, views.store_for(ctx, whose), list_name)
        raise Refuse(ctx.say("todos.already_empty", place=place))
    return select(ctx, Todo, which, whose)


def _finished(ctx: ToolContext, name: str) -> Todo | None:
    """The newest finished todo that is called so."""
    found = (todo for store in ctx.stores() for todo in Todo.finished_called(store, name))
    return next(found, None)


def _finish(ctx: ToolContext, todo: Todo) -> Text:
    if todo.done_at:
        return ctx.say("todos.already_done", title=todo.title)
    todo = todo.but(times_done=todo.times_done + 1)
    if upcoming := due.following(ctx, todo):
        ctx.put(upcoming)
        return ctx.say("todos.done_for_now", title=todo.title, when=upcoming.due_words(ctx))
    ctx.put(todo.but(done_at=ctx.now))
    key = "todos.done" if todo.owner == ctx.owner.id else "todos.done_by"
    return ctx.say(key, title=todo.title, name=ctx.profile.name)


def _already_there(ctx: ToolContext, old: Todo, again: Todo, where: Text) -> Result:
    if (merged := duplicates.merged(old, again)) == old:
        return _receipt(ctx, "already_there", old, False, place=where)
    return _receipt(ctx, "already_there_changed", ctx.put(merged), place=where)


def _receipt(
    ctx: ToolContext,
    key: str,
    todo: Todo,
    whole: bool = True,
    gone: Text | str = "",
    **values: object,
) -> Result:
    """With `whole`, the steps, the note and the link are shown too."""
    text = ctx.say(f"todos.{key}", title=todo.title, details=todo.details(ctx), **values)
    text = Text.join("\n", [text, gone, views.contents(ctx, todo) if whole else ""])
    once = Schedule.once(todo.due, ctx.times.zone or "UTC") if todo.due else None
    outside = todo.maker != ctx.owner.id
    result = Result(text=text, about=Ref.to(todo), schedule=todo.repeats or once, outside=outside)
    if not todo.due or todo.repeats or todo.done_at:
        return result
    edit = edit_button(ctx, call("todo_change", which=todo.which), todo.title, todo.day or todo.due)
    return result.model_copy(update={"choices": edit})


def _list_name(ctx: ToolContext, store: ItemStore, said: str) -> str:
    """As it was first spelled."""
    if len(name := words.list_name(said)) > LONGEST_LIST_NAME:
        raise Refuse(ctx.say("todos.name_too_long", limit=LONGEST_LIST_NAME))
    return name and next((each.title for each in TodoList.search(ctx, store, name)), name)


def _check_count(ctx: ToolContext, count: int) -> None:
    if count > MOST_AT_ONCE:
        raise Refuse(ctx.say("todos.too_many", limit=MOST_AT_ONCE))
