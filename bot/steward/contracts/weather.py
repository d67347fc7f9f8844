"""The port that a weather service fills. Temperatures are in Celsius."""

from datetime import date
from typing import Literal, Protocol

from steward.contracts.frozen import Frozen

Sky = Literal[
    "clear", "partly_cloudy", "overcast", "fog", "drizzle", "rain", "freezing_rain", "snow", "storm"
]


class Place(Frozen):
    name: str
    region: str = ""
    country: str = ""
    country_code: str = ""
    latitude: float
    longitude: float


class Day(Frozen):
    day: date
    """In the place's own zone."""
    sky: Sky
    low: float
    high: float
    wet_chance: int | None = None
    """Of rain or snow, in percent."""


class Forecast(Frozen):
    temperature: float
    sky: Sky
    days: tuple[Day, ...]
    """From the place's today onwards."""


class WeatherDown(Exception):
    """The message is a short reason that is safe to log."""


class Weather(Protocol):
    """Calls return or raise `WeatherDown` within seconds."""

    async def find(self, name: str, language: str) -> Place | None:
        """The best-known place of that name, which may end in a region or country."""

    async def forecast(self, place: Place) -> Forecast: ...
