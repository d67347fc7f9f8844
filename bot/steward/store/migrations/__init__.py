"""Alembic migrations, run at every start."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from steward.contracts.errors import SetupError

HEAD = "0001"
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
    if schema < to:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
        command.upgrade(config, to)
