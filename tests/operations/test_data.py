import asyncio
import gzip
from base64 import urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from steward.app.folder import engine_of, own_folder
from steward.settings import Settings
from steward.store.database import READING, SQLITE_PATIENCE_MS, Database
from steward.store.keys import Key

OLD, NEW = (urlsafe_b64encode(bytes([byte] * 32)).decode() for byte in (1, 2))


@pytest.fixture
def filled(chat):
    chat("remind me at 5pm to feed the axolotl", "remember that I live in Ghent")


def intact(chat, **env):
    reminders, home = chat("/reminders", "where do I live?", **env)
    return "axolotl" in reminders["text"] and "Ghent" in home["text"]


def test_a_backup_moves_data_from_sqlite_to_postgresql_and_back(
    steward, chat, filled, tmp_path, postgres
):
    key = (tmp_path / "home" / "master.key").read_text().strip()
    with own_folder(Settings(home=tmp_path / "home")):
        assert "rows" in steward("backup", "first.gz").stderr
    saved = gzip.decompress((tmp_path / "first.gz").read_bytes()).decode()
    assert key not in saved and "axolotl" not in saved

    moved = {"STEWARD_HOME": "second", "STEWARD_MASTER_KEY": key}
    moved["STEWARD_DATABASE_URL"] = postgres.new_database()
    assert steward("restore", "first.gz", **moved).exit_code == 0
    assert intact(chat, **moved)

    assert steward("backup", "second.gz", **moved).exit_code == 0
    back = {"STEWARD_HOME": "third", "STEWARD_MASTER_KEY": key}
    assert steward("restore", "second.gz", **back).exit_code == 0
    assert intact(chat, **back)


def test_a_restore_that_cannot_be_whole_changes_nothing(steward, chat, tmp_path):
    chat("remind me at 5pm to feed the axolotl", STEWARD_MASTER_KEY=OLD)
    steward("backup", "whole.gz")
    (tmp_path / "cut.gz").write_bytes((tmp_path / "whole.gz").read_bytes()[:-40])
    (tmp_path / "notes.txt").write_text("hello")
    for file, home, key, cause in [
        ("whole.gz", "home", OLD, "already holds"),
        ("whole.gz", "new", "", "no key"),
        ("whole.gz", "new", NEW, "master key does not open"),
        ("cut.gz", "new", OLD, "damaged"),
        ("notes.txt", "new", OLD, "no backup"),
    ]:
        assert cause in steward("restore", file, STEWARD_HOME=home, STEWARD_MASTER_KEY=key).stderr
    assert steward("restore", "whole.gz", STEWARD_HOME="new", STEWARD_MASTER_KEY=OLD).exit_code == 0


def test_rotating_the_key_file(steward, chat, filled, tmp_path):
    old = (tmp_path / "home" / "master.key").read_text()
    assert steward("rotate-key").exit_code == 0
    assert intact(chat)
    assert "does not open" in steward("chat", STEWARD_MASTER_KEY=old).stderr


@pytest.mark.parametrize("cut_at", ["rewrapping", "renaming"])
def test_an_interrupted_rotation_leaves_data_that_opens(steward, chat, filled, monkeypatch, cut_at):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        if cut_at == "rewrapping":
            patch.setattr("steward.store.rotation.installation", None)
            with pytest.raises(AttributeError):
                steward("rotate-key")
        else:
            rename = Path.replace
            patch.setattr(
                Path, "replace", lambda a, b: (interrupt if a.suffix == ".next" else rename)(a, b)
            )
            assert steward("rotate-key").exit_code == 1
    assert intact(chat)


def test_rotating_a_key_from_the_environment_can_be_repeated(steward, chat):
    chat("remind me at 5pm to feed the axolotl", STEWARD_MASTER_KEY=OLD)
    assert "STEWARD_NEW_MASTER_KEY" in steward("rotate-key", STEWARD_MASTER_KEY=OLD).stderr
    keys = {"STEWARD_MASTER_KEY": OLD, "STEWARD_NEW_MASTER_KEY": NEW}
    assert "Rewrapped 2" in steward("rotate-key", **keys).stdout
    assert "already" in steward("rotate-key", **keys).stdout
    assert "axolotl" in chat("/reminders", STEWARD_MASTER_KEY=NEW)[0]["text"]


def test_replicas_that_start_together_migrate_once(postgres):
    url, key = postgres.new_database(), Key.generate()
    with ThreadPoolExecutor(4) as threads:
        databases = list(threads.map(lambda _: Database(url, key), range(4)))
    for database in databases:
        database.close()
    assert len({database._lookup.digest("x") for database in databases}) == 1


def test_rotation_is_refused_while_another_replica_runs(steward, chat, postgres):
    env = {"STEWARD_DATABASE_URL": postgres.new_database(), "STEWARD_MASTER_KEY": OLD}
    chat("/reminders", **env)
    with psycopg.connect(env["STEWARD_DATABASE_URL"], application_name="steward elsewhere"):
        assert "Stop every" in steward("rotate-key", STEWARD_NEW_MASTER_KEY=NEW, **env).stderr
    assert chat("/reminders", **env)


def test_a_replica_without_the_key_makes_none_of_its_own(steward, chat, postgres, tmp_path):
    url = postgres.new_database()
    chat("/reminders", STEWARD_DATABASE_URL=url, STEWARD_MASTER_KEY=OLD)
    assert "no key to this data" in steward("chat", STEWARD_DATABASE_URL=url).stderr
    assert not (tmp_path / "home" / "master.key").exists()


async def test_upkeep_does_not_wait_for_a_running_backup(bot):
    with engine_of(bot.services.settings) as engine, engine.connect() as backup:
        backup.execution_options(**READING["sqlite"]).exec_driver_sql("SELECT * FROM owner").all()
        await bot.say("remind me at 5pm to feed the axolotl")
        await asyncio.wait_for(bot.services.database.empty_log(), SQLITE_PATIENCE_MS / 2000)
        assert "axolotl" in await bot.say("/reminders")
