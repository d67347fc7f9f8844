"""Personal settings."""

from typing import Any, Literal

from steward.contracts.messages import Attachment
from steward.contracts.text import Text
from steward.language import common, time
from steward.language.locales import about, language_named
from steward.store.owners import Profile
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.tool import tool

DayPart = Literal["date", "morning", "noon", "afternoon", "evening", "tonight", "end_of_day"]


@tool("Show the person's settings.", risk="read")
def settings_list(ctx: ToolContext) -> Result:
    names = ("zone", "language", "day_first", "twelve_hour", "day_parts", "quiet_hours", "models")
    lines = (Text.of(_line(ctx, name), ctx.say(f"account.how_{name}")) for name in names)
    return Result(text=Text.join("\n", [ctx.say("account.settings"), *lines]), audience="private")


@tool(
    "Change settings. `language`: a code or `auto`. `quiet_hours`: like `10pm to 7am`, or `no`. "
    "`clock` is the time that `day_part` stands for. `models`: whether AI may be used."
)
def settings_change(
    ctx: ToolContext,
    timezone: str = "",
    language: str | None = None,
    day_first: bool | None = None,
    twelve_hour: bool | None = None,
    day_part: DayPart | None = None,
    clock: str = "",
    quiet_hours: str = "",
    models: bool | None = None,
) -> Result:
    fields: dict[str, Any] = {}
    if timezone:
        if not (zone := time.find_zone(timezone, ctx.asked_at or ctx.now)):
            raise Ask(ctx.say("account.unknown_zone", words=timezone), "timezone", "zone")
        fields["zone"] = zone
    if language:
        if not (code := ctx.profile.language if language == "auto" else language_named(language)):
            names = ", ".join(each["name"] for each in about().values())
            raise Refuse(ctx.say("account.unknown_language", words=language, names=names))
        fields |= {"language": code, "language_chosen": language != "auto"}
    try:
        if day_part:
            fields["day_parts"] = ctx.profile.day_parts | {day_part: time.read_clock(clock)}
        if quiet_hours:
            off = common.means("no", quiet_hours)
            fields["quiet_hours"] = None if off else time.read_clock_range(quiet_hours)
    except time.Unclear:
        slot = "clock" if day_part else "quiet_hours"
        raise Ask(ctx.say(f"account.ask_{slot}"), slot) from None
    switches = {"day_first": day_first, "twelve_hour": twelve_hour, "models": models}
    fields |= {name: value for name, value in switches.items() if value is not None}
    if not fields:
        raise Ask(ctx.say("tools.ask_zone"), "timezone", "zone")
    before = ctx.profile.model_dump(mode="json", include=set(fields))
    ctx.update_profile(**fields)
    text = Text.join("\n", [ctx.say("account.saved"), *_lines(ctx, fields)])
    return Result(text=text, undo=call("settings_restore", fields=before), audience="private")


@tool("Put settings back as they were.", for_model=False)
def settings_restore(ctx: ToolContext, fields: dict[str, Any]) -> Result:
    old = Profile.model_validate(ctx.profile.model_dump() | fields)
    ctx.update_profile(**{name: getattr(old, name) for name in fields})
    text = Text.join("\n", [ctx.say("tools.undone"), *_lines(ctx, fields)])
    return Result(text=text, undo=False, audience="private")


def zone_from_location(attachment: Attachment, _caption: str) -> Call | None:
    """The zone is looked up offline, and is all that is kept of the location."""
    if attachment.kind != "location":
        return None
    from tzfpy import get_tz

    latitude, longitude = map(float, attachment.reference.split(","))
    return call("zone_offer", timezone=get_tz(longitude, latitude))


@tool("Offer the zone of a location that nobody asked for.", risk="read", for_model=False)
def zone_offer(ctx: ToolContext, timezone: str) -> Result:
    """A pin can be anywhere, so it does not say where its sender is."""
    if timezone == ctx.times.zone:
        return Result(text=ctx.say("account.pin_at_home", zone=timezone), audience="private")
    choices = (
        ctx.button("account.pin_button", call("settings_change", timezone=timezone)),
        ctx.button("account.pin_leave", call("cancel")),
    )
    text = ctx.say("account.pin_elsewhere", zone=timezone)
    return Result(text=text, choices=choices, audience="private")


def _lines(ctx: ToolContext, fields: dict[str, Any]) -> list[Text]:
    return [_line(ctx, name) for name in fields if name != "language_chosen"]


def _line(ctx: ToolContext, name: str) -> Text:
    profile, frame = ctx.profile, ctx.times.present

    def clock(value: Any) -> str:
        return time.describe_clock(value, frame, profile.language)

    match name:
        case "zone" if ctx.times.zone:
            return ctx.say("account.zone", zone=ctx.times.zone, clock=clock(frame.local))
        case "language" if profile.language_chosen:
            return ctx.say("account.language_on", name=about()[profile.language]["name"])
        case "twelve_hour":
            return ctx.say("account.twelve_hour", clock=clock(frame.parts["afternoon"]))
        case "day_parts":
            return ctx.say("account.day_parts", **{k: clock(v) for k, v in frame.parts.items()})
        case "quiet_hours" if profile.quiet_hours:
            start, end = map(clock, profile.quiet_hours)
            return ctx.say("account.quiet_hours", start=start, end=end)
    switches = {
        "day_first": frame.day_first,
        "models": profile.models,
    }
    return ctx.say(f"account.{name}_{'on' if switches.get(name) else 'off'}")
