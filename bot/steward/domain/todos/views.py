"""A list as a message, whose buttons tick things off and redraw it."""

from datetime import datetime, timedelta
from typing import Literal

from steward.contracts.frozen import Frozen
from steward.contracts.text import Span, Text
from steward.domain import spaces
from steward.domain.todos.models import Step, Todo, TodoList
from steward.domain.todos.words import same_list
from steward.language import common
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import PAGE, listing
from steward.tools.results import Ref, Result, call

Whose = Literal["me", "us"]
LABEL_WIDTH = 14
MOST_STEP_BUTTONS = 8


class View(Frozen):
    """The arguments of `todo_list`."""

    list: str = ""
    when: str = ""
    whose: Whose = "me"
    done: bool = False
    has: str = ""
    page: int = 1
    tag: str = ""
    overdue: bool = False


def store_for(ctx: ToolContext, whose: str) -> ItemStore:
    return ctx.ours if whose == "us" and ctx.ours else ctx.mine


def place(ctx: ToolContext, store: ItemStore, list_name: str) -> Text:
    """Such as "your list" or "this channel's shopping list"."""
    whose = "our" if store.owner.kind == "space" else "your"
    key = f"todos.{whose}_{'named' if list_name else 'main'}"
    return ctx.say(key, name=list_name, space=spaces.called(ctx, store.owner))


