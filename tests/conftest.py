import logging
import os
import socket
from urllib.parse import urlsplit

import pytest

from steward.testing import open_harness
from steward_integrations import weather
from steward_integrations.claude import Claude
from steward_integrations.embedder import OnnxEmbedder
from tests.servers.postgres import Postgres, binaries

pytest_plugins = ["tests.support.commands"]

PACKAGES = ("steward", "steward_integrations", "steward_scheduler")


@pytest.fixture(autouse=True, scope="session")
def embedder_on_disk():
    """The product goes on without it while a slow download runs, and tests must not."""
    OnnxEmbedder().download(seconds=300)


@pytest.fixture(autouse=True)
def live_model_calls(monkeypatch):
    """Stops any call to a model that is not on loopback, and fails the test that made it."""
    stopped, load = [], Claude._load

    def guarded(claude):
        if urlsplit(claude._base_url or "").hostname != "127.0.0.1":
            stopped.append(claude._base_url)
            raise ConnectionRefusedError
        return load(claude)

    monkeypatch.setattr(Claude, "_load", guarded)
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "STEWARD_FALLBACK_URL"):
        monkeypatch.delenv(name, raising=False)
    yield stopped
    assert not stopped, "the test called a live model"


@pytest.fixture(autouse=True, scope="session")
def no_live_weather():
    """A sentence that is read as a forecast meets a closed port of our own."""
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        for name in ("URL", "GEOCODING_URL", "PAID_URL", "PAID_GEOCODING_URL"):
            patch.setattr(weather, name, f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield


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


@pytest.fixture(autouse=True)
def restored_logging():
    """A command that runs in this process sets up logging for itself."""
    loggers = [logging.getLogger(name) for name in ("", *PACKAGES)]
    before = [(logger.level, logger.handlers[:]) for logger in loggers]
    yield
    for logger, (level, handlers) in zip(loggers, before, strict=True):
        logger.setLevel(level)
        logger.handlers[:] = handlers
