"""Who gets in on each platform, and what is particular to talking there."""

import re

import pytest
from aiohttp.test_utils import unused_port

from steward.contracts.errors import SetupError
from steward.contracts.messages import User
from steward.testing.chat import ListChat
from steward.testing.harness import Harness
from tests.platforms.product import running
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

LINK = re.compile(r"https://t\.me/steward_test_bot\?start=([\w-]{1,64})")
OPEN = {"STEWARD_TELEGRAM_ALLOW": "*"}


async def test_telegram_is_closed_until_its_first_link_and_then_by_invitation(tmp_path, capsys):
    async with TelegramServer() as server:
        ana, ben, eve = map(server.person, ("Ana", "Ben", "Eve"))
        async with running(tmp_path, server) as product:

            async def answer(person, text):
                server.say(person, text)
                return "\n".join(post.text for post in (await product.settle()).to(person))

            assert "private assistant" in await answer(ana, "show my reminders")
            (founding,) = LINK.findall(capsys.readouterr().out)
            assert "admin" in await answer(ana, f"/start {founding}")
            assert "already used" in await answer(eve, f"/start {founding}")
            (invitation,) = LINK.findall(await answer(ana, "/invite"))
            assert "I'm Steward" in await answer(ben, f"/start {invitation}")
            assert "No reminders" in await answer(ben, "show my reminders")
            assert not LINK.search(await answer(ben, "/invite"))
            assert "No reminders" not in await answer(eve, "show my reminders")
            assert {"help", "remind", "invite"} <= set(server.menu)
        async with running(tmp_path, server):
            assert not LINK.search(capsys.readouterr().out)


async def test_the_allow_list_takes_ids_and_usernames(tmp_path):
    async with TelegramServer() as server:
        ana, ben, eve = map(server.person, ("Ana", "Ben", "Eve"))
        allowed = f"{ana.id}, @{ben.username.upper()}"
        async with running(tmp_path, server, STEWARD_TELEGRAM_ALLOW=allowed) as product:
            for person in (ana, ben, eve):
                server.say(person, "show my reminders")
            served = {post.chat for post in await product.settle() if "No reminders" in post.text}
            assert served == {ana.id, ben.id}


@pytest.mark.parametrize("answer", ["Tokyo", "Asia/Tokyo", "it's 11pm"])
async def test_telegram_asks_for_the_zone_when_it_first_matters(tmp_path, answer):
    async with TelegramServer() as server, running(tmp_path, server, **OPEN) as product:
        ana = server.person("Ana")
        server.say(ana, "remind me tomorrow at 9am to stretch")
        assert "time zone" in await product.settle()
        server.say(ana, answer)
        assert "stretch" in await product.settle()
        assert await product.wait(hours=9, minutes=59) == []
        assert "stretch" in await product.wait(minutes=1)


async def test_a_shared_location_answers_the_question_for_the_zone(tmp_path):
    async with TelegramServer() as server, running(tmp_path, server, **OPEN) as product:
        ana = server.person("Ana")
        server.say(ana, "remind me tomorrow at 9am to stretch")
        (question,) = await product.settle()
        assert "location" in question.asks_location
        server.share_location(ana, 30.67, 104.06)
        posts = await product.settle()
        assert "Shanghai" in posts
        assert "stretch" in posts


async def test_a_private_answer_that_cannot_be_delivered_is_not_given_in_the_group(tmp_path):
    async with TelegramServer() as server, running(tmp_path, server, **OPEN) as product:
        ana = server.person("Ana", started=False)
        room = server.group("team", ana)
        server.say(ana, "remind me in 5 minutes to see the lawyer", room)
        posts = await product.settle()
        assert "Open a chat with me" in posts.to(room)
        assert "lawyer" not in posts


async def test_slack_serves_members_in_their_zone_and_nobody_else(tmp_path):
    async with SlackServer() as server, running(tmp_path, server) as product:
        people = [server.person("Cy", role=role, zone="Asia/Tokyo") for role in ("outsider", "bot")]
        ana = server.person("Ana", zone="Asia/Tokyo")
        room = server.group("shared", ana, *people)
        for person in (ana, *people):
            said = server.say(person, f"remind us tomorrow at 9am to greet the {person.role}", room)
            assert all(post.thread == said.wire["ts"] for post in await product.settle())
        assert [post.text for post in await product.wait(hours=10)] == ["⏰ greet the member"]


async def test_slacks_admins_are_stewards_admins(tmp_path):
    async with SlackServer() as server, running(tmp_path, server) as product:
        ana, ben = server.person("Ana", zone="UTC"), server.person("Ben", zone="UTC")
        room = server.group("team", ana, ben)
        server.say(ana, "remind us tomorrow to order toner", room)
        await product.settle()
        server.say(ben, "delete the reminder order toner", room)
        assert "or an admin" in await product.settle()
        server.change(ben, role="admin")
        server.say(ben, "delete the reminder order toner", room)
        assert "Deleted" in await product.settle()


