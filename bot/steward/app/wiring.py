"""From settings to services. Heavy SDKs are imported only where they are used."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import steward.skills
from steward.agent import builtin as conversation
from steward.agent.recall import RecallTier
from steward.agent.turn import Tier
from steward.app import plugins, servers
from steward.app.folder import open_database, own_folder
from steward.app.steward import Steward
from steward.contracts.calendars import CalendarSources
from steward.contracts.chat import Chat
from steward.contracts.clock import Clock, SystemClock
from steward.contracts.embedder import Embedder
from steward.contracts.index import Index
from steward.contracts.model import Model
from steward.model.credit import CreditAlarm
from steward.model.failover import Failover
from steward.model.skill import SKILL as MODEL_SKILL
from steward.plugins.skill import SKILL as PLUGINS_SKILL
from steward.settings import Settings
from steward.store import queues
from steward.store.database import Database
from steward.tools import builtin as executor
from steward.tools.services import Services
from steward.tools.skill import Registry
from steward_integrations.claude import Claude
from steward_integrations.documents import read_with_deadline
from steward_integrations.embedder import OnnxEmbedder
from steward_integrations.whisper import Whisper


@asynccontextmanager
async def open_steward(
    settings: Settings, chats: Sequence[Chat], clock: Clock | None = None, **instead: Any
) -> AsyncIterator[Steward]:
    """Takes over the data folder. `instead` replaces fields of `Services`, such as `model`."""
    async with AsyncExitStack() as stack:
        stack.enter_context(own_folder(settings))
        database = open_database(settings)
        stack.callback(database.close)
        if not database.shared:
            await database.run(queues.release_all)
        services = make_services(settings, database, chats, clock, **instead)
        stack.push_async_callback(asyncio.to_thread, services.index.close)
        if services.model:
            stack.push_async_callback(services.model.close)
        await stack.enter_async_context(servers.connected(services))
        yield Steward(services, tiers(services))


def make_services(
    settings: Settings,
    database: Database,
    chats: Sequence[Chat],
    clock: Clock | None = None,
    **instead: Any,
) -> Services:
    from steward_integrations.weather import OpenMeteo

    clock = clock or SystemClock()
    parts: dict[str, Any] = {
        "settings": settings,
        "clock": clock,
        "database": database,
        "registry": registry(),
        "embedder": _embedder(settings.embedder),
        "index": _index(settings),
        "read_document": read_with_deadline,
        "chats": {chat.traits.platform: chat for chat in chats},
        "calendars": calendar_sources(settings, clock),
        "weather": OpenMeteo(
            settings.weather_url, settings.geocoding_url, key=settings.weather_key
        ),
        "transcriber": Whisper(settings.voice_model) if find_spec("faster_whisper") else None,
    }
    services = Services(**parts | instead)
    if "model" not in instead:
        services.model = _model(services)
    return services


def tiers(services: Services) -> list[Tier]:
    """What comes after the rules, the cheapest first."""
    if not services.model:
        return [RecallTier()]
    from steward.agent.escalation import ModelTier

    return [RecallTier(only_sure=True), ModelTier(free=RecallTier()), RecallTier()]


@cache
def registry() -> Registry:
    return Registry(built_in().skills, plugins.installed(built_in().tools).tools)


@cache
def built_in() -> Registry:
    packages = pkgutil.iter_modules(steward.skills.__path__, "steward.skills.")
    modules = (f"{package.name}.skill" for package in packages)
    skills = [import_module(module).SKILL for module in modules if find_spec(module)]
    return Registry([executor.SKILL, conversation.SKILL, MODEL_SKILL, PLUGINS_SKILL, *skills])


def calendar_sources(settings: Settings, clock: Clock | None = None) -> CalendarSources:
    from steward_integrations.calendars import GoogleApp, MicrosoftApp, Sources

    google, outlook, public = None, None, settings.public_url
    if settings.google_client_id:
        client = (settings.google_client_id, settings.google_client_secret)
        google = GoogleApp(*client, public, settings.google_api_url)
    if settings.microsoft_client_id:
        client = (settings.microsoft_client_id, settings.microsoft_client_secret)
        outlook = MicrosoftApp(*client, public, settings.graph_api_url, settings.microsoft_tenant)
    return Sources(settings.allow_private_urls, google, outlook=outlook, clock=clock)


@cache
def _embedder(model: str) -> Embedder:
    return OnnxEmbedder(model)


def endpoints(settings: Settings) -> list[Model]:
    """The first endpoint and the fallback, as far as they are set."""
    if not settings.has_model:
        return []
    timeout = settings.model_timeout
    first = Claude(settings.anthropic_api_key, settings.anthropic_base_url, timeout=timeout)
    if not settings.fallback_url:
        return [first]
    return [first, Claude(settings.fallback_api_key, settings.fallback_url, timeout=timeout)]


def _model(services: Services) -> Model | None:
    if not (found := endpoints(services.settings)):
        return None
    first = CreditAlarm(found[0], services)
    return Failover(first, found[1], services.settings.fallback_model) if found[1:] else first


def _index(settings: Settings) -> Index:
    if settings.qdrant_url:
        from steward_integrations.qdrant.server import ServerIndex

        return ServerIndex(settings.qdrant_url, settings.qdrant_api_key or None)
    from steward_integrations.qdrant.edge import EdgeIndex

    return EdgeIndex(settings.home / "index")
