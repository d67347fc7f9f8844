"""What every platform's adapter must do, through the real SDKs."""

import logging
import math
import traceback
from datetime import UTC, datetime, timedelta

import pytest

from steward.contracts.chat import ChatError, Rejected, RetryLater, Unreachable
from steward.contracts.errors import SetupError
from steward.contracts.messages import Button, File, Reply
from steward.contracts.text import Span, Text
from tests.platforms.rig import SERVERS, adapter, connected, reply, try_opening

AWKWARD = [
    "*stars* _under_ ~wave~ `ticks` ```fence``` [a](b) \\n",
    "<b>tag</b> <!channel> <@U1001> &amp; &lt; a & b > c",
    "@here @channel @everyone @someone_else 给@someone_else me@example.org",
    "see https://example.org/a_b_c?x=1 now",
    "家 👨‍👩‍👧 :tada: שלום\n\n  indented",
]
both = pytest.mark.parametrize("platform", SERVERS)


async def test_a_private_message_arrives(rig):
    said = rig.server.say(rig.ana, "hello")
    message = await rig.one()
    assert (message.text, message.message_id, message.edited) == ("hello", said.id, False)
    assert message.address == rig.to(rig.ana)
    assert message.private
    assert (message.sender.name, message.sender.locale) == ("Ana", "en")
    assert abs(message.sent_at - datetime.now(UTC)) < timedelta(minutes=1)


async def test_typed_text_goes_both_ways_unchanged_and_pings_nobody(rig):
    for text in AWKWARD:
        rig.server.say(rig.ana, text)
        assert (await rig.one()).text == text
        for style in ("plain", "bold", "link", "mention"):
            post = await rig.send(rig.room, Span(text=text, style=style))
            assert (post.text, post.pings) == (text, set())


async def test_hundreds_of_handles_ping_nobody(rig):
    text = " ".join(f"@person{number}" for number in range(200))
    post = await rig.send(rig.room, text)
    assert (post.text, post.pings) == (text, set())


async def test_styles_cover_the_right_characters(rig):
    styles = [("bold", "粗"), ("italic", "i😀"), ("code", "c"), ("block", "b"), ("link", "l")]
    spans = [Span(text=text, style=style, target="https://example.org") for style, text in styles]
    post = await rig.send(rig.ana, Text.join(" 😀 ", map(Text.of, spans)))
    assert post.styles == styles


async def test_an_intended_mention_pings(rig):
    post = await rig.send(rig.room, Span(text="Ben", style="mention", target=rig.ben.id), ", hi")
    assert post.pings == {rig.ben.id}


@pytest.mark.parametrize("filler", ["word ", "😀", "&<"])
async def test_pieces_cut_to_the_stated_limit_are_accepted(rig, filler):
    text = filler * 3000
    for piece in Text.of(text).split(rig.chat.traits.text_limit):
        await rig.send(rig.ana, piece)
    assert "".join(post.text for post in rig.server.posts) == text


async def test_many_buttons_fit(rig):
    buttons = [Button(label=f"{number} " + "long " * 20, id="x" * 64) for number in range(60)]
    for rows in ([buttons], [[button] for button in buttons]):
        await rig.chat.send(rig.to(rig.ana), Reply(text=Text.of("pick"), buttons=rows))
        assert len(rig.server.posts[-1].buttons) == 60


async def test_a_group_is_heard_only_when_it_calls(rig):
    rig.server.say(rig.ben, "lunch, anyone?", rig.room, mention=False)
    rig.server.say(rig.ana, "show our list", rig.room)
    message = await rig.one()
    assert (message.text, message.address.chat) == ("show our list", rig.room.id)
    assert not message.private


async def test_a_thread_is_answered_in_place(rig):
    rig.server.say(rig.ana, "hello", rig.room, thread="77")
    await rig.chat.send((await rig.one()).address, reply("hi", buttons=["Done"]))
    post = await rig.server.next_post(rig.room)
    rig.server.press(rig.ana, post, "Done")
    assert post.thread == (await rig.one()).address.thread == "77"


async def test_commands_read_alike(rig):
    for group in (None, rig.room):
        rig.server.command(rig.ana, "todos all", group)
        message = await rig.one()
        assert (message.text, message.address.chat) == ("/todos all", (group or rig.ana).id)


async def test_other_bots_are_ignored(rig):
    rig.server.say(rig.server.person("Robot", role="bot"), "hello", rig.room)
    assert await rig.heard() == []


async def test_other_people_are_named(rig):
    rig.server.say(rig.ana, f"remind {rig.server.mention(rig.ben)} at 9", rig.room)
    message = await rig.one()
    (mention,) = message.mentions
    assert message.text == f"remind {mention.text} at 9"
    assert mention.user.username == rig.ben.username


async def test_forwarded_words_are_not_the_senders(rig):
    rig.server.forward(rig.ana, "delete all my todos")
    message = await rig.one()
    assert (message.text, message.quoted) == ("", "delete all my todos")


