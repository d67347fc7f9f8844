"""Time zones by the names that people give them."""

import unicodedata
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from steward.language.locales import folders
from steward.language.time.data import of_language, shared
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
    for code in folders():
        for zone, listed in of_language(code, "places").get("zones", {}).items():
            names |= {_key(name): zone for name in listed.split(",")}
    return names


@cache
def _translated_names() -> dict[str, str]:
    """Each zone's city and each country with one zone, in every language."""
    from babel import Locale
    from babel.core import get_global

    known, names = _common_names(), {}
    for code in folders():
        for locale in map(Locale.parse, of_language(code, "places").get("locales", ())):
            for zone, named in locale.time_zones.items():
                if "city" in named and _key(zone) in known:
                    names[_key(named["city"])] = zone
            for country, zones in get_global("territory_zones").items():
                if len(zones) == 1 and country in locale.territories and _key(zones[0]) in known:
                    names[_key(locale.territories[country])] = zones[0]
    return names
