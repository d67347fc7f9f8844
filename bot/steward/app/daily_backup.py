"""A backup each day in `STEWARD_BACKUP_DIR`, checked by restoring it."""

import asyncio
import errno
import logging
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from steward.app import folder
from steward.contracts.errors import SetupError
from steward.runtime.admins import tell_admins
from steward.settings import Settings
from steward.store import backups, disk, integrity
from steward.store.database import connect
from steward.store.keys import Key
from steward.tools.services import Services

log = logging.getLogger(__name__)

EVERY = timedelta(days=1)
CHECK_SECONDS = 900
_WHOLE = "steward-%Y-%m-%dT%H%M%SZ.backup"
_WITH_DAMAGE = "steward-%Y-%m-%dT%H%M%SZ.damaged.backup"


@dataclass(frozen=True, order=True)
class DailyBackup:
    at: datetime
    file: Path
    whole: bool
    """False if the database had damaged rows."""


def backups_in(place: Path) -> list[DailyBackup]:
    """The oldest first. A file with any other name is not Steward's to count or to prune."""
    found = []
    for file in place.glob("steward-*.backup"):
        for name in (_WHOLE, _WITH_DAMAGE):
            with suppress(ValueError):
                at = datetime.strptime(file.name, name).replace(tzinfo=UTC)
                found.append(DailyBackup(at, file, name == _WHOLE))
    return sorted(found)


def newest(place: Path, now: datetime) -> DailyBackup | None:
    """One from a clock that ran ahead must not stand in for the days until then."""
    return max((each for each in backups_in(place) if each.at <= now), default=None)


async def back_up_daily(services: Services) -> None:
    """Until cancelled."""
    while place := services.settings.backup_dir:
        await back_up_if_due(services, place)
        await asyncio.sleep(CHECK_SECONDS)


async def back_up_if_due(services: Services, place: Path) -> None:
    try:
        await asyncio.to_thread(_back_up_if_due, services.settings, place, services.clock.now())
    except Exception as error:  # No failure here may stop the reminders.
        reason = error.strerror if isinstance(error, OSError) else type(error).__name__
        log.error("the daily backup failed, and will be tried again: %s", reason, exc_info=error)
        with suppress(DBAPIError):
            await services.database.run(lambda tx: tell_admins(services, tx, "faults.no_backup"))


def _back_up_if_due(settings: Settings, place: Path, now: datetime) -> None:
    place.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Replicas may share the folder.
    with suppress(Timeout), FileLock(place / ".lock", timeout=0):
        if not (last := newest(place, now)) or now - last.at >= EVERY:
            _make(settings, place, now)
            _prune(place, settings.backup_keep, now)


def _make(settings: Settings, place: Path, now: datetime) -> None:
    """A file gets a backup's name only once it has been restored."""
    scratch = place / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(mode=0o700)
    try:
        with folder.engine_of(settings) as engine:
            rows = backups.write(engine, draft := scratch / "backup", lambda *_: _need_room(place))
        whole = _restores_whole(draft, folder.master_key(settings))
        draft.replace(place / now.astimezone(UTC).strftime(_WHOLE if whole else _WITH_DAMAGE))
    finally:
        shutil.rmtree(scratch)
    log.info("backed up %s rows, and restored them as a check", rows)


def _restores_whole(file: Path, master: Key) -> bool:
    engine = connect(URL.create("sqlite", database=str(file.with_name("restored.db"))))
    try:
        backups.restore(engine, master, file, lambda *_: _need_room(file.parent))
        found = integrity.inspect(engine, master)
    finally:
        engine.dispose()
    if found.file_fault:
        raise SetupError(found.file_fault)
    return not found.damaged


def _need_room(place: Path) -> None:
    """The folder may be on the database's own disk."""
    if disk.is_low(place):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _prune(place: Path, keep: int, now: datetime) -> None:
    """The last whole one outlives those with damage, since only it has the lost rows."""
    every = [each for each in backups_in(place) if each.at <= now]
    last_whole = max((each for each in every if each.whole), default=None)
    for each in every[:-keep]:
        if each != last_whole:
            each.file.unlink()