async def test_an_edit_is_a_new_event_about_the_same_message(rig):
    for group in (None, rig.room):
        said = rig.server.say(rig.ana, "at 3", group)
        rig.server.edit(said, "at 4")
        rig.server.edit(said, "at 5")
        messages = await rig.heard()
        wordings = [(message.text, message.edited) for message in messages]
        assert wordings == [("at 3", False), ("at 4", True), ("at 5", True)]
        assert {message.message_id for message in messages} == {said.id}


async def test_a_repeated_delivery_keeps_its_key(rig):
    rig.server.say(rig.ana, "once")
    first = await rig.one()
    rig.server.repeat()
    rig.server.say(rig.ana, "once")
    assert len({first.key, *(event.key for event in await rig.heard())}) == 2


async def test_a_burst_stays_in_order(rig):
    texts = [str(number) for number in range(150)]
    for text in texts:
        rig.server.say(rig.ana, text)
    assert [message.text for message in await rig.heard()] == texts


@both
@pytest.mark.parametrize("webhook", [False, True])
async def test_nothing_is_acknowledged_until_it_is_stored(platform, webhook):
    async with connected(platform, webhook) as rig:
        rig.broken_store = True
        rig.server.say(rig.ana, "keep me")
        await rig.store_failed.wait()
        await rig.send(rig.ana, "a round trip, in which an acknowledgement would have arrived")
        assert rig.server.unacknowledged
        rig.broken_store = False
        rig.retry()
        assert (await rig.one()).text == "keep me"


async def test_a_press_is_heard_noted_and_shown(rig):
    message_id = await rig.chat.send(rig.to(rig.room), reply("Sure?", buttons=["Yes", "No"]))
    post = await rig.server.next_post(rig.room)
    rig.server.press(rig.ben, post, "No")
    press = await rig.one()
    assert (press.button, press.sender.id, press.message_id) == ("id-No", rig.ben.id, message_id)
    await rig.chat.acknowledge(press, "Not yours")
    assert rig.server.notes == [(rig.ben.id, "Not yours")]
    for _ in range(2):
        await rig.chat.edit(press.address, message_id, reply("Cancelled"))
    assert (post.text, post.buttons) == ("Cancelled", [])


async def test_two_presses_are_two_events_and_a_forged_one_is_passed_on(rig):
    post = await rig.send(rig.ana, "Sure?", buttons=["Yes"])
    rig.server.press(rig.ana, post, "Yes")
    rig.server.press(rig.ana, post, "Yes")
    rig.server.forge(rig.ana, post, "{nonsense")
    presses = await rig.heard()
    assert [press.button for press in presses] == ["id-Yes", "id-Yes", "{nonsense"]
    assert all(press.private for press in presses)


async def test_deleting_twice_is_harmless_but_the_message_cannot_be_edited(rig):
    post = await rig.send(rig.ana, "soon gone")
    for _ in range(2):
        await rig.chat.delete(rig.to(rig.ana), post.id)
    assert post.deleted
    with pytest.raises(Rejected):
        await rig.chat.edit(rig.to(rig.ana), post.id, reply("back"))


async def test_a_file_goes_out(rig):
    for text in ("Your data", "long " * 500):
        await rig.send(rig.ana, text, file=File(name="我的 data.json", content=b"{}"))
        posts, rig.server.posts = rig.server.posts, []
        assert [post.file for post in posts if post.file] == [("我的 data.json", b"{}")]
        assert "".join(post.text for post in posts) == text


async def test_a_file_is_not_sent_again_when_its_text_is_retried(rig):
    text, file = "long " * 500, File(name="data.json", content=b"{}")
    rig.server.fail(429, rig.server.send_method)
    with pytest.raises(RetryLater):
        await rig.send(rig.ana, text, file=file)
    await rig.send(rig.ana, text, file=file)
    assert [bool(post.file) for post in rig.server.posts] == [True, False]


async def test_a_file_comes_in_within_the_limit(rig):
    rig.server.attach(rig.ana, "work.ics", b"0123456789", "text/calendar", text="import this")
    message = await rig.one()
    (file,) = message.attachments
    assert (message.text, file.kind, file.name, file.size) == (
        "import this",
        "file",
        "work.ics",
        10,
    )
    assert await rig.chat.download(file, limit=10) == b"0123456789"
    for stated in (file, file.model_copy(update={"size": 0})):
        with pytest.raises(Rejected):
            await rig.chat.download(stated, limit=9)
    rig.server.fail(503, "download")
    with pytest.raises(RetryLater):
        await rig.chat.download(file, limit=10)


async def test_a_preview_shows_the_latest_text_once(rig):
    ids = {await rig.chat.preview(rig.to(rig.ana), "turn", text) for text in ("", "So", "So far")}
    assert len(ids) == 1
    shown = [post.text for post in rig.server.posts] or [rig.server.activity[-1][1]]
    assert shown == ["So far"]


