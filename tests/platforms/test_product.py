"""The whole product on each platform, through the real SDKs."""

import logging
import re

import pytest

from steward.contracts.messages import Address
from steward.contracts.text import Text
from steward.store import owners
from steward.tools.results import Choice, Result, call
from steward.tools.turn_context import TurnContext


async def test_a_reminder_rings_and_its_message_shows_each_outcome(office):
    assert "call the dentist" in await office.say("remind me tomorrow at 3pm to call the dentist")
    assert await office.wait(hours=24, minutes=59) == []
    (ring,) = await office.wait(minutes=1)
    assert await office.press(ring, "Snooze") == [ring]
    assert "Snoozed" in ring.text
    (again,) = await office.wait(minutes=10)
    await office.press(again, "Done")
    assert "Done: call the dentist" in again.text
    assert "Done" not in again.labels
    assert office.server.refusals == []


async def test_typed_text_comes_back_unchanged_and_pings_nobody(office):
    title = "tell @channel and @somebody *this* _is_ <b>R&D</b> <!here> `x` 😀"
    posts = await office.say(f"remind us in 5 minutes to {title}", office.room)
    posts += await office.wait(minutes=5)
    assert [(title in post.text, post.pings) for post in posts] == [(True, set())] * 2


async def test_a_long_list_arrives_whole(office):
    titles = [f"errand{number} " + "blah " * 35 + "end" for number in range(30)]
    for title in titles:
        office.server.say(office.ana, f"remind me tomorrow to {title}")
    await office.settle()
    shown, posts = "", await office.say("show my reminders")
    while True:
        shown += "".join(post.text for post in posts)
        if not (more := [label for label in posts[-1].labels if re.match("More|Next", label)]):
            break
        posts = await office.press(posts[-1], more[0])
    assert re.findall(r"errand(\d+)", shown) == [str(number) for number in range(30)]
    assert office.server.refusals == []


async def test_us_rings_in_the_channel_and_me_in_private(office):
    await office.say("remind us in 5 minutes to join the call", office.room)
    receipts = await office.say("remind me in 5 minutes to buy a ring", office.room)
    rings = await office.wait(minutes=5)
    assert [post.text for post in rings.to(office.room)] == ["⏰ join the call"]
    assert [post.text for post in rings.to(office.ana)] == ["⏰ buy a ring"]
    assert "buy a ring" in receipts.to(office.ana)


async def test_a_private_answer_goes_to_the_asker_alone(office):
    await office.say("remind me tomorrow to see the lawyer")
    posts = await office.say("show my reminders", office.room)
    assert [post.chat for post in posts if "lawyer" in post.text] == [office.ana.id]
    assert "privately" in posts.to(office.room)
    assert "lawyer" not in await office.say("show my reminders", office.room, by=office.ben)


async def test_an_answer_given_privately_can_be_followed_up_there(office):
    await office.say("remind me tomorrow at 9am to see the lawyer", office.room)
    assert "11:00" in await office.say("actually make it 11")


async def test_only_the_person_asked_can_press(office):
    (receipt,) = await office.say("remind us in 5 minutes to join the call", office.room)
    assert await office.press(receipt, "Undo", by=office.ben) == []
    assert office.server.notes == [(office.ben.id, "That button is for someone else.")]
    assert await office.press(receipt, "Undo") == [receipt]
    assert await office.wait(minutes=5) == []


async def test_a_stale_or_forged_button_gets_a_sentence_and_does_nothing(office):
    await office.say("remind me tomorrow to pay rent")
    (receipt,) = await office.say("remind me tomorrow to pay tax")
    undo = receipt.value_of("Undo")
    await office.press(receipt, "Undo")
    forged = [undo, "nonsense", f"{undo}9", "' OR 1=1 --", "\0", "."]
    for value in forged:
        office.server.forge(office.ana, receipt, value)
    assert await office.settle() == []
    assert ["no longer active" in note for _, note in office.server.notes] == [True] * len(forged)
    assert "pay rent" in await office.say("show my reminders")


async def test_bad_input_gets_a_sentence(office):
    assert "20,000" in await office.say("remind me tomorrow to " + "x" * 20_000)
    office.server.sticker(office.ana)
    (answer,) = await office.settle()
    assert "nothing was changed" in answer.text.lower()
    assert "No reminders" in await office.say("show my reminders")


async def test_a_repeat_an_edit_or_a_forward_makes_no_second_reminder(office):
    said = office.server.say(office.ana, "remind us in 5 minutes to stretch", office.room)
    office.server.repeat()
    assert len(await office.settle()) == 1
    office.server.edit(said, "remind us in 6 minutes to stretch")
    office.server.forward(office.ana, "remind me in 5 minutes to obey")
    await office.settle()
    assert len(await office.wait(minutes=10)) == 1


async def test_help_teaches_commands_as_they_are_typed_here(office):
    office.server.command(office.ana, "start")
    (chat,) = office.product.steward.services.chats.values()
    assert f"{chat.traits.command_prefix}help" in await office.settle()
    office.server.command(office.ana, "remind in 5 minutes to stretch")
    assert "stretch" in await office.settle()


async def test_a_closed_channels_reminder_goes_to_its_maker_once(office):
    await office.say("remind us in 5 minutes to join the call", office.room)
    office.server.block(office.room)
    assert "join the call" in (await office.wait(minutes=5)).to(office.ana)
    assert len(office.server.refusals) == 1


async def test_an_export_arrives_as_a_file(office):
    await office.say("remind me tomorrow to pay rent")
    assert [post.chat for post in await office.say("export my data") if post.file] == [
        office.ana.id
    ]


async def test_nothing_typed_reaches_a_log_or_the_disk(office, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    await office.say("remind us in 5 minutes to feed the axolotl", office.room)
    await office.say("remind me in 5 minutes to feed the axolotl")
    office.server.block(office.room)
    assert "axolotl" in await office.wait(minutes=5)
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.*"))
    for secret in ("axolotl", office.server.token, office.ana.username):
        assert secret not in caplog.text
        assert secret.encode() not in stored


@pytest.mark.parametrize("series", ["remind us every day at 5pm to sing", "post our digest at 5pm"])
async def test_a_series_in_a_closed_channel_goes_to_its_maker_who_can_stop_it(office, series):
    await office.say("add sing to our list", office.room)
    await office.say(series, office.room)
    office.server.block(office.room)
    (redirected,) = (await office.wait(days=1)).to(office.ana)
    assert "sing" in redirected.text
    assert "Stopped" in await office.press(redirected, "Stop it")
    assert await office.wait(days=2) == []


async def test_a_slow_buttons_outcome_takes_the_pressed_messages_place(office):
    await office.say("hello")
    services = office.product.steward.services
    home = Address(tenant=office.server.tenant, chat=office.ana.id)
    offer = Result(text=Text.of("Sync?"), choices=(Choice(label="Go", call=call("calendar_sync")),))
    await services.database.run(
        lambda tx: TurnContext.at_home(services, tx, owners.find(tx, home)).post(offer, home)
    )
    (asked,) = await office.settle()
    assert await office.press(asked, "Go") == [asked]
    assert "Go" not in asked.labels
