"""With a model: what a thread says, and the todos in it. The model is given no tools."""

from pydantic import BaseModel, ConfigDict, ValidationError

from steward.contracts.chat import ChatError, PartialThread
from steward.contracts.text import Text
from steward.domain.todos.views import Whose
from steward.domain.usage.model_calls import consult
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import PAGE
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool

LONGEST_THREAD = 40_000
"""Characters. Of a longer thread, the end is read."""
LONGEST_TODO = 200
PATIENCE = 120


class Proposals(BaseModel):
    model_config = ConfigDict(extra="forbid")
    todos: list[str]


@tool("Summarise this thread.", risk="read", for_model=False, timeout=PATIENCE)
async def thread_summary(actx: AsyncToolContext) -> Result:
    thread, cut = await _read(actx)
    summary = await consult(actx, (await actx.say("team.prompt_summary")).plain, thread)
    text = Text.join("\n", [await actx.say("team.summary"), summary.strip(), cut])
    return Result(text=text, outside=True)


@tool("Propose todos from this thread.", risk="read", for_model=False, timeout=PATIENCE)
async def thread_todos(actx: AsyncToolContext, whose: Whose = "us") -> Finish:
    thread, cut = await _read(actx)
    instructions = (await actx.say("team.prompt_todos")).plain
    answer = await consult(actx, instructions, thread, Proposals.model_json_schema())
    try:
        proposed = Proposals.model_validate_json(answer).todos
    except ValidationError:
        raise Refuse(await actx.say("tools.failed")) from None
    titles = [" ".join(title.split())[:LONGEST_TODO] for title in proposed if title.strip()][:PAGE]

    def finish(ctx: ToolContext) -> Result:
        if not titles:
            return Result(text=ctx.say("team.no_todos_in_thread"))
        add = call("todo_add", title="\n".join(titles), whose=whose)
        bullets = (Text.of("• ", title) for title in titles)
        lines = [ctx.say("team.proposals", count=len(titles)), *bullets, cut]
        choices = (ctx.button("tools.confirm", add), ctx.button("tools.cancel", call("cancel")))
        return Result(text=Text.join("\n", lines), choices=choices, outside=True)

    return finish


async def _read(actx: AsyncToolContext) -> tuple[str, Text]:
    """Where a bot cannot read a thread, it has the message that was replied to."""
    here, quoted = await actx.transact(lambda ctx: (ctx.here, ctx.message and ctx.message.quoted))
    cut = Text()
    try:
        lines = await (await actx.chat()).thread(here) if here.thread else []
    except PartialThread as start:
        lines, cut = start.lines, await actx.say("team.thread_start", count=len(start.lines))
    except ChatError:
        raise Refuse(await actx.say("team.thread_unreadable")) from None
    # A thread of one message is just the request itself.
    if not (thread := "\n".join(lines) if len(lines) > 1 else quoted):
        raise Refuse(await actx.say("team.no_thread"))
    if len(thread) > LONGEST_THREAD:
        cut = Text.join("\n", [cut, await actx.say("team.thread_cut")])
    return thread[-LONGEST_THREAD:], cut
