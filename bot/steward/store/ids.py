"""Ids for owners, items and queue entries."""

import secrets
import time


def new_id() -> str:
    """Ids sort in the order that they were made."""
    return f"{time.time_ns():016x}{secrets.token_hex(4)}"
