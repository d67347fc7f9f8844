import asyncio

import pytest

from steward.contracts.chat import Moved, Unreachable
from steward.contracts.messages import File
from steward_integrations.telegram import api
from tests.platforms.rig import adapter, connected, reply, stop
from tests.servers.telegram import HANDLE, TelegramServer
from tests.servers.telegram_api import BOT


async def test_the_menu_and_the_invitation(telegram):
    assert telegram.server.menu == ["help", "todos"]
    assert telegram.chat.invite_link("abc") == "https://t.me/steward_test_bot?start=abc"


async def test_what_a_group_may_say_to_the_bot(telegram):
    for text, heard in [
        (f"😀 remind me {HANDLE} at 9", ["😀 remind me at 9"]),
        (f"{HANDLE.upper()}, 提醒我", ["提醒我"]),
        (f"thanks {HANDLE}", ["thanks"]),
        (HANDLE, [""]),
        (f"/anything{HANDLE} now", ["/anything now"]),
        ("/todos", ["/todos"]),
        ("/roll", []),
        ("/todos@other_bot", []),
        (f"{HANDLE}_two hello", []),
    ]:
        telegram.server.say(telegram.ana, text, telegram.room, mention=False)
        assert [message.text for message in await telegram.heard()] == heard, text


async def test_privacy_mode_leaves_replies_and_commands():
    async with connected("telegram", privacy_mode=True) as rig:
        assert rig.chat.privacy_mode
        question = await rig.send(rig.room, "When?")
        rig.server.say(rig.ana, "hidden", rig.room)
        rig.server.say(rig.ana, "at 9", rig.room, mention=False, reply_to=question)
        rig.server.command(rig.ana, "todos", rig.room)
        heard = [(message.text, message.quoted) for message in await rig.heard()]
        assert heard == [("at 9", ""), ("/todos", "")]


async def test_a_reply_to_a_person_quotes_them_and_is_no_topic(telegram):
    server, room = telegram.server, telegram.room
    said = server.say(telegram.ben, "invoice due", room, mention=False)
    server.say(telegram.ana, "remind me", room, reply_to=said, message_thread_id=int(said.id))
    message = await telegram.one()
    assert (message.quoted, message.address.thread) == ("invoice due", "")


async def test_talk_in_a_topic_that_the_bot_made_is_not_a_reply_to_it(telegram):
    post = await telegram.send(telegram.room, "topic")
    post.wire["forum_topic_created"] = {"name": "Plans", "icon_color": 1}
    telegram.server.say(telegram.ana, "hi all", telegram.room, "7", mention=False, reply_to=post)
    assert await telegram.heard() == []


async def test_an_anonymous_admin_is_an_outsider(telegram):
    shared = {"from": BOT | {"id": 1087968824}, "sender_chat": {"id": -5, "type": "supergroup"}}
    telegram.server.say(telegram.ana, "show my todos", telegram.room, **shared)
    assert (await telegram.one()).sender.standing == "outsider"


async def test_a_hidden_link_is_kept(telegram):
    link = {"type": "text_link", "offset": 8, "length": 4, "url": "https://example.org/"}
    telegram.server.say(telegram.ana, "😀 read this later", entities=[link])
    assert (await telegram.one()).text == "😀 read this (https://example.org/) later"


async def test_a_sticker_is_passed_on_but_a_service_message_is_not(telegram):
    telegram.server.say(telegram.ana, "", message_auto_delete_timer_changed=None)
    telegram.server.sticker(telegram.ana)
    assert [each.kind for each in (await telegram.one()).attachments] == ["sticker"]


async def test_an_unreadable_update_holds_nobody_up(telegram):
    telegram.server.deliver(message={"message_id": 1})
    telegram.server.say(telegram.ana, "hello")
    assert (await telegram.one()).text == "hello"


async def test_ids_may_restart_lower_after_an_idle_spell(monkeypatch):
    monkeypatch.setattr(api, "LONG_POLL", 0)
    async with connected("telegram") as rig:
        server = rig.server
        server.say(rig.ana, "before")
        await rig.one()
        polls = server.calls["getUpdates"]
        await server.until(lambda: server.calls["getUpdates"] > polls + 1)
        server.update_id = 1
        server.say(rig.ana, "after")
        assert (await rig.one()).text == "after"


