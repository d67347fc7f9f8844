"""The data folder: its lock, its master key and its database."""

import os
import sys
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_bytes

from filelock import FileLock, Timeout
from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from steward.contracts.errors import SetupError
from steward.settings import SERVICE_ENV_FILE, Settings
from steward.store import migrations
from steward.store.database import READING, Database, WrongKey, connect
from steward.store.keys import KEY_BYTES, Key

DATABASE_FILE = "steward.db"
KEY_FILE = "master.key"
NEXT_KEY_FILE = "master.key.next"
"""Written before a rotation commits, and renamed after."""


class FolderBusy(SetupError):
    pass


class DatabaseDown(SetupError):
    """The server does not answer, or turns Steward away."""


def own_folder(settings: Settings) -> ExitStack:
    stack = ExitStack()
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(FileLock(settings.home / "steward.lock", timeout=0))
    except Timeout:
        raise FolderBusy(
            f"Another Steward is already running on {settings.home}. Stop it first, or set "
            "STEWARD_HOME to another folder."
        ) from None
    except OSError as error:
        raise SetupError(f"STEWARD_HOME cannot be used: {error.strerror}.") from None
    return stack


def database_url(settings: Settings) -> str | URL:
    return settings.database_url or URL.create(
        "sqlite", database=str(settings.home / DATABASE_FILE)
    )


def has_data(settings: Settings) -> bool:
    if not (settings.database_url or (settings.home / DATABASE_FILE).exists()):
        return False
    with engine_of(settings) as engine, engine.connect() as db:
        return bool(migrations.current(db.execution_options(**READING[db.dialect.name])))


def require_data(settings: Settings) -> None:
    if not has_data(settings):
        where = "that database" if settings.database_url else settings.home
        setting = "STEWARD_DATABASE_URL" if settings.database_url else "STEWARD_HOME"
        hint = " For the system service, run: sudo -u steward steward …" * SERVICE_ENV_FILE.exists()
        raise SetupError(f"There is no data in {where} yet. Check {setting}.{hint}")


@contextmanager
def engine_of(settings: Settings) -> Iterator[Engine]:
    """The database as it is, with no key and no migration."""
    engine = connect(database_url(settings))
    try:
        with reaching_database(settings):
            yield engine
    finally:
        engine.dispose()


def open_database(settings: Settings) -> Database:
    """Makes the key and the database if this is the first start."""
    if not (settings.master_key or (settings.home / KEY_FILE).exists() or has_data(settings)):
        make_key(settings.home / KEY_FILE)
        print(
            f"Made a master key in {settings.home / KEY_FILE}. Nothing can be read without it, so "
            "keep a copy.\nTo protect a stolen disk too, move it elsewhere and set "
            "STEWARD_MASTER_KEY.",
            file=sys.stderr,
        )
    if not (settings.database_url or (settings.home / DATABASE_FILE).exists()):
        (settings.home / DATABASE_FILE).touch(mode=0o600)
    with reaching_database(settings):
        try:
            return Database(database_url(settings), master_key(settings))
        except WrongKey:
            if settings.master_key or not (pending := settings.home / NEXT_KEY_FILE).exists():
                raise
        database = Database(database_url(settings), read_key(pending))
        pending.replace(settings.home / KEY_FILE)
        return database


@contextmanager
def reaching_database(settings: Settings) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        where = "STEWARD_DATABASE_URL" if settings.database_url else settings.home / DATABASE_FILE
        reason = str(error.orig).splitlines()[0]
        down = settings.database_url and isinstance(error, OperationalError)
        fault = DatabaseDown if down else SetupError
        raise fault(f"The database at {where} cannot be used: {reason}") from None


def master_key(settings: Settings) -> Key:
    if settings.master_key:
        return parse_key(settings.master_key, "STEWARD_MASTER_KEY")
    if not (settings.home / KEY_FILE).exists():
        raise SetupError(
            "There is no key to this data. Set STEWARD_MASTER_KEY, or put its master.key in "
            f"{settings.home}."
        )
    return read_key(settings.home / KEY_FILE)


def read_key(file: Path) -> Key:
    return parse_key(file.read_text(encoding="utf-8-sig", errors="replace"), str(file))


def parse_key(written: str, source: str) -> Key:
    with suppress(ValueError):
        if len(secret := urlsafe_b64decode(written.strip() + "==")) == KEY_BYTES:
            return Key(secret)
    raise SetupError(f"{source} should hold {KEY_BYTES} bytes in URL-safe base64.")


def make_key(file: Path) -> Key:
    """The file is whole and on disk before anything is sealed with its key."""
    secret, draft = token_bytes(KEY_BYTES), file.with_name(f"{file.name}.part")
    draft.touch(mode=0o600)
    try:
        with draft.open("wb") as out:
            out.write(urlsafe_b64encode(secret) + b"\n")
            out.flush()
            os.fsync(out.fileno())
    except OSError as error:
        raise SetupError(f"{file} cannot be written: {error.strerror}.") from None
    draft.replace(file)
    folder = os.open(file.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
    return Key(secret)
