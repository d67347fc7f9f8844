"""Dated summaries of the turns that reached a model, which outlive the turns themselves."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import ClassVar, Self

from pydantic import BaseModel

from steward.contracts.clock import StepBack
from steward.contracts.model import BadRequest, ModelError
from steward.contracts.text import Text
from steward.domain.memory.searchable import Searchable, day
from steward.domain.usage.model_calls import obstacle
from steward.language.masking import mask_numbers
from steward.model.prompt_files import extract
from steward.skills.memory.scrub import Echo, Mentions
from steward.store.items import Item
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.results import Result, call
from steward.tools.tool import tool

LULL = timedelta(hours=1)
"""A chat that has been quiet this long is summarised. It is also the wait after a failure."""
BATCH = 8
"""So are this many turns, before they leave the prompt."""
SITTING = timedelta(hours=12)
"""Turns within this of a summary's start are merged into it."""
MOST_LINES = 5
LONGEST_LINE = 300


class Gist(BaseModel):
    goal: str
    done: list[str]
    open: list[str]
    constraints: list[str]


class Summary(Searchable, Echo):
    """Its title has one labelled line for each point."""

    kind: ClassVar[str] = "summary"
    chat: str

    def key(self) -> str:
        return self.chat

    def is_current(self, ctx: ToolContext) -> bool:
        return ctx.now - self.at < timedelta(days=ctx.settings.history_days)

    def without(self, mentions: Mentions) -> Self | None:
        lines = [line for line in self.title.splitlines() if not mentions(line)]
        return self.but(title="\n".join(lines)) if lines else None

    def line(self, ctx: ToolContext) -> Text:
        points = Searchable.line(self.but(title=self.title.replace("\n", " · ")), ctx)
        return ctx.say("model.summary", day=day(ctx, self.at), text=points)

    def quote(self, ctx: ToolContext) -> Text:
        return ctx.say("model.summary_quoted", day=day(ctx, self.at), text=self.title)


class Unsummarised(Item):
    kind: ClassVar[str] = "unsummarised"
    chat: str
    exchanges: tuple[str, ...]
    due: datetime

    def key(self) -> str:
        return self.chat

    def due_at(self) -> datetime:
        return self.due

    def rewound(self, step: StepBack) -> Self:
        return self.but(due=min(self.due, step.since + LULL))


def note(ctx: ToolContext, exchange: str) -> None:
    """For a turn that is about to close."""
    store, chat, due = ctx.directory.items(ctx.owner), ctx.here.chat, ctx.now + LULL
    waiting = store.one(Unsummarised, chat) or Unsummarised(chat=chat, exchanges=(), due=due)
    store.put(waiting.but(exchanges=(*waiting.exchanges, exchange), due=due))
    if waiting.exchanges and len(waiting.exchanges) % BATCH == 0:
        ctx.later(call("summary_write", chat=chat, but=exchange))


def fall_due(ctx: ToolContext, waiting: Unsummarised) -> None:
    ctx.put(waiting.but(due=ctx.now + LULL))
    ctx.later(call("summary_write", chat=waiting.chat))


@tool("Summarise the turns that are waiting for it.", for_model=False, timeout=3600)
async def summary_write(actx: AsyncToolContext, chat: str, but: str = "") -> Result | Finish:
    """`but` is a turn that may not have closed yet."""

    def gather(ctx: ToolContext) -> tuple[list[str], list[Exchange], Summary | None]:
        waiting = ctx.mine.one(Unsummarised, chat)
        ids = [each for each in waiting.exchanges if not but or each < but] if waiting else []
        del ids[2 * BATCH :]
        turns = _turns(ctx, ids) if ctx.profile.models else []
        latest = ctx.mine.one(Summary, chat)
        same = latest and turns and turns[0].at - latest.at < SITTING
        return ids, turns, latest if same else None

    ids, turns, earlier = await actx.transact(gather)
    gist = None
    if turns:
        if await actx.transact(obstacle):
            return Result()
        try:
            gist = await extract(actx, "summary", _transcript(earlier, turns), Gist)
        except BadRequest:
            pass
        except ModelError:
            return Result()

    def finish(ctx: ToolContext) -> Result:
        # If something was forgotten meanwhile, the gist may hold it. The next try will not.
        if turns and _turns(ctx, ids) != turns:
            return Result()
        if earlier and ctx.mine.get(Summary, earlier.id) != earlier:
            return Result()
        if gist and (title := _written(ctx, gist)):
            summary = earlier or Summary(title="", chat=chat, at=turns[0].at)
            ctx.put(summary.but(title=title))
        if waiting := ctx.mine.one(Unsummarised, chat):
            left = tuple(each for each in waiting.exchanges if each not in ids)
            if left:
                ctx.put(waiting.but(exchanges=left))
            else:
                ctx.remove(waiting)
        return Result(undo=False)

    return finish


def _turns(ctx: ToolContext, ids: list[str]) -> list[Exchange]:
    return sorted(ctx.mine.some(Exchange, ids), key=lambda turn: turn.id)


def _transcript(earlier: Summary | None, turns: list[Exchange]) -> str:
    """Outside text is left out, so a summary can be trusted as the person's own."""
    parts = [f"Earlier summary:\n{earlier.title}"] if earlier else []
    for turn in turns:
        parts.append(f"Person: {turn.said}")
        if turn.answered and not (turn.outside or turn.spaces):
            parts.append(f"Assistant: {turn.answered}")
    return mask_numbers("\n\n".join(parts))


def _written(ctx: ToolContext, gist: Gist) -> str:
    points = gist.model_dump() | {"goal": [gist.goal]}
    lines = (
        ctx.say(f"model.gist_{part}", text=" ".join(line.split())[:LONGEST_LINE]).plain
        for part, said in points.items()
        for line in said[:MOST_LINES]
        if line.strip()
    )
    return mask_numbers("\n".join(lines))
