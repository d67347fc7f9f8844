import pytest

TOMORROW = "rain, 9°C to 18°C, 80% chance of rain"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's the weather in Lisbon?", "Now: 12°C, partly cloudy\nToday: clear, 8°C to 17°C"),
        ("weather in paris, texas", "Now: 54°F"),
        ("/weather New York", "New York, United States"),
        ("/weather Lisbon tomorrow", TOMORROW),
        ("will it rain tomorrow in Lisbon?", TOMORROW),
        ("what's the weather like in Lisbon tomorrow", TOMORROW),
        ("do I need an umbrella in London tomorrow afternoon?", TOMORROW),
        ("weather for Lisbon this weekend", "overcast, 12°C to 21°C"),
        ("上海明天天气怎么样", "有雨，9°C 到 18°C"),
        ("明天上海会下雨吗？", "降雨概率 80%"),
        ("weather in Lisbon on June 1", "only covers the next 15 days"),
        ("weather in Atlantis", "couldn't find a place called “Atlantis”"),
    ],
)
async def test_questions(bot, question, answer):
    assert answer in await bot.say(question)


@pytest.mark.parametrize(
    "text",
    [
        "remind me to check the weather tomorrow",
        "show the forecast for Q3 sales",
        "我不喜欢这种天气",
    ],
)
async def test_other_talk_of_weather_asks_no_service(bot, meteo, text):
    await bot.say(text)
    assert meteo.requests == []


async def test_a_place_is_asked_for_and_then_kept(bot):
    assert "Which town or city?" in await bot.say("will it rain tomorrow?")
    assert TOMORROW in await bot.say("Lisbon")
    assert "Your place is now Lisbon, Portugal" in await bot.press("Make Lisbon")
    await bot.say("use fahrenheit")
    assert "Now: 54°F" in await bot.say("weather")
    assert "48°F to 64°F" in await bot.say("and tomorrow?")
    await bot.say("forget my location")
    assert "Which town" in await bot.say("/weather")


async def test_a_channel_does_not_learn_where_someone_lives(bot):
    await bot.say("set my location to Lisbon")
    said = await bot.say("weather", chat="general")
    assert ("Lisbon" in said.to("ana"), "Lisbon" in said.to("general")) == (True, False)
    assert "Paris" in (await bot.say("weather in Paris", chat="general")).to("general")


async def test_an_outage_is_owned_up_to(bot, meteo):
    meteo.answer = {"status": 503}
    assert "can't reach the weather service" in await bot.say("weather in Lisbon")


async def test_a_place_of_two_words_needs_no_preposition(bot):
    assert "New York, United States" in await bot.say("weather new york friday")