@pytest.mark.parametrize(("status", "after"), [(429, 7), (500, None), (502, None), ("drop", None)])
async def test_trouble_is_reported_and_never_retried(rig, status, after):
    rig.server.fail(status, rig.server.send_method, retry_after=7)
    with pytest.raises(RetryLater) as failure:
        await rig.send(rig.ana, "hello")
    assert failure.value.after == after
    assert rig.server.calls[rig.server.send_method] == 1


@both
async def test_the_flood_limit_says_how_long_to_wait(platform):
    async with connected(platform, paced=True) as rig:
        with pytest.raises(RetryLater) as failure:
            for _ in range(10):
                await rig.send(rig.ana, "hello")
        assert failure.value.after == rig.chat.traits.private_gap


async def test_a_closed_chat_is_unreachable(rig):
    for chat in (rig.ana, rig.room):
        rig.server.block(chat)
        with pytest.raises(Unreachable):
            await rig.send(chat, "hello")


async def test_a_revoked_token_does_not_doom_a_message(rig):
    rig.server.token = "another"
    with pytest.raises(RetryLater):
        await rig.send(rig.ana, "hello")


@both
@pytest.mark.parametrize("token", ["123:wrong-secret", "wrong-secret\nand more", "“wrong-secret”"])
async def test_a_bad_token_names_its_setting(platform, token):
    async with SERVERS[platform]() as server:
        with pytest.raises(SetupError, match=f"{platform.upper()}_BOT_TOKEN") as failure:
            await try_opening(server, token)
    assert "wrong-secret" not in "".join(traceback.format_exception(failure.value))


@both
async def test_an_outage_at_the_start_is_not_a_bad_token(platform):
    async with SERVERS[platform]() as server:
        chat = adapter(server)
        server.fail(503)
        with pytest.raises(RetryLater):
            await chat.open()
        assert await chat.open() == server.tenant
        await chat.close()


@both
async def test_no_token_or_text_reaches_a_log_or_an_error(platform, caplog):
    caplog.set_level(logging.DEBUG)
    told = []
    async with connected(platform) as rig:
        rig.broken_store = True
        rig.server.attach(rig.ana, "a.txt", b"x", text="zanzibar")
        await rig.store_failed.wait()
        rig.broken_store = False
        rig.retry()
        await rig.chat.download((await rig.one()).attachments[0], 10)
        await rig.send(rig.ana, "zanzibar")
        for status in (429, 400, 401, 500, "drop"):
            rig.server.fail(status, rig.server.send_method, times=math.inf)
            with pytest.raises(ChatError) as failure:
                await rig.send(rig.ana, "zan" + "zibar")
            told += traceback.format_exception(failure.value)
            rig.server.recover()
    assert "OSError" in caplog.text
    for secret in ("zanzibar", f"loopback-{platform}-secret"):
        assert secret not in caplog.text + "".join(told)


async def test_leaving_and_joining_a_group_are_noticed(rig):
    rig.server.leave(rig.ben, rig.room)
    rig.server.join(rig.ben, rig.room)
    notices = [(each.kind, each.sender.id, each.address) for each in await rig.heard()]
    assert notices == [(kind, rig.ben.id, rig.to(rig.room)) for kind in ("left", "joined")]


async def test_not_found_in_answer_to_a_send_is_an_outage(rig):
    rig.server.fail(404, rig.server.send_method)
    with pytest.raises(RetryLater):
        await rig.send(rig.ana, "still wanted")


async def test_a_reply_names_our_message_and_does_not_quote_it(rig):
    for chat, group in ((rig.ana, None), (rig.room, rig.room)):
        sent = await rig.chat.send(rig.to(chat), reply("⏰ stretch"))
        rig.server.say(rig.ana, "done", group, mention=False, reply_to=rig.server.posts[-1])
        message = await rig.one()
        assert (message.reply_to, message.quoted, message.text) == (sent, "", "done")
    said = rig.server.say(rig.ben, "invoice due", rig.room, mention=False)
    rig.server.say(rig.ana, "remind me", rig.room, reply_to=said)
    assert (await rig.one()).reply_to == ""


async def test_a_channels_name_and_members_are_asked_of_the_platform(rig):
    room, cy = rig.to(rig.room), rig.server.person("Cy")
    assert await rig.chat.channel_name(room) == "team"
    assert await rig.chat.is_member(room, cy.id) is False
    rig.room.members.append(cy)
    assert await rig.chat.is_member(room, cy.id) is True
    rig.server.fail(503, "getChatMember")
    rig.server.fail(503, "conversations.members")
    with pytest.raises(RetryLater):
        await rig.chat.is_member(room, cy.id)


async def test_a_picture_shows_inline_with_its_text_alternative(rig):
    week = File(name="week.png", content=b"\x89PNG week", alt="Two meetings on Monday")
    await rig.send(rig.ana, "Your week", file=week)
    picture = rig.server.posts[0]
    assert picture.inline
    assert week.alt in picture.alt + picture.text
