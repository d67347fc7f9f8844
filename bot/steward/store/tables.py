"""The schema. Times are seconds since 1970, and all user text is inside `sealed` columns."""

from sqlalchemy import BigInteger, Double, Index, Integer, text
from sqlmodel import Field, SQLModel

_DUE = text("due_at IS NOT NULL")


def made_at(row_id: str) -> float:
    return int(row_id[:16], 16) / 1e9


class InstallationRow(SQLModel, table=True):
    __tablename__ = "installation"

    id: int = Field(primary_key=True)
    lookup_key: bytes


class OwnerRow(SQLModel, table=True):
    __tablename__ = "owner"

    id: str = Field(primary_key=True)
    kind: str
    lookup: str = Field(unique=True)
    tenant_id: str = Field(index=True)
    platform: str
    role: str | None
    data_key: bytes
    sealed: bytes


class TombstoneRow(SQLModel, table=True):
    """An erased owner, whose points every index has to sweep."""

    __tablename__ = "tombstone"

    owner_id: str = Field(primary_key=True)


class ItemRow(SQLModel, table=True):
    __tablename__ = "item"
    __table_args__ = (
        Index("item_by_key", "owner_id", "kind", "key", "id"),
        Index("item_by_revision", "owner_id", "kind", "revision"),
        Index("item_due_by_owner", "owner_id", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
        *(
            Index(f"item_by_{column}", column, sqlite_where=filled, postgresql_where=filled)
            for column in ("due_at", "expires_at")
            for filled in [text(f"{column} IS NOT NULL")]
        ),
    )

    id: str = Field(primary_key=True)
    owner_id: str
    kind: str
    key: str
    revision: int = Field(sa_type=BigInteger)
    due_at: float | None = Field(sa_type=Double)
    expires_at: float | None = Field(sa_type=Double)
    sealed: bytes


class EntryRow(SQLModel, table=True):
    """Something waiting in the inbox, the outbox or among the jobs."""

    __tablename__ = "entry"
    __table_args__ = (
        Index("entry_in_order", "queue", "priority", "seq"),
        Index("entry_in_lane", "lane", "seq"),
        {"sqlite_autoincrement": True},
    )

    seq: int = Field(primary_key=True, sa_type=BigInteger().with_variant(Integer, "sqlite"))
    id: str
    queue: str
    lane: str
    priority: int
    owner_id: str
    platform: str
    attempts: int
    ready_at: float = Field(sa_type=Double)
    """When it may be claimed. While `holder` is set, the end of the lease."""
    holder: str | None
    sealed: bytes


class SeenRow(SQLModel, table=True):
    __tablename__ = "seen"

    key: str = Field(primary_key=True)
    at: float = Field(sa_type=Double)


class LeaseRow(SQLModel, table=True):
    __tablename__ = "lease"

    name: str = Field(primary_key=True)
    holder: str
    until: float = Field(sa_type=Double)


class ClockMarkRow(SQLModel, table=True):
    __tablename__ = "clock_mark"

    name: str = Field(primary_key=True)
    """A platform or, for the terminal, an owner."""
    seen_at: float = Field(sa_type=Double)
    leapt_from: float = Field(sa_type=Double)
    leapt_to: float = Field(sa_type=Double)
    """A gap between two looks at the clock: downtime, or a clock that ran ahead."""
    rewind_since: float | None = Field(sa_type=Double)
    rewind_until: float | None = Field(sa_type=Double)
    """The time that a step took back, while items are being set again."""
    rewound_item: str
    """The id of the last one that was."""


class TurnRow(SQLModel, table=True):
    __tablename__ = "turn"
    __table_args__ = (Index("turn_by_owner", "owner_id", "at"),)

    id: str = Field(primary_key=True)
    owner_id: str
    tenant_id: str
    at: float = Field(sa_type=Double)
    tier: str
    confidence: float = Field(sa_type=Double)
    tokens: int
    dollars: float = Field(sa_type=Double)
    seconds: float = Field(sa_type=Double)
    steps: str
    """JSON: each step's name, and the seconds from the message's arrival to its end."""


class AuditRow(SQLModel, table=True):
    __tablename__ = "audit"

    id: str = Field(primary_key=True)
    turn_id: str
    owner_id: str
    tenant_id: str
    at: float = Field(sa_type=Double)
    tool: str
    status: str
    sealed: bytes


metadata = SQLModel.metadata
installation = metadata.tables["installation"]
owners = metadata.tables["owner"]
tombstones = metadata.tables["tombstone"]
items = metadata.tables["item"]
entries = metadata.tables["entry"]
seen = metadata.tables["seen"]
leases = metadata.tables["lease"]
clock_marks = metadata.tables["clock_mark"]
turns = metadata.tables["turn"]
audit = metadata.tables["audit"]
