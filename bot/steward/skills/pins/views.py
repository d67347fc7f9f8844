"""Draws a pinned list. Changes only mark it as due, so a burst of them is one edit."""

from datetime import datetime, time, timedelta

from steward.contracts.text import Text
from steward.domain.todos import views
from steward.domain.todos.models import Todo
from steward.skills.pins.models import PinnedList
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Result, call

MOST_LINES = 25
LONGEST_LINE = 100
"""That many such lines fit one message on every platform."""


def mark_changed(ctx: ToolContext) -> None:
    todos = [t for c in ctx.changes for t in (c.before, c.after) if isinstance(t, Todo)]
    # An assigned todo has a twin on someone else's list, which follows it.
    twins = {party.shelf for todo in todos for party in (todo.assigner, todo.assignee) if party}
    for owner_id in sorted({todo.owner for todo in todos} | twins):
        if not (owner := ctx.directory.get(owner_id)):
            continue
        store = ctx.directory.items(owner)
        for pinned in store.all(PinnedList):
            if owner_id in twins or any(todo.is_on(pinned.list_name) for todo in todos):
                redraw_soon(ctx, store, pinned)


def redraw_soon(ctx: ToolContext, store: ItemStore, pinned: PinnedList) -> None:
    """Edits take at most half of what the platform lets a bot send to that chat."""
    gap = ctx.traits.group_gap if store.owner.kind == "space" else ctx.traits.private_gap
    at = max(ctx.now, pinned.drawn_at + timedelta(seconds=2 * gap)) if pinned.drawn_at else ctx.now
    store.put(pinned.but(redraw_at=at))


def draw(ctx: ToolContext, pinned: PinnedList) -> None:
    """It is drawn again each midnight, when "tomorrow" goes stale. That also renews its buttons."""
    today = ctx.now.astimezone(ctx.times.present.zone)
    midnight = datetime.combine(today.date() + timedelta(days=1), time(), today.tzinfo)
    ctx.put(pinned.but(drawn_at=ctx.now, redraw_at=midnight))
    replace(ctx, pinned, _message(ctx, pinned))


def replace(ctx: ToolContext, pinned: PinnedList, result: Result) -> None:
    to = ctx.owner.address.model_copy(update={"thread": pinned.topic})
    ctx.post(result, to, urgent=False, name=pinned.message_name)


def _message(ctx: ToolContext, pinned: PinnedList) -> Result:
    todos = views.on_list(Todo.candidates(ctx, ctx.mine), pinned.list_name)
    shown = list(enumerate(todos[:MOST_LINES], 1))
    lines = [
        ctx.say("pins.heading", place=views.place(ctx, ctx.mine, pinned.list_name)),
        *(Text.of(f"{number}. ", _short(todo.unlabelled().line(ctx))) for number, todo in shown),
        ctx.say("tools.and_more", count=len(todos) - MOST_LINES) if todos[MOST_LINES:] else "",
        "" if todos else ctx.say("pins.empty"),
    ]
    choices = [_button(ctx, "todos.tick_button", pinned, todo, number) for number, todo in shown]
    if (last := ctx.mine.get(Todo, pinned.ticked)) and last.done_at:
        choices.append(_button(ctx, "pins.put_back", pinned, last))
    return Result(text=Text.join("\n", lines), choices=tuple(choices), anyone=True, pin=True)


def _button(ctx: ToolContext, key: str, pinned: PinnedList, todo: Todo, number: int = 0) -> Choice:
    tick = call("pinned_tick", pinned=pinned.id, todo=todo.id, times_done=todo.times_done)
    tick = tick.but(done=not todo.done_at)
    return ctx.button(key, tick, keep=True, number=number, title=views.tick_label(todo))


def _short(line: Text) -> Text:
    head, *rest = line.split(LONGEST_LINE)
    return Text.of(head, "…" * bool(rest))
