"""Owners, their items, the queues and the records of turns."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, String, text

revision = "0001"
down_revision = None


def required(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    op.create_table(
        "installation", Column("id", Integer, primary_key=True), *required(lookup_key=LargeBinary)
    )
    op.create_table(
        "owner",
        Column("id", String, primary_key=True),
        Column("lookup", String, nullable=False, unique=True),
        Column("role", String),
        *required(kind=String, tenant_id=String, platform=String),
        *required(data_key=LargeBinary, sealed=LargeBinary),
    )
    op.create_index("ix_owner_tenant_id", "owner", ["tenant_id"])
    op.create_table("tombstone", Column("owner_id", String, primary_key=True))

    op.create_table(
        "item",
        Column("id", String, primary_key=True),
        Column("due_at", Double),
        Column("expires_at", Double),
        *required(owner_id=String, kind=String, key=String, revision=BigInteger),
        *required(sealed=LargeBinary),
    )
    op.create_index("item_by_key", "item", ["owner_id", "kind", "key", "id"])
    op.create_index("item_by_revision", "item", ["owner_id", "kind", "revision"])
    for column in ("due_at", "expires_at"):
        filled = text(f"{column} IS NOT NULL")
        op.create_index(
            f"item_by_{column}", "item", [column], sqlite_where=filled, postgresql_where=filled
        )

    op.create_table(
        "entry",
        Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("holder", String),
        *required(id=String, queue=String, lane=String, priority=Integer, owner_id=String),
        *required(platform=String, attempts=Integer, ready_at=Double, sealed=LargeBinary),
        sqlite_autoincrement=True,
    )
    op.create_index("entry_in_order", "entry", ["queue", "priority", "seq"])
    op.create_index("entry_in_lane", "entry", ["lane", "seq"])
    op.create_table("seen", Column("key", String, primary_key=True), *required(at=Double))
    op.create_table(
        "lease", Column("name", String, primary_key=True), *required(holder=String, until=Double)
    )

    op.create_table(
        "turn",
        Column("id", String, primary_key=True),
        *required(owner_id=String, tenant_id=String, at=Double, tier=String, confidence=Double),
        *required(tokens=Integer, dollars=Double, seconds=Double, steps=String),
    )
    op.create_index("turn_by_owner", "turn", ["owner_id", "at"])
    op.create_table(
        "audit",
        Column("id", String, primary_key=True),
        *required(turn_id=String, owner_id=String, tenant_id=String, at=Double),
        *required(tool=String, status=String, sealed=LargeBinary),
    )