async def test_slacks_command_shows_in_a_channel_only_what_is_the_channels(tmp_path):
    async with SlackServer() as server, running(tmp_path, server) as product:
        ana = server.person("Ana", zone="UTC")
        room = server.group("team", ana)
        for line in ("help", "show my reminders", "remind me tomorrow to rest", "florp the blorp"):
            server.command(ana, line, room)
            assert {post.chat for post in await product.settle()} == {ana.id}, line
        server.command(ana, "remind us tomorrow to order toner", room)
        assert "order toner" in (await product.settle()).to(room)


async def test_webhooks_and_installations_share_one_port_and_outlive_a_restart(tmp_path):
    port = unused_port()
    origin = f"http://127.0.0.1:{port}"
    settings = OPEN | {
        "STEWARD_PUBLIC_URL": origin,
        "STEWARD_WEBHOOK_PORT": str(port),
        "STEWARD_TELEGRAM_WEBHOOK": "1",
        "SLACK_BOT_TOKEN": "",
        "SLACK_APP_TOKEN": "",
        "SLACK_SIGNING_SECRET": SlackServer.signing_secret,
        "SLACK_CLIENT_ID": SlackServer.client_id,
        "SLACK_CLIENT_SECRET": SlackServer.client_secret,
    }
    async with SlackServer() as slack, TelegramServer() as telegram:
        slack.request_url = f"{origin}/slack/events"
        ana, ben = slack.person("Ana", team="T1"), slack.person("Ben", team="T2")
        cy = telegram.person("Cy")
        async with running(tmp_path, slack, telegram, **settings) as product:
            assert [await slack.install(team, origin) for team in ("T1", "T2")] == [200, 200]
            for server, person in ((slack, ana), (slack, ben), (telegram, cy)):
                server.say(person, f"remind me in 5 minutes to be {person.name}")
            assert len(await product.settle()) == 3
        assert slack.token.encode() not in b"".join(f.read_bytes() for f in tmp_path.glob("*.*"))
        async with running(tmp_path, slack, telegram, **settings) as product:
            slack.uninstall("T2")
            await product.settle()
            assert [post.text for post in await product.wait(minutes=5)] == [
                "⏰ be Ana",
                "⏰ be Cy",
            ]
        assert (slack.refusals, telegram.calls["getUpdates"]) == ([], 0)


async def test_a_webhook_without_an_address_names_the_setting(tmp_path):
    async with TelegramServer() as server:
        with pytest.raises(SetupError, match="STEWARD_PUBLIC_URL"):
            async with running(tmp_path, server, STEWARD_TELEGRAM_WEBHOOK="1"):
                pass


async def test_someone_removed_comes_back_only_by_an_admin_and_no_higher(tmp_path, capsys):
    async with TelegramServer() as server, running(tmp_path, server, **OPEN) as product:
        ana, gus = map(server.person, ("Ana", "Gus"))

        async def answer(person, text):
            server.say(person, text)
            return (await product.settle()).to(person)[-1]

        await answer(ana, f"/start {LINK.search(capsys.readouterr().out)[1]}")
        await answer(gus, "hello")
        await answer(ana, "make Gus a guest")
        server.press(ana, await answer(ana, f"remove {server.mention(gus)}"), "Confirm")
        invitation = LINK.search((await answer(ana, "/invite")).text)[1]
        await answer(gus, f"/start {invitation}")
        assert "no access" in (await answer(ana, "/people")).text
        await answer(ana, "restore Gus")
        assert "— guest" in (await answer(ana, "/people")).text


async def test_telegrams_allow_list_lets_nobody_in_elsewhere(tmp_path):
    async with TelegramServer() as server, running(tmp_path, server, **OPEN) as product:
        other = product.steward.services.chats["test"] = ListChat()
        product.steward.scope.platforms += ("test",)
        bot = Harness(product.steward, other, product.clock)
        bot.users["cy"] = User(id="cy")
        assert "milk" not in await bot.say("todo: buy milk", "cy")
        assert other.sent


async def test_one_command_admits_a_group_for_as_long_as_one_is_in_it(tmp_path, capsys):
    async with TelegramServer(privacy_mode=True) as server, running(tmp_path, server) as product:
        ana, ben, cy, dee = map(server.person, ("Ana", "Ben", "Cy", "Dee"))
        home, other = server.group("home", ana, ben, cy), server.group("other", ana, dee)

        async def is_served(person, group=None):
            server.command(person, "todo buy milk", group)
            return "milk" in await product.settle()

        server.say(ana, "/start " + capsys.readouterr().out.rpartition("start=")[2].strip())
        await product.settle()
        assert not await is_served(ben)
        server.command(ana, "admit", home)
        assert "Everyone in this group" in await product.settle()
        assert await is_served(ben)
        assert await is_served(cy, home)
        assert not await is_served(dee)
        assert not await is_served(dee, other)
        server.command(ben, "unadmit", home)
        assert "Only an admin" in await product.settle()

        home.members.remove(ben)  # Telegram need not say so.
        assert not await is_served(ben)
        server.join(dee, home)
        assert await is_served(dee)
        server.command(ana, "unadmit", home)
        await product.settle()
        assert not await is_served(cy)
        assert await is_served(ana)
