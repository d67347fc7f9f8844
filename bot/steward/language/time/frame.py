"""Whose words are being read, and when they were said."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from types import MappingProxyType
from zoneinfo import ZoneInfo

DEFAULT_PARTS: Mapping[str, time] = MappingProxyType(
    {
        "date": time(9),
        "morning": time(9),
        "noon": time(12),
        "afternoon": time(15),
        "evening": time(18),
        "tonight": time(20),
        "end_of_day": time(23, 59),
    }
)


@dataclass(frozen=True)
class Frame:
    now: datetime
    zone: ZoneInfo
    day_first: bool = False
    parts: Mapping[str, time] = field(default_factory=lambda: DEFAULT_PARTS)
    twelve_hour: bool | None = None
    """Whether English shows 3:00 PM or 15:00. None follows the custom of the zone's country."""
    language: str = ""
    """Settles words that two languages share, such as "mar"."""

    @property
    def instant(self) -> datetime:
        """Now in UTC, where arithmetic and comparison are safe across clock changes."""
        return self.now.astimezone(UTC).replace(microsecond=0)

    @property
    def local(self) -> datetime:
        return self.instant.astimezone(self.zone)

    @property
    def today(self) -> date:
        return self.local.date()

    def part(self, name: str) -> timedelta:
        return since_midnight(self.parts.get(name, DEFAULT_PARTS[name]))


def since_midnight(clock: time | datetime) -> timedelta:
    return timedelta(hours=clock.hour, minutes=clock.minute, seconds=clock.second)


def wall(day: date, clock: timedelta = timedelta()) -> datetime:
    return datetime.combine(day, time()) + clock


def instant_of(moment: datetime, zone: tzinfo) -> datetime:
    """In UTC. A skipped wall time falls after the gap, and a doubled one is its first."""
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)


def day_first_for(zone: str, locale: str) -> bool:
    """Whether 4/5 is the fourth of May for a person with this zone and locale."""
    language, *tags = locale.replace("-", "_").split("_")
    region = next((tag.upper() for tag in tags if len(tag) == 2), "")
    # Apps default to en-US all over the world, so there the zone says more.
    if region in ("", "US"):
        region = _country(zone)
    if language.lower() in ("zh", "ja", "ko") or not region:
        return False
    pattern = _custom(region)[0]
    return pattern.find("d") < pattern.find("M")


def twelve_hour_in(zone: str) -> bool:
    country = _country(zone)
    return bool(country) and "h" in _custom(country)[1]


@lru_cache(maxsize=1024)
def _country(zone: str) -> str:
    from babel.core import get_global

    country = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone), "")
    return country if country.isalpha() else ""


@lru_cache(maxsize=512)
def _custom(country: str) -> tuple[str, str]:
    """The short date and time patterns of a country's main language."""
    from babel import Locale, UnknownLocaleError, localedata

    try:
        # Babel walks its cache here without its lock, while another thread may be filling it.
        with localedata._cache_lock:
            locale = Locale.parse(f"und_{country}")
    except (UnknownLocaleError, ValueError):
        locale = Locale("en", "GB")
    return locale.date_formats["short"].pattern, locale.time_formats["short"].pattern
