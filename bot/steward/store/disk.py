"""Free space in the data folder, and a reserve that keeps reminders ringing when it runs out."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

LOW = 10 * 2**20
"""Free bytes below which nothing new is saved. Over `RESERVE`, which is only for rings."""
RESERVE = 8 * 2**20
RESERVE_FILE = "reserve"
_FULL = 2**20


def is_low(folder: Path) -> bool:
    # `steward explain` keeps nothing, and so makes no folder.
    return folder.exists() and shutil.disk_usage(folder).free < LOW


def tend_reserve(folder: Path) -> None:
    """Gives the reserve up when the disk is full, and takes it again once there is room."""
    reserve, free = folder / RESERVE_FILE, shutil.disk_usage(folder).free
    if free < _FULL:
        reserve.unlink(missing_ok=True)
    elif free > 2 * LOW and not reserve.exists():
        with suppress(OSError):
            reserve.write_bytes(os.urandom(RESERVE))  # Zeros take no room where files are packed.
