"""Loads in the background what a first message would load while everyone's turns wait."""

import asyncio
import gc
import logging

from steward.agent.decision import tagger
from steward.tools.services import Services
from steward_integrations.embedder import OnnxEmbedder

log = logging.getLogger(__name__)

AFTER_SECONDS = 5
"""The messages and rings that waited for the start go first."""


async def warm_up(services: Services) -> None:
    try:
        if isinstance(services.embedder, OnnxEmbedder):
            await asyncio.to_thread(services.embedder.download)
        await asyncio.sleep(AFTER_SECONDS)
        await asyncio.to_thread(lambda: services.shared(tagger).tag("hello"))
    except Exception as error:
        log.warning("cannot load the language models ahead of their use", exc_info=error)
    gc.freeze()
