import math
from pathlib import Path

import pytest
import yaml

from steward.contracts.chat import PartialThread, Rejected, RetryLater
from steward.contracts.errors import SetupError
from steward.contracts.messages import HOME, Button, Form, FormField, Reply
from steward.contracts.text import Text
from steward_integrations.slack import SlackChat, receiver, scopes, workspace
from tests.platforms.rig import connected, reply
from tests.servers.slack import SlackServer
from tests.servers.slack_api import BOT_USER, SCOPES

MANIFEST = Path(__file__).parents[2] / "deploy" / "slack-manifest.yaml"


def test_the_manifest_asks_for_what_the_adapter_uses():
    manifest = yaml.safe_load(MANIFEST.read_text(encoding="utf-8"))
    asked = set(manifest["oauth_config"]["scopes"]["bot"])
    assert set(scopes.SCOPES) == asked >= set(SCOPES.values())
    (command,) = manifest["features"]["slash_commands"]
    assert f"{command['command']} " == SlackChat.traits.command_prefix


async def test_standing_comes_from_the_profile(slack):
    roles = {role: role for role in ("admin", "member", "guest", "outsider")}
    for role, standing in (roles | {"deactivated": "outsider"}).items():
        slack.server.say(slack.server.person("Cy", role=role), "hello", slack.room)
        assert (await slack.one()).sender.standing == standing


async def test_someone_slack_will_not_describe_is_an_outsider(slack):
    slack.server.say(slack.server.people.pop(slack.ben.id), "hello", slack.room)
    assert (await slack.one()).sender.standing == "outsider"


async def test_a_profile_is_fetched_once_and_follows_changes(slack):
    slack.server.say(slack.ana, "one")
    slack.server.say(slack.ana, "two")
    assert [message.sender.zone for message in await slack.heard()] == ["Europe/Lisbon"] * 2
    slack.server.change(slack.ana, zone="Asia/Tokyo")
    slack.server.say(slack.ana, "three")
    notice, message = await slack.heard()
    assert (notice.kind, notice.sender) == ("profile", message.sender)
    assert message.sender.zone == "Asia/Tokyo"
    assert slack.server.calls["users.info"] == 1


async def test_an_outage_of_profiles_loses_no_message(slack, monkeypatch):
    monkeypatch.setattr(workspace, "PROFILE_SECONDS", 0)
    server = slack.server
    server.say(slack.ana, "known")
    await slack.one()
    server.fail(503, "users.info", times=math.inf)
    server.say(slack.ben, "unknown")
    server.say(slack.ana, "known")
    await server.until(lambda: len(server.unacknowledged) == 1 and server.calls["users.info"] == 3)
    assert [message.sender.zone for message in slack.events] == ["Europe/Lisbon"]
    server.recover()
    server.retry()
    assert [message.text for message in await slack.heard()] == ["known", "unknown"]


async def test_a_mention_starts_a_thread(slack):
    said = slack.server.say(slack.ana, "hello", slack.room)
    assert (await slack.one()).address.thread == said.wire["ts"]


async def test_slacks_references_become_words(slack):
    for wire, typed in [
        (f"<@{BOT_USER}>: hi", "hi"),
        (f"remind me <@{BOT_USER}|steward> at 9", "remind me at 9"),
        ("<http://example.org|example.org> <mailto:a@b.org|a@b.org>", "example.org a@b.org"),
        ("<https://example.org/?a=1&amp;b=2|the doc>", "the doc (https://example.org/?a=1&b=2)"),
        ("<#C1|general> <!subteam^S1|@ops> <tel:5550100|5550100>", "#general @ops 5550100"),
    ]:
        slack.server.deliver(slack.server.say(slack.ana, "").wire | {"text": wire})
        assert (await slack.one()).text == typed


