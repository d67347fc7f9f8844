"""Personal settings."""

from typing import Any, Literal

from steward.contracts.messages import Attachment
from steward.contracts.text import Text
from steward.language import common, time
from steward.store.owners import Profile
from steward.tools.results import Ask, Call, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

DayPart = Literal["date", "morning", "noon", "afternoon", "evening", "tonight", "end_of_day"]


@tool("Show the person's settings.", risk="read")
def settings_list(work: Work) -> Result:
    names = ("zone", "language", "day_first", "twelve_hour", "day_parts", "quiet_hours", "models")
    lines = (Text.of(_line(work, name), work.say(f"account.how_{name}")) for name in names)
    return Result(text=Text.join("\n", [work.say("account.settings"), *lines]), audience="private")


@tool("Change settings. `quiet_hours` is like `10pm to 7am`, or `no`.")
def settings_change(
    work: Work,
    timezone: str = "",
    language: Literal["en", "zh", "auto"] | None = None,
    day_first: bool | None = None,
    twelve_hour: bool | None = None,
    day_part: DayPart | None = None,
    clock: str = "",
    quiet_hours: str = "",
    models: bool | None = None,
) -> Result:
    fields: dict[str, Any] = {}
    if timezone:
        if not (zone := time.find_zone(timezone, work.asked_at or work.now)):
            raise Ask(work.say("account.unknown_zone", words=timezone), "timezone", "zone")
        fields["zone"] = zone
    if language:
        fields["language_chosen"] = language != "auto"
        fields["language"] = work.profile.language if language == "auto" else language
    try:
        if day_part:
            fields["day_parts"] = work.profile.day_parts | {day_part: time.read_clock(clock)}
        if quiet_hours:
            off = common.means("no", quiet_hours)
            fields["quiet_hours"] = None if off else time.read_clock_range(quiet_hours)
    except time.Unclear:
        slot = "clock" if day_part else "quiet_hours"
        raise Ask(work.say(f"account.ask_{slot}"), slot) from None
    switches = {"day_first": day_first, "twelve_hour": twelve_hour, "models": models}
    fields |= {name: value for name, value in switches.items() if value is not None}
    if not fields:
        raise Ask(work.say("tools.ask_zone"), "timezone", "zone")
    before = work.profile.model_dump(mode="json", include=set(fields))
    work.update_profile(**fields)
    text = Text.join("\n", [work.say("account.saved"), *_lines(work, fields)])
    return Result(text=text, undo=call("settings_restore", fields=before), audience="private")


@tool("Put settings back as they were.", for_model=False)
def settings_restore(work: Work, fields: dict[str, Any]) -> Result:
    old = Profile.model_validate(work.profile.model_dump() | fields)
    work.update_profile(**{name: getattr(old, name) for name in fields})
    text = Text.join("\n", [work.say("tools.undone"), *_lines(work, fields)])
    return Result(text=text, undo=False, audience="private")


def zone_from_location(attachment: Attachment, _caption: str) -> Call | None:
    """The zone is looked up offline, and is all that is kept of the location."""
    if attachment.kind != "location":
        return None
    from tzfpy import get_tz

    latitude, longitude = map(float, attachment.reference.split(","))
    return call("settings_change", timezone=get_tz(longitude, latitude))


def _lines(work: Work, fields: dict[str, Any]) -> list[Text]:
    return [_line(work, name) for name in fields if name != "language_chosen"]


def _line(work: Work, name: str) -> Text:
    profile, frame = work.profile, work.times.present

    def clock(value: Any) -> str:
        return time.describe_clock(value, frame, profile.language)

    match name:
        case "zone" if work.times.zone:
            return work.say("account.zone", zone=work.times.zone, clock=clock(frame.local))
        case "twelve_hour":
            return work.say("account.twelve_hour", clock=clock(frame.parts["afternoon"]))
        case "day_parts":
            return work.say("account.day_parts", **{k: clock(v) for k, v in frame.parts.items()})
        case "quiet_hours" if profile.quiet_hours:
            start, end = map(clock, profile.quiet_hours)
            return work.say("account.quiet_hours", start=start, end=end)
    switches = {
        "language": profile.language_chosen,
        "day_first": frame.day_first,
        "models": profile.models,
    }
    return work.say(f"account.{name}_{'on' if switches.get(name) else 'off'}")
