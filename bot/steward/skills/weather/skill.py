import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta

from steward.contracts.text import Text
from steward.contracts.weather import Forecast, Place, WeatherDown
from steward.language import time
from steward.skills.weather.outlook import Outlook, Whereabouts, full_name, service, whereabouts
from steward.store.items import Shelf
from steward.tools.errand import Errand, Finish
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

log = logging.getLogger(__name__)

LONGEST_PLACE = 100


@tool("Weather forecast. No `place` means the person's own.", risk="read")
async def weather(errand: Errand, place: str = "", when: str = "") -> Finish:
    days = await errand.work(lambda work: _days(work, when))
    async with _honestly(errand):
        found = await (_find(errand, place) if place.strip() else errand.work(_own_place))
        forecast = await service(errand.services).forecast(found)
    return lambda work: _answer(work, found, forecast, days)


@tool("Set the person's own place.", for_model=False)
async def weather_place(errand: Errand, place: Place | str = "") -> Finish:
    if not place:
        raise Ask(await errand.say("weather.ask_place"), "place")
    async with _honestly(errand):
        found = await _find(errand, place) if isinstance(place, str) else place

    def finish(work: Work) -> Result:
        work.put(whereabouts(work.mine).but(place=found))
        return Result(text=work.say("weather.place_set", place=full_name(found)))

    return finish


@tool("Forget the person's own place.", for_model=False)
def weather_place_clear(work: Work) -> Result:
    work.put(whereabouts(work.mine).but(place=None))
    return Result(text=work.say("weather.place_cleared"))


@tool("Choose Celsius or Fahrenheit.", for_model=False)
def weather_units(work: Work, fahrenheit: bool) -> Result:
    work.put(whereabouts(work.mine).but(fahrenheit=fahrenheit))
    return Result(text=work.say("weather.units_set", unit="°F" if fahrenheit else "°C"))


@asynccontextmanager
async def _honestly(errand: Errand) -> AsyncIterator[None]:
    try:
        yield
    except WeatherDown as error:
        log.warning("Cannot get the weather: %s", error)
        raise Refuse(await errand.say("weather.down")) from None


async def _find(errand: Errand, name: str) -> Place:
    language = await errand.work(lambda work: work.profile.language)
    name = name.strip()[:LONGEST_PLACE]
    if not (found := await service(errand.services).find(name, language)):
        raise Refuse(await errand.say("weather.unknown_place", place=name))
    return found


def _own_place(work: Work) -> Place:
    if place := whereabouts(work.mine).place:
        return place
    raise Ask(Result(text=work.say("weather.ask_place"), audience="here"), "place")


def _days(work: Work, when: str) -> tuple[date, date] | None:
    """The first and last day asked about, or None for the present."""
    if not when:
        return None
    frame = work.times.present
    try:
        start, end = time.read_period(when, frame)
    except time.Unclear:
        raise Ask(work.say("weather.ask_day"), "when", "time") from None
    first, last = (
        edge.astimezone(frame.zone).date()
        for edge in (start, max(start, end - timedelta.resolution))
    )
    return None if first == last == frame.today else (first, last)


def _answer(work: Work, place: Place, forecast: Forecast, days: tuple[date, date] | None) -> Result:
    # Past the person's shelf: a unit gives nothing away, so a channel may see the answer.
    settings = whereabouts(Shelf(work.tx, work.owner))
    outlook = Outlook(work, place, settings)
    if days:
        lines = [outlook.dated(day) for day in forecast.days if days[0] <= day.day <= days[1]]
    else:
        today = (work.say("weather.today", outlook=outlook.of(day)) for day in forecast.days[:1])
        lines = [outlook.now(forecast), *today]
    if not lines:
        raise Refuse(work.say("weather.out_of_range", count=len(forecast.days)))
    keep = work.button(
        "weather.keep", call("weather_place", place=place.model_dump()), True, place=place.name
    )
    return Result(
        text=Text.join("\n", [work.say("weather.heading", place=full_name(place)), *lines]),
        choices=() if settings.place or work.space else (keep,),
    )


SKILL = Skill(
    "steward.skills.weather",
    tools=[weather, weather_place, weather_place_clear, weather_units],
    commands=["weather"],
    exported=[Whereabouts],
)
