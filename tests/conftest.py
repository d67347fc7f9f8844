import os

import pytest

from steward.testing import open_harness
from tests.servers.postgres import Postgres, binaries


@pytest.fixture
async def bot(tmp_path):
    """The whole core, on a Wednesday at 09:00 in New York."""
    async with open_harness(tmp_path / "home") as harness:
        yield harness


@pytest.fixture(scope="session")
def postgres():
    if not binaries():
        reason = "PostgreSQL is not installed, so only SQLite was tested"
        pytest.fail(reason) if os.environ.get("STEWARD_TEST_NO_SKIPS") else pytest.skip(reason)
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def storage(request, tmp_path):
    """Settings for an empty database of each kind."""
    settings = {"home": tmp_path / "home"}
    if request.param == "postgresql":
        settings["database_url"] = request.getfixturevalue("postgres").new_database()
    return settings


@pytest.fixture
async def any_bot(storage):
    """Like `bot`, on each database."""
    async with open_harness(**storage) as harness:
        yield harness