def show(ctx: ToolContext, view: View) -> Result:
    store = store_for(ctx, view.whose)
    every = Todo.finished(store) if view.done else Todo.candidates(ctx, store)
    todos = selected(ctx, _narrowed(ctx, store, every, view), view)
    where = place(ctx, store, view.list)
    some_left = _is_main(view) and len(todos) < len(every)
    elsewhere = TodoList.of([t for t in every if t.list_name and not t.due] if some_left else [])
    names = Text.join(" · ", (f"{each.title} ({each.size})" for each in elsewhere))
    undated = _undated(ctx, store, every, todos, view)
    dateless = ctx.say("todos.undated", count=undated) if undated else ""
    rest = Text.join("\n", [dateless, _shared_too(ctx, view)])
    whole = call("todo_list", **view.model_dump() | {"when": "", "page": 1})
    widen = (ctx.button("todos.all_button", whole),) if undated else ()
    if not todos:
        narrowed = [
            name for name in ("has", "tag", "overdue", "done", "when") if getattr(view, name)
        ]
        key = "_".join(["todos.none", *narrowed[:1]])
        nothing = ctx.say(key, place=where, words=view.has, tag=view.tag)
        return Result(text=Text.join("\n", [nothing, rest]), choices=widen, anyone=True)
    narrowed = [name for name in ("done", "overdue", "tag") if getattr(view, name)]
    key = "_".join(["todos.heading", *narrowed[:1]])
    heading = ctx.say(key, count=len(todos), place=where, tag=view.tag)
    again = call("todo_list", **view.model_dump())
    page = max(1, min(view.page, -(-len(todos) // PAGE)))
    first, last = (page - 1) * PAGE, page * PAGE
    if view.list:
        todos[first:last] = [todo.unlabelled() for todo in todos[first:last]]
    result = listing(ctx, heading, todos, again, page)
    shown = list(enumerate(todos[first:last], first + 1)) * (not view.done)
    ticks = [
        ctx.button(
            "todos.tick_button",
            call("todo_tick", todo=todo.id, view=view.model_dump()),
            number=number,
            title=tick_label(todo),
        )
        for number, todo in shown
    ]
    footer = names and ctx.say("todos.other_lists", lists=names)
    text = Text.join("\n", [result.text, footer, rest])
    return result.model_copy(
        update={
            "text": text,
            "choices": (*ticks, *result.choices, *widen),
            "anyone": True,
            "outside": any(todo.maker != ctx.owner.id for todo in todos[first:last]),
        }
    )


def _shared_too(ctx: ToolContext, view: View) -> Text:
    """In private, "what's due tomorrow" also names what is due in the person's spaces."""
    if ctx.space or not view.when or view != View(when=view.when):
        return Text()
    lines = spaces.shared_lines(ctx, Todo, *ctx.times.period(view.when))
    more = ctx.say("tools.and_more", count=len(lines) - PAGE) if len(lines) > PAGE else ""
    return Text.join("\n", [*(Text.of("☐ ", line) for line in lines[:PAGE]), more])


def on_list(todos: list[Todo], name: str) -> list[Todo]:
    spellings = {each for each in {todo.list_name for todo in todos} if same_list(each, name)}
    return [todo for todo in todos if todo.list_name in spellings]


def _narrowed(ctx: ToolContext, store: ItemStore, every: list[Todo], view: View) -> list[Todo]:
    """Leaves out what an index can, so that `selected` has few dates and titles to look at."""
    if view.done:
        return every
    if view.has:
        return Todo.with_any_word(ctx, store, common.naming_words(view.has))
    if view.overdue:
        return Todo.during(ctx, store, None, ctx.now + timedelta(days=1))
    if view.when and not view.list:
        return Todo.during(ctx, store, None, ctx.times.period(view.when)[1])
    return every


def selected(ctx: ToolContext, todos: list[Todo], view: View) -> list[Todo]:
    """The main list also shows what is due on the others, or all of them if it is empty."""
    if view.list:
        todos = on_list(todos, view.list)
    if view.has:
        said = set(common.naming_words(view.has))
        todos = [todo for todo in todos if said & set(common.naming_words(todo.title))]
    if view.tag:
        todos = [todo for todo in todos if todo.tags and todo.has_tag(view.tag)]
    if view.overdue:
        return [todo for todo in todos if todo.is_overdue(ctx)]
    if view.when:
        start, end = ctx.times.period(view.when)
        if view.done:
            return [todo for todo in todos if todo.done_at and start <= todo.done_at < end]
        todos = [todo for todo in todos if not todo.paused]
        if start <= ctx.now < end:
            if view.list and not any(todo.due for todo in todos):
                return todos  # A shopping list has no dates, and is the same on any day.
            return [todo for todo in todos if todo.due and todo.due < end]
        return [todo for todo in todos if _falls_within(todo, start, end)]
    if _is_main(view) and any(not todo.list_name for todo in todos):
        return [todo for todo in todos if todo.due or not todo.list_name]
    return todos


def _falls_within(todo: Todo, start: datetime, end: datetime) -> bool:
    due = todo.due
    if due and due < start and todo.repeats and not todo.after_done:
        due = todo.repeats.after(start - timedelta(microseconds=1))
    return bool(due and start <= due < end)


def _undated(
    ctx: ToolContext, store: ItemStore, every: list[Todo], shown: list[Todo], view: View
) -> int:
    """How many a list for today leaves out, so that it does not pass for the whole list."""
    if not view.when or view.done or view.overdue or any(not todo.due for todo in shown):
        return 0
    undated = view.model_copy(update={"when": ""})
    whole = selected(ctx, _narrowed(ctx, store, every, undated), undated)
    return len([todo for todo in whole if not todo.due])


def _is_main(view: View) -> bool:
    return not (view.list or view.when or view.done or view.has or view.tag or view.overdue)


def card(ctx: ToolContext, todo: Todo) -> Result:
    """One todo with all that it holds, and a button for each step that is left."""
    title = Text.of(Span(text=todo.title, style="bold"), todo.list_name and f" ({todo.list_name})")
    done = todo.done_at and ctx.say("todos.done_on", when=ctx.times.describe(todo.done_at))
    text = Text.join("\n", [Text.of(title, todo.details(ctx)), done or "", contents(ctx, todo)])
    tick = call("todo_step", which=todo.which)
    left = [(number, step) for number, step in enumerate(todo.steps, 1) if not step.done]
    choices = [
        ctx.button("todos.tick_button", tick.but(step=str(n)), number=n, title=tick_label(step))
        for n, step in left[:MOST_STEP_BUTTONS]
    ]
    choices.append(
        ctx.button("todos.done_button", call("todo_change", which=todo.which, done=True))
    )
    return Result(
        text=text,
        choices=() if todo.done_at else tuple(choices),
        about=Ref.to(todo),
        anyone=True,
        outside=todo.maker != ctx.owner.id,
    )


def contents(ctx: ToolContext, todo: Todo) -> Text:
    """The steps, the note and the link, each on lines of its own."""
    steps = (
        f"{'☑' if step.done else '☐'} {n}. {step.title}" for n, step in enumerate(todo.steps, 1)
    )
    note = todo.note and ctx.say("todos.note", note=todo.note)
    link = todo.link not in todo.title and ctx.say("tools.link", link=todo.link)
    return Text.join("\n", [*steps, note, link or ""])


def what_went(ctx: ToolContext, old: Todo, new: Todo) -> Text:
    """What a change took away, which the todo's new line cannot show."""
    lines = [ctx.say("todos.was_called", title=old.title)] if old.title != new.title else []
    fields = ("due", "repeats", "effort", "steps", "note", "link")
    gone = [name for name in fields if getattr(old, name) and not getattr(new, name)]
    lines += [ctx.say(f"todos.gone_{name}") for name in gone]
    if tags := [f"#{tag}" for tag in old.tags if not new.has_tag(tag)]:
        lines.append(ctx.say("todos.gone_tags", tags=" ".join(tags)))
    if old.priority != new.priority == "normal":
        lines.append(ctx.say("todos.gone_priority"))
    if old.is_paused(ctx.now) and not new.is_paused(ctx.now):
        lines.append(ctx.say("todos.gone_pause"))
    return Text.join(" ", lines) if old != new else ctx.say("todos.as_it_was")


def tick_label(item: Todo | Step) -> str:
    title = item.title
    return title if len(title) <= LABEL_WIDTH else title[: LABEL_WIDTH - 1].rstrip() + "…"
