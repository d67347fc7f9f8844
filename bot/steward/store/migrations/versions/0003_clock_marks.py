"""Where the clock was last seen, so that a step back is noticed even across a restart."""

from alembic import op
from sqlalchemy import Column, Double, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "clock_mark",
        Column("name", String, primary_key=True),
        *(Column(name, Double, nullable=False) for name in ("seen_at", "leapt_from", "leapt_to")),
        *(Column(name, Double) for name in ("rewind_since", "rewind_until")),
        Column("rewound_item", String, nullable=False),
    )
