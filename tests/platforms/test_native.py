"""What each platform offers beyond text, through the whole product."""

from tests.platforms.office import open_office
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
