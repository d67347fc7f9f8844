"""What each platform offers beyond text, through the whole product."""

import asyncio

import pytest

from tests.platforms.office import open_office
from tests.servers.slack import SlackServer
from tests.servers.telegram import HANDLE, TelegramServer

TOKYO = (35.68, 139.69)


async def test_an_answer_in_a_thread_needs_no_mention(on_slack):
    office, room = on_slack, on_slack.room
    (question,) = await office.say("remind us to water the plants", room)
    there = {"thread": question.thread, "mention": False}
    assert await office.say("at 4pm", room, office.ben, **there) == []
    assert "remind this channel" in await office.say("at 5pm", room, **there)
    assert await office.say("todo: buy a watering can", room, **there) == []


async def test_a_question_in_a_group_opens_the_reply_box(tmp_path):
    async with open_office(tmp_path, TelegramServer(privacy_mode=True)) as office:
        office.server.command(office.ana, "remind water the plants", office.room)
        (question,) = await office.settle()
        assert question.prompts_reply
        assert question.pings == {office.ana.id}
        answer = await office.say("at 5pm", office.room, mention=False, reply_to=question)
        assert "water the plants" in answer


async def test_a_mention_is_found_among_emoji_and_chinese(on_telegram):
    for text in (
        f"🙂 {HANDLE} remind us at 5pm to stretch",
        f"{HANDLE}提醒我们下午五点看 https://a.example",
    ):
        (receipt,) = await on_telegram.say(text, on_telegram.room, mention=False)
        assert receipt.value_of("Undo" if "us" in text else "撤销")


async def test_a_pin_changes_the_zone_only_on_a_tap(on_telegram):
    on_telegram.server.share_location(on_telegram.ana, *TOKYO)
    (offer,) = await on_telegram.settle()
    assert "Lisbon" in await on_telegram.say("/settings")
    await on_telegram.press(offer, "Yes")
    assert "Tokyo" in await on_telegram.say("/settings")


async def test_an_album_gets_one_reply(on_telegram):
    on_telegram.server.album(on_telegram.ana, b"1", b"2", b"3", caption="what are these?")
    assert len(await on_telegram.settle()) == 1


async def test_a_forward_stays_with_its_comment(on_telegram):
    server, ana = on_telegram.server, on_telegram.ana
    server.say(ana, "todo: buy milk")
    server.say(ana, "remind me about this tomorrow at 9")
    server.forward(ana, "the invoice is due")
    milk, receipt = await on_telegram.settle()
    assert "invoice" not in milk.text
    assert "the invoice is due" in receipt.text
    assert "tomorrow" in receipt.text


async def test_the_ring_links_to_the_message_that_it_was_made_from(on_slack):
    server = on_slack.server
    said = server.say(on_slack.ben, "the invoice is due", on_slack.room, mention=False)
    server.shortcut(on_slack.ana, said)
    (question,) = await on_slack.settle()
    await on_slack.press(question, "In 1 hour")
    (ring,) = await on_slack.wait(hours=1)
    assert f"/archives/{on_slack.room.id}/p" in dict(ring.styles)["link"]


async def test_a_todo_made_by_a_reply_rings_with_its_link(on_telegram):
    office = on_telegram
    said = office.server.say(office.ben, "sign the lease", office.room, mention=False)
    await office.say("add this to my todos for tomorrow", office.room, reply_to=said)
    (ring,) = await office.wait(days=1)
    assert "sign the lease" in ring.text
    assert ring.text.endswith(f"/{said.id}")


async def test_a_reaction_makes_one_private_todo_with_a_link(office):
    server, emoji = office.server, "pushpin" if "slack" in office.server.tenant else "✍"
    said = server.say(office.ben, "pens, paper and toner by Friday", office.room, mention=False)
    server.react(office.ana, said, "👍")
    assert await office.settle() == []
    for words in ("Added", "already"):
        server.react(office.ana, said, emoji)
        (receipt,) = [post for post in await office.settle() if not post.deleted]
        assert receipt.chat == office.ana.id
        assert words in receipt.text
        assert "pens, paper and toner by Friday\n🔗 https://" in receipt.text


async def test_a_pinned_list_is_ticked_in_place_until_it_is_unpinned(office):
    await office.say("add milk and eggs to our shopping list", office.room)
    (pinned,) = [p for p in await office.say("pin our shopping list", office.room) if p.pinned]
    await office.press(pinned, "✓ 1", office.ben)
    assert await office.wait(seconds=6) == [pinned]
    assert "milk" not in pinned.text
    await office.say("unpin the shopping list", office.room)
    assert (pinned.pinned, pinned.buttons) == (False, [])


