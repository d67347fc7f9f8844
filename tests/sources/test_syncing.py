"""Both directions, as a person sees them, on CalDAV, Google and Outlook."""

import pytest

from steward.skills.calendar_sync import writes
from steward.testing import open_harness
from tests.servers.oauth import ME
from tests.servers.radicale import PASSWORD, USER, RadicaleServer

AGENDA = "what's on my calendar tomorrow?"


async def test_changes_and_their_undo_reach_the_source(bot, server):
    assert len(await bot.say("schedule dentist tomorrow at 2pm")) == 1
    assert await server.titles() == ["Supplier call", "dentist"]
    await bot.say("rename dentist to hygienist")
    assert await server.titles() == ["Supplier call", "hygienist"]
    await bot.wait(minutes=6)
    await bot.press("Undo")
    assert await server.titles() == ["Supplier call", "dentist"]
    await bot.press("Undo")
    await bot.say("cancel supplier call")
    assert await server.titles() == ["Supplier call"]
    await bot.press("Confirm")
    assert await server.titles() == []


async def test_an_alert_follows_a_move_made_elsewhere(bot, outlook):
    await bot.say("remind me 15 minutes before supplier call")
    await outlook.put("call", "Supplier call", "20270310T143000Z", "20270310T150000Z")
    assert not await bot.wait(minutes=14)
    assert "Supplier call" in await bot.wait(minutes=2)
    await outlook.remove("call")
    await bot.say("sync my calendars")
    assert "Supplier call" not in await bot.say("what's on my calendar today?")


@pytest.mark.parametrize("request_", ["move supplier call to 4pm", "cancel supplier call"])
async def test_an_edit_made_elsewhere_wins_and_is_told(bot, server, request_):
    await server.put("call", "Supplier call with Ben")
    said = await bot.say(request_)
    if "[Confirm]" in said:
        said = await bot.press("Confirm")
    assert str(said).startswith("Supplier call was changed in Work in the meantime")
    assert (len(said), said[0].buttons) == (1, [])
    assert await server.titles() == ["Supplier call with Ben"]
    assert "with Ben" in await bot.say(AGENDA)


async def test_a_write_that_is_accepted_and_not_applied_gets_no_receipt(bot, server):
    server.ignores_writes = True
    said = await bot.say("move supplier call to 4pm")
    assert str(said).startswith("Work didn't store Supplier call as I sent it")
    await bot.say("cancel supplier call")
    assert str(await bot.press("Confirm")).startswith("Work still has Supplier call")
    assert "10:00 AM" in await bot.say(AGENDA)


async def test_a_receipt_names_a_clash_that_the_copy_did_not_have_yet(bot, outlook):
    await outlook.put("new", "Surprise", "20270312T150000Z", "20270312T160000Z")
    await outlook.put("later", "Later", "20270312T160000Z", "20270312T170000Z")
    [receipt] = await bot.say("schedule gym Friday at 10am")
    assert "It clashes with:\n• Surprise" in receipt.text
    assert "Later" not in receipt.text


async def test_a_failed_write_ages_each_calendar_of_the_account(bot, outlook):
    outlook.sign_out()
    await bot.say("move supplier call to 4pm")
    assert "can't reach Ben, Work" in await bot.say(AGENDA)


async def test_a_receipt_does_not_wait_for_a_slow_source(bot, caldav, monkeypatch):
    monkeypatch.setattr(writes, "PATIENCE", 0)
    receipt, later = await bot.say("schedule dentist tomorrow at 2pm")
    assert "It isn't in Work yet" in receipt.text
    assert "all your changes are there" in later.text
    assert await caldav.titles() == ["Supplier call", "dentist"]


async def test_an_event_deleted_elsewhere_is_not_brought_back(bot, server):
    await server.remove("call")
    assert "was deleted from Work" in await bot.say("move supplier call to 4pm")
    assert await server.titles() == []


async def test_a_lost_answer_is_found_out_at_once(bot, server):
    for request in ("schedule dentist tomorrow at 2pm", "rename dentist to hygienist"):
        server.lose_answers = 1
        assert len(await bot.say(request)) == 1
    assert await server.titles() == ["Supplier call", "hygienist"]


async def test_an_unknown_outcome_is_said_and_later_edits_still_arrive(bot, caldav):
    caldav.lose_answers = 4
    assert "don't know yet whether it arrived" in await bot.say("schedule dentist tomorrow at 2pm")
    assert len(await bot.say("rename dentist to hygienist")) == 1
    assert "all your changes are there" in await bot.wait(minutes=2)
    assert await caldav.titles() == ["Supplier call", "hygienist"]


