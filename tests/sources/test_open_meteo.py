from datetime import date

import pytest

from steward.contracts.weather import Day, WeatherDown
from steward_integrations.weather import FORECAST_SECONDS, OpenMeteo


@pytest.mark.parametrize(
    ("name", "region"),
    [
        ("paris", "Île-de-France"),
        ("Paris, Texas", "Texas"),
        ("Paris TX", "Texas"),
        ("Paris, TX, USA", "Texas"),
        ("paris united states", "Texas"),
        ("London, U.K.", "England"),
        ("New York", "New York"),
        ("上海", "上海"),
        ("Paris, Peru", None),
        ("Atlantis", None),
        (" , ", None),
    ],
)
async def test_places_are_found_as_people_write_them(meteo, name, region):
    place = await OpenMeteo(meteo.url).find(name, "en")
    assert (place and place.region) == region


async def test_a_forecast_is_cached_for_a_while(meteo):
    now = 0
    weather = OpenMeteo(meteo.url, timer=lambda: now)
    for now in (0, FORECAST_SECONDS - 1, FORECAST_SECONDS):  # noqa: B007
        forecast = await weather.forecast(await weather.find("Lisbon", "en"))
    assert meteo.requests == ["/v1/search", "/v1/forecast", "/v1/forecast"]
    assert (forecast.temperature, forecast.sky, len(forecast.days)) == (12.4, "partly_cloudy", 15)
    assert forecast.days[1] == Day(day=date(2027, 3, 11), sky="rain", low=9, high=18, wet_chance=80)


@pytest.mark.parametrize(
    "answer",
    [{"status": 429}, {"text": "<html>"}, {"text": "{}", "content_type": "application/json"}],
)
async def test_a_bad_answer_is_an_outage_and_is_not_cached(meteo, answer):
    weather = OpenMeteo(meteo.url)
    lisbon = await weather.find("Lisbon", "en")
    meteo.answer = answer
    with pytest.raises(WeatherDown):
        await weather.forecast(lisbon)
    meteo.answer = None
    assert (await weather.forecast(lisbon)).days


async def test_a_paid_plans_key_goes_with_each_request(meteo):
    meteo.key = "paid"
    weather = OpenMeteo(meteo.url, key="paid")
    assert (await weather.forecast(await weather.find("Lisbon", "en"))).days
    with pytest.raises(WeatherDown):
        await OpenMeteo(meteo.url).find("Lisbon", "en")
