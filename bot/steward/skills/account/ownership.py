"""A person can take all their data with them, or have it destroyed."""

import json

from steward.contracts.messages import File
from steward.domain.calendar.events import Event
from steward.store.items import Item
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.results import Result
from steward.tools.skill import Registry
from steward.tools.tool import tool
from steward.tools.upkeep import Upkeep

EXPORT_FORMAT = 1


@tool("Send the person all their data as one file.", risk="read")
def account_export(ctx: ToolContext, *, registry: Registry) -> Result:
    skills = registry.skills
    kinds: list[type[Item]] = [*(kind for skill in skills for kind in skill.exported), Exchange]
    data = {
        "format": EXPORT_FORMAT,
        "exported_at": ctx.now.isoformat(),
        "profile": ctx.profile.model_dump(mode="json"),
        **{k.kind: [item.model_dump(mode="json") for item in ctx.mine.all(k)] for k in kinds},
    }
    # Alerts name their event by its id, which the calendar's own format lacks.
    data["event_uids"] = {event.id: event.uid for event in ctx.mine.all(Event)}
    # Calendars and the like keep their own format, as text under their file's name.
    data["files"] = {
        file.name: file.content.decode()
        for skill in skills
        if skill.export
        for file in skill.export(ctx)
    }
    content = json.dumps(data, ensure_ascii=False, indent=2).encode()
    file = File(name="steward-export.json", content=content)
    return Result(text=ctx.say("account.exported"), file=file, audience="private")


@tool("Erase the person's account and all their data.")
def account_delete(ctx: ToolContext) -> Result:
    ctx.confirm(ctx.say("account.confirm_delete"))
    ctx.erase_owner()
    return Result(text=ctx.say("account.farewell"), undo=False)


@tool("Sweep away what an erased account left.", risk="read", for_model=False, timeout=600)
async def tidy_up(_actx: AsyncToolContext, *, upkeep: Upkeep) -> Result:
    await upkeep.tidy()
    return Result()
