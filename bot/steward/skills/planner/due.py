"""Offers work again on the morning after its time went by."""

from steward.contracts.text import Text
from steward.domain.planner import blocks, tasks
from steward.domain.planner.models import PlanBlock
from steward.domain.todos.models import Todo
from steward.domain.todos.views import tick_label
from steward.tools.context import ToolContext
from steward.tools.named import MOST_CHOICES, summary
from steward.tools.results import Ref, Result, call


def offer_again(ctx: ToolContext, _block: PlanBlock) -> None:
    """One message stands for all the blocks that are due."""
    records = [block for block in ctx.mine.all(PlanBlock) if not block.withdrawn]
    due = [block for block in records if block.offer_at and block.offer_at <= ctx.now]
    held = ctx.times.quiet_until()
    booked = blocks.booked(ctx, records)
    ahead = {each.block.id: each for each in booked if each.at.end > ctx.now}
    for block in due:
        moved = ahead.get(block.id)
        ctx.put(block.but(offer_at=blocks.next_morning(ctx, moved.at.end) if moved else held))
    todos = {todo.id: todo for todo in ctx.mine.some(Todo, {block.work for block in due})}
    planned, present = {e.block.work for e in ahead.values()}, {e.block.id for e in booked}
    unfinished = {
        block.work: todos[block.work]
        for block in due
        if block.id in present and block.work not in planned
        if tasks.is_for(block, todos.get(block.work))
    }
    if unfinished and not held:
        ctx.notify(_offer(ctx, list(unfinished.values())))


def _offer(ctx: ToolContext, todos: list[Todo]) -> Result:
    choices = [ctx.button("planner.plan_button", call("plan_day"), keep=True)]
    for number, todo in enumerate(todos[:MOST_CHOICES], 1):
        done = call("todo_change", which=todo.which, done=True)
        label = {"number": number, "title": tick_label(todo)}
        choices.append(ctx.button("todos.tick_button", done, keep=True, **label))
    text = Text.join("\n", [ctx.say("planner.unfinished", count=len(todos)), summary(ctx, todos)])
    return Result(text=text, choices=tuple(choices), listed=Ref.to(*todos))
