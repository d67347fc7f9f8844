"""What `steward doctor` looks at. Each check says what it found, or raises how to mend it."""

import asyncio
import os
import shutil
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from importlib.util import find_spec

from babel.dates import format_timedelta

from steward.app import daily_backup, folder, mcp_file, platforms, plugins, servers
from steward.app.calendar_checks import check_apps
from steward.app.model_check import check_model
from steward.app.wiring import built_in, calendar_sources, endpoints, make_services
from steward.contracts.chat import ChatError
from steward.contracts.embedder import EmbedderUnavailable
from steward.contracts.errors import SetupError
from steward.contracts.index import IndexUnavailable
from steward.model import schemas
from steward.settings import Settings
from steward.skills.calendar_sync import setup_faults
from steward.store import integrity, queues
from steward.store.database import Database
from steward.store.directory import AsyncDirectory
from steward.store.keys import Key
from steward.tools.services import Services
from steward_integrations.embedder import OnnxEmbedder

DOWNLOAD_SECONDS = 120

Check = Callable[[], Awaitable[str]]

LEAST_FREE_MB = 200


class Checks:
    """None of them needs the folder's lock, and none makes a key or a database."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._services: Services = make_services(
            settings, Database("sqlite://", Key.generate()), ()
        )

    def __iter__(self) -> Iterator[tuple[str, Check]]:
        yield "Data folder", self._folder
        yield "Master key", self._key
        yield "Database", self._database
        yield "Stored rows", self._rows
        yield "Backups", self._backups
        yield "Index", self._index
        yield "Embedder", self._embedder
        yield "Platforms", self._platforms
        yield "Calendars", self._calendars
        yield "Plug-ins", self._plugins
        yield "MCP servers", self._servers
        found = endpoints(self._settings)
        if not found:
            yield "Model", _no_model
        for name, model in zip(("Model", "Fallback model"), found, strict=False):
            yield name, partial(check_model, model, self._settings, fallback=name != "Model")

    async def _folder(self) -> str:
        home = self._settings.home
        if not home.exists():
            return f"{home} will be made at the first start."
        if not os.access(home, os.W_OK):
            raise SetupError(f"{home} cannot be written to. Check its owner, or move STEWARD_HOME.")
        if (free := shutil.disk_usage(home).free >> 20) < LEAST_FREE_MB:
            raise SetupError(f"{home} has only {free} MB free. Make room, or move STEWARD_HOME.")
        return f"{home}, with {free:,} MB free."

    async def _key(self) -> str:
        file = self._settings.home / folder.KEY_FILE
        if not (self._settings.master_key or file.exists() or folder.has_data(self._settings)):
            return "Will be made at the first start."
        folder.master_key(self._settings)
        if self._settings.master_key:
            return "From STEWARD_MASTER_KEY."
        if file.stat().st_mode & 0o077:
            raise SetupError(f"Others can read it. Run: chmod 600 {file}")
        return "Beside the data. To protect a stolen disk too, move it to STEWARD_MASTER_KEY."

    async def _database(self) -> str:
        if not folder.has_data(self._settings):
            return "Will be made at the first start."
        folder.master_key(self._settings)
        with closing(folder.open_database(self._settings)) as database:
            depths = await database.run(queues.depths)
        waiting = ", ".join(f"{queue} {depth}" for queue, depth in depths.items())
        return f"Opens with this key. Entries: {waiting}."

    async def _rows(self) -> str:
        if not folder.has_data(self._settings):
            return "None yet."
        master = folder.master_key(self._settings)
        with folder.engine_of(self._settings) as engine:
            found = integrity.inspect(engine, master)
        if found.file_fault:
            raise SetupError(
                f"The database file is damaged ({found.file_fault}). Restore a backup."
            )
        if found.damaged:
            counts = Counter(row.kind for row in found.damaged)
            kinds = ", ".join(f"{kind} {count}" for kind, count in counts.items())
            raise SetupError(
                f"{len(found.damaged):,} of {found.rows:,} are damaged ({kinds}), and Steward "
                "passes over them. Restore a backup, or give them up: "
                "steward doctor --remove-damaged"
            )
        return f"All {found.rows:,} open."

    async def _backups(self) -> str:
        if not (place := self._settings.backup_dir):
            return "None is made. Set STEWARD_BACKUP_DIR for a daily one."
        there = next(each for each in (place, *place.parents) if each.exists())
        if not (there.is_dir() and os.access(there, os.W_OK)):
            raise SetupError(f"{place} cannot be written to. Check STEWARD_BACKUP_DIR.")
        if not (last := daily_backup.newest(place, now := self._services.clock.now())):
            return f"None yet. `steward serve` makes one in {place} each day."
        age = now - last.at
        found = f"The newest is {format_timedelta(age, locale='en')} old: {last.file}."
        if age > 2 * daily_backup.EVERY:
            raise SetupError(f"{found} Check that `steward serve` runs, and read its log.")
        return found

    async def _index(self) -> str:
        settings = self._settings
        if not settings.qdrant_url and not (settings.home / "index").exists():
            return "Will be made with the first memory."
        if settings.qdrant_url:
            return await self._ask_index("Check STEWARD_QDRANT_URL and STEWARD_QDRANT_API_KEY.")
        with suppress(folder.FolderBusy), folder.own_folder(settings):
            return await self._ask_index(f"Delete {settings.home / 'index'}; it rebuilds itself.")
        return "In use by a running Steward."

    async def _ask_index(self, cure: str) -> str:
        try:
            with closing(self._services.index) as index:
                await asyncio.to_thread(index.count, "doctor")
        except IndexUnavailable as error:
            raise SetupError(f"It does not answer ({error}). {cure}") from None
        return "Answers."

    async def _embedder(self) -> str:
        if not find_spec("onnxruntime"):
            return (
                "Off, since onnxruntime is not installed; it has no build for some systems. "
                "Memories and documents are found by their words, and not by meaning."
            )
        if isinstance(self._services.embedder, OnnxEmbedder):
            await asyncio.to_thread(self._services.embedder.download, DOWNLOAD_SECONDS)
        try:
            await asyncio.to_thread(self._services.embedder.embed, ["doctor"])
        except EmbedderUnavailable as error:
            raise SetupError(
                f"It cannot be loaded ({error}), so recall uses words alone. Check "
                "STEWARD_EMBEDDER, and that huggingface.co can be reached once."
            ) from None
        return f"{self._settings.embedder} loads."

    async def _calendars(self) -> str:
        sources, seen = calendar_sources(self._settings), []
        if sources.apps and folder.has_data(self._settings):
            # A database that does not open is another check's to report.
            with suppress(SetupError), closing(folder.open_database(self._settings)) as database:
                seen = await AsyncDirectory(database).run(setup_faults.seen)
        return await check_apps(sources, seen)

    async def _plugins(self) -> str:
        found = plugins.installed(built_in().tools)
        if found.faults:
            raise SetupError(" ".join(found.faults))
        names = dict.fromkeys(tool.source for tool in found.tools)
        return f"{', '.join(names)}." if names else "None is installed."

    async def _servers(self) -> str:
        wanted, faults = mcp_file.configured(self._settings.home)
        async with servers.connected(self._services) as running:
            down = await servers.faults_of(running)
        found = []
        for name, settings in wanted.items():
            tools = [t for t in self._services.registry.tools.values() if t.source == name]
            if name in down:
                faults.append(f"{name} is down: {down[name]}.")
                continue
            found.append(f"{name} answers. Tools: {len(tools)}.")
            adapted = [t.name for t in tools if schemas.is_adapted(t.arguments.model_json_schema())]
            if adapted:
                found.append(f"Schemas adapted for the model: {', '.join(adapted)}.")
            if unfit := servers.left_out(running[name], settings):
                found.append(f"Left out, for a schema that is not valid: {', '.join(unfit)}.")
            if set(settings.tools or ()) - {tool.name for tool in running[name].tools}:
                faults.append(f'{name} lacks some of its "tools". Check their spelling.')
        if faults:
            raise SetupError(" ".join([*faults, *found]))
        if found and not self._services.model:
            found.append("Only a model can call them, so set ANTHROPIC_API_KEY.")
        return " ".join(found) or f"None is in {self._settings.home / mcp_file.FILE}."

    async def _platforms(self) -> str:
        found, faults = [], []
        for chat in platforms.chats(self._services):
            name = chat.traits.platform.title()
            try:
                await chat.open()
                found.append(f"{name} accepts its tokens. {await chat.advice()}".strip())
            except SetupError as error:
                faults.append(str(error))
            except ChatError as error:
                faults.append(f"{name} cannot be reached ({error}). Check the network.")
            finally:
                await chat.close()
        if faults:
            raise SetupError(" ".join(faults))
        return " ".join(found) or "None is set up. `steward init` adds one."


async def _no_model() -> str:
    return "Not set up, so only everyday requests are understood."
