"""A person can take all their data with them, or have it destroyed."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from steward.contracts.messages import File
from steward.domain.calendar.events import Event
from steward.store.items import Item, Kept
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.named import SLICE
from steward.tools.results import Result
from steward.tools.skill import Registry
from steward.tools.tool import tool
from steward.tools.upkeep import Upkeep

T = TypeVar("T")

EXPORT_FORMAT = 1


@tool("Send the person all their data as one file.", risk="read", timeout=600)
async def account_export(actx: AsyncToolContext, *, registry: Registry) -> Result:
    skills = registry.skills
    kinds: list[type[Item]] = [*(kind for skill in skills for kind in skill.exported), Exchange]
    profile = await actx.transact(lambda ctx: ctx.profile)
    data: dict[str, object] = {
        "format": EXPORT_FORMAT,
        "exported_at": actx.clock.now().isoformat(),
        "profile": profile.model_dump(mode="json"),
    }
    for kind in kinds:
        data[kind.kind] = await _each(actx, kind, lambda item: item.model_dump(mode="json"))
    # Alerts name their event by its id, which the calendar's own format lacks.
    data["event_uids"] = dict(await _each(actx, Event, lambda event: (event.id, event.uid)))
    # Calendars and the like keep their own format, as text under their file's name.
    files = await actx.transact(lambda ctx: [f for s in skills if s.export for f in s.export(ctx)])
    data["files"] = {file.name: file.content.decode() for file in files}
    content = await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=2)
    file = File(name="steward-export.json", content=content.encode())
    return Result(text=await actx.say("account.exported"), file=file, audience="private")


async def _each(actx: AsyncToolContext, kind: type[Kept], take: Callable[[Kept], T]) -> list[T]:
    """Oldest first, and in slices, between which other people's turns run."""

    def read(ids: list[str], ctx: ToolContext) -> list[T]:
        return [take(item) for item in sorted(ctx.mine.some(kind, ids), key=lambda item: item.id)]

    every, found = sorted(await actx.transact(lambda ctx: ctx.mine.revisions(kind))), []
    for start in range(0, len(every), SLICE):
        found += await actx.transact(partial(read, every[start : start + SLICE]))
    return found


@tool("Erase the person's account and all their data.")
def account_delete(ctx: ToolContext) -> Result:
    ctx.confirm(ctx.say("account.confirm_delete"))
    ctx.erase_owner()
    return Result(text=ctx.say("account.farewell"), undo=False)


@tool("Sweep away what an erased account left.", risk="read", for_model=False, timeout=600)
async def tidy_up(_actx: AsyncToolContext, *, upkeep: Upkeep) -> Result:
    await upkeep.tidy()
    return Result()
