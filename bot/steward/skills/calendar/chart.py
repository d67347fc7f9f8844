"""What a picture of a week shows, already in its reader's words and zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Style = Literal["meeting", "block", "optional", "gap"]
"""`optional` is an event that leaves its time free."""


@dataclass(frozen=True)
class Box:
    style: Style
    title: str
    start: int = 0
    """Minutes after midnight."""
    end: int = 0
    detail: str = ""


@dataclass(frozen=True)
class Column:
    heading: str
    is_today: bool
    all_day: Sequence[Box]
    timed: Sequence[Box]


@dataclass(frozen=True)
class WeekChart:
    heading: str
    columns: Sequence[Column]
    hours: dict[int, str]
    """The label of each hour that is shown."""
    legend: Sequence[Box]
