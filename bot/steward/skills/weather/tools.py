import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta

from steward.contracts.text import Text
from steward.contracts.weather import Forecast, Place, Weather, WeatherDown
from steward.domain.weather.views import Outlook, full_name, whereabouts
from steward.language import time
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.tool import tool

log = logging.getLogger(__name__)

LONGEST_PLACE = 100


@tool("Weather forecast: rain, sun, temperature. No `place` means the person's own.", risk="read")
async def weather(
    actx: AsyncToolContext, place: str = "", when: str = "", *, service: Weather
) -> Finish:
    days = await actx.transact(lambda ctx: _days(ctx, when))
    async with _honestly(actx):
        found = await (_find(actx, service, place) if place.strip() else actx.transact(_own_place))
        forecast = await service.forecast(found)
    return lambda ctx: _answer(ctx, found, forecast, days)


@tool("Set the person's own place.", for_model=False)
async def weather_place(
    actx: AsyncToolContext, place: Place | str = "", *, service: Weather
) -> Finish:
    if not place:
        raise Ask(await actx.say("weather.ask_place"), "place")
    async with _honestly(actx):
        found = await _find(actx, service, place) if isinstance(place, str) else place

    def finish(ctx: ToolContext) -> Result:
        ctx.put(whereabouts(ctx.mine).but(place=found))
        return Result(text=ctx.say("weather.place_set", place=full_name(found)))

    return finish


@tool("Forget the person's own place.", for_model=False)
def weather_place_clear(ctx: ToolContext) -> Result:
    ctx.put(whereabouts(ctx.mine).but(place=None))
    return Result(text=ctx.say("weather.place_cleared"))


@tool("Choose Celsius or Fahrenheit.", for_model=False)
def weather_units(ctx: ToolContext, fahrenheit: bool) -> Result:
    ctx.put(whereabouts(ctx.mine).but(fahrenheit=fahrenheit))
    return Result(text=ctx.say("weather.units_set", unit="°F" if fahrenheit else "°C"))


@asynccontextmanager
async def _honestly(actx: AsyncToolContext) -> AsyncIterator[None]:
    try:
        yield
    except WeatherDown as error:
        log.warning("Cannot get the weather: %s", error)
        raise Refuse(await actx.say("weather.down")) from None


async def _find(actx: AsyncToolContext, service: Weather, name: str) -> Place:
    language = await actx.transact(lambda ctx: ctx.profile.language)
    name = name.strip()[:LONGEST_PLACE]
    if not (found := await service.find(name, language)):
        raise Refuse(await actx.say("weather.unknown_place", place=name), unread=True)
    return found


def _own_place(ctx: ToolContext) -> Place:
    if place := whereabouts(ctx.mine).place:
        return place
    raise Ask(Result(text=ctx.say("weather.ask_place"), audience="here"), "place")


def _days(ctx: ToolContext, when: str) -> tuple[date, date] | None:
    """The first and last day asked about, or None for the present."""
    if not when:
        return None
    frame = ctx.times.present
    try:
        start, end = time.read_period(when, frame)
    except time.Unclear:
        raise Ask(ctx.say("weather.ask_day"), "when", "time") from None
    first, last = (
        edge.astimezone(frame.zone).date()
        for edge in (start, max(start, end - timedelta.resolution))
    )
    return None if first == last == frame.today else (first, last)


def _answer(
    ctx: ToolContext, place: Place, forecast: Forecast, days: tuple[date, date] | None
) -> Result:
    # Past the person's shelf: a unit gives nothing away, so a channel may see the answer.
    settings = whereabouts(ctx.directory.items(ctx.owner))
    outlook = Outlook(ctx, place, settings)
    if days:
        lines = [outlook.dated(day) for day in forecast.days if days[0] <= day.day <= days[1]]
    else:
        today = (ctx.say("weather.today", outlook=outlook.of(day)) for day in forecast.days[:1])
        lines = [outlook.now(forecast), *today]
    if not lines:
        raise Refuse(ctx.say("weather.out_of_range", count=len(forecast.days)))
    keep = ctx.button(
        "weather.keep", call("weather_place", place=place.model_dump()), True, place=place.name
    )
    return Result(
        text=Text.join("\n", [ctx.say("weather.heading", place=full_name(place)), *lines]),
        choices=() if settings.place or ctx.space else (keep,),
    )
