"""A forecast in words."""

from dataclasses import dataclass
from typing import ClassVar

from steward.contracts.text import Text
from steward.contracts.weather import Day, Forecast, Place, Weather
from steward.language.time import describe_day
from steward.store.items import Item, Shelf
from steward.tools.services import Services
from steward.tools.work import Work

WORTH_AN_UMBRELLA = 20
"""Percent. A smaller chance of rain goes unsaid."""


class Whereabouts(Item):
    kind: ClassVar[str] = "whereabouts"
    place: Place | None = None
    fahrenheit: bool | None = None
    """None follows the custom of the place."""


def whereabouts(shelf: Shelf) -> Whereabouts:
    return shelf.one(Whereabouts) or Whereabouts()


def service(services: Services) -> Weather:
    assert services.weather, "the wiring passes it in"
    return services.weather


def full_name(place: Place) -> str:
    region = place.region if place.name not in place.region else ""
    return ", ".join(dict.fromkeys(filter(None, (place.name, region, place.country))))


@dataclass
class Outlook:
    work: Work
    place: Place
    settings: Whereabouts

    def now(self, forecast: Forecast) -> Text:
        return self.work.say(
            "weather.now",
            temperature=self._degrees(forecast.temperature),
            sky=self.work.say(f"weather.{forecast.sky}"),
        )

    def dated(self, day: Day) -> Text:
        name = describe_day(day.day, self.work.times.present, self.work.profile.language)
        return self.work.say("weather.dated", day=name[:1].upper() + name[1:], outlook=self.of(day))

    def of(self, day: Day) -> Text:
        wet = (day.wet_chance or 0) >= WORTH_AN_UMBRELLA
        key = "day" if not wet else "day_snow" if day.sky == "snow" else "day_rain"
        return self.work.say(
            f"weather.{key}",
            sky=self.work.say(f"weather.{day.sky}"),
            low=self._degrees(day.low),
            high=self._degrees(day.high),
            chance=day.wet_chance,
        )

    def _degrees(self, celsius: float) -> str:
        fahrenheit = self.settings.fahrenheit
        if fahrenheit is None:
            fahrenheit = (self.settings.place or self.place).country_code == "US"
        return f"{round(celsius * 1.8 + 32)}°F" if fahrenheit else f"{round(celsius)}°C"
