"""Reads the answer to "Where are you?"."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from steward.language.time.clocks import HOUR, ONE_DAY, said_clocks
from steward.language.time.facts import LONGEST_TEXT, ZONE_GROUP, parse
from steward.language.time.fragments import Fragment
from steward.language.time.frame import Frame, since_midnight
from steward.language.time.moments import named_zone
from steward.language.time.unclear import Unclear
from steward.language.time.zones import likeliest_zone, zone_at_offset, zone_named

QUARTER = timedelta(minutes=15)


def find_zone(words: str, now: datetime) -> str | None:
    """The IANA zone of a place, an abbreviation, an offset or the time that it is there."""
    if len(words) > LONGEST_TEXT:
        return None
    if fixed := re.fullmatch(r"etc/gmt([+-]\d\d?)", words.strip().lower()):
        return zone_at_offset(-int(fixed[1]) * HOUR, now)
    text = Fragment(words)
    start, end = text.skip("around_place", 0), text.skip_back("around_place", len(text.tokens))
    if not (core := text.between(start, end)):
        return None
    if not any(map(str.isdigit, core)) and (zone := zone_named(words) or _place(core)):
        return zone
    with suppress(Unclear):
        return _from_clock(f"UTC{core}" if core[0] in "+-" else core, now)
    return None


def _place(name: str) -> str | None:
    """In "Portland, Maine" the state decides; in "Perth, Australia" the city does."""
    if zone := zone_named(name):
        return zone
    if len(parts := re.split("[,，]", name)) > 1:
        zones = [zone for part in parts if (zone := zone_named(part, abbreviations=False))]
        return zones[-1] if zones else None
    splits = ((zone_named(name[:cut]), zone_named(name[cut:])) for cut in range(2, len(name) - 1))
    return next((left for left, right in splits if left and left == right), None)


def _from_clock(words: str, now: datetime) -> str | None:
    frame, facts = Frame(now, ZoneInfo("UTC")), parse(words)[0][0]
    if facts == facts.only(ZONE_GROUP):
        zone = named_zone(facts, frame)
        return zone.key if zone else None
    if len(facts.clocks) != 1 or facts != facts.only(("clocks", "part")):
        return None
    choices = said_clocks(facts, frame)[0]
    if len(choices) > 1:
        return None
    ahead = (choices[0] - since_midnight(now.astimezone(UTC))) % ONE_DAY
    ahead -= ONE_DAY * (ahead > 13 * HOUR + 2 * QUARTER)
    # People round, and take a while to answer.
    near = (ahead // QUARTER * QUARTER + n * QUARTER for n in (-1, 0, 1, 2))
    offsets = sorted(near, key=lambda offset: abs(offset - ahead))[:3]
    zones = (likeliest_zone(offset, now) or zone_at_offset(offset, now) for offset in offsets)
    return next(filter(None, zones), None)
