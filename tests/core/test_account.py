import json
import re

import pytest
from sqlalchemy import func, select

from steward.contracts.messages import User
from steward.skills.account.invitations import founding_code
from steward.store import tables
from steward.store.directory import Directory
from steward.testing import open_harness


def unvouched(bot, *names):
    bot.users |= {name: User(id=name, name=name, username=name) for name in names}


async def found(bot, name):
    code = await bot.services.database.run(lambda tx: founding_code(Directory(tx), "test"))
    return await bot.say(f"/start {code}", user=name)


async def test_the_first_link_makes_an_admin_who_invites_one_person_a_link(any_bot):
    unvouched(any_bot, "ana", "ben", "cy")
    assert "private assistant" in await any_bot.say("/reminders")
    assert "You're an admin" in await found(any_bot, "ana")
    assert (
        await any_bot.services.database.run(lambda tx: founding_code(Directory(tx), "test")) is None
    )
    code = re.search(r"start/(\S+)", str(await any_bot.say("/invite")))[1]
    assert "Hello" in await any_bot.say(f"/start {code}", user="ben")
    assert "already used" in await any_bot.say(f"/start {code}", user="cy")
    assert "Only an admin" in await any_bot.say("/invite", user="ben")


async def test_an_invitation_ends_with_its_makers_role(bot):
    bot.users["ana"] = bot.user("ana").model_copy(update={"standing": "admin"})
    unvouched(bot, "ben")
    code = re.search(r"start/(\S+)", str(await bot.say("/invite")))[1]
    bot.users["ana"] = bot.user("ana").model_copy(update={"standing": "member"})
    await bot.say("/help")
    assert "run out" in await bot.say(f"/start {code}", user="ben")


async def test_an_invitation_runs_out(bot):
    unvouched(bot, "ana", "ben")
    await found(bot, "ana")
    code = re.search(r"start/(\S+)", str(await bot.say("/invite")))[1]
    await bot.wait(days=8)
    assert "run out" in await bot.say(f"/start {code}", user="ben")


async def test_the_allow_list_lets_people_in_for_as_long_as_they_are_on_it(tmp_path):
    for allowed, gets_in in [("7, @Ana", True), ("ben", False), ("*", True)]:
        async with open_harness(tmp_path, telegram_allow=allowed) as bot:
            unvouched(bot, "ana")
            assert ("No reminders" in await bot.say("/reminders")) == gets_in


@pytest.mark.parametrize("answer", ["Lisbon", "Europe/Lisbon", "it's 2pm"])
async def test_the_zone_is_asked_for_when_it_first_matters(bot, answer):
    bot.users["ana"] = User(id="ana", standing="member")
    assert "I'll remind you" in await bot.say("remind me in 5 minutes to stretch")
    assert "time zone" in await bot.say("remind me tomorrow at 3pm to call the dentist")
    assert "don't know the time zone" in await bot.say("Atlantis")
    assert "call the dentist" in await bot.say(answer)
    assert "dentist" not in await bot.wait(hours=24, minutes=59)
    assert "dentist" in await bot.wait(minutes=1)


async def test_a_chosen_zone_stands_until_the_platforms_changes(bot):
    await bot.say("set my timezone to Lisbon")
    assert "Europe/Lisbon" in await bot.say("/settings")
    bot.users["ana"] = bot.user("ana").model_copy(update={"zone": "Asia/Tokyo"})
    assert "Asia/Tokyo" in await bot.say("/settings")


async def test_settings_change_how_times_are_read_and_can_be_undone(bot):
    await bot.say("set morning to 7:30am")
    await bot.say("put the day first in dates")
    said = await bot.say("remind me on 4/5 in the morning to vote")
    assert "May" in said and "7:30" in said
    await bot.say("set morning to 8am")
    assert "morning 7:30" in await bot.press("Undo")


async def test_replies_follow_the_language_unless_one_was_chosen(bot):
    assert "还没有提醒" in await bot.say("我的提醒")
    assert "还没有提醒" in await bot.say("/reminders")
    assert "No reminders" in await bot.say("show my reminders")
    await bot.say("speak Chinese")
    assert "还没有提醒" in await bot.say("show my reminders")


async def test_the_export_is_one_private_file_of_the_persons_own_data(bot):
    await bot.say("remind me at 5pm to feed the cat")
    await bot.say("remind me at 5pm to walk the dog", user="ben")
    [sent] = (await bot.say("export my data", chat="ops")).to("ana")
    assert json.loads(sent.reply.file.content)["reminder"][0]["title"] == "feed the cat"
    assert b"dog" not in sent.reply.file.content


async def test_deleting_an_account_removes_its_key_and_every_row(any_bot):
    await any_bot.say("remind me at 5pm to feed the cat")
    await any_bot.say("remind me at 5pm to walk the dog", user="ben")
    person = await any_bot.work(lambda ctx: ctx.owner.id)
    assert "can't be undone" in await any_bot.say("delete my account")
    assert "are gone" in await any_bot.press("Confirm")

    def rows_left(tx):
        owned = [t.c.owner_id for t in (tables.items, tables.entries, tables.turns, tables.audit)]
        counts = (select(func.count()).where(c == person) for c in (*owned, tables.owners.c.id))
        return sum(map(tx.db.scalar, counts))

    assert await any_bot.services.database.run(rows_left) == 0
    assert [sent.to.chat for sent in await any_bot.wait(days=1)] == ["ben"]
