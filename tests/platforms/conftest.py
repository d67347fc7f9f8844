import pytest

from tests.platforms.office import open_office
from tests.platforms.rig import SERVERS, connected


@pytest.fixture(params=["slack", "telegram"])
async def rig(request):
    async with connected(request.param) as rig:
        yield rig


@pytest.fixture
async def slack():
    async with connected("slack") as rig:
        yield rig


@pytest.fixture
async def telegram():
    async with connected("telegram") as rig:
        yield rig


@pytest.fixture(params=SERVERS)
async def office(request, tmp_path):
    async with open_office(tmp_path, SERVERS[request.param]()) as office:
        yield office


@pytest.fixture
async def on_slack(tmp_path):
    async with open_office(tmp_path, SERVERS["slack"]()) as office:
        yield office


@pytest.fixture
async def on_telegram(tmp_path):
    async with open_office(tmp_path, SERVERS["telegram"]()) as office:
        yield office
