"""Reads and writes times in everyday language: right, or it asks. See docs/times.md."""

from steward.language.time.answers import answered, following
from steward.language.time.descriptions import (
    describe,
    describe_clock,
    describe_day,
    describe_duration,
    describe_instant,
    with_dates,
)
from steward.language.time.frame import DEFAULT_PARTS, Frame, day_first_for
from steward.language.time.places import find_zone
from steward.language.time.reader import (
    ANY_FRAME,
    Reading,
    as_delay,
    is_time,
    read,
    read_clock,
    read_clock_range,
    read_duration,
    read_period,
    zone_in,
)
from steward.language.time.schedule import Schedule
from steward.language.time.titles import Cut, cut
from steward.language.time.unclear import Unclear

__all__ = [
    "ANY_FRAME",
    "DEFAULT_PARTS",
    "Cut",
    "Frame",
    "Reading",
    "Schedule",
    "Unclear",
    "answered",
    "as_delay",
    "cut",
    "day_first_for",
    "describe",
    "describe_clock",
    "describe_day",
    "describe_duration",
    "describe_instant",
    "find_zone",
    "following",
    "is_time",
    "read",
    "read_clock",
    "read_clock_range",
    "read_duration",
    "read_period",
    "with_dates",
    "zone_in",
]
