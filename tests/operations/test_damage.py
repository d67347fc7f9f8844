import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import select

from steward.store.tables import items, owners

THINGS = (
    "remind me at 10am to feed the {}",
    "todo: wash the {}",
    "schedule {} vet today 3-4pm",
    "remember that the {} lives in a tank",
)


async def spoil(bot, table, condition):
    def flip_a_bit(tx):
        for row in tx.db.execute(select(table).where(condition)).all():
            sealed = row.sealed[:-1] + bytes([row.sealed[-1] ^ 1])
            tx.db.execute(table.update().where(table.c.id == row.id), {"sealed": sealed})

    await bot.services.database.run(flip_a_bit)


async def test_damaged_items_of_every_kind_are_passed_over_and_told_once(any_bot):
    bot = any_bot
    for thing in THINGS:
        await bot.say(thing.format("axolotl"))
    await spoil(bot, items, items.c.id != "")
    # As after a restart, no cache holds a good copy.
    await bot.services.database.run(lambda tx: tx.db.execute(items.update(), {"revision": 1}))
    for thing in THINGS:
        await bot.say(thing.format("newt"))
    for question in ("/reminders", "/todos", "/calendar", "/find tank"):
        said = await bot.say(question)
        assert "newt" in said and "axolotl" not in said
    assert "feed the newt" in await bot.wait(days=3)
    heard = "\n".join(sent.text for sent in bot.chat.sent)
    assert [heard.count(f"One of your {kind}") for kind in ("rem", "todos", "events")] == [1, 1, 1]


async def test_a_damaged_reminder_is_told_of_when_it_is_due(bot):
    await bot.say("remind me at 10am to feed the axolotl")
    await spoil(bot, items, items.c.kind == "reminder")
    assert "won't ring" in await bot.wait(hours=1)


async def test_damaged_settings_cost_no_items(bot):
    await bot.say("remind me at 10am to feed the axolotl")
    await spoil(bot, owners, owners.c.kind == "person")
    said = await bot.say("/reminders")
    assert "axolotl" in said and "settings were damaged" in said
    assert "axolotl" in await bot.wait(hours=1)


async def test_the_doctor_finds_a_damaged_row_and_removes_only_that(steward, chat, tmp_path):
    def run(*arguments, **options):
        return asyncio.to_thread(steward, *arguments, **options)

    await asyncio.to_thread(chat, "todo: wash the newt", "remind me at 5pm to feed it")
    with closing(sqlite3.connect(tmp_path / "home" / "steward.db")) as db, db:
        db.execute("UPDATE item SET sealed = substr(sealed, 1, 5) WHERE kind = 'reminder'")
    ill = await run("doctor")
    assert ill.exit_code == 1 and "damaged (reminder 1)" in ill.stdout
    assert "✓ Stored rows" in (await run("doctor", "--remove-damaged", lines=["y"])).stdout
    assert "newt" in (await asyncio.to_thread(chat, "/todos"))[0]["text"]
