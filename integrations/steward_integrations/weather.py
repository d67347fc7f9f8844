"""Places and forecasts from Open-Meteo."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from babel import Locale

from steward.contracts.weather import Day, Forecast, Place, Sky, WeatherDown

URL = "https://api.open-meteo.com"
GEOCODING_URL = "https://geocoding-api.open-meteo.com"
PAID_URL = "https://customer-api.open-meteo.com"
PAID_GEOCODING_URL = "https://customer-geocoding-api.open-meteo.com"
FORECAST_SECONDS = 15 * 60
PLACE_SECONDS = 24 * 60 * 60
MOST_CACHED = 2000
DAYS = 16

_DAILY = (
    "weather_code",
    "temperature_2m_min",
    "temperature_2m_max",
    "precipitation_probability_max",
)
# The highest WMO code of each run that means one kind of sky.
_SKIES: dict[int, Sky] = {
    1: "clear",
    2: "partly_cloudy",
    3: "overcast",
    49: "fog",
    55: "drizzle",
    57: "freezing_rain",
    65: "rain",
    67: "freezing_rain",
    79: "snow",
    82: "rain",
    86: "snow",
}

T = TypeVar("T")


class OpenMeteo:
    def __init__(
        self,
        url: str | None = None,
        geocoding_url: str | None = None,
        *,
        key: str = "",
        timeout: float = 6,
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        """A server of one's own at `url` is asked for places too, unless another is named."""
        forecasts, places = (PAID_URL, PAID_GEOCODING_URL) if key else (URL, GEOCODING_URL)
        self._forecasts = _endpoint(url or forecasts, "/v1/forecast")
        self._search = _endpoint(geocoding_url or url or places, "/v1/search")
        self._key = {"apikey": key} if key else {}
        self._timeout = timeout
        self._timer = timer
        self._cache: dict[object, tuple[float, Any]] = {}

    async def find(self, name: str, language: str) -> Place | None:
        for town, within in _readings(name):
            query = {"name": town, "count": "20", "language": language}
            for place in await self._get(self._search, query, _places, PLACE_SECONDS):
                if all(_lies_in(place, area) for area in within):
                    return place
        return None

    async def forecast(self, place: Place) -> Forecast:
        query = {
            "latitude": str(place.latitude),
            "longitude": str(place.longitude),
            "current": "temperature_2m,weather_code",
            "daily": ",".join(_DAILY),
            "forecast_days": str(DAYS),
            "timezone": "auto",
        }
        return await self._get(self._forecasts, query, _forecast, FORECAST_SECONDS)

    async def _get(
        self, url: str, query: dict[str, str], read: Callable[[Any], T], seconds: float
    ) -> T:
        key = (url, *query.values())
        expires, cached = self._cache.get(key, (0, None))
        value: T = cached
        if self._timer() >= expires:
            value = await self._download(url, query | self._key, read)
            self._cache.pop(key, None)
            self._cache[key] = (self._timer() + seconds, value)
            if len(self._cache) > MOST_CACHED:
                del self._cache[next(iter(self._cache))]
        return value

    async def _download(self, url: str, query: dict[str, str], read: Callable[[Any], T]) -> T:
        import aiohttp

        timeout = aiohttp.ClientTimeout(total=self._timeout)
        try:
            async with aiohttp.request("GET", url, params=query, timeout=timeout) as response:
                if response.status != 200:
                    raise WeatherDown(f"status {response.status}")
                return read(await response.json())
        except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
            raise WeatherDown(type(error).__name__) from None


def _endpoint(url: str, path: str) -> str:
    return url.rstrip("/").removesuffix(path).removesuffix("/v1") + path


def _readings(name: str) -> list[tuple[str, list[str]]]:
    """Ways to split "Portland, Maine" or "Paris Texas": the search knows bare names only."""
    town, *within = (part.strip() for part in name.replace("，", ",").split(","))
    words = town.split()
    cuts = range(len(words), max(len(words) - 3, 0), -1)
    return [
        (" ".join(words[:cut]), [area for area in (" ".join(words[cut:]), *within) if area])
        for cut in cuts
    ]


def _lies_in(place: Place, area: str) -> bool:
    english = Locale("en").territories.get(place.country_code, "")
    names = {name.casefold() for name in (place.region, place.country, english) if name}
    area = area.casefold().replace(".", "").removeprefix("the ")
    if area in names or {"uk": "gb", "usa": "us"}.get(area, area) == place.country_code.lower():
        return True
    return len(area) <= 3 and any(_abbreviates(area, name) for name in names)


def _abbreviates(short: str, name: str) -> bool:
    """As TX does Texas, and NSW New South Wales."""
    letters = iter(name)
    return short[:1] == name[0] and all(letter in letters for letter in short)


def _places(answer: Any) -> list[Place]:
    return [
        Place(**found, region=found.get("admin1", "")) for found in dict(answer).get("results", [])
    ]


def _forecast(answer: Any) -> Forecast:
    rows = zip(*(answer["daily"][name] for name in ("time", *_DAILY)), strict=True)
    return Forecast(
        temperature=answer["current"]["temperature_2m"],
        sky=_sky(answer["current"]["weather_code"]),
        days=tuple(
            Day(day=day, sky=_sky(code), low=low, high=high, wet_chance=chance)
            for day, code, low, high, chance in rows
            if None not in (code, low, high)
        ),
    )


def _sky(code: int) -> Sky:
    return next((sky for highest, sky in _SKIES.items() if code <= highest), "storm")
