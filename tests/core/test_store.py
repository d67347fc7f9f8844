from base64 import urlsafe_b64encode

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text

from steward.app.folder import engine_of
from steward.contracts.errors import SetupError
from steward.domain.reminders.models import Reminder
from steward.settings import Settings
from steward.store import migrations, tables
from steward.testing import open_harness


def test_the_migrations_make_the_schema_that_the_code_expects(storage):
    with engine_of(Settings(**storage)) as engine:
        storage["home"].mkdir()
        with engine.begin() as db:
            migrations.migrate(db)
            assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []
    assert ScriptDirectory(migrations.__path__[0]).get_current_head() == migrations.HEAD


async def test_a_shelf_reaches_only_its_owners_items(any_bot):
    await any_bot.say("remind me at 5pm to water the ferns")
    [reminder] = await any_bot.work(lambda ctx: ctx.mine.all(Reminder))

    def look(ctx):
        ctx.mine.remove(reminder)
        return ctx.mine.get(Reminder, reminder.id), ctx.mine.some(Reminder, [reminder.id])

    assert await any_bot.work(look, user="ben") == (None, [])
    assert "ferns" in await any_bot.say("/reminders")


async def test_sealed_text_opens_only_in_its_own_row(any_bot):
    await any_bot.say("remind me at 5pm to water the ferns")
    await any_bot.say("remind me at 6pm to feed the cat")

    def swap(ctx):
        items = tables.items
        first, second = ctx.tx.db.execute(select(items).where(items.c.kind == "reminder"))
        ctx.tx.db.execute(items.update().where(items.c.id == first.id), {"sealed": second.sealed})
        return [reminder.id for reminder in ctx.mine.all(Reminder)], second.id

    opened, untouched = await any_bot.work(swap)
    assert opened == [untouched]


async def test_the_stamp_changes_with_every_write_and_returns_with_undo(any_bot):
    async def stamp():
        return await any_bot.work(lambda ctx: ctx.mine.stamp(Reminder))

    await any_bot.say("remind me at 5pm to water the ferns")
    made = await stamp()
    await any_bot.say("make it 6pm")
    assert await stamp() != made
    await any_bot.press("Undo")
    assert await stamp() == made


async def test_the_data_folder_holds_no_typed_word(tmp_path):
    async with open_harness(tmp_path) as bot:
        for line in (
            "remind me in 5 minutes to polish the xylophone",
            "todo: varnish the harpsichord",
            "schedule bassoon lesson tomorrow at 2pm",
            "remember that my ocarina is blue",
            "what do you remember about my ocarina",
            "flugelhorn",
        ):
            await bot.say(line, user="wilhelmina")
        await bot.wait(minutes=6)
        stored = b"".join(_contents(tmp_path)).lower()
    for word in ("xylophone", "harpsichord", "bassoon", "ocarina", "flugelhorn", "wilhelmina"):
        assert word.encode() not in stored


def _contents(folder):
    # The index's files are sparse, and mostly zeros.
    return (path.read_bytes().strip(b"\0") for path in folder.rglob("*") if path.is_file())


async def test_the_master_key_is_private_and_works_from_the_environment(tmp_path):
    async with open_harness(tmp_path) as bot:
        await bot.say("remind me at 5pm to water the ferns")
    file = tmp_path / "master.key"
    assert file.stat().st_mode & 0o777 == 0o600
    key = file.read_text().strip()
    file.unlink()
    with pytest.raises(SetupError, match="no key"):
        await open_harness(tmp_path).__aenter__()
    async with open_harness(tmp_path, master_key=key) as bot:
        assert "ferns" in await bot.say("/reminders")


async def test_a_wrong_key_is_refused_with_the_cause(storage):
    async with open_harness(**storage):
        pass
    with pytest.raises(SetupError, match="master key does not open"):
        await open_harness(**storage, master_key=urlsafe_b64encode(bytes(32))).__aenter__()


async def test_a_newer_schema_is_refused_with_the_cause(storage):
    async with open_harness(**storage) as bot:
        newer = text("UPDATE alembic_version SET version_num = '9999'")
        await bot.services.database.run(lambda tx: tx.db.execute(newer))
    with pytest.raises(SetupError, match="newer Steward"):
        await open_harness(**storage).__aenter__()


async def test_one_process_owns_a_data_folder(bot):
    with pytest.raises(SetupError, match="already running"):
        await open_harness(bot.services.settings.home).__aenter__()
