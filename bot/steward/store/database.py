"""Whole transactions on a worker thread, so that none stays open across the network."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from cryptography.exceptions import InvalidTag
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    StaticPool,
    Table,
    create_engine,
    event,
    make_url,
    select,
)
from sqlalchemy.exc import OperationalError

from steward.contracts.errors import SetupError
from steward.store import migrations
from steward.store.catalog import CatalogCache, HeldCatalogs
from steward.store.committer import Committer
from steward.store.ids import new_id
from steward.store.keys import Key
from steward.store.tables import installation

T = TypeVar("T")

POSTGRESQL_THREADS = 4
RETRY_SECONDS = 0.5
READING: dict[str, dict[str, Any]] = {
    "sqlite": {"begin": "BEGIN"},
    "postgresql": {"isolation_level": "REPEATABLE READ"},
}
"""Execution options for a snapshot that blocks no writer."""
SQLITE_PATIENCE_MS = 30_000
APPLICATION = f"steward {new_id()}"
"""How this process shows among PostgreSQL's connections."""
# A replica that froze must not keep its row locks, nor wait for ever on a server that vanished.
_POSTGRESQL_OPTIONS = "-c idle_in_transaction_session_timeout=20s"
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}


class WrongKey(SetupError):
    pass


class DamagedRow(NamedTuple):
    owner_id: str
    kind: str
    id: str


@dataclass
class Tx:
    db: Connection
    master: Key
    lookup: Key
    catalogs: HeldCatalogs
    signals: dict[str, float] = field(default_factory=dict)
    damaged: set[DamagedRow] = field(default_factory=set)
    """The rows that would not open, and were passed over."""

    def signal(self, topic: str, at: float = 0) -> None:
        """Tells this process, after the commit, that `topic` has work from `at` on."""
        self.signals[topic] = min(at, self.signals.get(topic, at))


class Database:
    def __init__(self, url: str | URL, master: Key) -> None:
        """Opens the database and brings its schema up to date."""
        self.engine = connect(url)
        self.shared = self.engine.dialect.name != "sqlite"
        """Whether other processes may be working on it."""
        self._listeners: dict[str, list[Callable[[float], None]]] = defaultdict(list)
        self.on_damage: Callable[[Tx], None] = lambda _: None
        """Runs at the end of a transaction that met a damaged row."""
        self.catalogs = CatalogCache()
        self._master = master
        try:
            with self.engine.begin() as db:
                migrations.upgrade(db)
                self._lookup = lookup_key(db, master)
        except BaseException:
            self.engine.dispose()
            raise
        self._runner = _Pool(self.engine) if self.shared else Committer(self.engine)

    async def run(self, ctx: Callable[[Tx], T], durable: bool = True) -> T:
        """Commits `work`, or rolls it back if it raises.

        Work that a power cut may take back, such as a claim or a read, need not be `durable`.
        """
        signals: dict[str, float] = {}

        def transact(db: Connection) -> T:
            tx = Tx(db, self._master, self._lookup, HeldCatalogs(self.catalogs), signals)
            try:
                done = ctx(tx)
                if tx.damaged:
                    self.on_damage(tx)
            finally:
                tx.catalogs.give_back()
            return done

        result: T = await asyncio.wrap_future(self._runner.submit(transact, durable))
        for topic, at in signals.items():
            for listener in self._listeners[topic]:
                listener(at)
        return result

    async def insist(self, ctx: Callable[[Tx], T]) -> T:
        """Like `run`, but waits out an outage. For recording what has already happened."""
        while True:
            with suppress(OperationalError):
                return await self.run(ctx)
            await asyncio.sleep(RETRY_SECONDS)

    async def empty_log(self) -> None:
        """Deleted rows linger in SQLite's write-ahead log until this finds no reader there."""

        def checkpoint(db: Connection) -> None:
            # It would wait for a running backup, and every reminder would wait behind it.
            execute = db.connection.cursor().execute
            execute("PRAGMA busy_timeout=0")
            try:
                execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                execute(f"PRAGMA busy_timeout={SQLITE_PATIENCE_MS}")

        if isinstance(self._runner, Committer):
            await asyncio.wrap_future(self._runner.submit(checkpoint, alone=True))

    def listen(self, topic: str, listener: Callable[[float], None]) -> None:
        self._listeners[topic].append(listener)

    def close(self) -> None:
        self._runner.shutdown()
        self.engine.dispose()


class _Pool:
    """PostgreSQL groups its own commits, so transactions simply run side by side."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(POSTGRESQL_THREADS, "database")

    def submit(self, ctx: Callable[[Connection], T], _durable: bool) -> Future[T]:
        def transact() -> T:
            with self._engine.begin() as db:
                return ctx(db)

        return self._threads.submit(transact)

    def shutdown(self) -> None:
        self._threads.shutdown()


def insert_new(tx: Tx, table: Table, row: dict[str, Any]) -> bool:
    """False, and no change, if the row clashes with one that is there."""
    return tx.db.execute(_insert_new(table, tx.db.dialect.name), row).first() is not None


@cache
def _insert_new(table: Table, dialect: str) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert
    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)


def connect(url: str | URL) -> Engine:
    parsed = make_url(url)
    if parsed.get_backend_name() != "sqlite":
        query = {**_POSTGRESQL_DEFAULTS, **parsed.query, "application_name": APPLICATION}
        query["options"] = f"{_POSTGRESQL_OPTIONS} {query.get('options', '')}"
        return create_engine(
            parsed.set(drivername="postgresql+psycopg", query=query),
            pool_pre_ping=True,
            hide_parameters=True,
        )
    engine = create_engine(
        parsed,
        poolclass=StaticPool,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"PRAGMA busy_timeout={SQLITE_PATIENCE_MS}")
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        # The driver's own transactions start too late for savepoints.
        db.exec_driver_sql(db.get_execution_options().get("begin", "BEGIN IMMEDIATE"))

    return engine


def lookup_key(db: Connection, master: Key) -> Key:
    wrapped = db.scalar(select(installation.c.lookup_key))
    if wrapped is None:
        key = Key.generate()
        db.execute(installation.insert(), {"id": 1, "lookup_key": master.wrap(key, "lookup")})
        return key
    try:
        return master.unwrap(wrapped, "lookup")
    except InvalidTag:
        raise WrongKey(
            "The master key does not open this data. Set STEWARD_MASTER_KEY to the key that it "
            "was written with, or put that master.key back in the data folder."
        ) from None