async def test_emoji_become_characters(slack):
    emoji = [
        {"type": "emoji", "name": "+1", "unicode": "1f44d-1f3fd"},
        {"type": "emoji", "name": "our-logo"},
    ]
    blocks = [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": emoji}]}]
    slack.server.say(slack.ana, "at 9:30:+1::skin-tone-4: :our-logo:", blocks=blocks)
    assert (await slack.one()).text == "at 9:30👍🏽 :our-logo:"


async def test_housekeeping_is_ignored(slack):
    said = slack.server.say(slack.ana, "https://example.org").wire
    await slack.one()
    unfurled = {"subtype": "message_changed", "message": said, "previous_message": said}
    for change in (unfurled, {"subtype": "message_deleted"}, {"subtype": "channel_join"}):
        slack.server.deliver(said | change)
    assert await slack.heard() == []


async def test_the_command_is_answered_privately_where_the_bot_is_absent(slack):
    slack.server.command(slack.ana, "", slack.room)
    message = await slack.one()
    assert (message.text, message.unseen, message.private) == ("/help", True, False)
    slack.server.uninvited.add(slack.room.id)
    slack.server.command(slack.ana, "/todos", slack.room)
    message = await slack.one()
    assert (message.text, message.private) == ("/todos", True)


async def test_a_form_becomes_one_press(slack):
    fields = (FormField(name="url", label="Address"), FormField(name="key", label="Password"))
    form = Form(title="Connect a calendar to Steward", submit="Connect", fields=fields)
    offer = Reply(text=Text.of("Ready?"), buttons=[[Button(label="Open", id="b1", form=form)]])
    message_id = await slack.chat.send(slack.to(slack.ana), offer)
    slack.server.press(slack.ana, slack.server.posts[0], "Open")
    assert await slack.heard() == []
    slack.server.submit(slack.ana, url="https://example.org", key="a<b&c")
    press = await slack.one()
    assert (press.button, press.message_id, press.private) == ("b1", message_id, True)
    assert press.values == {"url": "https://example.org", "key": "a<b&c"}


async def test_a_sign_in_page_is_not_taken_for_the_file(slack):
    slack.server.attach(slack.ana, "a.txt", b"a")
    slack.server.scopes.remove("files:read")
    with pytest.raises(Rejected):
        await slack.chat.download((await slack.one()).attachments[0], 1000)


async def test_a_linked_file_is_never_fetched(slack):
    linked = {"is_external": True, "url_private": f"{slack.server.origin}/files/elsewhere"}
    slack.server.say(slack.ana, "", subtype="file_share", files=[linked])
    with pytest.raises(Rejected):
        await slack.chat.download((await slack.one()).attachments[0], 1000)
    assert slack.server.calls["download"] == 0


async def test_a_thread_shows_a_status_where_the_app_may(slack):
    thread, slack.server.agent = slack.to(slack.room, "77"), True
    assert await slack.chat.preview(thread, "first", "") is None
    await slack.chat.send(thread, Reply(text=Text.of("Done")))
    await slack.server.until(lambda: len(slack.server.activity) == 2)
    assert slack.server.activity == [(slack.room.id, "processing"), (slack.room.id, "active")]
    slack.server.scopes.remove("assistant:write")
    assert await slack.chat.preview(thread, "second", "") == slack.server.posts[1].id


@pytest.mark.parametrize("trouble", ["refresh_connection", "hang_up"])
async def test_the_connection_is_renewed(slack, trouble):
    await getattr(slack.server, trouble)()
    slack.server.say(slack.ana, "still there?")
    assert (await slack.one()).text == "still there?"


async def test_a_spent_address_is_given_up(monkeypatch):
    monkeypatch.setattr(receiver, "CHECK_SECONDS", 0.1)
    async with connected("slack") as rig:
        rig.server.fail(503, "link")
        await rig.server.hang_up()
        rig.server.say(rig.ana, "still there?")
        assert (await rig.one()).text == "still there?"


@pytest.mark.parametrize(
    ("bot_token", "app_token", "setting"),
    [
        (SlackServer.user_token, SlackServer.app_token, "SLACK_BOT_TOKEN"),
        (SlackServer.app_token, SlackServer.token, "SLACK_BOT_TOKEN"),
        (SlackServer.token, SlackServer.token, "SLACK_APP_TOKEN"),
        (SlackServer.token, None, "SLACK_APP_TOKEN"),
    ],
)
async def test_a_token_of_the_wrong_kind_is_named(bot_token, app_token, setting):
    async with SlackServer() as server:
        chat = SlackChat(bot_token, app_token, server.url)
        with pytest.raises(SetupError, match=setting):
            await chat.open()
        await chat.close()


async def test_deactivation_and_uninstalling_are_noticed(slack):
    slack.server.change(slack.ben, role="deactivated")
    assert (await slack.one()).sender.standing == "outsider"
    slack.server.uninstall(slack.server.team)
    notice = await slack.one()
    assert (notice.kind, notice.address.tenant) == ("uninstalled", slack.server.tenant)


async def test_the_home_tab_is_drawn_and_pressed(slack):
    slack.server.open_home(slack.ana)
    notice = await slack.one()
    assert (notice.kind, notice.private) == ("home", True)
    await slack.chat.edit(notice.address, HOME, reply("Today", buttons=["Done"]))
    slack.server.press(slack.ana, slack.server.homes[slack.ana.id], "Done")
    press = await slack.one()
    assert (press.button, press.message_id, press.private) == ("id-Done", HOME, True)


async def test_the_shortcut_is_like_a_forward(slack):
    said = slack.server.say(slack.ben, "invoice <due>", slack.room, mention=False)
    slack.server.shortcut(slack.ana, said)
    message = await slack.one()
    assert (message.text, message.quoted, message.private) == ("", "invoice <due>", True)


async def test_a_thread_is_read_back_across_pages(slack):
    root = slack.server.say(slack.ana, "R&D budget?", slack.room, mention=False).wire["ts"]
    thread = slack.to(slack.room, root)
    await slack.chat.send(thread, reply("noted"))
    for number in range(20):
        slack.server.say(slack.ben, str(number), slack.room, root, mention=False)
    lines = ["Ana: R&D budget?", *(f"Ben: {number}" for number in range(20))]
    assert await slack.chat.thread(thread) == lines


async def test_formatting_does_not_change_the_words(slack):
    slack.server.say(slack.ana, "*remind me* at `5pm` to _call_ ~Jo~", marks="*_~`")
    slack.server.say(slack.ana, "rename a_b_c to 2*3*4")
    heard = [message.text for message in await slack.heard()]
    assert heard == ["remind me at 5pm to call Jo", "rename a_b_c to 2*3*4"]


async def test_an_address_goes_out_as_a_link(slack):
    post = await slack.send(slack.ana, "Read (https://a.example/x_(y)?z=1), then www.b.example.")
    assert post.styles == [("link", "https://a.example/x_(y)?z=1"), ("link", "www.b.example")]


async def test_a_channel_without_a_name_and_a_group_message_are_read(slack):
    trio = slack.server.group("mpdm-ana--ben--cy-1", slack.ana, slack.ben)
    slack.server.say(slack.ana, "remind #team at 5", trio)
    message = await slack.one()
    assert (message.text, message.address.chat) == ("remind #team at 5", trio.id)
    assert message.chat_name == "ana, ben, cy"


async def test_a_clip_is_a_voice_message_and_a_connect_file_is_looked_up(slack):
    slack.server.attach(slack.ana, "clip.mp4", b"1", "video/mp4", subtype="slack_audio")
    slack.server.attach(slack.ana, "notes.txt", b"words", stub=True)
    (clip,), (notes,) = (message.attachments for message in await slack.heard())
    assert (clip.kind, notes.name) == ("voice", "notes.txt")
    assert await slack.chat.download(notes, 100) == b"words"


async def test_the_shortcut_keeps_an_apps_attachments_and_the_link(slack):
    alert = [{"title": "Build failed", "text": "main is red"}]
    said = slack.server.say(slack.ben, "", slack.room, mention=False, attachments=alert)
    slack.server.shortcut(slack.ana, said)
    message = await slack.one()
    assert message.quoted.splitlines() == ["Build failed", "main is red"]
    assert slack.room.id in message.link


async def test_a_guest_is_heard_with_the_manifest_as_it_comes(slack):
    assert not slack.server.agent
    slack.server.say(slack.server.person("Cy", role="guest"), "hello")
    assert (await slack.one()).sender.standing == "guest"


async def test_a_thread_that_may_not_be_read_to_its_end_says_so(slack):
    slack.server.distributed = True
    root = slack.server.say(slack.ben, "first", slack.room, mention=False)
    for number in range(20):
        slack.server.say(slack.ben, str(number), slack.room, mention=False, reply_to=root)
    with pytest.raises(PartialThread) as cut:
        await slack.chat.thread(slack.to(slack.room, root.wire["ts"]))
    assert len(cut.value.lines) == 15


async def test_a_network_that_slack_shuts_out_loses_no_message(slack):
    slack.server.locked_out = "accesslimited"
    with pytest.raises(RetryLater):
        await slack.send(slack.ana, "ring")


async def test_an_answer_in_a_thread_streams_and_is_then_replaced(slack):
    slack.server.say(slack.ana, "why?", slack.room)
    at = (await slack.one()).address
    for draft in ("Because", "Because <!channel> *said*"):
        message_id = await slack.chat.preview(at, "turn", draft)
    (post,) = slack.server.posts
    assert (post.streaming, post.text, post.pings) == (True, "Because <!channel> *said*", set())
    assert slack.server.calls["chat.update"] == 0
    await slack.chat.edit(at, message_id, reply("Because.", buttons=["Undo"]))
    assert (post.streaming, post.text, post.labels) == (False, "Because.", ["Undo"])


async def test_drafts_leave_most_of_the_workspaces_edits_to_real_ones(slack):
    for number in range(30):
        for person in (slack.ana, slack.ben):
            await slack.chat.preview(slack.to(person), person.id, f"draft {number}")
    assert 0 < slack.server.calls["chat.update"] <= 4


async def test_the_scopes_that_the_first_manifest_lacks_are_named(slack):
    first = set(scopes.SCOPES) - {"mpim:history", "mpim:read", "pins:write", "reactions:read"}
    slack.server.scope_header = {"X-OAuth-Scopes": ",".join(first)}
    advice = await slack.chat.advice()
    assert "pins:write (pinned lists), reactions:read (todos and Done by reaction)" in advice
    assert "chat:write" not in advice
