"""A model's answers on each platform, with all three real SDKs."""

import pytest

from tests.platforms.product import running
from tests.platforms.rig import SERVERS
from tests.servers.anthropic import AnthropicServer, Fails, Says, text, tool_use

QUESTION = "why do some ferries have two bows?"


@pytest.fixture(params=SERVERS)
async def world(request, tmp_path):
    async with SERVERS[request.param]() as server, AnthropicServer() as claude:
        settings = {"ANTHROPIC_API_KEY": claude.key, "ANTHROPIC_BASE_URL": claude.url}
        settings |= {"STEWARD_TELEGRAM_ALLOW": "*", "STEWARD_TIMEZONE": "UTC"}
        async with running(tmp_path, server, **settings) as product:
            ana = server.person("Ana")
            yield product, server, claude, ana, server.group("team", ana)


def showing(server, chat):
    return [post for post in server.posts_in(chat) if not post.deleted]


async def test_a_long_answer_is_split_within_the_limits_and_replaces_its_preview(world):
    product, server, claude, ana, _ = world
    words = [f"word{number}" for number in range(1500)]
    claude.will(Says([text(" ".join(words))]))
    server.say(ana, QUESTION)
    await product.settle()
    posts = showing(server, ana)
    assert len(posts) > 1
    assert " ".join(post.text for post in posts).split() == words
    assert server.refusals == []


async def test_a_model_cannot_ping_a_channel(world):
    product, server, claude, ana, room = world
    claude.will(Says([text(f"Ask **@everyone** or <!channel> or <@{ana.id}> or @{ana.username}")]))
    server.say(ana, QUESTION, room)
    await product.settle()
    (post,) = showing(server, room)
    assert "@everyone" in post.text
    assert post.pings == set()


async def test_what_a_model_looks_up_privately_stays_out_of_the_channel(world):
    product, server, claude, ana, room = world
    server.say(ana, "remind me tomorrow to see the lawyer")
    claude.will(Says([tool_use("reminder_list")]), Says([text("Sent.")]))
    server.say(ana, QUESTION, room)
    posts = await product.settle()
    assert len([post for post in posts.to(ana) if "lawyer" in post.text]) == 2
    assert "lawyer" not in posts.to(room)


async def test_a_models_outage_leaves_one_plain_sentence(world):
    product, server, claude, ana, _ = world
    claude.will(Fails(401))
    server.say(ana, QUESTION)
    await product.settle()
    (post,) = showing(server, ana)
    assert "nothing was changed" in post.text.lower()


@pytest.mark.parametrize("world", ["slack"], indirect=True)
async def test_slacks_command_takes_any_sentence_and_answers_privately(world):
    product, server, claude, ana, room = world
    claude.will(Says([text("So that they need not turn.")]))
    server.command(ana, QUESTION, room)
    await product.settle()
    assert [(post.chat, post.text) for post in server.posts] == [
        (ana.id, "So that they need not turn.")
    ]


async def test_a_mistyped_command_with_a_password_reaches_no_model(world):
    product, server, claude, ana, _ = world
    server.command(ana, "conect somewhere ana hunter2 please")
    assert len(await product.settle()) == 1
    assert claude.requests == []