async def test_an_outage_shows_the_copys_age_and_loses_no_change(bot, server):
    server.down = True
    assert not await bot.wait(minutes=20)
    said = await bot.say(AGENDA)
    assert "Supplier call" in said
    assert "20 minutes" in said
    assert "isn't there yet" in await bot.say("schedule dentist tomorrow at 2pm")
    await bot.say("schedule gym tomorrow at 6pm")
    await bot.press("Undo")
    server.down = False
    assert "all your changes are there" in await bot.wait(minutes=1)
    assert await server.titles() == ["Supplier call", "dentist"]


async def test_fields_that_steward_does_not_know_are_kept(bot, caldav):
    await caldav.put("call", "Supplier call", "20270311T150000Z", "20270311T160000Z", "X-ROOM:7")
    await bot.say("/sync")
    await bot.say("move supplier call to 4pm")
    [event] = await caldav.events()
    assert (event["X-ROOM"], event.start.timestamp() % 86400 / 3600) == ("7", 21)


async def test_guests_are_mailed_only_after_confirm(bot, signed_in):
    await bot.say("invite ben@example.com to supplier call")
    assert signed_in.mailed == []
    assert len(await bot.press("Confirm")) == 1
    assert signed_in.mailed == ["PATCH"]
    assert signed_in.stored[ME]["call"]["attendees"] == [{"email": "ben@example.com"}]


async def test_quiet_hours_hold_a_notice(bot, caldav):
    await bot.say("set quiet hours from 8am to 10am")
    caldav.set_password("changed")
    assert not await bot.wait(minutes=59)
    assert "no longer accepts your password" in await bot.wait(minutes=2)


async def test_a_calendar_removed_elsewhere_goes_here_too(bot, caldav):
    await caldav.add_calendar("Home")
    await caldav.remove_calendar("Work")
    assert "Work is no longer in your account" in await bot.wait(minutes=61)
    assert "Home (CalDAV)" in await bot.say("/calendars")
    assert "Supplier call" not in await bot.say(AGENDA)


async def test_an_answer_that_makes_no_sense_counts_as_an_outage(bot, signed_in):
    signed_in.change("call", summary="Renamed")
    del signed_in.stored[ME]["call"]["end"]
    assert not await bot.wait(minutes=11)
    assert "my copy is 11 minutes old" in await bot.say("/calendars")


async def test_undoing_a_new_event_spares_an_edit_made_elsewhere(bot, caldav):
    await bot.say("schedule dentist tomorrow at 2pm")
    await caldav.retitle("dentist", "dentist with X-rays")
    await bot.say("/sync")
    await bot.press("Undo")
    assert "dentist with X-rays" in await caldav.titles()


async def test_taking_a_guest_off_waits_for_confirm(bot, server):
    await bot.say("invite bo@example.org to supplier call")
    await bot.press("Confirm")
    mails = not isinstance(server, RadicaleServer)
    assert ("will e-mail bo@" in await bot.say("uninvite bo@example.org from it")) == mails
    [receipt] = await bot.press("Confirm")
    assert bool(receipt.reply.file) != mails
    await bot.say("/sync")
    assert "guest" not in await bot.say(AGENDA)


async def test_an_answer_is_followed_up_only_if_the_source_says_otherwise(bot, signed_in):
    assert len(await bot.say(AGENDA)) == 1
    await bot.wait(minutes=1)
    await signed_in.put("new", "Surprise")
    first, second = await bot.say(AGENDA)
    assert ("Surprise" in first.text, "Surprise" in second.text) == (False, True)
    await bot.wait(minutes=2)
    signed_in.down = True
    _, warning = await bot.say("when am I free tomorrow?")
    assert "my copy from 2 minutes ago" in warning.text


async def test_a_simulated_wait_polls_only_at_its_ends(bot, caldav):
    caldav.requests.clear()
    await bot.wait(days=1)
    assert 0 < len(caldav.requests) < 10


async def test_both_directions_on_each_database(storage, settings, radicale):
    await radicale.put("call", "Supplier call")
    async with open_harness(**storage, **settings) as bot:
        await bot.say(f"/connect caldav {radicale.url} {USER} {PASSWORD}")
        await bot.say("rename supplier call to audit")
    assert await radicale.titles() == ["audit"]
