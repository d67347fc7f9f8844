"""A briefing goes out on time, with the weather or without."""

import asyncio
import logging

from steward.contracts.lanes import Breaker
from steward.contracts.weather import Forecast, Place, Weather, WeatherDown

log = logging.getLogger(__name__)

PATIENCE = 2
"""Seconds."""


class Forecasts:
    def __init__(self, *, weather: Weather) -> None:
        self._weather, self._breaker = weather, Breaker()

    async def if_prompt(self, place: Place) -> Forecast | None:
        if self._breaker.is_open:
            return None
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._weather.forecast(place)
        except WeatherDown as error:
            log.warning("Cannot get the weather: %s", error)
        except TimeoutError:
            log.warning("Cannot get the weather: no answer in %s s", PATIENCE)
            self._breaker.trip()
        return None
