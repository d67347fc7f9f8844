"""Makes the items of Steward's own export the importing person's.

Anyone can write such a file. So only the kinds listed here come in, and every id is replaced:
nothing in it can point at another person, or at an item of theirs.
"""

import re
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from steward.domain.calendar import events, recurrence
from steward.language.locales import folders
from steward.language.time import DEFAULT_PARTS, Schedule
from steward.skills.imports.rows import ExportRow
from steward.store.items import KINDS, Item
from steward.store.owners import Profile
from steward.tools.context import ToolContext
from steward.tools.named import Named


@dataclass(frozen=True)
class Restorable:
    same: tuple[str, ...] = ("id",)
    """Two items that agree in these fields are one. With none, a person has only one."""
    dropped: tuple[str, ...] = ()
    """Fields that tie it to the people and chats of the old server."""


RESTORABLE = {
    "todo": Restorable(dropped=("topic", "assignee", "assigned_by", "assigner")),
    "reminder": Restorable(("title", "schedule"), dropped=("topic", "sender")),
    "fact": Restorable(("title",)),
    "term": Restorable(("title",)),
    "document": Restorable(),
    "passage": Restorable(),
    "summary": Restorable(("title",)),
    "event_alert": Restorable(("lead", "event_id", "original")),
    "event_alarms": Restorable(()),
    "briefing": Restorable(("edition",)),
    "noticing": Restorable(()),
    "whereabouts": Restorable(()),
    "working_hours": Restorable(()),
    "completion": Restorable(),
    "habit": Restorable(("title",)),
    "talking_points": Restorable(("name",), dropped=("person",)),
    "plan_block": Restorable(),
    "tie": Restorable(dropped=("topic", "sender")),
}
"""In the order that they are stored, so that none comes in before what it points at."""
SETTINGS = (
    *("zone", "language", "language_chosen", "day_first", "twelve_hour", "day_parts"),
    *("quiet_hours", "models"),
)

_ID = re.compile(r"([0-9a-f]{40}|[0-9a-f]{24})([^\w\s][\w-]{0,20})?", re.ASCII)
"""With what may follow it, such as a passage's number in its document."""
_TIME_DIGITS = 16
"""The part of an id that makes items sort in the order that they were made."""
_OWN_WORDS = ("title", "note", "meaning", "link")


def identity(item: Item) -> tuple[object, ...]:
    return item.kind, *(getattr(item, name) for name in RESTORABLE[item.kind].same)


def in_order(items: list[Item]) -> list[Item]:
    """Events first, and within a kind as they were."""
    places = {kind: place for place, kind in enumerate(RESTORABLE)}
    return sorted(items, key=lambda item: places.get(item.kind, -1))


def item_of(ctx: ToolContext, row: ExportRow) -> Item:
    """Raises ValueError, or another error of a damaged value."""
    if not _ID.fullmatch(row.fields["id"]):
        raise ValueError("not an id")
    item = KINDS[row.kind].model_validate(_made_own(ctx, row.fields, row))
    _check_schedules(ctx, item)
    # What cannot be shown or scheduled would break every list that holds it.
    for at in (item.due_at(), item.expires_at()):
        if at and not at.tzinfo:
            raise ValueError("a time with no zone")
    if isinstance(item, Named):
        item.line(ctx)
    return item


def settings_of(ctx: ToolContext, row: ExportRow) -> dict[str, Any]:
    """Those that the person has not set here. Raises ValueError, or KeyError for a zone."""
    blank = Profile(address=ctx.owner.address)
    given = {name: row.fields[name] for name in SETTINGS if name in row.fields}
    theirs = Profile.model_validate(given | {"address": blank.address})
    ZoneInfo(theirs.zone or "UTC")
    if theirs.language not in folders() or theirs.day_parts.keys() - DEFAULT_PARTS.keys():
        raise ValueError("unknown setting")
    unset = (name for name in SETTINGS if getattr(ctx.profile, name) == getattr(blank, name))
    changed = {name for name in unset if getattr(theirs, name) != getattr(blank, name)}
    if ctx.profile.language_chosen or not theirs.language_chosen:
        changed -= {"language", "language_chosen"}
    return {name: getattr(theirs, name) for name in changed}


def _made_own(ctx: ToolContext, value: Any, row: ExportRow) -> Any:
    """The same id always gives the same new one, so items keep their links to each other."""
    if isinstance(value, dict):
        fields = {
            name: each if name in _OWN_WORDS else _made_own(ctx, each, row)
            for name, each in value.items()
            if name not in RESTORABLE[row.kind].dropped
        }
        if value.get("maker", value.get("owner")) != value.get("owner"):
            fields["quoted"] = True  # A reminder that someone else worded is still outside text.
        return fields | {"owner": ctx.owner.id, "maker": ctx.owner.id} if "id" in value else fields
    if isinstance(value, list):
        return [_made_own(ctx, each, row) for each in value]
    if not (found := isinstance(value, str) and _ID.fullmatch(value)):
        return value
    old, rest = found.groups("")
    if old in row.event_uids:
        return events.id_of(ctx.mine, events.BUILT_IN, row.event_uids[old]) + rest
    return old[:_TIME_DIGITS] + ctx.owner.key.digest("restored", old)[:8] + rest


def _check_schedules(ctx: ToolContext, item: Item) -> None:
    for _, value in item:
        if isinstance(value, Item):
            _check_schedules(ctx, value)
        elif isinstance(value, Schedule):
            _check_rules(value)
            value.after(ctx.now)


def _check_rules(schedule: Schedule) -> None:
    """A rule that never yields a time would keep the scheduler searching for one."""
    from icalendar import vRecur

    for rule in map(vRecur.from_ical, schedule.rules):
        if "BYSECOND" in rule or rule["FREQ"] == ["SECONDLY"]:
            raise ValueError("too frequent")
        try:
            if not recurrence.check(rule, schedule.first):
                raise ValueError("it never recurs")
        except recurrence.TooFrequent:
            if "BYSETPOS" in rule:  # Otherwise, a reminder may ring more often than an event.
                raise
