"""Lays a file's version of an event over the stored one, by the rules of RFC 5546.

A cancelled event stays, marked as such, so that an older invitation cannot bring it back.
"""

from __future__ import annotations

from collections.abc import Container
from copy import deepcopy
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal

from steward.domain.calendar import edits, ical, splits
from steward.domain.calendar.guests import UNANSWERED, address_of, host_of
from steward.domain.calendar.ical import EventResource, put, values
from steward.domain.calendar.occurrence_cache import seconds

if TYPE_CHECKING:
    from icalendar import Component


class NotApplied(Exception):
    def __init__(self, reason: Literal["older", "other_organiser", "intricate"]) -> None:
        super().__init__(reason)
        self.reason = reason


def updated(
    held: EventResource, new: EventResource, mailed: bool, me: Container[str]
) -> EventResource:
    """An update to single occurrences leaves the rest in place.

    Only a `mailed` file's stamps tell versions apart, since an export stamps everything anew.
    """
    newer = [part for part in new.events if not _is_older(part, _rival(held, part), mailed)]
    if not newer or (new.master and not any(part is new.master for part in newer)):
        raise NotApplied("older")
    if mailed:
        _check_organiser(held, new)
    kept = held.events
    if master := new.master:
        kept = [part for part in held.overrides if _sequence(part) > _sequence(master)]
    for part in newer:
        if mailed and (rival := _rival(held, part)) and _sequence(rival) == _sequence(part):
            _keep_answer(rival, part, me)
    parts = {_key(part): part for part in (*kept, *newer)}
    in_order = sorted(parts.values(), key=lambda part: "RECURRENCE-ID" in part)
    return EventResource(in_order, held.zones | new.zones)


def cancelled(held: EventResource, notice: EventResource, now: datetime) -> EventResource:
    """Changes `held`. The notice names the whole event, or occurrences of it."""
    _check_organiser(held, notice)
    # Some senders leave the number out of a cancellation.
    parts = [
        part
        for part in notice.events
        if not ("SEQUENCE" in part and _is_older(part, _rival(held, part), mailed=False))
    ]
    if not parts:
        raise NotApplied("older")
    for part in parts:
        original = _key(part)
        if original is None:
            doomed = held.events
        elif ical.is_onward(part):
            earlier = splits.before(held, original, now, as_guest=True)
            held, doomed = earlier or held, [] if earlier else held.events
            if master := held.master:
                _take_version(master, part)
        elif held.master or _rival(held, part):
            try:
                doomed = [edits.override_for(held, original) if held.repeats else held.events[0]]
            except edits.TooIntricate:
                raise NotApplied("intricate") from None
        else:
            doomed = []
        for each in doomed:
            put(each, "STATUS", "CANCELLED")
            _take_version(each, part)
    return held


def _key(part: Component) -> int | None:
    return seconds(ical.original_of(part)) if "RECURRENCE-ID" in part else None


def _rival(held: EventResource, part: Component) -> Component | None:
    """The stored component that `part` would replace or override."""
    return next((each for each in held.overrides if _key(each) == _key(part)), held.master)


def _sequence(part: Component) -> int:
    number = part.get("SEQUENCE", 0)
    return number if isinstance(number, int) else 0


def _stamp(part: Component) -> datetime | None:
    if "DTSTAMP" not in part or "DTSTAMP" in dict(part.errors):
        return None
    return datetime.fromtimestamp(seconds(values(part, "DTSTAMP")[0].dt), UTC)


def _is_older(part: Component, rival: Component | None, mailed: bool) -> bool:
    if rival is None or _sequence(part) != _sequence(rival):
        return rival is not None and _sequence(part) < _sequence(rival)
    ours, theirs = _stamp(rival), _stamp(part)
    return bool(mailed and _key(part) == _key(rival) and ours and theirs and theirs < ours)


def _take_version(part: Component, notice: Component) -> None:
    put(part, "SEQUENCE", max(_sequence(part), _sequence(notice)))
    if stamp := _stamp(notice):
        put(part, "DTSTAMP", stamp)


def _check_organiser(held: EventResource, new: EventResource) -> None:
    ours, theirs = (
        {host.address for part in each.events if (host := host_of(part))} for each in (held, new)
    )
    if ours and theirs and ours.isdisjoint(theirs):
        raise NotApplied("other_organiser")


def _keep_answer(old: Component, new: Component, me: Container[str]) -> None:
    """The organiser may not have the person's answer yet. Only a new number asks again."""
    given = {address_of(each): each for each in values(old, "ATTENDEE") if address_of(each) in me}
    for guest in values(new, "ATTENDEE"):
        if address_of(guest) in given and guest.params.get("PARTSTAT", UNANSWERED) == UNANSWERED:
            guest.params = deepcopy(given[address_of(guest)].params)
