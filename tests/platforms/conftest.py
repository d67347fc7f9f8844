import pytest

from tests.platforms.rig import connected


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
