"""Changes in words to a preview of several new things, which its Confirm carries as `entries`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from steward.contracts.calls import Call
from steward.dialogue import names, selection
from steward.dialogue.acts import Trim
from steward.dialogue.selection import Selection
from steward.dialogue.situation import Situation
from steward.language import time


class _Previewed(NamedTuple):
    title: str
    place: int


def trimmed(act: Trim, now: Situation) -> tuple[Call, int | None] | None:
    """Return the call that previews what is left or, for "add them", Confirm and its place."""
    if not (found := _confirm(now)):
        return None
    button, confirm = found
    entries = confirm.arguments["entries"]
    shown = [_Previewed(entry["title"], at) for at, entry in enumerate(entries)]
    if not (named := _named(act.which, shown, now.language)):
        return None
    kept = [entry for at, entry in enumerate(entries) if (at in named) == act.keep]
    if not kept:
        return Call(tool="cancel"), None
    ways = selection.readings(act.which, now.language)
    agrees = act.keep and any((way.pointer or way.many) and not way.name for way in ways)
    return confirm.but(entries=kept), button if agrees and kept == list(entries) else None


def amended(slots: Mapping[str, Any], now: Situation) -> Call | None:
    """Return the call that previews the only entry with another time, title or place."""
    if not (found := _confirm(now)) or len(entries := found[1].arguments["entries"]) != 1:
        return None
    entry = {**entries[0], **slots}
    if not slots or entry.keys() != entries[0].keys():
        return None
    if "when" in slots:
        entry["when"] = _retimed(entries[0]["when"], slots["when"], now)
    return found[1].but(entries=[entry])


def _retimed(earlier: str, words: str, now: Situation) -> str:
    """Keep the day if only an hour is said, and the hour if only a day is."""
    with suppress(time.Unclear):
        old, new = (time.read(each, now.frame) for each in (earlier, words))
        start = old.schedule.first.astimezone(now.frame.zone)
        if not (old.schedule.repeats or new.has_date or new.elapsed):
            return f"{start:%Y-%m-%d}, {words}"
        if old.has_clock and not (old.schedule.repeats or new.has_clock):
            return f"{words}, {start:%H:%M}"
    return time.answered(earlier, words, now.frame)


def _confirm(now: Situation) -> tuple[int, Call] | None:
    for at, choice in enumerate(now.buttons):
        if choice.confirms is not None and choice.call.arguments.get("entries"):
            return at, choice.call
    return None


def _named(words: str, shown: list[_Previewed], language: str) -> set[int]:
    ways = selection.readings(words, language)
    return next(filter(None, (_fitting(way, shown, language) for way in ways)), set())


def _fitting(way: Selection, shown: list[_Previewed], language: str) -> set[int]:
    if way.filters or way.but or way.noun or way.others:
        return set()
    if way.parts:
        parts = [_named(part, shown, language) for part in way.parts]
        return set().union(*parts) if all(parts) else set()
    if way.places:
        exist = all(-len(shown) <= place < len(shown) for place in way.places)
        return {shown[place].place for place in way.places} if exist else set()
    if way.name:
        found = names.fitting(shown, way.name)
        return {each.place for each in found} if len(found) == 1 or way.many else set()
    return {each.place for each in shown} if way.many or len(shown) == 1 else set()
