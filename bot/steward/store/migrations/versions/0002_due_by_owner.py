"""An index of each owner's due items, so that they can ring together."""

from alembic import op
from sqlalchemy import text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    filled = text("due_at IS NOT NULL")
    op.create_index(
        "item_due_by_owner",
        "item",
        ["owner_id", "due_at"],
        sqlite_where=filled,
        postgresql_where=filled,
    )
