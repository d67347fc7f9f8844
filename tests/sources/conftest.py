import pytest

from steward.testing import open_harness
from tests.servers.feed import FeedServer
from tests.servers.google import GoogleServer
from tests.servers.graph import GraphServer
from tests.servers.oauth import CLIENT_ID, CLIENT_SECRET
from tests.servers.radicale import PASSWORD, USER, RadicaleServer
from tests.servers.weather import WeatherServer


@pytest.fixture
async def feed():
    async with FeedServer() as server:
        yield server


@pytest.fixture
async def google():
    async with GoogleServer() as server:
        yield server


@pytest.fixture
async def graph():
    async with GraphServer() as server:
        yield server


@pytest.fixture
async def radicale():
    async with RadicaleServer() as server:
        yield server


@pytest.fixture
async def meteo():
    async with WeatherServer() as server:
        yield server


@pytest.fixture
def settings(google, graph, meteo):
    return {
        "allow_private_urls": True,
        "google_client_id": CLIENT_ID,
        "google_client_secret": CLIENT_SECRET,
        "google_api_url": google.url,
        "microsoft_client_id": CLIENT_ID,
        "microsoft_client_secret": CLIENT_SECRET,
        "graph_api_url": graph.url,
        "weather_url": meteo.url,
    }


@pytest.fixture
async def bot(tmp_path, settings):
    async with open_harness(tmp_path / "home", **settings) as harness:
        yield harness


@pytest.fixture
async def caldav(bot, radicale):
    await radicale.put("call", "Supplier call")
    await bot.say(f"/connect caldav {radicale.url} {USER} {PASSWORD}")
    return radicale


async def sign_in(bot, server, request):
    await server.put("call", "Supplier call")
    [sent] = await bot.say(request)
    await bot.say(server.consent(sent.text.split()[-1]))
    return server


@pytest.fixture
async def signed_in(bot, google):
    return await sign_in(bot, google, "connect my google calendar")


@pytest.fixture
async def outlook(bot, graph):
    return await sign_in(bot, graph, "connect outlook")


@pytest.fixture(params=["caldav", "signed_in", "outlook"])
def server(request):
    return request.getfixturevalue(request.param)
