import pytest

from tests.servers.feed import FeedServer
from tests.servers.google import GoogleServer
from tests.servers.radicale import RadicaleServer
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
async def radicale():
    async with RadicaleServer() as server:
        yield server


@pytest.fixture
async def meteo():
    async with WeatherServer() as server:
        yield server
