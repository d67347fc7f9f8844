from functools import partial

from steward.contracts.chat import ChatError, RetryLater
from steward.contracts.messages import Address, Notice, Quote
from steward.contracts.text import Text
from steward.domain.todos import duplicates
from steward.domain.todos.fields import LONGEST_NOTE
from steward.domain.todos.models import Todo
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Ref, Refuse, Result, TryAgain, call
from steward.tools.tool import tool

LONGEST_TITLE = 200


def noticed(ctx: ToolContext, notice: Notice) -> None:
    if notice.kind == "flagged" and ctx.owner.role:
        ctx.later(call("todo_from_message", at=notice.address, message_id=notice.message_id))


@tool("Make a private todo of the message that the person reacted to.", for_model=False)
async def todo_from_message(actx: AsyncToolContext, at: Address, message_id: str) -> Finish:
    person = await actx.transact(lambda ctx: ctx.owner.address.chat)
    try:
        quote = await (await actx.chat()).quote(at, message_id, person)
    except RetryLater as outage:
        raise TryAgain(outage.after) from None
    except ChatError:
        raise Refuse(await actx.say("reactions.unreadable")) from None
    return partial(_keep, quote)


def _keep(quote: Quote, ctx: ToolContext) -> Result:
    """The words are someone else's: no date is read from them, and the todo has no maker."""
    words = " ".join(quote.text.split())
    if not (words or quote.link):
        raise Refuse(ctx.say("reactions.unreadable"))
    head, *rest = Text.of(words or ctx.say("reactions.wordless")).split(LONGEST_TITLE)
    title = head.plain.rstrip() + "…" * bool(rest)
    todo = Todo(title=title, link=quote.link, note=words[:LONGEST_NOTE] if rest else "", maker="")
    new, known = duplicates.separate(ctx.mine, [todo])
    todo = ctx.put(new[0]) if new else known[0][0]
    said = ctx.say("reactions.added" if new else "reactions.known", title=todo.title)
    link = todo.link and ctx.say("tools.link", link=todo.link)
    return Result(text=Text.join("\n", [said, link]), about=Ref.to(todo), outside=True)
