"""A reply or a reaction means the message that it was made on."""

from datetime import timedelta

import pytest

from tests.platforms.office import LISBON, Office
from tests.platforms.product import running
from tests.platforms.rig import SERVERS

SETTINGS = {"STEWARD_TELEGRAM_ALLOW": "*", "STEWARD_TIMEZONE": LISBON}


def tick(office, post, by=None):
    emoji = "white_check_mark" if "slack" in office.server.tenant else "👌"
    office.server.react(by or office.ana, post, emoji)


async def test_a_tick_marks_that_ring_done(office):
    (receipt,) = await office.say("remind me in 5 minutes to stretch")
    await office.say("remind me in 6 minutes to call Jo")
    stretch, call = await office.wait(minutes=6)
    tick(office, receipt)
    assert await office.settle() == []
    tick(office, stretch)
    assert await office.settle() == [stretch]
    assert "Done: stretch" in stretch.text
    assert "Done" in call.labels
    assert office.server.refusals == []


async def test_two_ticks_move_a_shared_repeat_on_once(office):
    await office.say("add take out the bins every friday to our list", office.room)
    (ring,) = await office.wait(days=2)
    for person in (office.ben, office.ana):
        tick(office, ring, person)
    assert await office.settle() == [ring]
    assert "19 Mar" in await office.say("show our list", office.room)
    assert (office.server.notes, office.server.refusals) == ([], [])


@pytest.mark.parametrize("platform", SERVERS)
async def test_a_reply_acts_on_its_message_after_a_restart_and_a_week(tmp_path, platform):
    async with SERVERS[platform]() as server:
        async with running(tmp_path, server, **SETTINGS) as product:
            office = Office(product, server)
            room, ben = office.room, office.ben
            (rent,) = await office.say("remind me on April 1 at 9am to pay rent")
            (visit,) = await office.say("put dentist on my calendar April 2 at 3pm")
            (fern,) = await office.say("remind us on April 3 at 9am to water the fern", room)
            await office.say("add milk, eggs and rice to my shopping list")
            (listed,) = await office.say("show my shopping list")
            await office.say("add screws to our list", room)
            await office.say("remind us in 5 minutes to stand up", room)
            (ring,) = await office.wait(minutes=5)
            later = product.clock.now() + timedelta(days=8)
        async with running(tmp_path, server, now=later, **SETTINGS) as product:
            office.wait, office.settle = product.wait, product.settle
            await office.say("remind me tomorrow at 9am to call Jo")
            await office.say("remind us tomorrow at 9am to call Al", room, ben)

            async def reply(post, text, group=None, by=None):
                (answer,) = await office.say(text, group, by, reply_to=post, mention=False)
                return answer.text

            assert "1 Apr at 11:00: pay rent" in await reply(rent, "make it 11am")
            moved = await reply(visit, "move it to 4pm")
            assert "dentist" in moved and "16:00" in moved
            assert "eggs" in await reply(listed, "done 2")
            assert "stand up" in await reply(ring, "snooze 1 hour", room, ben)
            assert "3 Apr at 10:00: water the fern" in await reply(fern, "make it 10am", room)
            rings = await office.wait(hours=19)
            assert [post.text for post in rings] == ["⏰ stand up", "⏰ call Jo", "⏰ call Al"]


@pytest.mark.parametrize("shared", [False, True])
async def test_a_thread_goes_on_from_its_newest_message(on_slack, shared):
    office = on_slack
    room, us, our = (office.room, "us", "our") if shared else (None, "me", "my")
    (receipt,) = await office.say(f"remind {us} tomorrow at 9am to pay rent", room)
    await office.say(f"add milk, eggs and rice to {our} shopping list", room)
    (listed,) = await office.say(f"show {our} shopping list", room)

    async def say(text, under):
        return await office.say(text, room, reply_to=under, mention=shared)

    await say("move it", receipt)
    assert "11:00: pay rent" in await say("11am", receipt)
    assert "eggs" in await say("done 2", listed)
    assert "09:00" in await say("undo", receipt)
    assert "rice" in await say("done 3", listed)
    assert "pay rent" in await office.wait(hours=19)


async def test_talk_under_a_receipt_in_a_channel_is_left_alone(on_slack):
    office, room = on_slack, on_slack.room
    (receipt,) = await office.say("remind us tomorrow at 9am to pay rent", room)
    for talk in ("thanks", "good idea", "5pm", "I moved the desk", "cancel my lunch", "who pays?"):
        assert await office.say(talk, room, office.ben, reply_to=receipt, mention=False) == []
    assert "pay rent" in await office.wait(hours=19)


async def test_a_question_that_stands_elsewhere_does_not_take_a_reply(office):
    room = office.room
    (weekly,) = await office.say("remind us every Monday at 8am to weigh in", room)
    (keys,) = await office.say("remind us on April 9 at 2pm to pick up keys", room)
    (unrelated,) = await office.say("thanks", room)

    async def reply(post, text):
        return await office.say(text, room, reply_to=post, mention=False)

    assert "Until when" in await reply(weekly, "pause it")
    if "telegram" in office.server.tenant:
        assert "Done" not in await reply(unrelated, "done")
    (moved,) = await reply(keys, "an hour later")
    assert "15:00: pick up keys" in moved.text
    assert "14:00" in await reply(moved, "undo")
