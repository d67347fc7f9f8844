"""One event as iCalendar text: its master, its overrides and the zones only it can define."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo, available_timezones

if TYPE_CHECKING:
    from icalendar import Component

Time = date | datetime
"""A day, an instant, or a floating time, which is read in the viewer's zone."""

TIME_FIELDS = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")
_HEAD = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Steward//Calendar//EN\r\n"
_FOOT = "END:VCALENDAR\r\n"
_EDGE = re.compile(r"^(BEGIN|END):(VEVENT|VTIMEZONE|VCALENDAR)[ \t]*\r?$", re.I | re.M)
_FOLD = re.compile(r"\r?\n[ \t]")
_ZONE_USE = re.compile(r'^[\w-]+(?:;[^:\n]*?)?;TZID=(?:"([^"\n]*)"|([^:;\n]*))', re.I | re.M)

# The warning would copy part of a person's file to the log, and `known_zone` decides anyway.
warnings.filterwarnings("ignore", "Timezone .* is a globally unique TZID")


@dataclass(frozen=True)
class RawComponent:
    kind: str
    text: str
    closed: bool


def blocks(text: str) -> Iterator[RawComponent]:
    """Each VEVENT and VTIMEZONE by itself, so that a broken one spoils no other."""
    kind, begin = "", 0
    for edge in _EDGE.finditer(text):
        opens, name = edge[1].upper() == "BEGIN", edge[2].upper()
        if kind and not opens and name == kind:
            yield RawComponent(kind, f"{text[begin : edge.start()]}END:{kind}\r\n", closed=True)
        elif kind:
            yield RawComponent(kind, text[begin : edge.start()], closed=False)
        kind, begin = name if opens and name != "VCALENDAR" else "", edge.start()
    if kind:
        yield RawComponent(kind, text[begin:], closed=False)


def field(text: str, name: str) -> str:
    """The first value of a text property, found without parsing the rest."""
    from icalendar.parser import unescape_backslash

    pattern = rf'^{name}(?:;(?:"[^"\n]*"|[^":\n])*)?:(.*)'
    found = re.search(pattern, _FOLD.sub("", text), re.I | re.M)
    return unescape_backslash(found[1].strip()) if found else ""


def zones_used(text: str) -> set[str]:
    return {quoted or bare for quoted, bare in _ZONE_USE.findall(_FOLD.sub("", text))}


def known_zone(name: str) -> ZoneInfo | None:
    """The zone behind an IANA, Windows or vendor-prefixed (`/mozilla.org/…/Asia/Tokyo`) name."""
    parts = name.lower().split("/")
    tails = ("/".join(parts[skip:]) for skip in range(len(parts)))
    key = next(filter(None, map(_zone_keys().get, tails)), None)
    return ZoneInfo(key) if key else None


