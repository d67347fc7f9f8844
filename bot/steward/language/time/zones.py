"""Time zones by the names that people give them."""

import unicodedata
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from steward.language.time.data import in_every_language, shared
from steward.language.time.tokens import fold


def zone_named(name: str, abbreviations: bool = True) -> str | None:
    key = _key(name)
    if not abbreviations and len(key) < 2:
        return None
    return abbreviated(key) or _common_names().get(key) or _translated_names().get(key)


def abbreviated(letters: str) -> str | None:
    zone: str | None = shared("zones")["abbreviations"].get(letters)
    return zone


def zone_at_offset(offset: timedelta, now: datetime) -> str | None:
    """A zone that keeps this offset: a fixed one where there is one."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest and -12 <= hours <= 14:
        # The signs of the Etc zones are the reverse of everyone else's.
        return f"Etc/GMT{-hours:+}" if hours else "UTC"
    return likeliest_zone(offset, now)


def likeliest_zone(offset: timedelta, now: datetime) -> str | None:
    """Where most people live whose clocks are at this offset now."""
    zones: list[str] = shared("zones")["most_lived_in"].split()
    return next((z for z in zones if now.astimezone(ZoneInfo(z)).utcoffset() == offset), None)


def _key(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(name))))


@cache
def _common_names() -> dict[str, str]:
    zones = (files("tzdata") / "zones").read_text("utf-8").split()
    # "Etc/GMT+1" and "Etc/GMT-1" would share a key, and "US/Pacific" is in the lists of places.
    zones = [zone for zone in zones if "/" in zone and not zone.startswith("Etc/")]
    regional = ("US/", "Canada/", "Brazil/", "Mexico/", "Chile/", "Australia/North")
    cities = (zone for zone in zones if not zone.startswith(regional))
    names = {_key(zone.rpartition("/")[2]): zone for zone in cities}
    names |= {_key(zone): zone for zone in zones}
    for places in in_every_language("places"):
        for zone, listed in places["zones"].items():
            names |= {_key(name): zone for name in listed.split(",")}
    return names


@cache
def _translated_names() -> dict[str, str]:
    return {_key(name): zone for name, zone in _from_cldr()}


def _from_cldr() -> Iterator[tuple[str, str]]:
    """Each zone's city and each country with one zone, in every language."""
    from babel import Locale
    from babel.core import get_global

    known = _common_names()
    for places in in_every_language("places"):
        for locale in map(Locale.parse, places["locales"]):
            for zone, names in locale.time_zones.items():
                if "city" in names and _key(zone) in known:
                    yield names["city"], zone
            for country, zones in get_global("territory_zones").items():
                if len(zones) == 1 and country in locale.territories and _key(zones[0]) in known:
                    yield locale.territories[country], zones[0]
