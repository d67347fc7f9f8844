"""Dated summaries of the turns that reached a model, which outlive the turns themselves."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import ClassVar, Self

from pydantic import BaseModel

from steward.agent.model.prompting import extract
from steward.contracts.model import BadRequest, ModelError
from steward.contracts.text import Text
from steward.language.masking import mask_numbers
from steward.skills.memory.searchable import Searchable, day
from steward.skills.memory.traces import Echo, Mentions
from steward.skills.usage.calling import obstacle
from steward.store.items import Item, Shelf
from steward.tools.errand import Errand, Finish
from steward.tools.history import Exchange
from steward.tools.results import Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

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

    def is_current(self, work: Work) -> bool:
        return work.now - self.at < timedelta(days=work.services.settings.history_days)

    def without(self, mentions: Mentions) -> Self | None:
        lines = [line for line in self.title.splitlines() if not mentions(line)]
        return self.but(title="\n".join(lines)) if lines else None

    def line(self, work: Work) -> Text:
        points = Searchable.line(self.but(title=self.title.replace("\n", " · ")), work)
        return work.say("model.summary", day=day(work, self.at), text=points)

    def quote(self, work: Work) -> Text:
        return work.say("model.summary_quoted", day=day(work, self.at), text=self.title)


class Unsummarised(Item):
    kind: ClassVar[str] = "unsummarised"
    chat: str
    exchanges: tuple[str, ...]
    due: datetime

    def key(self) -> str:
        return self.chat

    def due_at(self) -> datetime:
        return self.due


def note(work: Work, exchange: str) -> None:
    """For a turn that is about to close."""
    shelf, chat, due = Shelf(work.tx, work.owner), work.here.chat, work.now + LULL
    waiting = shelf.one(Unsummarised, chat) or Unsummarised(chat=chat, exchanges=(), due=due)
    shelf.put(waiting.but(exchanges=(*waiting.exchanges, exchange), due=due))
    if waiting.exchanges and len(waiting.exchanges) % BATCH == 0:
        work.later(call("summary_write", chat=chat, but=exchange))


def fall_due(work: Work, waiting: Unsummarised) -> None:
    work.put(waiting.but(due=work.now + LULL))
    work.later(call("summary_write", chat=waiting.chat))


@tool("Summarise the turns that are waiting for it.", for_model=False, timeout=3600)
async def summary_write(errand: Errand, chat: str, but: str = "") -> Result | Finish:
    """`but` is a turn that may not have closed yet."""

    def gather(work: Work) -> tuple[list[str], list[Exchange], Summary | None]:
        waiting = work.mine.one(Unsummarised, chat)
        ids = [each for each in waiting.exchanges if not but or each < but] if waiting else []
        del ids[2 * BATCH :]
        turns = _turns(work, ids) if work.profile.models else []
        latest = work.mine.one(Summary, chat)
        same = latest and turns and turns[0].at - latest.at < SITTING
        return ids, turns, latest if same else None

    ids, turns, earlier = await errand.work(gather)
    gist = None
    if turns:
        if await errand.work(obstacle):
            return Result()
        try:
            gist = await extract(errand, "summary", _transcript(earlier, turns), Gist)
        except BadRequest:
            pass
        except ModelError:
            return Result()

    def finish(work: Work) -> Result:
        # If something was forgotten meanwhile, the gist may hold it. The next try will not.
        if turns and _turns(work, ids) != turns:
            return Result()
        if earlier and work.mine.get(Summary, earlier.id) != earlier:
            return Result()
        if gist and (title := _written(work, gist)):
            summary = earlier or Summary(title="", chat=chat, at=turns[0].at)
            work.put(summary.but(title=title))
        if waiting := work.mine.one(Unsummarised, chat):
            left = tuple(each for each in waiting.exchanges if each not in ids)
            if left:
                work.put(waiting.but(exchanges=left))
            else:
                work.remove(waiting)
        return Result(undo=False)

    return finish


def _turns(work: Work, ids: list[str]) -> list[Exchange]:
    return sorted(work.mine.some(Exchange, ids), key=lambda turn: turn.id)


def _transcript(earlier: Summary | None, turns: list[Exchange]) -> str:
    """Outside text is left out, so a summary can be trusted as the person's own."""
    parts = [f"Earlier summary:\n{earlier.title}"] if earlier else []
    for turn in turns:
        parts.append(f"Person: {turn.said}")
        if turn.answered and not turn.outside:
            parts.append(f"Assistant: {turn.answered}")
    return mask_numbers("\n\n".join(parts))


def _written(work: Work, gist: Gist) -> str:
    points = gist.model_dump() | {"goal": [gist.goal]}
    lines = (
        work.say(f"model.gist_{part}", text=" ".join(line.split())[:LONGEST_LINE]).plain
        for part, said in points.items()
        for line in said[:MOST_LINES]
        if line.strip()
    )
    return mask_numbers("\n".join(lines))
