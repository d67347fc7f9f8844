import asyncio
from datetime import UTC, datetime, timedelta

from steward.app.daily_backup import back_up_if_due, backups_in
from steward.store import backups
from steward.store.tables import items
from steward.testing import open_harness


async def test_one_a_day_is_kept_and_the_newest_restores(bot, steward, chat, tmp_path):
    place = tmp_path / "backups"
    place.mkdir()
    (place / "steward-mine.backup").write_text("someone else's")
    (place / "steward-2099-01-01T000000Z.backup").write_text("from a clock that ran ahead")
    for day in range(1, 8):
        (place / f"steward-2027-03-0{day}T000000Z.backup").touch()
    await bot.say("todo: wash the newt")
    for hours in (0, 23, 1):
        await bot.wait(hours=hours)
        await back_up_if_due(bot.services, place)
    assert [each.at.day for each in backups_in(place)] == [3, 4, 5, 6, 7, 10, 11, 1]
    assert (place / "steward-mine.backup").exists()

    key = (tmp_path / "home" / "master.key").read_text()
    env = {"STEWARD_HOME": str(tmp_path / "new"), "STEWARD_MASTER_KEY": key}
    file = str(backups_in(place)[-2].file)
    assert (await asyncio.to_thread(steward, "restore", file, **env)).exit_code == 0
    async with open_harness(tmp_path / "new", master_key=key) as restored:
        assert "newt" in await restored.say("/todos")


async def test_one_that_does_not_restore_is_not_kept_and_admins_hear(tmp_path, monkeypatch):
    place = tmp_path / "backups"
    monkeypatch.setattr(backups, "write", lambda _engine, file, _progress: file.write_text("?"))
    async with open_harness(tmp_path, admins=["boss"]) as bot:
        for _ in range(2):
            await back_up_if_due(bot.services, place)
        [told] = await bot.wait(seconds=1)
    assert "backup failed" in told.text and not backups_in(place)


async def test_the_last_whole_one_outlives_those_with_damage(tmp_path):
    place = tmp_path / "backups"
    async with open_harness(tmp_path, backup_keep=1) as bot:
        await bot.say("todo: wash the newt")
        for _ in range(3):
            await back_up_if_due(bot.services, place)
            await bot.work(lambda ctx: ctx.tx.db.execute(items.update(), {"sealed": b"?"}))
            await bot.wait(days=1)
    assert [(each.at.day, each.whole) for each in backups_in(place)] == [(10, True), (12, False)]


def test_the_doctor_shows_the_age_of_the_newest(steward, tmp_path):
    for age, line in ((72, "✗ Backups: The newest is 3 days"), (5, "✓ Backups: The newest is 5 h")):
        at = datetime.now(UTC) - timedelta(hours=age)
        (tmp_path / f"steward-{at:%Y-%m-%dT%H%M%SZ}.backup").touch()
        assert line in steward("doctor", STEWARD_BACKUP_DIR=str(tmp_path)).stdout


def test_backup_replaces_a_file_only_when_told_to(steward, chat, tmp_path):
    chat("todo: wash the newt")
    (file := tmp_path / "notes").write_text("mine")
    assert "--force" in steward("backup", "notes").stderr and file.read_text() == "mine"
    assert steward("backup", "notes", "--force").exit_code == 0 and file.read_bytes() != b"mine"
