from contextlib import AsyncExitStack

import pytest

from steward.testing import ScriptedModel, open_harness
from tests.servers.anthropic import AnthropicServer


@pytest.fixture
async def server():
    async with AnthropicServer() as server:
        yield server


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
async def start(tmp_path, model):
    """Opens the core with further settings, closing the one before. With the local tier off,
    whatever no rule takes reaches the model."""
    async with AsyncExitStack() as stack:

        async def start(**given):
            await stack.aclose()
            given = (
                {"local_ask": 1}
                | ({} if "anthropic_api_key" in given else {"model": model})
                | given
            )
            return await stack.enter_async_context(open_harness(tmp_path / "home", **given))

        yield start


@pytest.fixture
async def bot(start):
    return await start()


@pytest.fixture
async def real(start, server):
    """Through the SDK, against a server that holds it to the API's rules."""
    yield await start(**server.settings)
    assert not server.violations
