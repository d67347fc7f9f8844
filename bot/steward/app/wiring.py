"""From settings to services. Heavy SDKs are imported only where they are used."""

import asyncio
import pkgutil
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

import steward.skills
from steward.agent import builtin as conversation
from steward.agent.recalling import RecallTier
from steward.agent.turn import Tier
from steward.app.steward import Steward
from steward.contracts.chat import Chat
from steward.contracts.clock import Clock, SystemClock
from steward.contracts.embedder import Embedder
from steward.contracts.errors import SetupError
from steward.contracts.index import Index
from steward.settings import Settings
from steward.store import queues
from steward.store.database import Database
from steward.store.keys import Key
from steward.tools import builtin as executor
from steward.tools.services import Services
from steward.tools.skill import Toolbox
from steward_integrations.documents import read_document
from steward_integrations.embedder import OnnxEmbedder

DATABASE_FILE = "steward.db"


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
        services = replace(make_services(settings, database, chats, clock), **instead)
        stack.push_async_callback(asyncio.to_thread, services.index.close)
        if services.model:
            stack.push_async_callback(services.model.close)
        yield Steward(services, tiers(services))


def make_services(
    settings: Settings, database: Database, chats: Sequence[Chat], clock: Clock | None = None
) -> Services:
    from steward_integrations.calendars import GoogleApp, Sources
    from steward_integrations.weather import OpenMeteo

    google = None
    if settings.google_client_id:
        client = (settings.google_client_id, settings.google_client_secret)
        google = GoogleApp(*client, settings.public_url, settings.google_api_url)
    return Services(
        settings=settings,
        clock=clock or SystemClock(),
        database=database,
        toolbox=toolbox(),
        embedder=_embedder(settings.embedder),
        index=_index(settings),
        read_document=read_document,
        chats={chat.traits.platform: chat for chat in chats},
        calendars=Sources(settings.allow_private_urls, google),
        weather=OpenMeteo(settings.weather_url, settings.geocoding_url),
    )


def tiers(services: Services) -> list[Tier]:
    """What comes after the rules, the cheapest first."""
    return [RecallTier()]


@cache
def toolbox() -> Toolbox:
    packages = pkgutil.iter_modules(steward.skills.__path__, "steward.skills.")
    modules = (f"{package.name}.skill" for package in packages)
    skills = [import_module(module).SKILL for module in modules if find_spec(module)]
    return Toolbox([executor.SKILL, conversation.SKILL, *skills])


def own_folder(settings: Settings) -> ExitStack:
    stack = ExitStack()
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(FileLock(settings.home / "steward.lock", timeout=0))
    except Timeout:
        raise SetupError(
            f"Another Steward is already running on {settings.home}. Stop it first, or set "
            "STEWARD_HOME to another folder."
        ) from None
    except OSError as error:
        raise SetupError(f"STEWARD_HOME cannot be used: {error.strerror}.") from None
    return stack


def open_database(settings: Settings) -> Database:
    file = settings.home / DATABASE_FILE
    if not (master := settings.read_master_key()):
        if file.exists():
            raise SetupError(
                f"There is data in {settings.home} but no key to it. Set STEWARD_MASTER_KEY, or "
                "put master.key back."
            )
        master = settings.make_master_key()
        print(
            f"Made a master key in {settings.key_file}. Nothing can be read without it, so keep a "
            "copy.\nTo protect a stolen disk too, move it elsewhere and set STEWARD_MASTER_KEY.",
            file=sys.stderr,
        )
    try:
        return Database(
            settings.database_url or URL.create("sqlite", database=str(file)), Key(master)
        )
    except DBAPIError as error:
        where = "STEWARD_DATABASE_URL" if settings.database_url else file
        reason = str(error.orig).splitlines()[0]
        raise SetupError(f"The database at {where} cannot be opened: {reason}") from None


@cache
def _embedder(model: str) -> Embedder:
    return OnnxEmbedder(model)


def _index(settings: Settings) -> Index:
    if settings.qdrant_url:
        from steward_integrations.qdrant.server import ServerIndex

        return ServerIndex(settings.qdrant_url, settings.qdrant_api_key or None)
    from steward_integrations.qdrant.edge import EdgeIndex

    return EdgeIndex(settings.home / "index")