@pytest.mark.parametrize("status", [409, 502, "drop"])
async def test_polling_rides_out_trouble(telegram, status):
    telegram.server.fail(status, "getUpdates")
    for text in ("one", "two"):
        telegram.server.say(telegram.ana, text)
        assert (await telegram.one()).text == text


async def test_a_migrated_group_gives_its_new_id(telegram):
    successor = telegram.server.migrate(telegram.room)
    with pytest.raises(Moved) as moved:
        await telegram.send(telegram.room, "hello")
    notice = await telegram.one()
    assert (notice.kind, notice.address.chat) == ("moved", telegram.room.id)
    assert moved.value.chat == notice.moved_to == successor.id


async def test_someone_who_never_started_the_bot_is_unreachable(telegram):
    with pytest.raises(Unreachable):
        await telegram.send(telegram.server.person("Cy", started=False), "hello")


async def test_a_long_note_is_cut_and_a_late_one_is_dropped(telegram):
    post = await telegram.send(telegram.ana, "Sure?", buttons=["Yes"])
    telegram.server.press(telegram.ana, post, "Yes")
    press = await telegram.one()
    for _ in range(2):
        await telegram.chat.acknowledge(press, "x" * 300)
    assert telegram.server.notes == [(telegram.ana.id, "x" * 200)]


async def test_a_files_caption_can_be_edited(telegram):
    post = await telegram.send(telegram.ana, "old", file=File(name="a.txt", content=b"a"))
    await telegram.chat.edit(telegram.to(telegram.ana), post.id, reply("new"))
    assert post.text == "new"


async def test_a_group_sees_typing_in_place_of_a_draft(telegram):
    await telegram.chat.preview(telegram.to(telegram.room), "turn", "So far")
    assert telegram.server.activity == [(telegram.room.id, "")]


async def test_leaving_a_large_group_is_noticed(telegram):
    telegram.server.leave(telegram.ben, telegram.room, quietly=True)
    notice = await telegram.one()
    assert (notice.kind, notice.sender.id) == ("left", telegram.ben.id)


async def test_a_location_is_asked_for_in_private_only(telegram):
    question = reply("Where?").model_copy(update={"ask_location": "Share"})
    for chat in (telegram.ana, telegram.room):
        await telegram.chat.send(telegram.to(chat), question)
    assert [post.asks_location for post in telegram.server.posts] == ["Share", ""]
    telegram.server.share_location(telegram.ana, 38.7, -9.1)
    (place,) = (await telegram.one()).attachments
    assert (place.kind, place.reference) == ("location", "38.7,-9.1")
    await telegram.send(telegram.ana, "Lisbon it is")
    assert not telegram.server.keyboards


async def test_polling_takes_over_from_an_old_webhook(telegram):
    telegram.server.webhook = ("a former address", "secret")
    for text in ("one", "two"):
        telegram.server.say(telegram.ana, text)
        assert (await telegram.one()).text == text
    assert telegram.server.webhook is None


async def test_half_an_emoji_does_not_lose_its_message(telegram):
    wire = telegram.server.say(telegram.ana, "whole").wire
    await telegram.heard()
    telegram.server.deliver(message=wire | {"message_id": 1, "text": "axolotl \ud83d"})
    assert (await telegram.one()).text == "axolotl ?"


async def test_an_edit_that_changes_no_word_is_dropped(telegram):
    said = telegram.server.say(telegram.ana, "remind me at 5")
    await telegram.one()
    telegram.server.touch(said)
    assert await telegram.heard() == []


async def test_a_venue_is_not_where_its_sender_is(telegram):
    telegram.server.share_location(telegram.ana, 35.68, 139.69, venue="Tokyo Station")
    assert [each.kind for each in (await telegram.one()).attachments] == ["other"]


async def test_a_webhook_is_set_once_its_name_resolves():
    async with TelegramServer() as server:
        server.unresolved = 1
        chat = adapter(server, origin="http://127.0.0.1:8443")
        await chat.open()
        listening = asyncio.create_task(chat.listen(None))
        await server.connected()
        await stop(listening)
        await chat.close()
    assert server.calls["setWebhook"] == 2
