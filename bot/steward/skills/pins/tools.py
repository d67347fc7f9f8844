from steward.domain.todos import words
from steward.domain.todos.models import Todo, TodoList
from steward.domain.todos.views import place
from steward.skills.pins import views
from steward.skills.pins.models import PinnedList
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

MOST_PINNED = 5


@tool(
    "Pin a todo list in this chat, as one message that stays up to date.", roles=["admin", "member"]
)
def list_pin(ctx: ToolContext, list: str = "") -> Result:
    """In a channel it is always the channel's list, since everyone there will see it."""
    store = ctx.adopt_space() if ctx.space else ctx.mine
    name = words.list_name(list)
    if name and not (known := TodoList.search(ctx, store, name)):
        raise Refuse(ctx.say("pins.no_list", place=place(ctx, store, name)))
    name = name and known[0].title
    for old in _pins_of(store, name):
        _take_down(ctx, store, old)
    if store.count(PinnedList) >= MOST_PINNED:
        raise Refuse(ctx.say("pins.too_many", limit=MOST_PINNED))
    store.put(PinnedList(list_name=name, topic=ctx.topic, redraw_at=ctx.now))
    text = ctx.say("pins.pinned", place=place(ctx, store, name))
    return Result(text=text, undo=call("list_unpin", list=name))


@tool("Stop updating a pinned todo list.", roles=["admin", "member"])
def list_unpin(ctx: ToolContext, list: str = "") -> Result:
    store = ctx.ours or ctx.mine
    name, every = words.list_name(list), store.all(PinnedList)
    found = _pins_of(store, name) or (every if not name and len(every) == 1 else [])
    if not found:
        raise Refuse(ctx.say("pins.not_pinned", place=place(ctx, store, name)))
    _take_down(ctx, store, found[0])
    name = found[0].list_name
    text = ctx.say("pins.unpinned", place=place(ctx, store, name))
    return Result(text=text, undo=call("list_pin", list=name))


@tool("Tick a todo on a pinned list, or put it back.", for_model=False)
def pinned_tick(ctx: ToolContext, pinned: str, todo: str, times_done: int, done: bool) -> Result:
    """The redrawn list is the only answer. Of two people who tick one thing, the first counts."""
    store = ctx.ours or ctx.mine
    found, shown = store.get(Todo, todo), store.get(PinnedList, pinned)
    if not shown:
        raise Refuse(ctx.say("agent.button_stale"))
    if found and found.times_done == times_done and bool(found.done_at) != done:
        ctx.run(call("todo_change", which=found.which, done=done))
        shown = shown.but(ticked=todo)
    views.redraw_soon(ctx, ctx.directory.items(store.owner), shown)
    return Result(undo=False)


def _pins_of(store: ItemStore, name: str) -> list[PinnedList]:
    return [each for each in store.all(PinnedList) if words.same_list(each.list_name, name)]


def _take_down(ctx: ToolContext, store: ItemStore, pinned: PinnedList) -> None:
    store.remove(pinned)
    if pinned.drawn_at:
        there = ctx.as_for(store.owner)
        text = there.say("pins.gone", place=place(there, store, pinned.list_name))
        views.replace(there, pinned, Result(text=text, pin=False))
