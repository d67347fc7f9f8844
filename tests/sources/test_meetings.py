"""Other people's meetings and calendars."""

import pytest

from tests.servers.graph import BENS
from tests.servers.oauth import HOST, ME
from tests.servers.radicale import RadicaleServer

FREE = "am I free Friday at 10am?"


@pytest.fixture
def mails(server):
    return not isinstance(server, RadicaleServer)


@pytest.fixture
async def invited(bot, server, mails):
    if not mails:  # Radicale doesn't say whose calendar it is.
        await bot.say(f"my email is {ME}")
    await server.invite("review", "Review", "20270312T150000Z", "20270312T160000Z")
    await bot.say("/sync")
    return server


async def test_an_invitation_is_found_accepted_and_declined(bot, invited, mails):
    said = await bot.say("what have I not answered?")
    assert "Review" in said
    assert "https://meet.example.org/abc" in said
    assert f"Organiser: Bo Chen ({HOST})" in await bot.say("who's in it?")
    assert ("Forward them this file" in await bot.press("Accept")) != mails
    assert await invited.answer("review") == "accepted"
    assert "No invitation is waiting" in await bot.say("/invitations")
    assert "You're busy" in await bot.say(FREE)

    said = await bot.say("decline review")
    if mails:
        assert await invited.answer("review") == "accepted"
        said = await bot.press("Confirm")
    assert str(said).startswith("Declined: Review")
    assert "You're free" in await bot.say(FREE)


async def test_it_cannot_be_moved_but_another_time_can_be_proposed(bot, invited, mails):
    said = await bot.say("move review to 2pm")
    assert "only they can change it" in said
    assert ("[Decline]" in said, "[Change my copy]" in said) == (True, not mails)
    said = await bot.press("Propose")
    [receipt] = await bot.press("Confirm") if mails else said
    assert "Unless Bo Chen moves it, it stays: Review, Fri Mar 12, 10:00 AM" in receipt.text
    assert bool(receipt.reply.file) != mails
    assert (await invited.answer("review")).startswith("tentative")


async def test_a_calendar_that_does_not_count_leaves_the_time_free(bot, caldav):
    await bot.say("don't count my Work calendar")
    assert "You're free" in await bot.say("am I free tomorrow at 10am?")
    await bot.press("Undo")
    assert "You're busy" in await bot.say("am I free tomorrow at 10am?")


async def test_a_colleagues_calendar_is_shown_but_takes_no_time_and_no_new_events(bot, outlook):
    await outlook.put("his", "Dentist", "20270312T150000Z", "20270312T160000Z", **{"in": BENS})
    await bot.say("/sync")
    assert "Dentist · in Ben" in await bot.say("what's on my calendar on Friday?")
    assert "You're free" in await bot.say(FREE)
    assert "Saved in Work" in await bot.say("schedule gym Friday at 10am")


async def test_a_slot_for_two_says_that_a_copy_is_old_but_not_whose(bot, caldav):
    await bot.say("hi", user="ben")
    caldav.down = True
    await bot.wait(minutes=20)
    said = await bot.say("when are @ana and I free tomorrow?", user="ben")
    assert "my copy from 20 minutes ago" in said
    assert "Work" not in said


async def test_accepting_a_series_spares_a_date_that_was_declined(bot, signed_in):
    times = ("20270312T150000Z", "20270312T160000Z")
    await signed_in.invite("review", "Review", *times, "RRULE:FREQ=WEEKLY;COUNT=9")
    await bot.say("/sync")
    assert "this date only" in await bot.say("decline Friday's review")
    await bot.press("Confirm")
    await bot.say("/invitations")
    assert "Accepted: Review, Fri Mar 19" in await bot.press("Accept")
    assert await signed_in.answer("review") == "accepted"
    assert "You're free" in await bot.say(FREE)
