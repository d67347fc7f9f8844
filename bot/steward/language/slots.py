"""The types that a phrase's slots can have, each with its test of the words."""

import re
from collections.abc import Callable

from steward.language import common, terms, time


def _readable(read: Callable[[str], object]) -> Callable[[str], bool]:
    def check(words: str) -> bool:
        try:
            read(words)
        except time.Unclear as unclear:
            return unclear.reason != "unreadable"
        return True

    return check


TIMED = ("time", "shift", "nudge", "period", "duration", "clock", "clocks")
SLOT_TYPES: dict[str, Callable[[str], bool]] = {
    **dict.fromkeys(TIMED, time.is_time),
    "period": _readable(lambda words: time.read_period(words, time.ANY_FRAME)),
    "duration": _readable(time.read_duration),
    "clock": _readable(time.read_clock),
    "clocks": _readable(time.read_clock_range),
    "zone": lambda words: time.find_zone(words, time.ANY_FRAME.now) is not None,
    "number": str.isdecimal,
    "word": lambda words: len(words.split()) == 1,
    "short": lambda words: len(words.split()) <= 4 and len(words) <= 40,
    "name": lambda words: (
        SLOT_TYPES["short"](words) and not any(common.means("link", w) for w in words.split())
    ),
    "login": lambda words: bool(re.fullmatch(r"\S+ (?=.*[-_@#$%*0-9])[!-~]+", words)),
    "past": terms.opens_in_the_past,
    "item": lambda words: True,
}
