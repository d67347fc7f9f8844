import pytest

from steward.testing import open_harness


@pytest.fixture
async def bot(tmp_path):
    """The whole core, on a Wednesday at 09:00 in New York."""
    async with open_harness(tmp_path / "home") as harness:
        yield harness