async def test_edit_opens_a_dialog_with_pickers(on_slack):
    server, ana = on_slack.server, on_slack.ana
    (receipt,) = await on_slack.say("remind me tomorrow at 3pm to call Jo")
    await on_slack.press(receipt, "Edit")
    shown = [block["element"]["type"] for block in server.dialogs[ana.id]["blocks"]]
    assert shown == ["plain_text_input", "datepicker", "timepicker"]
    server.submit(ana, title="call Joanna", clock="05:40")
    assert await on_slack.settle() == [receipt]
    assert await on_slack.wait(hours=15, minutes=39) == []
    assert "call Joanna" in await on_slack.wait(minutes=1)


@pytest.mark.parametrize(
    "said",
    [
        "remind me tomorrow at 3pm to call Jo",
        "todo: call Jo tomorrow at 3pm",
        "put call Jo on my calendar tomorrow at 3pm",
    ],
)
async def test_edit_takes_a_few_taps_where_there_are_no_dialogs(bot, said):
    await bot.say(said)
    for label in ("Edit", "Later", "Thu Mar 18", "5:00 AM"):
        await bot.press(label)
    (receipt,) = await bot.press("5:30 AM")
    assert "Mar 18" in receipt.text
    assert "5:30" in receipt.text


async def test_the_picker_takes_typed_answers_and_offers_no_past_time(bot):
    await bot.say("remind me tomorrow at 3pm to call Jo")
    await bot.press("Edit")
    hours = await bot.press("today")
    assert "[8:00 AM]" not in hours
    assert "today (Wed Mar 10) at 6:20 PM" in await bot.say("6:20pm")


async def test_a_newcomer_on_slack_is_welcomed_once_and_gets_a_ring_in_one_tap(on_slack):
    server, ana = on_slack.server, on_slack.ana
    server.agent = True
    server.open_home(ana, "messages")
    (welcome,) = await on_slack.settle()
    await on_slack.press(welcome, "Remind me")
    assert "⏰" in await on_slack.wait(minutes=2)
    await on_slack.say("hi", by=on_slack.ben)
    for person in (ana, on_slack.ben):
        server.open_home(person, "messages")
        assert await on_slack.settle() == []
        assert len(server.prompts[person.id]) == 4


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_every_suggested_prompt_is_understood_without_a_model(bot, language):
    wording = bot.services.registry.wording
    for prompt in wording.say(language, "account.prompts", {}).plain.splitlines()[1:]:
        assert bot.services.registry.phrases.matches(prompt), prompt


async def test_one_tap_settles_the_zone_and_sets_a_first_reminder(tmp_path):
    async with open_office(tmp_path, TelegramServer(), STEWARD_TIMEZONE="") as office:
        (welcome,) = await office.say("/start")
        assert "Europe/London" in await office.press(welcome, "London 2:00 PM")
        (welcome,) = await office.say("/start", by=office.ben)
        await office.press(welcome, "Somewhere else", office.ben)
        assert "Tokyo" in await office.say("Tokyo", by=office.ben)
        assert {ring.chat for ring in await office.wait(minutes=2)} == {
            office.ana.id,
            office.ben.id,
        }


async def test_an_app_with_the_first_manifest_still_works(tmp_path):
    server = SlackServer()
    server.use_first_manifest()
    async with open_office(tmp_path, server) as office:
        (question,) = await office.say("remind us to stretch", office.room)
        assert "stretch" in await office.say("at 5pm", office.room, thread=question.thread)
        await office.say("add milk to our list", office.room)
        assert "1. milk" in await office.say("pin our list", office.room)
        assert not any(post.pinned for post in server.posts)


@pytest.mark.parametrize("invited", [True, False])
async def test_the_command_is_answered_where_it_was_typed(on_slack, invited):
    server, room = on_slack.server, on_slack.room
    server.uninvited = set() if invited else {room.id}
    server.command(on_slack.ana, "remind me in 5 minutes to see the lawyer", room)
    (receipt,) = await on_slack.settle()
    assert (receipt.chat, receipt.shown_in) == (on_slack.ana.id, room.id)
    await on_slack.press(receipt, "Edit")
    server.submit(on_slack.ana, title="see the notary")
    assert await on_slack.settle() == [receipt]
    (ring,) = await on_slack.wait(minutes=5)
    assert (ring.chat, ring.shown_in) == (on_slack.ana.id, "")
    assert "notary" in ring.text


async def test_parts_that_arrive_apart_are_joined_by_running_workers(on_telegram):
    server, ana, stop = on_telegram.server, on_telegram.ana, asyncio.Event()
    working = asyncio.create_task(on_telegram.product.steward.run(stop))
    server.say(ana, "remind me about this tomorrow at 9")
    await server.settled()
    server.forward(ana, "the invoice is due")
    first = await server.next_post(ana)
    stop.set()
    await working
    assert "tomorrow" in first.text
    assert "the invoice is due" in first.text
