"""Reads an .ics file into entries that are ready to store. Slow: keep it out of transactions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, tzinfo
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

from steward.domain.calendar import ical, occurrence_cache, recurrence
from steward.domain.calendar.ical import EventResource, Time
from steward.domain.calendar.occurrence_cache import Timetable

if TYPE_CHECKING:
    from icalendar import Component

MOST_BYTES = 10 * 1024 * 1024
MOST_OCCURRENCES = 500_000
"""In the timetables of one file, which cover a little over a year."""

_RULE = re.compile(r"^RRULE[:;][^\r\n]*", re.I | re.M)
_STAMP = re.compile(r"^DTSTAMP[:;].*\n", re.I | re.M)
_NEEDED = {*ical.TIME_FIELDS, "DURATION", "RRULE"}


class BadCalendar(Exception):
    def __init__(self, reason: Literal["too_large", "not_utf8", "not_calendar"]) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class ParsedEvent:
    """One event: a master with its overrides."""

    uid: str
    title: str
    text: str
    repeats: bool
    first: int
    last: int
    timetable: Timetable
    mailed: bool = False
    """Whether its file is an invitation, rather than an export."""

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.text)


@dataclass(frozen=True)
class Cancellation:
    """Part of a `METHOD:CANCEL` file. It need not say when the event was."""

    uid: str
    title: str
    notice: EventResource


@dataclass(frozen=True)
class Skipped:
    title: str
    reason: Literal["broken", "too_frequent", "same_id"]


@dataclass(frozen=True)
class ParsedCalendar:
    name: str
    entries: tuple[ParsedEvent, ...]
    skipped: tuple[Skipped, ...]
    unknown_zones: tuple[str, ...]
    """Zones that are used but defined nowhere. Their times float."""


def read_calendar(data: bytes, now: datetime) -> ParsedCalendar:
    text = decode_calendar(data)
    found = list(ical.blocks(text))
    home = ical.known_zone(ical.field(text, "X-WR-TIMEZONE"))
    zones = {
        name: block.text
        for block in found
        if block.kind == "VTIMEZONE" and block.closed
        if not ical.known_zone(name := ical.field(block.text, "TZID"))
    }
    entries, skipped = [], []
    families: dict[str, list[str]] = defaultdict(list)
    for block in (block for block in found if block.kind == "VEVENT"):
        if block.closed:
            uid, event = _identified(block.text)
            families[uid].append(event)
        else:
            skipped.append(Skipped(ical.field(block.text, "SUMMARY"), "broken"))
    occurrences = 0
    for events in families.values():
        if occurrences > MOST_OCCURRENCES:
            raise BadCalendar("too_large")
        try:
            resource = _resource(events, zones, home, skipped)
            if resource.events:
                entries.append(entry_of(resource, now))
                occurrences += entries[-1].timetable.count
        except Exception as error:  # The libraries raise all sorts on a malformed event.
            skipped.append(_skipped(events[0], error))
    unknown = (name for name in ical.zones_used(text) - zones.keys() if not ical.known_zone(name))
    name = ical.field(text, "X-WR-CALNAME")
    return ParsedCalendar(
        name, tuple(entries), tuple(skipped), () if home else tuple(sorted(unknown))
    )


def read_cancellations(data: bytes) -> Iterator[Cancellation | Skipped]:
    text = decode_calendar(data)
    found = [block for block in ical.blocks(text) if block.closed]
    zones = [block.text for block in found if block.kind == "VTIMEZONE"]
    families: dict[str, list[str]] = defaultdict(list)
    for block in (block for block in found if block.kind == "VEVENT"):
        families[ical.field(block.text, "UID")].append(block.text)
    for uid, events in families.items():
        try:
            notice = EventResource.parse(ical.wrap([*zones, *events]))
            if not uid or any("RECURRENCE-ID" in dict(each.errors) for each in notice.events):
                raise ValueError("names no event")
        except Exception as error:
            yield _skipped(events[0], error)
        else:
            yield Cancellation(uid, ical.field(events[0], "SUMMARY"), notice)


def method_of(data: bytes) -> str:
    """What an invitation asks for, such as REQUEST or CANCEL. An export has PUBLISH or none."""
    return ical.field(decode_calendar(data), "METHOD").upper()


def entry_of(resource: EventResource, now: datetime) -> ParsedEvent:
    main = resource.master or resource.events[0]
    first, last = occurrence_cache.extent(resource)
    return ParsedEvent(
        uid=occurrence_cache.text_of(main, "UID"),
        title=occurrence_cache.text_of(main, "SUMMARY"),
        text=resource.text,
        repeats=resource.repeats,
        first=first,
        last=last,
        timetable=occurrence_cache.around(resource, now),
    )


def decode_calendar(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BadCalendar("too_large")
    # Lines are joined first, since exporters fold in the middle of a character.
    joined = re.sub(rb"\r\n[ \t]", b"", re.sub(rb"\r*\n|\r", b"\r\n", data))
    try:
        text = joined.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadCalendar("not_utf8") from None
    if not re.search(r"^\s*BEGIN:V(CALENDAR|EVENT)", text, re.I | re.M):
        raise BadCalendar("not_calendar")
    return re.sub(r"(?<![ \t])[ \t]+(?=\r\n|\Z)", "", text)


def _identified(event: str) -> tuple[str, str]:
    """Without a UID an event gets one from its content, so that a second import finds it."""
    if uid := ical.field(event, "UID"):
        return uid, event
    uid = fingerprint(event)[:32]
    begin, rest = re.sub(r"(?im)^UID:\r\n", "", event).split("\n", 1)
    return uid, f"{begin}\nUID:{uid}\r\n{rest}"


def _resource(
    events: list[str], zones: dict[str, str], home: tzinfo | None, skipped: list[Skipped]
) -> EventResource:
    """Parses the events of one UID, and adds those that it must leave out to `skipped`."""
    resource = EventResource([], {})
    for event in events:
        needed = [zones[name] for name in sorted(ical.zones_used(event)) if name in zones]
        # Exchange writes "BYDAY=MO, TU".
        tidy = _RULE.sub(lambda rule: rule[0].replace(" ", "").upper(), event)
        try:
            part = EventResource.parse(ical.wrap([*needed, re.sub(r"(?m)^RRULE:\r\n", "", tidy)]))
            _standardise(part, home)
        except Exception as error:
            skipped.append(_skipped(event, error))
        else:
            resource.events += part.events
            resource.zones |= part.zones
    if master := resource.master:
        skipped += [
            Skipped(occurrence_cache.text_of(rival, "SUMMARY"), "same_id")
            for rival in resource.events
            if "RECURRENCE-ID" not in rival and rival.get("SEQUENCE") == master.get("SEQUENCE")
            if (rival.get("SUMMARY"), ical.span(rival))
            != (master.get("SUMMARY"), ical.span(master))
        ]
        resource.events = [master, *resource.overrides]
    return resource


def _standardise(part: EventResource, home: tzinfo | None) -> None:
    """Applies X-WR-TIMEZONE, and raises ValueError unless the event's times can be trusted."""

    def at_home(value: Time, zone_name: str) -> Time:
        if not isinstance(value, datetime) or (zone_name and value.tzinfo):
            return value
        return value.astimezone(home) if value.tzinfo else value.replace(tzinfo=home)

    [event] = part.events
    if any(name in _NEEDED for name, _ in event.errors):
        raise ValueError("unreadable time")
    if not isinstance(event.get("SEQUENCE", 0), int):
        del event["SEQUENCE"]
    if _is_outlooks_all_day(event):
        ical.map_times(event, lambda value, _: recurrence.wall(value).date())
    if home:
        ical.map_times(event, at_home)
    start, _ = ical.span(event)
    recurring = [rule for rule in ical.values(event, "RRULE") if recurrence.check(rule, start)]
    if len(recurring) < len(ical.values(event, "RRULE")):
        del event["RRULE"]
        for rule in recurring:
            event.add("RRULE", rule)


def _is_outlooks_all_day(event: Component) -> bool:
    """Outlook writes these from midnight to midnight, which is mid-day in another zone."""
    flagged = occurrence_cache.text_of(event, "X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE"
    return flagged and all(recurrence.wall(edge).time() == time() for edge in ical.span(event))


def _skipped(event: str, error: Exception) -> Skipped:
    frequent = isinstance(error, recurrence.TooFrequent)
    return Skipped(ical.field(event, "SUMMARY"), "too_frequent" if frequent else "broken")


def fingerprint(text: str) -> str:
    """Feeds stamp every event anew on each download, so the stamp is left out."""
    return sha256(_STAMP.sub("", text).encode()).hexdigest()
