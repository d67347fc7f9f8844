"""A forecast in words."""

from dataclasses import dataclass
from typing import ClassVar

from steward.contracts.text import Text
from steward.contracts.weather import Day, Forecast, Place
from steward.language.time import describe_day
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext

WORTH_AN_UMBRELLA = 20
"""Percent. A smaller chance of rain goes unsaid."""


class Whereabouts(Item):
    kind: ClassVar[str] = "whereabouts"
    place: Place | None = None
    fahrenheit: bool | None = None
    """None follows the custom of the place."""


def whereabouts(store: ItemStore) -> Whereabouts:
    return store.one(Whereabouts) or Whereabouts()


def full_name(place: Place) -> str:
    region = place.region if place.name not in place.region else ""
    return ", ".join(dict.fromkeys(filter(None, (place.name, region, place.country))))


@dataclass
class Outlook:
    ctx: ToolContext
    place: Place
    settings: Whereabouts

    def now(self, forecast: Forecast) -> Text:
        return self.ctx.say(
            "weather.now",
            temperature=self._degrees(forecast.temperature),
            sky=self.ctx.say(f"weather.{forecast.sky}"),
        )

    def dated(self, day: Day) -> Text:
        name = describe_day(day.day, self.ctx.times.present, self.ctx.profile.language)
        return self.ctx.say("weather.dated", day=name[:1].upper() + name[1:], outlook=self.of(day))

    def of(self, day: Day) -> Text:
        wet = (day.wet_chance or 0) >= WORTH_AN_UMBRELLA
        key = "day" if not wet else "day_snow" if day.sky == "snow" else "day_rain"
        return self.ctx.say(
            f"weather.{key}",
            sky=self.ctx.say(f"weather.{day.sky}"),
            low=self._degrees(day.low),
            high=self._degrees(day.high),
            chance=day.wet_chance,
        )

    def _degrees(self, celsius: float) -> str:
        fahrenheit = self.settings.fahrenheit
        if fahrenheit is None:
            fahrenheit = (self.settings.place or self.place).country_code == "US"
        return f"{round(celsius * 1.8 + 32)}°F" if fahrenheit else f"{round(celsius)}°C"
