"""Brings the schema up to date at every start."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from steward.contracts.errors import SetupError
from steward.store.tables import metadata

HEAD = "0003"
"""The newest revision. Knowing it spares most starts the import of Alembic."""


def current(db: Connection) -> str:
    if not inspect(db).has_table("alembic_version"):
        return ""
    return str(db.scalar(text("SELECT version_num FROM alembic_version")))


def upgrade(db: Connection, to: str = HEAD) -> None:
    if db.dialect.name == "postgresql":
        # Replicas that start together take turns.
        db.execute(text("SELECT pg_advisory_xact_lock(hashtext('steward schema'))"))
    if (schema := current(db)) > HEAD:
        raise SetupError(
            f"A newer Steward wrote this data (schema {schema}; this one knows {HEAD}). "
            "Upgrade Steward, or restore a backup."
        )
    if not schema and to == HEAD:
        _create(db)
    elif schema < to:
        migrate(db, to)


def migrate(db: Connection, to: str = HEAD) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, to)


def _create(db: Connection) -> None:
    """An empty database gets the newest tables at once, in a tenth of the migrations' time."""
    metadata.create_all(db, checkfirst=False)
    db.execute(
        text("CREATE TABLE IF NOT EXISTS alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    )
    db.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": HEAD})
