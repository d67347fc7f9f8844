"""A backup is gzipped JSON lines: a header, then each row as `[table, columns]`.

Rows stay sealed, and the master key is not among them. The form is the same for every database.
"""

import gzip
import json
import os
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, LargeBinary, MetaData, Table, func, inspect, select, text

from steward.contracts.errors import SetupError
from steward.store import migrations
from steward.store.database import READING, lookup_key
from steward.store.keys import Key
from steward.store.tables import metadata

FORMAT = 1
BATCH = 1000

Progress = Callable[[int, int], None]
"""Takes the rows done, and their total."""


def write(engine: Engine, file: Path, progress: Progress) -> int:
    """Reads one snapshot, which holds up no writer. A failure leaves `file` as it was."""
    draft = file.with_name(f"{file.name}.part")
    draft.touch(mode=0o600)
    options = READING[engine.dialect.name]
    try:
        with engine.connect().execution_options(**options) as db, db.begin():
            tables = _tables(db).values()
            total = sum(
                db.execute(select(func.count()).select_from(t)).scalar_one() for t in tables
            )
            header = {"steward_backup": FORMAT, "schema": migrations.current(db), "rows": total}
            with gzip.open(draft, "wt", compresslevel=1, encoding="utf-8") as out:
                print(json.dumps(header), file=out)
                for row in _counted(_rows(db, tables), total, progress):
                    print(json.dumps(row, default=lambda data: b64encode(data).decode()), file=out)
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return total


def restore(engine: Engine, master: Key, file: Path, progress: Progress) -> int:
    """All or nothing, and only into a database that holds nobody."""
    try:
        with gzip.open(file, "rt", encoding="utf-8") as lines, engine.begin() as db:
            header = json.loads(next(lines))
            if header["steward_backup"] > FORMAT or header["schema"] > migrations.HEAD:
                raise SetupError(f"A newer Steward wrote {file}. Upgrade Steward first.")
            _clear(db)
            migrations.upgrade(db, header["schema"])
            _insert(db, _counted(map(json.loads, lines), header["rows"], progress))
            migrations.upgrade(db)
            lookup_key(db, master)
    except (gzip.BadGzipFile, zlib.error, EOFError, StopIteration, ValueError, KeyError, TypeError):
        raise SetupError(f"{file} is damaged, or no backup. Nothing was restored.") from None
    return int(header["rows"])


def _tables(db: Connection) -> dict[str, Table]:
    """As they are in this database, whose schema may be an older one."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: name in metadata.tables)
    return dict(found.tables)


def _rows(db: Connection, tables: Iterable[Table]) -> Iterator[Any]:
    for table in tables:
        for row in db.execute(select(table).execution_options(yield_per=BATCH)).mappings():
            yield table.name, dict(row)


def _counted(rows: Iterable[Any], total: int, progress: Progress) -> Iterator[Any]:
    done = 0
    for done, row in enumerate(rows, 1):
        yield row
        if done % BATCH == 0:
            progress(done, total)
    if done != total:
        raise EOFError
    progress(done, total)


def _clear(db: Connection) -> None:
    tables = _tables(db)
    owner = tables.get("owner")
    if owner is not None and db.execute(select(owner).where(owner.c.kind != "tenant")).first():
        raise SetupError(
            "This database already holds people's data, so nothing was restored. Point "
            "STEWARD_HOME or STEWARD_DATABASE_URL at an empty one."
        )
    for table in tables.values():
        table.drop(db)
    if inspect(db).has_table("alembic_version"):
        db.execute(text("DROP TABLE alembic_version"))


def _insert(db: Connection, rows: Iterable[Any]) -> None:
    tables = _tables(db)
    for name, group in groupby(rows, key=lambda row: row[0]):
        binary = [c.name for c in tables[name].columns if isinstance(c.type, LargeBinary)]
        decoded = (row | {column: b64decode(row[column]) for column in binary} for _, row in group)
        while batch := list(islice(decoded, BATCH)):
            db.execute(tables[name].insert(), batch)
    if db.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence("entry", "seq")
        db.execute(select(func.setval(sequence, func.max(tables["entry"].c.seq))))
