"""The first message, which leads to a first reminder in one tap."""

from typing import ClassVar
from zoneinfo import ZoneInfo

from steward.contracts.messages import PROMPTS, Notice
from steward.contracts.text import Text
from steward.language import time
from steward.store.items import Item
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Result, call
from steward.tools.times import ZoneUnknown
from steward.tools.tool import tool

FIRST_RING = "in 2 minutes"


class Welcomed(Item):
    kind: ClassVar[str] = "welcomed"


@tool("Welcome someone.", risk="read", for_model=False)
def start(ctx: ToolContext, code: str = "") -> Result:
    """Admission has dealt with the code by now."""
    del code
    return _welcome(ctx)


@tool("Settle the zone, and set a reminder to try things out.", for_model=False)
def first_reminder(ctx: ToolContext, timezone: str = "") -> Result:
    if not (timezone or ctx.times.zone):
        raise ZoneUnknown
    settled = Text()
    if timezone:
        ctx.update_profile(zone=timezone)
        settled = ctx.say("account.first_zone", zone=timezone)
    title = ctx.say("account.first_title").plain
    made = ctx.run(call("reminder_create", title=title, when=FIRST_RING))
    return made.model_copy(update={"text": Text.join("\n", [made.text, settled])})


def greet(ctx: ToolContext, notice: Notice) -> None:
    """Opening the chat shows the suggested prompts and, to a newcomer, the welcome."""
    if notice.kind != "opened" or not ctx.owner.role:
        return
    if not ctx.mine.one(Welcomed):
        ctx.put(Welcomed())
        if not ctx.audit.calls(ctx.owner.id, 0, 1):
            ctx.post(_welcome(ctx), ctx.here)
    title, *prompts = ctx.say("account.prompts").plain.splitlines()
    choices = tuple(Choice(label=prompt, call=call("help")) for prompt in prompts)
    ctx.post(
        Result(text=Text.of(title), choices=choices), ctx.here, action="edit", message_id=PROMPTS
    )


def _welcome(ctx: ToolContext) -> Result:
    can_invite = ctx.owner.role == "admin" and ctx.invite_link("code")
    lines = [
        ctx.say("account.welcome"),
        ctx.say("account.model_set_up" if ctx.has_model else "account.no_model"),
        ctx.say("account.you_are_admin") if can_invite else "",
        ctx.say("account.try_in_zone" if ctx.times.zone else "account.try", zone=ctx.times.zone),
    ]
    first = call("first_reminder")
    if ctx.times.zone:
        choices = [ctx.button("account.try_button", first, keep=True)]
    else:
        choices = [*_likely_zones(ctx), ctx.button("account.elsewhere", first, keep=True)]
    return Result(text=Text.join("\n\n", lines), choices=tuple(choices))


def _likely_zones(ctx: ToolContext) -> list[Choice]:
    """Where most speakers of the language live, each with its time now."""
    choices = []
    for line in ctx.say("account.likely_zones").plain.splitlines():
        zone, _, city = line.partition(" ")
        local = ctx.now.astimezone(ZoneInfo(zone)).time()
        clock = time.describe_clock(local, ctx.times.present, ctx.profile.language)
        settle = call("first_reminder", timezone=zone)
        choices.append(ctx.button("account.zone_button", settle, keep=True, city=city, clock=clock))
    return choices
