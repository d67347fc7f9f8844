"""Roles, and what happens when someone or a whole workspace goes."""

import pytest

from steward.contracts.messages import Press
from steward.store import owners
from steward.store.tables import items
from steward.store.tables import owners as owner_rows
from steward.tools.upkeep import Upkeep


@pytest.mark.parametrize("ask", ["/people", "/audit", "remove @Gus", "make @Gus an admin"])
async def test_only_admins_manage(team, ask):
    assert "Only an admin" in await team.say(ask, "cy")


async def test_an_admin_sees_who_did_what_but_never_their_words(any_team):
    await any_team.say("todo: see the lawyer", "cy")
    await any_team.say("todo: elsewhere", "gus", tenant="test:other")
    people = await any_team.say("/people", chat="ops")
    assert "Cy — member · 1" in people.to("ana") and "Cy" not in people.to("ops")
    trail = await any_team.say("show the audit trail")
    assert "Cy: todo_add, changed" in trail
    assert "lawyer" not in trail and "Gus" not in trail and "Gus" not in people


async def test_the_role_is_checked_again_at_confirm(team):
    await team.say("remove @Cy")
    team.change("ana", standing="member")
    assert "Only an admin" in await team.press("Confirm")
    assert "nothing on your list" in await team.say("show my todos", "cy")


async def test_removal_silences_and_restoring_loses_nothing(team):
    await team.say("remind me in 5 minutes to stretch", "cy")
    await team.say("assign order toner to @Cy", chat="ops")
    assert "your own access" in await team.say("remove @Ana")
    await team.say("remove @Cy")
    assert "no longer assigned" in await team.press("Confirm")
    assert "private assistant" in await team.say("show my reminders", "cy")
    assert await team.wait(hours=1) == []
    assert "stretch" in (await team.say("restore @Cy")).to("cy")


async def test_deactivation_lasts_until_the_platform_ends_it(any_team):
    team = any_team
    await team.say("remind me in 5 minutes to stretch", "cy")
    team.change("cy", standing="outsider")
    await team.notice("profile", "cy")
    assert await team.wait(hours=1) == []
    assert "Reactivate them there" in await team.say("restore Cy")
    assert "no longer has access" in await team.say("remind Cy at 5pm to return")
    team.change("cy", standing="member")
    assert "stretch" in await team.notice("profile", "cy")


async def test_leaving_a_channel_ends_its_buttons_and_assignments(team):
    await team.say("add fix the door to our list", "cy", "ops")
    await team.say("assign order toner to @Cy", chat="ops")
    await team.say("assign call Bo to @Cy", chat="sales")
    (shown,) = await team.say("show our list", chat="ops")
    assert "Cy has left" in (await team.notice("left", "cy", "ops")).to("ana")
    own = await team.say("show my todos", "cy")
    assert "toner" not in own and "call Bo" in own
    assert "You left" in await team.press("✓ 1", "cy", on=shown)
    assert "no longer has access" in await team.say("assign order toner to @Cy", chat="ops")
    await team.notice("joined", "cy", "ops")
    assert "Done by Cy" in await team.press("✓ 1", "cy", on=shown)


async def test_a_button_works_only_in_the_chat_where_it_was_offered(team):
    (receipt,) = await team.say("add the merger to our list", chat="ops")
    press = Press(button=receipt.buttons[0].id, **team.bot.envelope("ana", "sales"))
    assert "merger" not in await team.bot.deliver(press)
    assert "merger" in await team.say("show our list", chat="ops")


async def test_outsiders_and_guests_in_a_shared_channel(team):
    await team.say("add order toner to our list", chat="ops")
    await team.say("show our list", chat="ops")
    await team.say("add free lunch to our list", "eve", "ops")
    await team.press("✓ 1", "eve")
    assert "Guests can't" in await team.say("delete order toner", "gus", "ops")
    shown = await team.say("show our list", "gus", "ops")
    assert "1. order toner" in shown and "lunch" not in shown


async def test_a_group_that_moves_keeps_its_things(team):
    await team.say("remind us at 5pm to lock up", chat="old")
    await team.notice("moved", chat="old", moved_to="new")
    assert "lock up" in (await team.wait(days=1)).to("new")


async def test_an_uninstall_is_silent_at_once_and_erased_after_thirty_days(any_team):
    team, database = any_team, any_team.bot.services.database

    async def left_of(tenant_id):
        theirs = owner_rows.select().where(owner_rows.c.tenant_id == tenant_id)
        return await database.run(lambda tx: {row.id for row in tx.db.execute(theirs)})

    for tenant in ("test:gone", "test:back", "test"):
        await team.say("remind me tomorrow to stretch", tenant=tenant)
        await team.say("remind us tomorrow to stand", chat="ops", tenant=tenant)
    gone = await database.run(lambda tx: owners.tenant(tx, "test:gone").id)
    for tenant in ("test:gone", "test:back"):
        await team.notice("uninstalled", tenant=tenant)
    assert {sent.to.tenant for sent in await team.wait(days=29)} == {"test"}
    await team.bot.services.provide(Upkeep).remove_expired(team.bot.services.clock.now())
    doomed = await left_of(gone)
    assert len(doomed) == 3
    await team.notice("installed", tenant="test:back")
    await team.wait(days=1)
    assert (
        sum(sent.to.tenant == "test:back" and "late" in sent.text for sent in team.bot.chat.sent)
        == 2
    )
    await team.bot.services.provide(Upkeep).remove_expired(team.bot.services.clock.now())
    assert await left_of(gone) == set()
    remaining = await database.run(
        lambda tx: {row.owner_id for row in tx.db.execute(items.select())}
    )
    assert remaining and not remaining & doomed


async def test_a_guest_cannot_make_a_channel_forget(team):
    await team.say("remember for the team that the door code is 4711", chat="ops")
    for said in ("forget the door code", "forget everything for the team"):
        assert "Guests can't" in await team.say(said, "gus", "ops")
    assert "4711" in await team.say("what's the door code?", "gus", "ops")


async def test_my_own_things_can_be_deleted_from_a_channel(bot):
    await bot.say("add milk to my list")
    await bot.say("remind me at 5pm to stretch")
    assert "Deleted" in (await bot.say("remove milk from my list", chat="ops")).to("ana")
    assert "[Confirm]" in (await bot.say("delete all my reminders", chat="ops")).to("ana")