@cache
def _zone_keys() -> dict[str, str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    keys = WINDOWS_TO_OLSON | {key: key for key in available_timezones()}
    return {name.lower(): key for name, key in keys.items()}


@lru_cache(maxsize=64)
def _defined_zone(definition: str) -> tzinfo:
    from icalendar import Timezone

    if re.search(r"FREQ=(?!YEARLY)|BY(HOUR|MINUTE|SECOND)=\d+,", definition, re.I):
        raise ValueError("a zone's rules must be yearly")
    component = Timezone.from_ical(definition)
    assert isinstance(component, Timezone)
    zone: tzinfo = component.to_tz(lookup_tzid=False)
    return zone


@cache
def _definition(name: str, zone: ZoneInfo) -> str:
    from icalendar import Timezone

    return str(Timezone.from_tzinfo(zone, name, last_date=date(2060, 1, 1)).to_ical().decode())


def publish(resources: Iterable[str], method: str = "") -> str:
    """Stored resources as one calendar that defines every zone it uses."""
    found = [block for resource in resources for block in blocks(resource)]
    events = "".join(block.text for block in found if block.kind == "VEVENT")
    zones = {field(block.text, "TZID"): block.text for block in found if block.kind != "VEVENT"}
    for name in sorted(zones_used(events) - zones.keys()):
        if zone := known_zone(name):
            zones[name] = _definition(name, zone)
    return _HEAD + f"METHOD:{method}\r\n" * bool(method) + "".join(zones.values()) + events + _FOOT


@dataclass
class EventResource:
    """The parsed components that share a UID."""

    events: list[Component]
    zones: dict[str, str]
    """VTIMEZONE text by name, for zones that `known_zone` lacks."""

    @classmethod
    def parse(cls, text: str) -> EventResource:
        from icalendar import Event

        found = list(blocks(text))
        resource = cls(
            [Event.from_ical(block.text) for block in found if block.kind == "VEVENT"],
            {field(block.text, "TZID"): block.text for block in found if block.kind != "VEVENT"},
        )
        for event in resource.events:
            map_times(event, resource._placed)
        return resource

    def _placed(self, value: Time, zone_name: str) -> Time:
        # icalendar keeps custom zones in one cache for the process, where one person's
        # "Customized Time Zone" would stand in for everyone else's.
        if not zone_name or not isinstance(value, datetime):
            return value
        zone: tzinfo | None = known_zone(zone_name)
        if zone is None and zone_name in self.zones:
            zone = _defined_zone(self.zones[zone_name])
        return value if value.tzinfo is zone else value.replace(tzinfo=zone)

    @property
    def master(self) -> Component | None:
        """None when someone was invited to single occurrences only."""
        masters = [event for event in self.events if "RECURRENCE-ID" not in event]
        return max(masters, key=lambda event: int(event.get("SEQUENCE", -1)), default=None)

    @property
    def overrides(self) -> list[Component]:
        return [event for event in self.events if "RECURRENCE-ID" in event]

    @property
    def repeats(self) -> bool:
        return len(self.overrides) > 1 or any(
            "RRULE" in event or "RDATE" in event for event in self.events
        )

    @property
    def text(self) -> str:
        events = (event.to_ical(sorted=False).decode() for event in self.events)
        return wrap([*self.zones.values(), *events])


def wrap(components: Iterable[str]) -> str:
    return _HEAD + "".join(components) + _FOOT


def values(event: Component, name: str) -> list[Any]:
    """A property's values, however many times it is given."""
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def original_of(override: Component) -> Time:
    """When the series would have held the occurrence that this replaces."""
    original: Time = values(override, "RECURRENCE-ID")[0].dt
    return original


def is_onward(event: Component) -> bool:
    """Whether this override also stands for every later occurrence."""
    return any("RANGE" in given.params for given in values(event, "RECURRENCE-ID"))


def span(event: Component) -> tuple[Any, Any]:
    """Start and end as two `Time`s of one kind, from DTEND, DURATION or neither."""
    from recurring_ical_events import EventAdapter

    start, end = EventAdapter(event).span
    return start, end


def two_zones(start: Time, end: Time) -> tuple[tzinfo, tzinfo] | None:
    """The zones of an event that ends in another one than it starts in."""
    first, last = (getattr(edge, "tzinfo", None) for edge in (start, end))
    return (first, last) if first and last and str(first) != str(last) else None


def put(event: Component, name: str, value: object) -> None:
    event.pop(name, None)
    event.add(name, value)


def put_span(event: Component, start: Time, end: Time) -> None:
    event.pop("DURATION", None)
    put(event, "DTSTART", start)
    put(event, "DTEND", end)


def map_times(
    event: Component, change: Callable[[Time, str], Time], names: Iterable[str] = TIME_FIELDS
) -> None:
    """Passes each time, with its TZID, through `change`. Untouched fields keep their form."""

    def changed(value: Any, zone_name: str) -> Any:
        if isinstance(value, tuple):
            return tuple(changed(part, zone_name) for part in value)
        return value if isinstance(value, timedelta) else change(value, zone_name)

    for name in names:
        listed = name in ("EXDATE", "RDATE")
        pairs = [
            (item.dt, changed(item.dt, given.params.get("TZID", "")), given.params)
            for given in values(event, name)
            for item in (given.dts if listed else [given])
        ]
        if all(old is new for old, new, _ in pairs):
            continue
        del event[name]
        for _, new, parameters in pairs:
            kept = {key: value for key, value in parameters.items() if key not in ("TZID", "VALUE")}
            event.add(name, [new] if listed else new, kept)
